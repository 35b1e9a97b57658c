package scene

import "camon/geom"

// sphere holds a mover. The spheres lie together in memory, so that a query
// passes over all that are out of its way in a few nanoseconds each.
type sphere struct {
	center geom.Vec
	radius float64
	mover  *mover
}

func (s *Scene) listSpheres() {
	const slack = 1.001 // for rounding, and for the stretch that a mover lets pass
	s.spheres = s.spheres[:0]
	for _, in := range s.instances {
		for i := range in.movers {
			if m := &in.movers[i]; !in.hidden && m.radius >= 0 {
				s.spheres = append(s.spheres, sphere{m.center, m.radius * slack, m})
			}
		}
	}
}

// Cast implements [geom.Obstacles].
func (s *Scene) Cast(from, to geom.Vec, filter geom.Filter) (hit geom.Hit, found bool) {
	if s.static != nil {
		hit, found = s.static.Cast(from, to, filter)
	}
	found = s.sweepMovers(from, to, 0, filter, &hit, found)
	return hit, found
}

// Sweep implements [geom.Obstacles].
func (s *Scene) Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (hit geom.Hit, found bool) {
	if s.static != nil {
		hit, found = s.static.Sweep(from, to, radius, filter)
	}
	found = s.sweepMovers(from, to, max(radius, 0), filter, &hit, found)
	return hit, found
}

// sweepMovers replaces best with any hit on a mover that comes before it.
func (s *Scene) sweepMovers(from, to geom.Vec, radius float64, filter geom.Filter, best *geom.Hit, found bool) bool {
	way, perLength := to.Sub(from), 0.0
	if squared := way.Dot(way); squared > 0 {
		perLength = 1 / squared
	}
	for i := range s.spheres {
		ball := &s.spheres[i]
		off := ball.center.Sub(from)
		if along := off.Dot(way) * perLength; along >= 1 {
			off = off.Sub(way)
		} else if along > 0 {
			off = off.AddScaled(way, -along)
		}
		if reach := ball.radius + radius; off.Dot(off) <= reach*reach && ball.mover.takes(filter) {
			if hit, ok := ball.mover.sweep(from, to, radius, filter); ok && (!found || hit.Distance < best.Distance) {
				hit.Velocity = ball.mover.velocity(hit.Point)
				*best, found = hit, true
			}
		}
	}
	return found
}

// Nearest implements [geom.Obstacles].
func (s *Scene) Nearest(p geom.Vec, reach float64, filter geom.Filter) (best geom.Hit, found bool) {
	if s.static != nil {
		if best, found = s.static.Nearest(p, reach, filter); found {
			reach = best.Distance
		}
	}
	for i := range s.spheres {
		ball := &s.spheres[i]
		if off, within := ball.center.Sub(p), ball.radius+reach; off.Dot(off) <= within*within && ball.mover.takes(filter) {
			if hit, ok := ball.mover.nearest(p, reach, filter); ok {
				hit.Velocity = ball.mover.velocity(hit.Point)
				best, found, reach = hit, true, hit.Distance
			}
		}
	}
	return best, found
}
