package model

import (
	"math"

	"camon/geom"
)

// Point is a place in a cross-section or a drawing.
type Point struct{ U, V float64 }

// Outline is a closed, anticlockwise figure. As a cross-section it reaches 1
// from its middle along both axes.
type Outline []Point

// Figure returns the outline through pairs of coordinates.
func Figure(pairs ...[2]float64) Outline {
	outline := make(Outline, len(pairs))
	for i, pair := range pairs {
		outline[i] = Point{pair[0], pair[1]}
	}
	return outline
}

// Round returns a regular polygon that is symmetric from left to right.
func Round(sides int) Outline {
	outline := make(Outline, sides)
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		outline[i] = Point{-sin, cos}
	}
	return outline
}

// Square returns the cross-section of a box.
func Square() Outline { return Outline{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} }

// Chamfered returns a square with a share of each half side cut off at the corners.
func Chamfered(share float64) Outline {
	k := 1 - share
	return Outline{{1, k}, {k, 1}, {-k, 1}, {-1, k}, {-1, -k}, {-k, -1}, {k, -1}, {1, -k}}
}

// Sheet draws a convex outline in the XY plane, facing +Z.
func (o Outline) Sheet(color Color) Mesh {
	points := make([]geom.Vec, len(o))
	for i, p := range o {
		points[i] = geom.V(p.U, p.V, 0)
	}
	return Polygon(color, points...)
}

// Oval returns a sheet about (x, y) that faces +Z.
func Oval(sides int, x, y, halfWidth, halfHeight float64, color Color) Mesh {
	return Round(sides).Sheet(color).Scaled(halfWidth, halfHeight, 1).Moved(x, y, 0)
}

// Panel returns a rectangular sheet between two corners that faces +Z.
func Panel(left, bottom, right, top float64, color Color) Mesh {
	return Outline{{left, bottom}, {right, bottom}, {right, top}, {left, top}}.Sheet(color)
}

// Stroke returns a line through points as a sheet that faces +Z.
func Stroke(width float64, color Color, through ...[2]float64) Mesh {
	at := func(i int) geom.Vec {
		p := through[min(max(i, 0), len(through)-1)]
		return geom.V(p[0], p[1], 0)
	}
	edge := func(i int, side float64) geom.Vec {
		return at(i).AddScaled(at(i+1).Sub(at(i-1)).Cross(geom.Vec{Z: 1}).Unit(), side*width/2)
	}
	var stroke Mesh
	for i := range len(through) - 1 {
		stroke = append(stroke, Polygon(color, edge(i, 1), edge(i+1, 1), edge(i+1, -1), edge(i, -1))...)
	}
	return stroke
}

// Laid tips a drawing on to its back, so that it faces up with its top towards −Z.
func (m Mesh) Laid() Mesh { return m.Rotated(-90, 0, 0) }

// Printed wraps a drawing on to the +Z side of a body, a little above its
// surface. Points that miss the body stay where they are.
func (m Mesh) Printed(on Mesh, lift float64) Mesh {
	const reach = 10 // further than any body is deep
	surface := geom.NewBVH(on.Triangles())
	return m.EachVertex(func(v *Vertex) {
		from, to := geom.V(v.At.X, v.At.Y, reach), geom.V(v.At.X, v.At.Y, -reach)
		if hit, ok := surface.Cast(from, to, geom.Filter{}); ok {
			v.At = hit.Point.AddScaled(geom.V(hit.Point.X, 0, hit.Point.Z).Unit(), lift)
		}
	}).Smoothed()
}
