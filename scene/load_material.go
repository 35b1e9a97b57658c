package scene

import (
	"camon/geom"
	"camon/internal/gltf"
)

// look is a material, with what its primitives need to know of its source.
type look struct {
	material *Material
	layers   geom.Layers

	base, emissive, metal, normal, occlusion, transmission *gltf.TextureInfo
}

const defaultCutoff = 0.5

// plainMaterial is for shapes, and for primitives that have no material. The
// format's default for those is a white metal, which looks black indoors.
func plainMaterial(color [3]float32) *Material {
	return &Material{BaseColor: [4]float32{color[0], color[1], color[2], 1}, Roughness: 1, AlphaCutoff: defaultCutoff}
}

func defaultColor() [3]float32 { return [3]float32{0.7, 0.7, 0.7} }

func (l *loader) material(index *int) *look {
	key := valueOr(index, none)
	if found, ok := l.materials[key]; ok {
		return found
	}
	result := &look{material: plainMaterial(defaultColor()), layers: geom.Solid | geom.Opaque}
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
	m := &Material{
		Name:        source.Name,
		Metallic:    share(valueOr(pbr.MetallicFactor, 1)),
		Roughness:   share(valueOr(pbr.RoughnessFactor, 1)),
		Alpha:       map[string]AlphaMode{"MASK": AlphaMask, "BLEND": AlphaBlend}[source.AlphaMode],
		AlphaCutoff: float32(valueOr(source.AlphaCutoff, defaultCutoff)),
		DoubleSided: source.DoubleSided,
		Unlit:       extensions.Unlit != nil,

		NormalScale:       float32(min(max(valueOr(valueOr(source.NormalTexture, gltf.ScaledTexture{}).Scale, 1), -maxCoordinate), maxCoordinate)),
		OcclusionStrength: share(valueOr(valueOr(source.OcclusionTexture, gltf.ScaledTexture{}).Strength, 1)),
	}
	for i, v := range valueOr(pbr.BaseColorFactor, [4]float64{1, 1, 1, 1}) {
		m.BaseColor[i] = share(v)
	}
	strength := valueOr(valueOr(extensions.EmissiveStrength, gltf.EmissiveStrength{}).Strength, 1)
	for i, v := range source.EmissiveFactor {
		m.Emissive[i] = share(v) * float32(min(max(strength, 0), maxCoordinate))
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
		m.Alpha, m.BaseColor[3], l.transmission = AlphaBlend, m.BaseColor[3]*(1-m.Transmission), glass.Texture
	}
}

func share(v float64) float32 { return float32(min(max(v, 0), 1)) }
