package render

import (
	"math"

	"camon/geom"
)

// volume is a convex region, for culling.
type volume struct {
	planes [5]plane
	count  int
}

// plane keeps the points p for which inward·p ≥ level.
type plane struct {
	inward geom.Vec
	level  float64
}

func (v *volume) add(inward, through geom.Vec) {
	v.planes[v.count] = plane{inward, inward.Dot(through)}
	v.count++
}

// touches reports whether bounds may reach into the region.
func (v *volume) touches(b geom.Bounds) bool { return v.touchesSwept(b, geom.Vec{}) }

// touchesSwept reports whether bounds may reach into the region as they move by sweep.
func (v *volume) touchesSwept(b geom.Bounds, sweep geom.Vec) bool {
	center, half := b.Center(), b.Size().Mul(0.5)
	for _, p := range v.planes[:v.count] {
		if p.inward.Dot(center)+absolute(p.inward).Dot(half)+max(0, p.inward.Dot(sweep)) < p.level {
			return false
		}
	}
	return true
}

func absolute(v geom.Vec) geom.Vec { return geom.V(math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z)) }

// distanceTo returns how far a point is from bounds, and 0 inside them.
func distanceTo(b geom.Bounds, p geom.Vec) float64 { return p.Dist(p.Max(b.Min).Min(b.Max)) }
