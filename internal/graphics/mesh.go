package graphics

import (
	"cmp"
	"slices"

	"camon/geom"
)

// Mesh is geometry in its own frame. Like all that a model holds, it is
// shared and must not be changed.
type Mesh struct {
	Name       string
	Primitives []*Primitive
	Bounds     geom.Bounds // before skinning, with room for each morph target at weight 1

	Targets     int           // morph targets
	JointBounds []geom.Bounds // of the vertices that each joint moves
}

// Add takes in a primitive, and grows the bounds to hold it.
func (m *Mesh) Add(p *Primitive) {
	m.Primitives, m.Targets = append(m.Primitives, p), max(m.Targets, len(p.Targets))
	for _, index := range p.Indices {
		point := VecAt(p.Positions, int(index))
		reach := geom.Bounds{Min: point, Max: point}
		for _, target := range p.Targets {
			if target.Positions != nil {
				shift := VecAt(target.Positions, int(index))
				reach = geom.Bounds{Min: reach.Min.Add(shift.Min(geom.Vec{})), Max: reach.Max.Add(shift.Max(geom.Vec{}))}
			}
		}
		m.Bounds = m.Bounds.Union(reach)
		for i := Influences * index; p.Joints != nil && i < Influences*(index+1) && p.Weights[i] > 0; i++ {
			for len(m.JointBounds) <= int(p.Joints[i]) {
				m.JointBounds = append(m.JointBounds, geom.EmptyBounds())
			}
			m.JointBounds[p.Joints[i]] = m.JointBounds[p.Joints[i]].Union(reach)
		}
	}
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

	// These are for the material's textures, 2 a vertex, with the texture's
	// transform applied. (0, 0) is the image's top left corner.
	UV, EmissiveUV                                             []float32
	MetallicRoughnessUV, NormalUV, OcclusionUV, TransmissionUV []float32

	Joints  []uint16  // 4 a vertex: indices into the joints of the mesh's skin
	Weights []float32 // 4 a vertex, with a sum of 1
	Targets []MorphTarget

	Layers geom.Layers // unless the node says otherwise
}

// MorphTarget holds what is added to each vertex at weight 1. Either can be nil.
type MorphTarget struct{ Positions, Normals []float32 }

// Position returns a vertex after morphing, and before skinning.
func (p *Primitive) Position(index uint32, weights []float32) geom.Vec {
	point := VecAt(p.Positions, int(index))
	for i, weight := range weights[:min(len(weights), len(p.Targets))] {
		if shift := p.Targets[i].Positions; weight != 0 && shift != nil {
			point = point.AddScaled(VecAt(shift, int(index)), float64(weight))
		}
	}
	return point
}

// TriangleCount is 0 for lines and points.
func (p *Primitive) TriangleCount() int {
	if p.Mode != Triangles {
		return 0
	}
	return len(p.Indices) / 3
}

// FillNormals gives each vertex that has no normal that of one of its triangles.
func (p *Primitive) FillNormals() {
	for corners := range slices.Chunk(p.Indices[:3*p.TriangleCount()], 3) {
		a, b, c := p.Position(corners[0], nil), p.Position(corners[1], nil), p.Position(corners[2], nil)
		for _, corner := range corners {
			n := cmp.Or(VecAt(p.Normals, int(corner)), b.Sub(a).Cross(c.Sub(a)).Unit(), geom.Up())
			copy(p.Normals[3*corner:], []float32{float32(n.X), float32(n.Y), float32(n.Z)})
		}
	}
}

// TriangleCount counts the triangles of all its primitives.
func (m *Mesh) TriangleCount() (count int) {
	for _, p := range m.Primitives {
		count += p.TriangleCount()
	}
	return count
}

// Influences is the number of joints that move one vertex.
const Influences = 4
