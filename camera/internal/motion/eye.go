// Package motion is the stage that moves the eye: a particle with mass, in a
// field of velocities that leads to its goal. Barriers keep it off surfaces and
// its lines of sight off edges, and a swept sphere guards each step.
package motion

import (
	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

const (
	eyeLag  = 0.07 // s that the eye takes to reach a wanted velocity
	hardest = 52.0 // m/s², for fast subjects and for emergencies; a jolt is 60

	urgent = 48.0 // m/s², to keep or regain sight

	surgeLag     = 0.08 // s, on the frame's acceleration, which is noisy
	surgeReserve = 12.0 // m/s² that the eye keeps for its own moves while it follows that

	// Between these speeds of its frame, in m/s, the eye comes to use all the acceleration that it has.
	unhurried, hurried = 8.0, 20.0
	hasteSeconds       = 2.0 // over which it calms down again

	running, sprinting = 4.6, 5.6 // m/s
	sprintMemory       = 8.0      // s; one who has sprinted will again
)

// Eye is the particle.
type Eye struct {
	At, Velocity geom.Vec
	Carry, Surge geom.Vec // the velocity of the frame that it moves in, and the acceleration
	Pull, Push   geom.Vec // what the field asked in the last tick, and what the barriers added
	Haste        float64  // how fast that frame has lately been, from 0 to 1
	Lately       float64  // m/s that it has lately made against the platform, at a person's scale
	Room         float64  // m to the nearest solid, or as far as was looked
	Dodging      bool     // something that moves has pushed it
}

// Course is what the eye is to do in one tick.
type Course struct {
	Field
	Acceleration float64  // m/s² for its own moves
	Steps        int      // of RK4
	Floor        float64  // a height above which it must be able to stop
	Bounds       geom.Box // it stays inside; none if that has no size
	Lost         bool     // the lead has just gone out of sight
	Travelling   bool     // on a route, it may use all of a narrow passage

	Watched []probe.Target // whose lines of sight it guards
	Bodies  []Body         // the subjects, which it keeps out of
	Reach   float64        // m from a lone subject to which it may come in to see past an edge; 0 for not at all
}

// Body is a moving box at the end of the tick.
type Body struct {
	Box      geom.Box
	Velocity geom.Vec
}

// Mover carries an eye.
type Mover struct {
	Eye
	barriers barriers

	// Of this tick.
	sightBarriers int // how many of the first barriers guard sight
	level         *probe.Level
	course        *Course
	braking       float64  // m/s² that an approach plans on
	overlap       geom.Vec // the way out of something that has moved into the collision sphere
}

// Reserve makes room for the barriers of some subjects, so that no tick allocates.
func (m *Mover) Reserve(subjects int) {
	const ofTheEye = 12
	m.barriers = make(barriers, 0, subjects*(mostSightPoints+2)+ofTheEye)
}

// Jolt passes on a change in the subject's velocity that is too sharp to follow,
// as far as the eye is not already going at the subject's new velocity.
func (e *Eye) Jolt(change, velocity geom.Vec) {
	way := change.Unit()
	e.Velocity = e.Velocity.AddScaled(way, calc.Clamp(velocity.Sub(e.Velocity).Dot(way), 0, change.Len()))
	e.Carry = e.Carry.Add(change)
}

// Strength returns the acceleration that the eye may use, given what it has for its own moves.
func (e *Eye) Strength(own float64) float64 {
	return max(own, min(e.Surge.Len()+min(own, surgeReserve), hardest), min(2*e.Haste, 1)*hardest)
}

// Sprint returns how far past a run the frame has lately gone, from 0 to 1.
func (e *Eye) Sprint() float64 { return calc.Ramp(e.Lately, running, sprinting) }

// Curving returns the angular velocity with which a fast frame's path bends. A
// slow one's is left out, since a person turns too abruptly to be worth following.
func (e *Eye) Curving() geom.Vec {
	speed := e.Carry.Len()
	if speed < unhurried {
		return geom.Vec{}
	}
	return e.Carry.Cross(e.Surge).Mul(calc.Ramp(speed, unhurried, 2*unhurried) / (speed * speed))
}

// Move advances the eye by a tick. It reports false if the eye ends in touch with a solid.
func (m *Mover) Move(level *probe.Level, course *Course) bool {
	m.level, m.course, m.barriers = level, course, m.barriers[:0]
	surge := course.Carry.Sub(m.Carry).Mul(1 / calc.Tick).Limit(hardest)
	m.Carry, m.Surge = course.Carry, m.Surge.Lerp(surge, calc.Share(surgeLag))
	m.Haste = max(calc.Ramp(m.Carry.Dist(level.Platform), unhurried, hurried), m.Haste-calc.Tick/hasteSeconds)
	m.Lately = max(m.Carry.Dist(level.Platform)/level.Speed, calc.Ease(m.Lately, 0, sprintMemory))
	m.braking = calc.Mix(calmBraking*level.Force, hardBraking, m.Haste)

	m.Pull = course.Carry.Add(course.Own)
	points := mostSightPoints
	for i := range course.Watched {
		m.guardSight(&course.Watched[i], points)
		points = max(2*mostSightPoints/len(course.Watched), fewestSightPoints) // those after the lead share a budget
	}
	m.sightBarriers = len(m.barriers)
	m.guardClearance()
	m.Push = m.barriers.admit(m.Pull).Sub(m.Pull)
	m.Dodging = m.barriers.dodging()
	return m.guardedStep(m.integrate().Sub(m.At))
}

// integrate returns where RK4 takes the eye, and updates its velocity. The
// barriers stay as they are through its stages.
func (m *Mover) integrate() geom.Vec {
	course := m.course
	lag := max(course.lag(), calc.Tick/float64(2*course.Steps))
	most := max(m.Strength(course.Acceleration), m.urgency()*urgent)
	start, feed := m.At, m.Surge.Mul(lag)
	accelerate := func(at, velocity geom.Vec, seconds float64) geom.Vec {
		wanted := m.barriers.admit(course.at(at.Sub(start), seconds).Add(feed))
		return m.barriers.brake(wanted.Sub(velocity).Mul(1/lag).Limit(most), velocity, most, m.braking)
	}
	at, h := start, calc.Tick/float64(course.Steps)
	for step := range course.Steps {
		at, m.Velocity = RK4(at, m.Velocity, float64(step)*h, h, accelerate)
	}
	return at
}

// urgency returns how near the eye is to losing its subject, from 0 to 1: by how
// much it falls short of what a line of sight asks.
func (m *Mover) urgency() (share float64) {
	const slight, grave = 2.0, 6.0 // m/s
	if m.course.Lost {
		return 1
	}
	for _, b := range m.barriers[:m.sightBarriers] {
		share = max(share, calc.Ramp(b.least-b.normal.Dot(m.Velocity), slight, grave))
	}
	return share
}

// RK4 advances a particle's place and velocity by h seconds from a time.
func RK4(x, v geom.Vec, t, h float64, accelerate func(x, v geom.Vec, t float64) geom.Vec) (geom.Vec, geom.Vec) {
	a1 := accelerate(x, v, t)
	v2 := v.AddScaled(a1, h/2)
	a2 := accelerate(x.AddScaled(v, h/2), v2, t+h/2)
	v3 := v.AddScaled(a2, h/2)
	a3 := accelerate(x.AddScaled(v2, h/2), v3, t+h/2)
	v4 := v.AddScaled(a3, h)
	a4 := accelerate(x.AddScaled(v3, h), v4, t+h)
	return x.AddScaled(v.Add(v4).AddScaled(v2.Add(v3), 2), h/6), v.AddScaled(a1.Add(a4).AddScaled(a2.Add(a3), 2), h/6)
}
