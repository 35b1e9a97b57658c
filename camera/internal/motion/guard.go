package motion

import (
	"math"

	"camon/camera/internal/probe"
	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/calc"
)

// guardedStep moves the eye by a step, sliding along whatever the barriers did
// not keep it from. It hardly ever acts, and it is the guarantee. It reports
// false if the eye is caught, as between a wall and something that moves.
func (m *Mover) guardedStep(step geom.Vec) bool {
	level := m.level
	end := shot.Confine(m.course.Bounds, m.At.Add(step).Add(m.overlap))
	touched := m.overlap != geom.Vec{}
	m.overlap = geom.Vec{}

	// What the lead rides in has already moved, and takes the eye along.
	if ride := level.Platform.Mul(calc.Tick); ride != (geom.Vec{}) {
		if hit, ok := level.Sweep(m.At, m.At.Add(ride), level.CollisionRadius, level.Solid()); !ok || hit.Velocity != (geom.Vec{}) {
			m.At = m.At.Add(ride)
		}
	}
	// Half of the room is left for what may have come nearer during the tick.
	if end.Dist(m.At) < (m.Room-level.CollisionRadius)/2 {
		m.At = end
		return true
	}
	m.At, m.Velocity = Slide(level, m.At, end, m.Velocity)
	return !touched && !m.Dodging || !level.Touches(m.At)
}

// Slide returns how far the collision sphere gets towards a place by sliding along
// what it meets, and what that leaves of a velocity.
func Slide(level *probe.Level, at, to, velocity geom.Vec) (geom.Vec, geom.Vec) {
	const slides = 3
	step := to.Sub(at)
	for range slides {
		hit, ok := level.Sweep(at, at.Add(step), level.CollisionRadius, level.Solid())
		if !ok {
			return at.Add(step), velocity
		}
		done := step.Limit(hit.Distance)
		at, step = at.Add(done), step.Sub(done)
		step = step.AddScaled(hit.Normal, -1.001*min(step.Dot(hit.Normal), 0))
		velocity = velocity.AddScaled(hit.Normal, -min(velocity.Sub(hit.Velocity).Dot(hit.Normal), 0))
	}
	return at, velocity
}

// Settle readies an eye that has just been put somewhere by the user: it is
// given no more speed towards the nearest surface than it could have there.
func (e *Eye) Settle(level *probe.Level) {
	e.Room = level.Clearance() + clearReach*level.Length
	if hit, ok := level.Nearest(e.At, e.Room, level.Solid()); ok {
		closing := hit.Normal.Dot(hit.Velocity.Sub(e.Velocity))
		most := math.Sqrt(2 * hardBraking * max(hit.Distance-level.PassageRadius(), 0))
		e.Room, e.Velocity = hit.Distance, e.Velocity.AddScaled(hit.Normal, max(closing-most, 0))
	}
}
