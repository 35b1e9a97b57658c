package geom

import "math"

// facet is a triangle in the form that queries want.
type facet struct {
	corner Vec // A
	normal Vec // unit
	Surface
	ab, ac Vec
	area   float64 // of the parallelogram on ab and ac
}

func newFacet(t Triangle, surface Surface) facet {
	ab, ac := t.B.Sub(t.A), t.C.Sub(t.A)
	cross := ab.Cross(ac)
	area := cross.Len()
	return facet{t.A, cross.Mul(1 / area), surface, ab, ac, area}
}

// overlap widens triangles by this share of their size, so that no ray slips
// through rounding between two that share an edge.
const overlap = 1e-9

// cast returns how far along a path the facet is, if that is within limit.
func (f *facet) cast(p *path, limit float64) (float64, bool) {
	start := p.from.Sub(f.corner)
	distance := -start.Dot(f.normal) / p.direction.Dot(f.normal)
	if !(distance >= 0 && distance <= limit) {
		return 0, false
	}
	side := start.AddScaled(p.direction, distance).Cross(f.normal)
	u, v, area := -side.Dot(f.ac), side.Dot(f.ab), f.area
	slack := overlap * area
	return distance, u >= -slack && v >= -slack && u+v <= area+slack
}

// away returns the vector to p from the closest point of the facet, for a p
// that is measured from the facet's corner.
func (f *facet) away(p Vec) Vec {
	side := p.Cross(f.normal)
	u, v, area := -side.Dot(f.ac), side.Dot(f.ab), f.area
	if u >= 0 && v >= 0 && u+v <= area {
		return f.normal.Mul(p.Dot(f.normal))
	}
	// The closest point is on an edge that has p outside it.
	best := Vec{X: math.Inf(1)}
	if v < 0 {
		best = awayFromEdge(p, f.ab)
	}
	if u < 0 {
		best = shorter(best, awayFromEdge(p, f.ac))
	}
	if u+v > area {
		best = shorter(best, awayFromEdge(p.Sub(f.ab), f.ac.Sub(f.ab)))
	}
	return best
}

// awayFromEdge returns the vector to p from the segment between zero and edge.
func awayFromEdge(p, edge Vec) Vec {
	along, squared := p.Dot(edge), edge.Dot(edge)
	if along <= 0 {
		return p
	}
	if along >= squared {
		return p.Sub(edge)
	}
	return p.AddScaled(edge, -along/squared)
}

func shorter(a, b Vec) Vec {
	if a.Dot(a) <= b.Dot(b) {
		return a
	}
	return b
}

// sweep returns how far a sphere travels until it touches the facet, if that is
// within limit, and the vector from the touch to its centre. It sets inTouch if
// the sphere starts in touch, whichever way it moves.
func (f *facet) sweep(p *path, limit float64, inTouch *bool) (travelled float64, away Vec, ok bool) {
	start := p.from.Sub(f.corner)
	height, climb := start.Dot(f.normal), p.direction.Dot(f.normal)
	if height < 0 {
		height, climb = -height, -climb
	}
	if gap := height - p.radius; gap > skin {
		if gap+climb*limit > skin || climb >= 0 {
			return 0, Vec{}, false
		}
		travelled = -gap / climb
	}
	if limit < p.length && p.fallsShort(f.away(start.AddScaled(p.direction, limit))) {
		return 0, Vec{}, false
	}
	state := approaching
	for i := 0; i < maxAdvances && state == approaching && travelled <= limit; i++ {
		away = f.away(start.AddScaled(p.direction, travelled))
		if travelled == 0 && away.Dot(away) <= (p.radius+skin)*(p.radius+skin) {
			*inTouch = true
		}
		travelled, state = p.advance(travelled, away)
	}
	return travelled, away, state != passing && travelled <= limit
}

// normalTowards returns the normal of a touch, given the vector from it to the
// point that asks, and the length of that.
func (f *facet) normalTowards(away Vec, length float64) Vec {
	if length == 0 {
		return f.normal
	}
	return away.Mul(1 / length)
}
