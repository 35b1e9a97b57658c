package scene

import (
	"iter"
	"slices"

	"camon/geom"
)

// vertex names one vertex as it is drawn.
type vertex struct {
	part      *part
	primitive *Primitive
	index     uint32
}

// vertices yields every vertex that parts draw.
func vertices(parts []*part) iter.Seq[vertex] {
	return func(yield func(vertex) bool) {
		var seen []bool
		for _, part := range parts {
			for _, primitive := range part.mesh.Primitives {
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
					if !yield(vertex{part, primitive, index}) {
						return
					}
				}
			}
		}
	}
}

// opaqueTriangles yields the corners of those triangles of parts that hide things.
func opaqueTriangles(parts []*part) iter.Seq[[3]vertex] {
	return func(yield func([3]vertex) bool) {
		for _, part := range parts {
			for _, p := range part.mesh.Primitives {
				if p.Mode != Triangles || part.marks.apply(p.layers)&geom.Opaque == 0 {
					continue
				}
				for corners := range slices.Chunk(p.Indices, 3) {
					if !yield([3]vertex{{part, p, corners[0]}, {part, p, corners[1]}, {part, p, corners[2]}}) {
						return
					}
				}
			}
		}
	}
}

func (v vertex) skinned() bool { return v.part.skin != nil && v.primitive.Joints != nil }

// carrier returns the node of the bone that moves a vertex most.
func (v vertex) carrier(m *Model) int {
	if v.skinned() {
		return v.part.skin.joints[v.primitive.Joints[influences*v.index]] // the heaviest comes first
	}
	return m.bones[v.part.bone].node
}

// influences is the number of joints that move one vertex.
const influences = 4

// position returns where a vertex is in the world.
func (p *pose) position(v vertex) (sum geom.Vec) {
	local := v.primitive.position(v.index, p.weightsOf(v.part.node))
	if !v.skinned() {
		return p.world[v.part.bone].Point(v.part.placement.Point(local))
	}
	skin := v.part.skin
	for i := influences * v.index; i < influences*(v.index+1) && v.primitive.Weights[i] > 0; i++ {
		joint := v.primitive.Joints[i]
		bone := p.model.nodes[skin.joints[joint]].bone
		sum = sum.AddScaled(p.world[bone].Point(skin.inverseBind[joint].Point(local)), float64(v.primitive.Weights[i]))
	}
	return sum
}

// boundsOf returns the bounds of vertices, after a transform from the world.
func (p *pose) boundsOf(some []vertex, fromWorld geom.Affine) geom.Bounds {
	bounds := geom.EmptyBounds()
	for _, v := range some {
		bounds = bounds.With(fromWorld.Point(p.position(v)))
	}
	return bounds
}
