package scene

import "camon/geom"

// Mesh is geometry in its own frame. Like all that a [Model] holds, it is
// shared and must not be changed.
type Mesh struct {
	Name       string
	Primitives []*Primitive
	Bounds     geom.Bounds // before skinning, with room for each morph target at weight 1

	targets     int           // morph targets
	jointBounds []geom.Bounds // of the vertices that each joint moves
}

// add takes in a primitive, and grows the bounds to hold it.
func (m *Mesh) add(p *Primitive) {
	m.Primitives, m.targets = append(m.Primitives, p), max(m.targets, len(p.Targets))
	for _, index := range p.Indices {
		point := vecAt(p.Positions, int(index))
		reach := geom.Bounds{Min: point, Max: point}
		for _, target := range p.Targets {
			if target.Positions != nil {
				shift := vecAt(target.Positions, int(index))
				reach = geom.Bounds{Min: reach.Min.Add(shift.Min(geom.Vec{})), Max: reach.Max.Add(shift.Max(geom.Vec{}))}
			}
		}
		m.Bounds = m.Bounds.Union(reach)
		for i := influences * index; p.Joints != nil && i < influences*(index+1) && p.Weights[i] > 0; i++ {
			for len(m.jointBounds) <= int(p.Joints[i]) {
				m.jointBounds = append(m.jointBounds, geom.EmptyBounds())
			}
			m.jointBounds[p.Joints[i]] = m.jointBounds[p.Joints[i]].Union(reach)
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
