package render

import (
	"camon/internal/graphics"
)

// The maps of a material, in the order of their features, of their texture
// units and of their coordinates in shaders/pose.glsl.
const (
	colorMap = iota
	glowMap
	metalMap
	normalMap
	crannyMap
	clearMap
	mapCount
)

// textureKey is a texture as the GPU holds it. One image can serve in both forms.
type textureKey struct {
	graphics.Texture
	linear bool // it holds numbers, and not sRGB colours
}

func mapsOf(m *graphics.Material) [mapCount]*graphics.Texture {
	return [...]*graphics.Texture{m.BaseTexture, m.EmissiveTexture, m.MetallicRoughnessTexture, m.NormalTexture, m.OcclusionTexture, m.TransmissionTexture}
}

func coordinatesOf(p *graphics.Primitive) [mapCount]*[]float32 {
	return [...]*[]float32{&p.UV, &p.EmissiveUV, &p.MetallicRoughnessUV, &p.NormalUV, &p.OcclusionUV, &p.TransmissionUV}
}

func keyOf(slot int, t *graphics.Texture) textureKey { return textureKey{*t, slot > glowMap} }

// pairUp interleaves two sets of coordinates, since OpenGL promises too few
// attributes for each to have its own. Either can be empty.
func pairUp(first, second []float32) []float32 {
	if len(second) == 0 {
		return first
	}
	pairs := make([]float32, 2*len(second))
	for slot, set := range [2][]float32{first, second} {
		for i := 0; i < len(set); i += 2 {
			copy(pairs[2*(i+slot):], set[i:i+2])
		}
	}
	return pairs
}
