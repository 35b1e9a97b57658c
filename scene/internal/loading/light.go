package loading

import (
	"math"

	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
	"camon/scene/internal/model"
)

// loadLights leaves a faulty light out with a warning: the scene can still be filmed.
func (l *loader) loadLights() {
	kinds := map[string]graphics.LightKind{"point": graphics.PointLight, "spot": graphics.SpotLight, "directional": graphics.DirectionalLight}
	list := l.Extensions.Lights.Lights
	for i := 1; i < len(l.model.Nodes); i++ {
		use := l.Nodes[l.sources[i]].Extensions.Light
		if use == nil || l.model.Nodes[i].Marks.Hidden {
			continue
		}
		if use.Light < 0 || use.Light >= len(list) {
			l.warnf("nodes[%d] gives no light: light %d does not exist: there are %d", l.sources[i], use.Light, len(list))
		} else if kind, known := kinds[list[use.Light].Type]; known {
			l.model.Nodes[i].Light = new(newLight(kind, list[use.Light]))
		} else {
			l.warnf("nodes[%d] gives no light: the type %q is not point, spot or directional", l.sources[i], list[use.Light].Type)
		}
	}
}

func newLight(kind graphics.LightKind, source gltf.Light) graphics.Light {
	const usualCone, widestCone = math.Pi / 4, math.Pi / 2
	light := graphics.Light{Kind: kind, Intensity: min(max(valueOr(source.Intensity, 1), 0), model.MaxCoordinate), Range: math.Inf(1)}
	for i, v := range valueOr(source.Color, [3]float64{1, 1, 1}) {
		light.Color[i] = share(v)
	}
	if source.Range > 0 && kind != graphics.DirectionalLight {
		light.Range = source.Range
	}
	if kind == graphics.SpotLight {
		light.OuterAngle = min(max(valueOr(source.Spot.OuterConeAngle, usualCone), 0), widestCone) / geom.Degree
		light.InnerAngle = min(max(source.Spot.InnerConeAngle/geom.Degree, 0), light.OuterAngle)
	}
	return light
}
