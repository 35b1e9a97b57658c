package scene

import "camon/geom"

// soup gathers triangles for a BVH.
type soup struct {
	triangles []geom.Triangle
	surfaces  []geom.Surface
}

// soupOf returns parts of one bone, tagged by node, with frame from the bone's frame to the soup's.
func soupOf(parts []*part, pose *pose, frame geom.Affine) soup {
	count := triangleCount(parts)
	s := soup{make([]geom.Triangle, 0, count), make([]geom.Surface, 0, count)}
	for _, p := range parts {
		s.add(p, pose.weightsOf(p.node), frame.Mul(p.placement), geom.Tag(p.index))
	}
	return s
}

// add takes in those of a part's primitives that are in anything's way.
func (s *soup) add(p *part, weights []float32, transform geom.Affine, tag geom.Tag) {
	for _, primitive := range p.mesh.Primitives {
		if layers := p.marks.apply(primitive.layers); layers != 0 {
			s.addPrimitive(primitive, weights, transform, geom.Surface{Tag: tag, Layers: layers})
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

func triangleCount(parts []*part) (count int) {
	for _, p := range parts {
		count += p.mesh.triangleCount()
	}
	return count
}

func (m *Mesh) triangleCount() (count int) {
	for _, p := range m.Primitives {
		count += p.triangleCount()
	}
	return count
}
