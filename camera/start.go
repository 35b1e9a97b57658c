package camera

import (
	"math"
	"slices"

	"camon/camera/internal/aim"
	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/camera/internal/route"
	"camon/camera/internal/vantage"
	"camon/geom"
)

// startStage says how far a camera has got with starting.
type startStage uint8

const (
	unstarted startStage = iota // it has no pose
	placed                      // it has been given one, which is still to be checked against the world
	resumed                     // likewise, by a moving camera
	running
)

// start is what a camera remembers of how it started.
type start struct {
	Stage     startStage
	Waited    bool    // a pose has been shown while there was nobody to start on
	KeepLens  bool    // the given pose came with a lens
	Recalled  bool    // and with the user's bearing and zoom
	Launching bool    // the next tick gives the eye its subject's velocity
	OnArm     bool    // a pinned eye has reached its arm
	Gathered  float64 // the share of its pull that a slow shot has gathered
	Far       float64 // how far from its shot the eye has lately been, from 0 to 1
	Reach     float64 // the distance that the shot wants, before the user's dolly
}

// Reset forgets the past: the next pose is the best shot, at once.
func (c *Carrier) Reset() {
	was := c.mem
	c.mem = memory{Optics: was.Optics, Aim: aim.Particle{Angle: was.Aim.Angle}, Wish: Wish{Pivot: was.Wish.Pivot, Limits: Limits{}.orDefault()}}
	c.mover.Eye = motion.Eye{At: c.mover.At}
	c.mem.Before = c.snapshot()
	c.level.Memory = probe.Memory{Scale: probe.NewScale(0, longest, c.mem.Optics.guard())}
	c.router.Reset()
	clear(c.cast.tracks)
	c.cast.rank()
	c.cast.describe()
}

// Place starts the camera at rest from a pose. If that is in a wall or in a
// subject, it starts from the nearest clear place that sees the main subject.
func (c *Carrier) Place(pose Pose) {
	if c.Resume(Motion{Pose: pose}); c.mem.Start.Stage == resumed {
		c.mem.Start.Stage = placed
	}
}

// Resume takes over a moving camera, with no break in its velocity. One that is not finite is started afresh.
func (c *Carrier) Resume(from Motion) {
	const fastestTurn = 400 * geom.Degree // per second
	c.Reset()
	pose, turn := from.Pose, geom.V(-from.TurnRight, from.TurnUp, from.Roll).Mul(geom.Degree)
	if !sane(pose.Eye, pose.Look, pose.Up, from.Velocity, turn) {
		return
	}
	m := &c.mem
	m.Start = start{Stage: resumed, KeepLens: pose.Lens != Lens{}}
	c.mover.At, c.mover.Velocity, m.Wish.Pivot = pose.Eye, from.Velocity.Limit(longest), pose.Look
	m.Aim.Angle, m.Aim.Rate = aim.AnglesOf(pose.Look.Sub(pose.Eye), pose.Up), turn.Limit(fastestTurn)
	m.Optics.set(pose.Lens.inRange(longest))
	c.level.Scale = probe.NewScale(0, longest, m.Optics.guard())
	m.Before = c.snapshot()
}

// inherit takes over what another camera has learnt of the subjects that they
// share, so that a runner is not taken to stand, nor a jump for the ground.
func (c *Carrier) inherit(from *Carrier) {
	for i, role := range c.cast.roles {
		if j := slices.IndexFunc(from.cast.roles, func(r Role) bool { return r.Name == role.Name }); j >= 0 {
			c.cast.tracks[i].Inherit(&from.cast.tracks[j])
		}
	}
}

// begin gives the camera a pose if it has none, and checks one that it was given.
func (c *Carrier) begin() {
	s := &c.mem.Start
	if s.Stage == running {
		return
	}
	c.cast.describe()
	if s.Stage == unstarted && c.settle() || s.Stage != unstarted && c.arrive() {
		c.cut = c.cut || s.Waited
		s.Stage, s.Waited = running, false
	}
	s.Waited = s.Stage == unstarted
}

