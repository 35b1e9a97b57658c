package model

import (
	"camon/geom"
	"camon/internal/graphics"
)

// Soup gathers triangles for a BVH.
type Soup struct {
	Triangles []geom.Triangle
	Surfaces  []geom.Surface
}

// SoupOf returns parts of one bone, tagged by node, with frame from the bone's frame to the soup's.
func SoupOf(parts []*Part, pose *Pose, frame geom.Affine) Soup {
	count := TriangleCount(parts)
	s := Soup{make([]geom.Triangle, 0, count), make([]geom.Surface, 0, count)}
	for _, p := range parts {
		s.add(p, pose.WeightsOf(p.Node), frame.Mul(p.Placement), geom.Tag(p.Index))
	}
	return s
}

// TrimOf is [SoupOf] for what is drawn opaque, and yet is marked as hiding nothing.
func TrimOf(parts []*Part, pose *Pose, frame geom.Affine) (s Soup) {
	for _, p := range parts {
		for _, primitive := range p.Mesh.Primitives {
			if !p.Marks.Hidden && primitive.Layers&^p.Marks.Apply(primitive.Layers)&geom.Opaque != 0 {
				s.addPrimitive(primitive, pose.WeightsOf(p.Node), frame.Mul(p.Placement), geom.Surface{Tag: geom.Tag(p.Index), Layers: geom.Opaque})
			}
		}
	}
	return s
}

// add takes in those of a part's primitives that are in anything's way.
func (s *Soup) add(p *Part, weights []float32, transform geom.Affine, tag geom.Tag) {
	for _, primitive := range p.Mesh.Primitives {
		if layers := p.Marks.Apply(primitive.Layers); layers != 0 {
			s.addPrimitive(primitive, weights, transform, geom.Surface{Tag: tag, Layers: layers})
		}
	}
}

func (s *Soup) addPrimitive(p *graphics.Primitive, weights []float32, transform geom.Affine, surface geom.Surface) {
	corner := func(i int) geom.Vec { return transform.Point(p.Position(p.Indices[i], weights)) }
	mirrored := transform.Determinant() < 0
	for i := range p.TriangleCount() {
		t := geom.Triangle{A: corner(3 * i), B: corner(3*i + 1), C: corner(3*i + 2)}
		if mirrored {
			t.B, t.C = t.C, t.B
		}
		s.Triangles, s.Surfaces = append(s.Triangles, t), append(s.Surfaces, surface)
	}
}

// TriangleCount counts the triangles that parts draw.
func TriangleCount(parts []*Part) (count int) {
	for _, p := range parts {
		count += p.Mesh.TriangleCount()
	}
	return count
}
