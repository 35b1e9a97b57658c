package walker

import (
	"math"

	"camon/geom"
)

const (
	footShare = 0.5 // of the body's radius: the foot bridges gaps narrower than itself

	// heightRate is the natural frequency of the shown height, in rad/s. Lower
	// is smoother on stairs, and lets the feet stray further from the treads.
	heightRate = 16.0

	gravity      = 14.0 // m/s²; above the real one, as a real fall looks slow in a game
	maxFallSpeed = 12.0 // m/s
)

// floor returns the surface under a body, and the height at which the feet
// would stand on it, if that is at most drop below the base.
func (s Shape) floor(base geom.Vec, drop float64, level Level) (height float64, hit geom.Hit, ok bool) {
	foot := footShare * s.Radius
	from := base.Add(geom.Vec{Y: s.lowest()})
	hit, ok = level.Obstacles.Sweep(from, base.Add(geom.Vec{Y: foot - drop}), foot, level.Filter)
	return from.Y - hit.Distance - foot, hit, ok
}

// settle keeps the body on the floor, down stairs too, or lets it fall.
func (w *Walker) settle(dt float64, level Level) {
	w.fall = min(w.fall+gravity*dt, maxFallSpeed)
	drop := w.fall * dt
	if w.grounded {
		drop = w.shape.Step
	}
	height, hit, found := w.shape.floor(w.base, drop, level)
	if found {
		w.land(height, hit, level)
		return
	}
	w.sink(w.fall*dt, level)
	if w.agile {
		w.leaveFloor()
	}
}

func (w *Walker) land(height float64, floor geom.Hit, level Level) {
	rest, normal := w.advance(geom.Vec{Y: height - w.base.Y}, level)
	for i := 0; i < maxSlides && floor.Velocity.Y > 0 && rest.Y > 0; i++ {
		w.slide(normal.Flat().Unit().Mul(rest.Y), level) // out from under a lintel, or the lift would rise through him
		rest, normal = w.advance(rest, level)
	}
	w.fall, w.grounded, w.leaping, w.carried = 0, true, false, floor.Velocity
}

// sink lets the body fall by a height, along whatever is in the way.
func (w *Walker) sink(drop float64, level Level) {
	before := w.base.Y
	move := geom.Vec{Y: -drop}
	for range maxSlides {
		move = deflect(w.advance(move, level))
	}
	w.grounded, w.carried = false, geom.Vec{}
	if before-w.base.Y < leastMove {
		w.fall = 0 // wedged in a cleft, which it can still walk along
	}
}

// heightAhead returns the height that the feet will have once the spring's
// lag has passed. Following that keeps them on a slope, not in it or above it.
func (w *Walker) heightAhead(level Level) float64 {
	const lag, strides = 2 / heightRate, 3
	feet, stride := w.base, w.velocity.Mul(lag/strides)
	for i := 0; i < strides && w.grounded && stride != (geom.Vec{}); i++ {
		next, ok := w.shape.stride(feet, stride, level)
		if !ok {
			break
		}
		feet = next
	}
	return feet.Y + w.carried.Y*lag
}

// stride returns where the feet come down after a short, level move, unless
// that meets a wall or leaves the floor.
func (s Shape) stride(feet, move geom.Vec, level Level) (geom.Vec, bool) {
	if _, blocked := s.sweep(feet, move, level); blocked {
		return feet, false
	}
	next := feet.Add(move)
	height, _, ok := s.floor(next, s.Step, level)
	return geom.V(next.X, height, next.Z), ok
}

// spring is a critically damped follower.
type spring struct{ value, velocity float64 }

func (s *spring) follow(dt, goal float64) {
	offset := s.value - goal
	slope := s.velocity + heightRate*offset
	decay := math.Exp(-heightRate * dt)
	s.value = goal + (offset+slope*dt)*decay
	s.velocity = (s.velocity - heightRate*slope*dt) * decay
}
