package travel

import (
	"camon/camera/internal/motion"
	"camon/camera/internal/route"
	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/calc"
)

// This file has what moves the eye at once, between its ticks.

// Reset forgets the past, and puts the eye at a place with a velocity.
func (e *Eye) Reset(at, velocity geom.Vec) {
	e.mover.Eye, e.mem = motion.Eye{At: at, Velocity: velocity}, memory{}
	e.router.Reset()
}

// Jump puts the eye at a place, moving with its goal. If it is launched, its
// next tick gives it the velocity of subjects whom it has only just seen.
func (e *Eye) Jump(place, carry geom.Vec, launched bool) {
	m := &e.mover
	m.At, m.Velocity, m.Carry, m.Surge, m.Room = place, carry, carry, geom.Vec{}, 0
	e.mem.Arc, e.mem.Launching = route.Arc{}, e.mem.Launching || launched
	e.router.Reset()
}

// Shift moves the eye with its world. After a teleport a fall does not go on.
func (e *Eye) Shift(offset geom.Vec, teleported bool) {
	if e.mover.At = e.mover.At.Add(offset); teleported {
		e.mover.Velocity.Y, e.mover.Carry.Y = 0, 0
	}
	e.router.Reset()
}

// Kick changes the velocity of the frame that the eye moves in, and the eye's own too if it keeps in step.
func (e *Eye) Kick(change geom.Vec, inStep bool) {
	if e.mover.Carry = e.mover.Carry.Add(change); inStep {
		e.mover.Velocity = e.mover.Velocity.Add(change)
	}
}

// Put sets the eye down where the user has taken it. If a wall has stopped it short, its route is of no more use.
func (e *Eye) Put(s *shot.Snapshot, place, velocity geom.Vec, stopped bool) {
	e.mover.At, e.mover.Velocity = place, velocity
	if e.mover.Settle(s.Level); stopped {
		e.router.Reset()
	}
}

// reel hauls in an eye that a corner or a ledge has kept from its lead for a moment, and reports whether it has. A boom
// cannot look round for him, and that is too long for the field. The haul is a jolt, but a player minds it less than a cut.
func (e *Eye) reel(s *shot.Snapshot, g *shot.Goal, leg route.Leg) bool {
	const patience, speed, near = 0.2, 20.0, 1.5 // s; m/s; m
	m, way := &e.mover, s.Head().Sub(e.mover.At)
	chest := geom.Box{Center: e.upper.Box.Center, Half: e.upper.Box.Half.Mul(0.1)}
	outOfFrame := s.View.InFrame(s.View.Outline(chest)) < 0.5
	if e.mem.OnBoom = e.mem.OnBoom || !outOfFrame && g.Place.Dist(m.At) < near*s.Level.Length; !e.mem.OnBoom {
		return false
	}
	lost := e.router.Errand == route.Regain || outOfFrame && way.Len() > near*s.Level.Length && g.Place.Dist(m.At) > s.Level.Clearance()
	if e.mem.Astray += calc.Tick; !lost || !s.MindsSight {
		e.mem.Astray = 0
	}
	if ahead := e.router.Ahead(); leg.Led && len(ahead) > 0 {
		way = ahead[0].Sub(m.At)
	} else if e.router.Hidden > 0 {
		return false
	}
	if e.mem.Astray < patience {
		return false
	}
	m.At, _ = motion.Slide(s.Level, m.At, s.Wish.Confine(m.At.Add(way.Limit((speed*s.Level.Speed+g.Carry.Len())*calc.Tick))), geom.Vec{})
	m.Velocity, m.Carry = g.Carry, g.Carry
	m.Settle(s.Level)
	return true
}

// Caught reports whether something has come round the eye since its latest tick.
func (e *Eye) Caught(s *shot.Snapshot, g *shot.Goal) bool {
	eye := e.mover.At
	if e.router.Hidden == 0 && s.MindsSight && !g.Anchored {
		if hit, blocked := s.Level.Blocker(s.Lead, eye, s.Lead.Box.Center); blocked && hit.Behind && s.Level.Enclosed(eye) {
			return true
		}
	}
	return s.Level.Touches(eye)
}