// settle finds the best shot. The wish depends on where the eye is, so the eye
// goes to it again and again: first with no regard for walls, and then to the vantage.
func (c *Carrier) settle() bool {
	const (
		rounds, walled = 30, 4
		firstPitch     = 15 * geom.Degree
	)
	m, w := &c.mem, &c.mem.Wish
	if lead := c.cast.lead; lead >= 0 {
		w.Pivot = c.cast.subjects[lead].Box.Center
		c.mover.At = w.Pivot.Add(geom.Orbit{Yaw: c.cast.subjects[lead].Yaw + math.Pi, Pitch: firstPitch, Distance: 2 * c.extent()}.Offset())
	}
	c.situation.Fresh = true
	defer func() { c.situation.Fresh = false }()
	for round := range rounds + walled {
		if !c.makeWish() {
			return false
		}
		m.Optics.set(w.Lens)
		c.level.Guard = m.Optics.guard()
		m.Hand.Orbit, m.Start.Reach = w.Orbit, w.Orbit.Distance
		m.Goal = goal{Place: w.Pivot.Add(w.Orbit.Offset()), Orbit: w.Orbit, Root: w.Pivot}
		if round >= rounds || w.stationed() {
			c.solve(round == rounds)
		}
		c.jump(m.Goal.Place)
	}
	m.Start.Launching = true
	return true
}

// solve makes the vantage the goal, looking everywhere for it or only near the last.
func (c *Carrier) solve(everywhere bool) {
	m, w := &c.mem, &c.mem.Wish
	switch guess := w.bearing(); {
	case w.stationed():
		m.Goal.Place, _ = c.clearPlace(c.chooseVantage().Place)
	case c.pinned():
		m.Arm = route.Arm{}
		c.chooseVantage()
	case everywhere:
		c.field.focus(true)
		m.Goal = c.goalAt(m.Search.Solve(&c.field, guess))
	default:
		c.field.focus(true)
		m.Goal = c.goalAt(m.Search.Step(&c.field, guess, vantage.Effort{}))
	}
	// Bounds may have moved the goal into something.
	if (m.Goal.Blind || w.Bounds.Half != (geom.Vec{})) && !c.isClear(m.Goal.Place) {
		m.Goal.Place, _ = c.clearPlace(m.Goal.Place)
	}
}

// arrive checks a pose that the camera was given, and makes it the user's own.
func (c *Carrier) arrive() bool {
	const largest = 4.0 // m; the eye is meant to be inside the box of anything larger, such as a house
	m, w := &c.mem, &c.mem.Wish
	if lead := c.cast.lead; lead >= 0 {
		w.Pivot = c.cast.subjects[lead].Box.Center
	}
	lens := m.Optics.Lens
	if !c.makeWish() {
		return false
	}
	if !m.Start.KeepLens {
		lens = w.Lens
	}
	m.Optics.set(lens)
	c.level.Guard, m.Before.Lens = m.Optics.guard(), lens
	m.Goal, m.Start.Reach = goal{Place: c.mover.At, Orbit: w.Orbit, Root: w.Pivot}, w.Orbit.Distance
	inside := c.cast.within(c.mover.At, c.level.Guard)
	if m.Start.Stage == resumed && inside >= 0 && c.extent() < largest && m.Entered == 0 {
		c.enter(inside)
	}
	if m.Start.Stage == placed && !c.isClear(c.mover.At) {
		wanted := c.mover.At
		if inside >= 0 {
			wanted = w.Pivot.Add(w.Orbit.Offset())
		}
		if place, ok := c.clearPlace(wanted); ok {
			c.situation.Fresh = true
			c.jump(place)
			c.situation.Fresh, c.mover.Velocity = false, geom.Vec{}
		}
	}
	if m.Start.Recalled {
		m.Arm.Shorten(c.mover.At.Dist(w.Pivot), m.Hand.Orbit.Distance)
		return true
	}
	m.Hand.Orbit = geom.OrbitOf(c.mover.At.Sub(w.Pivot))
	m.Arm.Shorten(m.Hand.Orbit.Distance, w.Orbit.Distance)
	if inside >= 0 {
		m.Hand.Orbit = w.Orbit
	}
	if w.Hold == Pinned {
		m.Hand.Orbit = geom.Orbit{Yaw: m.Aim.Angle.X + math.Pi, Pitch: -m.Aim.Angle.Y, Distance: w.Orbit.Distance}
	}
	return true
}
