// Package model is the kit that the demo's characters and level are made
// with: coloured polygon meshes, lofts, and their way into a glTF file.
// Lengths are in metres and angles in degrees.
package model

import (
	"slices"

	"camon/geom"
)

// Vertex is a corner of a face.
type Vertex struct {
	At     geom.Vec
	Normal geom.Vec // zero for flat shading
	Color  Color
	Bind   Bind
}

// Bind ties a vertex to a joint, and by a share to a second one.
type Bind struct {
	Joint, Other int
	Share        float64
}

// Face is a convex polygon, anticlockwise from its front.
type Face struct {
	Corners  []Vertex
	Material Material
}

// Mesh is a set of faces. Its methods return a changed copy.
type Mesh []Face

// Join returns the faces of all the meshes.
func Join(meshes ...Mesh) Mesh { return slices.Concat(meshes...) }

// Polygon returns a mesh of one face. Points that repeat count once, and fewer
// than three leave the mesh empty.
func Polygon(color Color, points ...geom.Vec) Mesh {
	const samePoint = 1e-9
	var face Face
	for i, p := range points {
		if p.Dist(points[(i+1)%len(points)]) > samePoint {
			face.Corners = append(face.Corners, Vertex{At: p, Color: color})
		}
	}
	if len(face.Corners) < 3 {
		return nil
	}
	return Mesh{face}
}

// Center returns the mean of the corners.
func (f Face) Center() geom.Vec {
	var sum geom.Vec
	for _, corner := range f.Corners {
		sum = sum.Add(corner.At)
	}
	return sum.Mul(1 / float64(len(f.Corners)))
}

// Normal returns the unit vector out of the front.
func (f Face) Normal() geom.Vec {
	var sum geom.Vec
	for _, t := range (Mesh{f}).Triangles() {
		sum = sum.Add(t.B.Sub(t.A).Cross(t.C.Sub(t.A)))
	}
	return sum.Unit()
}

// Triangles returns the bare surface.
func (m Mesh) Triangles() []geom.Triangle {
	var triangles []geom.Triangle
	for _, f := range m.Faceted() {
		triangles = append(triangles, geom.Triangle{A: f.Corners[0].At, B: f.Corners[1].At, C: f.Corners[2].At})
	}
	return triangles
}

// Volume returns the space that a closed mesh holds, negative if it faces inwards.
func (m Mesh) Volume() float64 {
	sum := 0.0
	for _, t := range m.Triangles() {
		sum += t.A.Dot(t.B.Cross(t.C))
	}
	return sum / 6
}

// EachFace returns a copy with every face edited.
func (m Mesh) EachFace(edit func(*Face)) Mesh {
	edited := slices.Clone(m)
	for i := range edited {
		edited[i].Corners = slices.Clone(edited[i].Corners)
		edit(&edited[i])
	}
	return edited
}

// EachVertex returns a copy with every vertex edited.
func (m Mesh) EachVertex(edit func(*Vertex)) Mesh {
	return m.EachFace(func(f *Face) {
		for i := range f.Corners {
			edit(&f.Corners[i])
		}
	})
}

// Flipped turns every face round.
func (m Mesh) Flipped() Mesh {
	return m.EachFace(func(f *Face) { slices.Reverse(f.Corners[1:]) })
}

// TwoSided gives a flat-shaded sheet a back.
func (m Mesh) TwoSided() Mesh { return Join(m, m.Flipped()) }
