package scene

import (
	"math"

	"camon/geom"
	"camon/internal/gltf"
)

// LightKind says how a light spreads.
type LightKind int

// The kinds of light.
const (
	PointLight       LightKind = iota // all round its position
	SpotLight                         // in a cone round its direction
	DirectionalLight                  // along its direction everywhere, as the sun
)

// Light is a light that came with a file, through KHR_lights_punctual.
type Light struct {
	Kind      LightKind
	Position  geom.Vec
	Direction geom.Vec   // the way that it shines, of unit length
	Color     [3]float32 // linear RGB, from 0 to 1
	Intensity float64    // lux for a directional light, and candela for the others
	Range     float64    // metres past which it lights nothing; can be infinite

	// A spot fades out between these angles from its direction, in degrees.
	InnerAngle, OuterAngle float64
}

func (m *Model) findLights() {
	for i := range m.nodes {
		if m.nodes[i].light != nil {
			m.lights = append(m.lights, &m.nodes[i])
		}
	}
}

// AppendLights appends the instance's lights, where they are as of the latest
// [Scene.Update]. A hidden instance has none.
func (in *Instance) AppendLights(lights []Light) []Light {
	for _, n := range in.model.lights {
		light, frame := *n.light, in.pose.frame(n)
		light.Position, light.Direction = frame.Origin, frame.Z.Mul(-1).Unit()
		// Clips put a node out of sight by scaling it to nothing.
		if !in.hidden && !in.pose.veiled[n.bone] && light.Direction != (geom.Vec{}) {
			lights = append(lights, light)
		}
	}
	return lights
}

// loadLights leaves a faulty light out with a warning: the scene can still be filmed.
func (l *loader) loadLights() {
	kinds := map[string]LightKind{"point": PointLight, "spot": SpotLight, "directional": DirectionalLight}
	list := l.Extensions.Lights.Lights
	for i := 1; i < len(l.model.nodes); i++ {
		use := l.Nodes[l.sources[i]].Extensions.Light
		if use == nil || l.model.nodes[i].marks.hidden {
			continue
		}
		if use.Light < 0 || use.Light >= len(list) {
			l.warnf("nodes[%d] gives no light: light %d does not exist: there are %d", l.sources[i], use.Light, len(list))
		} else if kind, known := kinds[list[use.Light].Type]; known {
			l.model.nodes[i].light = new(newLight(kind, list[use.Light]))
		} else {
			l.warnf("nodes[%d] gives no light: the type %q is not point, spot or directional", l.sources[i], list[use.Light].Type)
		}
	}
}

func newLight(kind LightKind, source gltf.Light) Light {
	const usualCone, widestCone = math.Pi / 4, math.Pi / 2
	light := Light{Kind: kind, Intensity: min(max(valueOr(source.Intensity, 1), 0), maxCoordinate), Range: math.Inf(1)}
	for i, v := range valueOr(source.Color, [3]float64{1, 1, 1}) {
		light.Color[i] = share(v)
	}
	if source.Range > 0 && kind != DirectionalLight {
		light.Range = source.Range
	}
	if kind == SpotLight {
		light.OuterAngle = min(max(valueOr(source.Spot.OuterConeAngle, usualCone), 0), widestCone) / geom.Degree
		light.InnerAngle = min(max(source.Spot.InnerConeAngle/geom.Degree, 0), light.OuterAngle)
	}
	return light
}
