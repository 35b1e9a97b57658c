package scene

import (
	"image"

	"camon/geom"
)

// Mesh is geometry in its own frame. Like all that a [Model] holds, it is
// shared and must not be changed.
type Mesh struct {
	Name       string
	Primitives []*Primitive
	Bounds     geom.Bounds // before skinning, with room for each morph target at weight 1

	targets     int           // morph targets
	jointBounds []geom.Bounds // of the vertices that each joint moves
}

// Mode says how a primitive's indices are grouped.
type Mode int

// Strips, fans and loops are loaded as plain lists. Only triangles are obstacles.
const (
	Triangles Mode = iota
	Lines
	Points
)

// Primitive is geometry of one material, in arrays that a GPU takes as they
// are. Those that the file does not have are nil.
type Primitive struct {
	Mode      Mode
	Material  *Material // never nil
	Indices   []uint32  // never empty
	Positions []float32 // 3 a vertex
	Normals   []float32 // 3 a vertex, of about unit length; nil asks for flat shading
	Colors    []float32 // 4 a vertex: linear RGBA, to multiply the base colour

	// UV and EmissiveUV are for the material's two textures, 2 a vertex, with
	// the texture's transform applied. (0, 0) is the image's top left corner.
	UV, EmissiveUV []float32

	Joints  []uint16  // 4 a vertex: indices into [Part.AppendJoints]
	Weights []float32 // 4 a vertex, with a sum of 1
	Targets []MorphTarget

	layers geom.Layers // unless the node says otherwise
}

// MorphTarget holds what is added to each vertex at weight 1. Either can be nil.
type MorphTarget struct{ Positions, Normals []float32 }

// position returns a vertex after morphing, and before skinning.
func (p *Primitive) position(index uint32, weights []float32) geom.Vec {
	point := vecAt(p.Positions, int(index))
	for i, weight := range weights[:min(len(weights), len(p.Targets))] {
		if shift := p.Targets[i].Positions; weight != 0 && shift != nil {
			point = point.AddScaled(vecAt(shift, int(index)), float64(weight))
		}
	}
	return point
}

func (p *Primitive) triangleCount() int {
	if p.Mode != Triangles {
		return 0
	}
	return len(p.Indices) / 3
}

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
