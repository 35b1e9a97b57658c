package loading

import (
	"image"

	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
	"camon/scene/internal/model"
)

// look is a material, with what its primitives need to know of its source.
type look struct {
	material *graphics.Material
	layers   geom.Layers

	base, emissive, metal, normal, occlusion, transmission *gltf.TextureInfo
}

func (l *loader) material(index *int) *look {
	key := valueOr(index, none)
	if found, ok := l.materials[key]; ok {
		return found
	}
	result := &look{material: graphics.PlainMaterial(graphics.DefaultColor()), layers: geom.Solid | geom.Opaque}
	if index != nil {
		result = newLook(&l.Materials[key])
		result.layers &^= l.exclusions.of(result.material.Name)
	}
	l.materials[key] = result
	return result
}

// pbrOf lets the diffuse colour of specular-glossiness stand in for the base colour.
func pbrOf(source *gltf.Material) gltf.PBR {
	if old := source.Extensions.SpecularGlossiness; old != nil {
		return gltf.PBR{BaseColorFactor: old.DiffuseFactor, BaseColorTexture: old.DiffuseTexture, MetallicFactor: new(0.0)}
	}
	return source.PBR
}

func newLook(source *gltf.Material) *look {
	pbr, extensions := pbrOf(source), source.Extensions
	m := &graphics.Material{
		Name:        source.Name,
		Metallic:    share(valueOr(pbr.MetallicFactor, 1)),
		Roughness:   share(valueOr(pbr.RoughnessFactor, 1)),
		Alpha:       map[string]graphics.AlphaMode{"MASK": graphics.AlphaMask, "BLEND": graphics.AlphaBlend}[source.AlphaMode],
		AlphaCutoff: float32(valueOr(source.AlphaCutoff, graphics.DefaultCutoff)),
		DoubleSided: source.DoubleSided,
		Unlit:       extensions.Unlit != nil,

		NormalScale:       float32(min(max(valueOr(valueOr(source.NormalTexture, gltf.ScaledTexture{}).Scale, 1), -model.MaxCoordinate), model.MaxCoordinate)),
		OcclusionStrength: share(valueOr(valueOr(source.OcclusionTexture, gltf.ScaledTexture{}).Strength, 1)),
	}
	for i, v := range valueOr(pbr.BaseColorFactor, [4]float64{1, 1, 1, 1}) {
		m.BaseColor[i] = share(v)
	}
	strength := valueOr(valueOr(extensions.EmissiveStrength, gltf.EmissiveStrength{}).Strength, 1)
	for i, v := range source.EmissiveFactor {
		m.Emissive[i] = share(v) * float32(min(max(strength, 0), model.MaxCoordinate))
	}
	result := &look{
		material: m, layers: geom.Solid | geom.Opaque, base: pbr.BaseColorTexture, emissive: source.EmissiveTexture,
		metal: pbr.MetallicRoughnessTexture, normal: source.NormalTexture.Use(), occlusion: source.OcclusionTexture.Use(),
	}
	if extensions.Transmission != nil {
		result.glaze(extensions.Transmission)
	}
	return result
}

// glaze lets blending stand in for transmission, with enough left to show the
// glass. Metal transmits nothing.
func (l *look) glaze(glass *gltf.Transmission) {
	const clearest = 0.8
	m := l.material
	if m.Transmission = clearest * share(glass.Factor); l.metal == nil {
		m.Transmission *= 1 - m.Metallic
	}
	if m.Transmission > 0 {
		m.Alpha, m.BaseColor[3], l.transmission = graphics.AlphaBlend, m.BaseColor[3]*(1-m.Transmission), glass.Texture
	}
}

func share(v float64) float32 { return float32(min(max(v, 0), 1)) }

// settleOpaque makes a blended material opaque if nothing of it is translucent.
// Exporters blend whatever has a texture with an alpha channel, and walls that
// are sorted as wholes would show through each other.
func (l *loader) settleOpaque() {
	translucent, opaque := map[*graphics.Material]bool{}, map[*image.NRGBA]bool{}
	for _, mesh := range l.meshes {
		for _, p := range mesh.Primitives {
			for alpha := 3; alpha < len(p.Colors) && p.Material.Alpha == graphics.AlphaBlend && !translucent[p.Material]; alpha += 4 {
				translucent[p.Material] = p.Colors[alpha] < 1
			}
		}
	}
	for _, look := range l.materials {
		m := look.material
		if m.Alpha != graphics.AlphaBlend || m.BaseColor[3] < 1 || translucent[m] {
			continue
		}
		if m.BaseTexture == nil {
			m.Alpha = graphics.AlphaOpaque
			continue
		}
		picture := m.BaseTexture.Image
		if _, known := opaque[picture]; !known {
			opaque[picture] = picture.Opaque()
		}
		if opaque[picture] {
			m.Alpha = graphics.AlphaOpaque
		}
	}
}
