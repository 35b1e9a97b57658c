// Package spline is a smooth curve through points, measured along its length.
package spline

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/calc"
)

// Curve is a centripetal Catmull-Rom spline, which neither loops nor overshoots
// between points that are spaced unevenly. The zero value is the origin.
type Curve struct {
	first   geom.Vec
	closed  bool
	pieces  []piece
	lengths []float64 // from the start to the end of each part of each piece
}

// piece is the cubic between two points, by its coefficients from the constant up.
type piece [4]geom.Vec

// parts is how many stretches of a piece are measured one by one.
const parts = 8

// Reserve makes room for some points, so that [Curve.Fit] allocates nothing.
func (c *Curve) Reserve(points int) {
	c.pieces, c.lengths = make([]piece, 0, points), make([]float64, 0, parts*points)
}

// Fit lays the curve through one or more points, and if it is closed back to the first.
func (c *Curve) Fit(points []geom.Vec, closed bool) {
	c.first, c.closed, c.pieces, c.lengths = points[0], closed, c.pieces[:0], c.lengths[:0]
	count := len(points)
	point := func(i int) geom.Vec {
		if closed {
			return points[(i+count)%count]
		}
		return points[min(max(i, 0), count-1)]
	}
	for i := range count {
		if point(i) == point(i+1) {
			continue
		}
		p := newPiece(point(i-1), point(i), point(i+1), point(i+2))
		c.pieces = append(c.pieces, p)
		for part := range parts {
			c.lengths = append(c.lengths, c.Length()+p.length(float64(part)/parts, float64(part+1)/parts))
		}
	}
}

// newPiece returns the piece between two points, given their neighbours. It leaves an end along its chord.
func newPiece(before, from, to, after geom.Vec) piece {
	chord := to.Sub(from)
	own := math.Sqrt(chord.Len())
	slope := func(next geom.Vec) geom.Vec {
		other := math.Sqrt(next.Len())
		if other == 0 {
			return chord
		}
		return chord.Lerp(next.Mul(own/other), own/(own+other))
	}
	leaving, arriving := slope(from.Sub(before)), slope(after.Sub(to))
	return piece{from, leaving, chord.Mul(3).AddScaled(leaving, -2).Sub(arriving), leaving.Add(arriving).AddScaled(chord, -2)}
}

func (p *piece) at(u float64) geom.Vec {
	return p[0].AddScaled(p[1].AddScaled(p[2].AddScaled(p[3], u), u), u)
}

func (p *piece) speed(u float64) float64 {
	return p[1].AddScaled(p[2], 2*u).AddScaled(p[3], 3*u*u).Len()
}

// length is by Gauss's rule of three points.
func (p *piece) length(from, to float64) float64 {
	middle, half := (from+to)/2, (to-from)/2
	aside := half * math.Sqrt(3.0/5)
	return half * (5*p.speed(middle-aside) + 8*p.speed(middle) + 5*p.speed(middle+aside)) / 9
}

// Length returns the length of the whole curve.
func (c *Curve) Length() float64 {
	if len(c.lengths) == 0 {
		return 0
	}
	return c.lengths[len(c.lengths)-1]
}

// Span returns the distances that an open curve has. A closed one has them all.
func (c *Curve) Span() geom.Interval {
	if c.closed {
		return geom.Anything()
	}
	return geom.Interval{Max: c.Length()}
}

// Clamp returns the nearest distance within the span.
func (c *Curve) Clamp(along float64) float64 { return c.Span().Clamp(along) }

// Way returns the shortest signed distance from one place along the curve to another.
func (c *Curve) Way(from, to float64) float64 {
	if c.closed && c.Length() > 0 {
		return math.Remainder(to-from, c.Length())
	}
	return to - from
}

// At returns the point at a distance along the curve.
func (c *Curve) At(along float64) geom.Vec {
	const rounds = 3 // of Newton's method
	if len(c.pieces) == 0 {
		return c.first
	}
	if c.closed {
		along -= c.Length() * math.Floor(along/c.Length())
	}
	along = calc.Clamp(along, 0, c.Length())
	i, _ := slices.BinarySearch(c.lengths, along)
	if i > 0 {
		along -= c.lengths[i-1]
	}
	p, first := &c.pieces[i/parts], float64(i%parts)/parts
	u := first + 0.5/parts
	for range rounds {
		u = calc.Clamp(u+(along-p.length(first, u))/p.speed(u), first, first+1.0/parts)
	}
	return p.at(u)
}
