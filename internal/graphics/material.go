package graphics

import (
	"image"
	"math"
)

// AlphaMode says what a material does with alpha.
type AlphaMode int

// The alpha modes.
const (
	AlphaOpaque AlphaMode = iota // ignores it
	AlphaMask                    // draws nothing where it is below the cutoff
	AlphaBlend                   // blends by it
)

// Material is the look of a surface. Its colours are linear.
type Material struct {
	Name                string
	BaseColor           [4]float32
	BaseTexture         *Texture   // multiplies BaseColor; can be nil
	Emissive            [3]float32 // can be above 1
	EmissiveTexture     *Texture   // multiplies Emissive; can be nil
	Metallic, Roughness float32
	Alpha               AlphaMode
	AlphaCutoff         float32
	DoubleSided, Unlit  bool

	// These maps hold plain numbers, not sRGB colours. Each can be nil.
	MetallicRoughnessTexture *Texture // its blue multiplies Metallic, and its green Roughness
	NormalTexture            *Texture // red leans to the image's right, and green to its top
	OcclusionTexture         *Texture // its red is the share of ambient light that gets in
	TransmissionTexture      *Texture // its red multiplies Transmission
	NormalScale              float32  // on the lean
	OcclusionStrength        float32  // from 0, which ignores the map, to 1

	// Transmission is the share, below 1, that has been taken off BaseColor's
	// alpha to stand in for glass. Where the maps say metal, or no transmission,
	// it is to be put back.
	Transmission float32
}

// Wrap says how a texture goes on past its edge.
type Wrap int

// The ways to wrap.
const (
	Repeat Wrap = iota
	Clamp
	MirroredRepeat
)

// Texture is a decoded image, and how to sample it.
type Texture struct {
	Image        *image.NRGBA // top row first, with no padding between rows
	WrapU, WrapV Wrap
	Nearest      bool // magnify without smoothing

	// Foreign is the path of the image's file, if that lies outside the model's folder or
	// under a hidden name. A model can name any of the user's files, so take care in passing it on.
	Foreign string
}

// Texel returns the one at a coordinate, of so many along that side.
func (w Wrap) Texel(coordinate float64, count int) int {
	switch w {
	case Repeat:
		coordinate -= math.Floor(coordinate)
	case MirroredRepeat:
		coordinate = math.Abs(math.Remainder(coordinate, 2))
	case Clamp:
	}
	return min(max(int(min(max(coordinate, 0), 1)*float64(count)), 0), count-1)
}

// DefaultCutoff is glTF's alpha cutoff, for a material that gives none.
const DefaultCutoff = 0.5

// PlainMaterial is for shapes, and for primitives that have no material. The
// format's default for those is a white metal, which looks black indoors.
func PlainMaterial(color [3]float32) *Material {
	return &Material{BaseColor: [4]float32{color[0], color[1], color[2], 1}, Roughness: 1, AlphaCutoff: DefaultCutoff}
}

// DefaultColor returns the light grey of what has no colour of its own.
func DefaultColor() [3]float32 { return [3]float32{0.7, 0.7, 0.7} }
