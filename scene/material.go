package scene

import "image"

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
	Image        *image.NRGBA // sRGB, top row first, with no padding between rows
	WrapU, WrapV Wrap
	Nearest      bool // magnify without smoothing
}
