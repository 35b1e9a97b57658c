package geom

import "math"

// Bounds is a box along the world's axes.
type Bounds struct{ Min, Max Vec }

// EmptyBounds returns bounds that hold nothing, ready to be grown.
func EmptyBounds() Bounds {
	inf := math.Inf(1)
	return Bounds{Vec{inf, inf, inf}, Vec{-inf, -inf, -inf}}
}

// Empty reports whether b holds no point.
func (b Bounds) Empty() bool { return b.Min.X > b.Max.X }

// With returns b grown to hold p.
func (b Bounds) With(p Vec) Bounds { return Bounds{b.Min.Min(p), b.Max.Max(p)} }

// Union returns the bounds that hold both.
func (b Bounds) Union(c Bounds) Bounds { return Bounds{b.Min.Min(c.Min), b.Max.Max(c.Max)} }

// Center returns the middle.
func (b Bounds) Center() Vec { return b.Min.Lerp(b.Max, 0.5) }

// Size returns the extent along each axis.
func (b Bounds) Size() Vec { return b.Max.Sub(b.Min) }
