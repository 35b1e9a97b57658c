package floor

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// polygon is what two parallel cuts leave of a triangle.
type polygon struct {
	corners [6]geom.Vec
	count   int
}

// slab returns the part of a triangle between two distances along an axis.
func slab(t geom.Triangle, axis geom.Vec, low, high float64) polygon {
	p := polygon{corners: [6]geom.Vec{t.A, t.B, t.C}, count: 3}
	p = p.beyond(axis, low)
	return p.beyond(axis.Mul(-1), -high)
}

func (p *polygon) beyond(axis geom.Vec, limit float64) (kept polygon) {
	for i, a := range p.corners[:p.count] {
		b := p.corners[(i+1)%p.count]
		da, db := a.Dot(axis)-limit, b.Dot(axis)-limit
		if da >= 0 {
			kept.corners[kept.count] = a
			kept.count++
		}
		if (da < 0) != (db < 0) {
			kept.corners[kept.count] = a.Lerp(b, da/(da-db))
			kept.count++
		}
	}
	return kept
}

// nearest returns the level vector from a point to the polygon seen from above.
// It is infinite for an empty polygon.
func (p *polygon) nearest(from geom.Vec) geom.Vec {
	best, inside := geom.V(math.Inf(1), 0, 0), false
	for i, corner := range p.corners[:p.count] {
		a, b := corner.Sub(from).Flat(), p.corners[(i+1)%p.count].Sub(from).Flat()
		if (a.Z < 0) != (b.Z < 0) && a.X+(b.X-a.X)*a.Z/(a.Z-b.Z) > 0 {
			inside = !inside
		}
		if v := nearestOnSegment(a, b); v.Dot(v) < best.Dot(best) {
			best = v
		}
	}
	if inside {
		return geom.Vec{}
	}
	return best
}

// nearestOnSegment returns the point of a segment that is nearest to the origin.
func nearestOnSegment(a, b geom.Vec) geom.Vec {
	along := b.Sub(a)
	if length := along.Dot(along); length > 0 {
		return a.AddScaled(along, calc.Clamp(-a.Dot(along)/length, 0, 1))
	}
	return a
}
