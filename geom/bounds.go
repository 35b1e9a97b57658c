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

// Placed returns the bounds round b after a transform.
func (b Bounds) Placed(a Affine) Bounds {
	if b.Empty() {
		return b
	}
	return boundsAround(a.Point(b.Center()), b.Size().Mul(0.5), a.X, a.Y, a.Z)
}

// Box returns the oriented box round b after a transform. It faces along the
// transform's +Z, and fits exactly unless that shears.
func (b Bounds) Box(a Affine) Box {
	rotation, half := a.Rotation(), b.Size().Mul(0.5)
	x, y, z := rotation.Axes()
	extent := func(axis Vec) float64 { return Vec{a.X.Dot(axis), a.Y.Dot(axis), a.Z.Dot(axis)}.abs().Dot(half) }
	return Box{a.Point(b.Center()), Vec{extent(x), extent(y), extent(z)}, rotation}
}

// boundsAround returns the bounds of a box that reaches half along each of three axes.
func boundsAround(center, half, x, y, z Vec) Bounds {
	reach := x.abs().Mul(half.X).AddScaled(y.abs(), half.Y).AddScaled(z.abs(), half.Z)
	return Bounds{center.Sub(reach), center.Add(reach)}
}

// farthest is how far from the origin, in metres, a piece or a moving box can
// reach and still be an obstacle. Float32 holds the square of such a distance.
const farthest = 1e15

// sane reports whether b is finite, and no farther out than that.
func (b Bounds) sane() bool { return magnitude(b.Min)+magnitude(b.Max) < farthest }
