// Package silhouette frames a thing by its outermost points, and not by its box.
package silhouette

import (
	"math"

	"camon/geom"
)

// Points stand for a thing.
type Points []geom.Vec

// Reach returns how far the thing goes from a point along a direction, in lengths of that.
func (p Points) Reach(from, along geom.Vec) float64 {
	most := math.Inf(-1)
	for _, point := range p {
		most = max(most, point.Sub(from).Dot(along))
	}
	return most
}

// Centre moves a target across a view, to where the thing is in the middle of the picture when it fills that.
// Each side of the frustum is a plane, which is slid up to the thing. Only the view's axes and lens count.
func (p Points) Centre(view *geom.Frame, target geom.Vec) geom.Vec {
	centred := target
	for axis, side := range [...]geom.Vec{view.Right, view.Up} {
		slant := view.Forward.Mul(-view.Tan[axis])
		centred = centred.AddScaled(side, (p.Reach(target, slant.Add(side))-p.Reach(target, slant.Sub(side)))/2)
	}
	return centred
}

// Distance returns the least distance from a target at which a view of it holds all of the thing.
func (p Points) Distance(view *geom.Frame, target geom.Vec) float64 {
	distance := math.Inf(-1)
	for axis, side := range [...]geom.Vec{view.Right, view.Up} {
		side = side.Mul(1 / view.Tan[axis])
		distance = max(distance, p.Reach(target, side.Sub(view.Forward)), p.Reach(target, side.Mul(-1).Sub(view.Forward)))
	}
	return distance
}
