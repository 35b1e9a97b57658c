package geom

import "math"

// fence lets the walk of a tree pass over all that the supports cover, and over
// all that a sliding sphere has behind it.
func (s *search) fence(at *site) {
	for _, plane := range s.supports.planes[:s.supports.count] {
		at.addFence(plane, s.path.from)
	}
	if s.task == sliding {
		at.addFence(support{s.path.direction, skin}, s.path.from)
	}
}

func (at *site) addFence(plane support, from Vec) {
	toWorld := &at.placement.toWorld
	normal := Vec{plane.normal.Dot(toWorld.X), plane.normal.Dot(toWorld.Y), plane.normal.Dot(toWorld.Z)}
	offset := from.Sub(toWorld.Apply(at.tree.origin)).Dot(plane.normal) - plane.depth
	at.fences[at.fenceCount] = fence{float32(normal.X), float32(normal.Y), float32(normal.Z), below(offset)}
	at.fenceCount++
}

// fence is a plane in a tree's frame: the points p with (x, y, z) · p = offset.
type fence struct{ x, y, z, offset float32 }

// isFenced reports whether a child is wholly behind a fence. The bounds of a
// stretch of a sliver do not say where the rest of it is.
func (n *node) isFenced(p *probe, lane int) bool {
	for i := range p.fences[:p.fenceCount] {
		if f := &p.fences[i]; n.farthest(0, lane, f.x)+n.farthest(1, lane, f.y)+n.farthest(2, lane, f.z) < f.offset {
			return n.partial[lane] == 0
		}
	}
	return false
}

// farthest returns the greatest product of a factor and a child's extent along an axis.
func (n *node) farthest(axis, lane int, factor float32) float32 {
	return n.planes[axis][math.Float32bits(factor)>>31^1][lane] * factor
}
