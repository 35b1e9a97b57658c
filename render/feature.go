package render

import (
	"camon/internal/graphics"
)

// feature is a set of choices that make one variant of a shader. A
// software renderer runs both sides of every branch, so they are made by the
// preprocessor.
type feature uint32

const (
	colorMapped feature = 1 << iota
	glowMapped
	metalMapped
	normalMapped
	crannyMapped
	clearMapped
	skinned
	morphed
	masked
	blended
	unlit
	faceted
	twoSided
	glossy
	cutaway
	pierced
	ownLights
	indoors
	exposed
	perVertex
	depthOnly
	upperSky
	lowerSky
	studio

	anyMap = 1<<mapCount - 1
)

var featureNames = [...]string{
	"COLOR_MAP", "GLOW_MAP", "METAL_MAP", "NORMAL_MAP", "CRANNY_MAP", "CLEAR_MAP", "SKINNED", "MORPHED", "MASKED", "BLENDED",
	"UNLIT", "FACETED", "TWO_SIDED", "GLOSSY", "CUTAWAY", "PIERCED", "OWN_LIGHTS", "INTERIOR", "EXPOSED", "PER_VERTEX", "DEPTH_ONLY", "ABOVE", "BELOW", "STUDIO",
}

func featuresOf(p *graphics.Primitive) (set feature) {
	m := p.Material
	for slot, texture := range mapsOf(m) {
		if texture != nil {
			set |= 1 << slot
		}
	}
	for f, on := range map[feature]bool{
		skinned:  len(p.Joints) > 0,
		morphed:  len(p.Targets) > 0,
		masked:   m.Alpha == graphics.AlphaMask,
		blended:  m.Alpha == graphics.AlphaBlend,
		unlit:    m.Unlit || len(p.Normals) == 0 && p.Mode != graphics.Triangles, // as glTF recommends
		twoSided: m.DoubleSided,
		faceted:  len(p.Normals) == 0,
		glossy:   m.Metallic > 0 || m.Roughness < 1 || m.MetallicRoughnessTexture != nil,
	} {
		if on {
			set |= f
		}
	}
	return set
}

// viewFeatures returns those that a view adds to every item's. The exposure is in stops.
func viewFeatures(exposure float64, lit bool, rooms *interior) (set feature) {
	if exposure != 0 {
		set |= exposed
	}
	if lit {
		set |= ownLights
	}
	if rooms.texture != 0 {
		set |= indoors
	}
	return set
}

// forLowQuality returns the features that are worth their cost. Scenery fills
// the picture, so it is matte unless it is metal or a map gives it a finish;
// and what is plain is lit at its vertices.
func (f feature) forLowQuality(it *item) feature {
	const mostlyMetal = 0.5
	if f&studio != 0 { // its finish is what a model is shown for
		return f
	}
	if it.still && f&(metalMapped|normalMapped) == 0 && it.mesh.material.Metallic < mostlyMetal {
		f &^= glossy
	}
	if f&(anyMap|faceted|twoSided|unlit|glossy|ownLights) == 0 {
		f |= perVertex
	}
	return f
}

// forDepth returns the features that matter to depth alone. There, a
// translucent surface counts where it is mostly opaque.
func (f feature) forDepth() feature {
	depth := f&(skinned|morphed|cutaway|pierced) | depthOnly
	if f&(masked|blended) != 0 {
		depth |= masked | f&colorMapped
	}
	return depth
}
