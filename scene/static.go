package scene

import (
	"slices"

	"camon/geom"
)

// soup gathers triangles for a BVH.
type soup struct {
	triangles []geom.Triangle
	surfaces  []geom.Surface
}

// add takes in what a bone carries, with frame from the bone's frame to the soup's.
func (s *soup) add(in *Instance, bone int, frame geom.Affine) {
	parts, count := in.model.bones[bone].parts, 0
	for _, part := range parts {
		for _, primitive := range part.mesh.Primitives {
			count += primitive.triangleCount()
		}
	}
	s.triangles, s.surfaces = slices.Grow(s.triangles, count), slices.Grow(s.surfaces, count)
	for _, part := range parts {
		transform, weights := frame.Mul(part.placement), in.pose.weightsOf(part.node)
		for _, primitive := range part.mesh.Primitives {
			surface := geom.Surface{Tag: in.tag + geom.Tag(part.index), Layers: part.marks.apply(primitive.layers)}
			if surface.Layers != 0 {
				s.addPrimitive(primitive, weights, transform, surface)
			}
		}
	}
}

func (s *soup) addPrimitive(p *Primitive, weights []float32, transform geom.Affine, surface geom.Surface) {
	corner := func(i int) geom.Vec { return transform.Point(p.position(p.Indices[i], weights)) }
	mirrored := transform.Determinant() < 0
	for i := range p.triangleCount() {
		t := geom.Triangle{A: corner(3 * i), B: corner(3*i + 1), C: corner(3*i + 2)}
		if mirrored {
			t.B, t.C = t.C, t.B
		}
		s.triangles, s.surfaces = append(s.triangles, t), append(s.surfaces, surface)
	}
}

func (s *Scene) staticSoup() (all soup) {
	for _, in := range s.instances {
		if !in.actor && !in.hidden {
			all.add(in, 0, in.pose.world[0])
		}
	}
	return all
}

func (s *Scene) buildStatic() {
	all := s.staticSoup()
	s.static = geom.NewTaggedBVH(all.triangles, all.surfaces)
}

// Static returns the obstacles that do not move, as they are now: for walking
// on, or for planning a way that does not depend on who passes by.
func (s *Scene) Static() *geom.BVH {
	if s.static == nil {
		return geom.NewBVH(nil)
	}
	return s.static
}

// SolidTriangles returns the static triangles that stop a camera, in the world
// and facing outwards. Each call gathers them anew.
func (s *Scene) SolidTriangles() []geom.Triangle {
	all := s.staticSoup()
	solid := all.triangles[:0]
	for i, t := range all.triangles {
		if all.surfaces[i].Layers&geom.Solid != 0 {
			solid = append(solid, t)
		}
	}
	return solid
}
