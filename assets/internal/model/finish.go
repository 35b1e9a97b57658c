package model

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// creaseAngle is the sharpest edge that Smoothed rounds off. It falls between
// the angles of regular outlines, so that rounding errors never decide.
const creaseAngle = 64 * geom.Degree

// Smoothed shades the mesh as a curved surface, but for its creases.
func (m Mesh) Smoothed() Mesh {
	normals := map[geom.Vec][]geom.Vec{}
	for _, f := range m {
		for _, corner := range f.Corners {
			normals[corner.At] = append(normals[corner.At], f.Normal())
		}
	}
	return m.EachFace(func(f *Face) {
		own := f.Normal()
		for i, corner := range f.Corners {
			var sum geom.Vec
			for _, normal := range normals[corner.At] {
				if normal.Angle(own) < creaseAngle {
					sum = sum.Add(normal)
				}
			}
			f.Corners[i].Normal = sum.Unit()
		}
	})
}

// MadeOf sets the material.
func (m Mesh) MadeOf(material Material) Mesh {
	return m.EachFace(func(f *Face) { f.Material = material })
}

// Lit sets the material of the faces of one colour.
func (m Mesh) Lit(color Color, material Material) Mesh {
	return m.EachFace(func(f *Face) {
		if f.Corners[0].Color == color {
			f.Material = material
		}
	})
}

// Shaded scales each vertex's brightness by a function of its place.
func (m Mesh) Shaded(brightness func(geom.Vec) float64) Mesh {
	return m.EachVertex(func(v *Vertex) { v.Color = v.Color.Times(brightness(v.At)) })
}

// Graded dims the mesh from a height down to another, where it has the given brightness.
func (m Mesh) Graded(top, bottom, brightness float64) Mesh {
	return m.Shaded(func(p geom.Vec) float64 { return calc.Mix(1, brightness, calc.Ramp(p.Y, top, bottom)) })
}

// Speckled varies the brightness from face to face.
func (m Mesh) Speckled(dice Dice, spread float64) Mesh {
	return m.EachFace(func(f *Face) { f.Shade(dice.Vary(spread)) })
}

// Shade scales the face's brightness.
func (f *Face) Shade(factor float64) {
	for i := range f.Corners {
		f.Corners[i].Color = f.Corners[i].Color.Times(factor)
	}
}

// Faceted cuts each face into a fan of triangles, less those without area.
func (m Mesh) Faceted() Mesh {
	const noArea = 1e-10
	var facets Mesh
	for _, f := range m {
		for i := 2; i < len(f.Corners); i++ {
			a, b, c := f.Corners[0], f.Corners[i-1], f.Corners[i]
			if b.At.Sub(a.At).Cross(c.At.Sub(a.At)).Len() > noArea {
				facets = append(facets, Face{[]Vertex{a, b, c}, f.Material})
			}
		}
	}
	return facets
}

// Crumpled facets the mesh and moves each point by up to an amount along each axis.
func (m Mesh) Crumpled(dice Dice, amount geom.Vec) Mesh {
	shifts := map[geom.Vec]geom.Vec{}
	return m.Faceted().EachVertex(func(v *Vertex) {
		if _, known := shifts[v.At]; !known {
			shifts[v.At] = geom.V(dice.Between(-1, 1), dice.Between(-1, 1), dice.Between(-1, 1)).Times(amount)
		}
		v.At = v.At.Add(shifts[v.At])
	})
}

// Occluded bakes ambient occlusion in: it dims each vertex by how much nearer
// other surfaces are than its own, at a few heights above it. Unlike counting
// rays, this is continuous, so processors that round differently agree on it.
func (m Mesh) Occluded(surroundings geom.Obstacles, strength float64) Mesh {
	heights := []float64{0.3, 0.8, 1.6}
	return m.EachFace(func(f *Face) {
		normal := f.Normal()
		for i, corner := range f.Corners {
			closed := 0.0
			for _, height := range heights {
				if hit, ok := surroundings.Nearest(corner.At.AddScaled(normal, height), height, geom.Filter{}); ok {
					closed += (1 - hit.Distance/height) / float64(len(heights))
				}
			}
			f.Corners[i].Color = corner.Color.Times(math.Pow(1-strength, closed))
		}
	})
}
