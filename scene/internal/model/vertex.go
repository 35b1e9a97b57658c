package model

import (
	"iter"
	"slices"

	"camon/geom"
	"camon/internal/graphics"
)

// Vertex names one vertex as it is drawn.
type Vertex struct {
	Part      *Part
	primitive *graphics.Primitive
	index     uint32
}

// Vertices yields every vertex that parts draw.
func Vertices(parts []*Part) iter.Seq[Vertex] {
	return func(yield func(Vertex) bool) {
		var seen []bool
		for _, part := range parts {
			for _, primitive := range part.Mesh.Primitives {
				// Many small primitives can share one long array, and are cheaper to repeat than to note.
				count := len(primitive.Positions) / 3
				notes := count < len(primitive.Indices)
				if notes {
					seen = append(seen[:0], make([]bool, count)...)
				}
				for _, index := range primitive.Indices {
					if notes && seen[index] {
						continue
					}
					if notes {
						seen[index] = true
					}
					if !yield(Vertex{part, primitive, index}) {
						return
					}
				}
			}
		}
	}
}

// OpaqueTriangles yields the corners of those triangles of parts that hide things.
func OpaqueTriangles(parts []*Part) iter.Seq[[3]Vertex] {
	return func(yield func([3]Vertex) bool) {
		for _, part := range parts {
			for _, p := range part.Mesh.Primitives {
				if p.Mode != graphics.Triangles || part.Marks.Apply(p.Layers)&geom.Opaque == 0 {
					continue
				}
				for corners := range slices.Chunk(p.Indices, 3) {
					if !yield([3]Vertex{{part, p, corners[0]}, {part, p, corners[1]}, {part, p, corners[2]}}) {
						return
					}
				}
			}
		}
	}
}

// Skinned reports whether joints move the vertex.
func (v Vertex) Skinned() bool { return v.Part.Skin != nil && v.primitive.Joints != nil }

// Carrier returns the node of the bone that moves a vertex most.
func (v Vertex) Carrier(m *Model) int {
	if v.Skinned() {
		return v.Part.Skin.Joints[v.primitive.Joints[graphics.Influences*v.index]] // the heaviest comes first
	}
	return m.Bones[v.Part.Bone].Node
}

// Position returns where a vertex is in the world.
func (p *Pose) Position(v Vertex) (sum geom.Vec) {
	local := v.primitive.Position(v.index, p.WeightsOf(v.Part.Node))
	if !v.Skinned() {
		return p.World[v.Part.Bone].Apply(v.Part.Placement.Apply(local))
	}
	skin := v.Part.Skin
	for i := graphics.Influences * v.index; i < graphics.Influences*(v.index+1) && v.primitive.Weights[i] > 0; i++ {
		joint := v.primitive.Joints[i]
		bone := p.Model.Nodes[skin.Joints[joint]].Bone
		sum = sum.AddScaled(p.World[bone].Apply(skin.InverseBind[joint].Apply(local)), float64(v.primitive.Weights[i]))
	}
	return sum
}

// BoundsOf returns the bounds of vertices, after a transform from the world.
func (p *Pose) BoundsOf(some []Vertex, fromWorld geom.Affine) geom.Bounds {
	bounds := geom.EmptyBounds()
	for _, v := range some {
		bounds = bounds.With(fromWorld.Apply(p.Position(v)))
	}
	return bounds
}
