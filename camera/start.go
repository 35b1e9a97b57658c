package camera

import (
	"math"

	"camon/camera/internal/aim"
	"camon/camera/internal/hand"
	"camon/camera/internal/place"
	"camon/camera/internal/probe"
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
	Stage    startStage
	Held     Pose   // what it shows until then
	Waited   bool   // that has been shown
	KeepLens bool   // the given pose came with a lens
	Player   player // as the last camera left him
	Recalled bool   // and with the user's bearing and zoom
}

// startAfresh is the start of a camera that must cut from a pose.
func startAfresh(from Pose) start {
	from.Cut = false
	return start{Held: from, Waited: true}
}

// Reset forgets the past: the next pose is the best shot, at once.
func (c *Carrier) Reset() {
	held := c.pose()
	held.Cut = false
	c.mem = memory{Start: start{Held: held}, Wish: Wish{Limits: DefaultLimits()}}
	c.clock, c.hand, c.head, c.optics, c.inWay = clock{}, hand.Hand{}, aim.Head{}, optics{}, probe.Occluders{}
	c.optics.set(Lens{}.orDefault())
	c.level.Memory = probe.Memory{Scale: probe.NewScale(0, longest, c.optics.collisionRadius())}
	c.cast.reset()
	c.script.reset()
	c.holds.Reset()
	c.eye.Reset(geom.Vec{}, geom.Vec{})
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
	c.world.Refresh()
	c.Reset()
	c.world.Snap(from.Up)
	c.level.World, from = c.world.Obstacles(), from.in(c.world)
	pose := from.Pose
	if !sane(pose.Eye, pose.Look, pose.Up, from.Velocity, from.turning()) {
		return
	}
	c.mem.Start, c.mem.Wish.Pivot = start{Stage: resumed, KeepLens: pose.Lens != Lens{}}, pose.Look
	c.eye.Reset(pose.Eye, from.Velocity.Limit(longest))
	c.head.Angle, c.head.Rate = pose.angles(), from.turning().Limit(fastestTurn)
	c.setLens(pose.Lens.inRange(longest))
	c.mem.Before = c.instant()
}

func (c *Carrier) setLens(lens Lens) {
	c.optics.set(lens)
	c.level.CollisionRadius, c.mem.Before.Lens = c.optics.collisionRadius(), lens
}

// begin gives the camera a pose if it has none, and checks one that it was given.
func (c *Carrier) begin() {
	s := &c.mem.Start
	if s.Stage == running {
		return
	}
	if c.cast.describe(); c.cast.lead >= 0 {
		c.mem.Wish.Pivot = c.cast.subjects[c.cast.lead].Box.Center
	}
	if s.Stage == unstarted && c.settle() || s.Stage != unstarted && c.arrive() {
		c.cut = c.cut || s.Waited
		s.Stage, s.Player = running, player{}
	}
	s.Waited = s.Stage == unstarted
}

// settle finds the best shot. The wish depends on where the eye is, so the eye
// goes to it again and again: first with no regard for walls, but on the side that it is to keep, and then to the goal.
func (c *Carrier) settle() bool {
	const (
		open, walled = 30, 4 // rounds
		firstPitch   = 15 * geom.Degree
	)
	if lead := c.cast.lead; lead >= 0 {
		behind := geom.Orbit{Yaw: c.cast.subjects[lead].Yaw + math.Pi, Pitch: firstPitch, Distance: 2 * c.cast.extent()}
		c.eye.Reset(c.mem.Wish.Pivot.Add(behind.Offset()), geom.Vec{})
	}
	for round := range open + walled {
		if !c.adoptWish() {
			return false
		}
		if round == open/2 {
			c.mirror()
		}
		switch mount := c.mount(); {
		case round >= open && c.standby:
			c.solve(place.Scouting) // a director starts many at once, and each goes on looking while it is off air
		case round == open:
			c.solve(place.Solving)
		case round > open || mount.Anchored:
			c.solve(place.Checking)
		default:
			c.mem.Goal = c.brief.GoalOn(c.mem.Wish.Orbit)
			c.mem.Goal.Mount = mount
		}
		c.jump(c.mem.Goal.Place, true)
	}
	return true
}

// adoptWish makes a fresh wish, and takes on its lens and its orbit at once. It reports false if there is nothing to film.
func (c *Carrier) adoptWish() bool {
	if !c.makeWish(true) {
		return false
	}
	c.setLens(c.mem.Wish.Lens)
	c.hand.Adopt(c.mem.Wish.Orbit)
	c.carryOver()
	return true
}

// arrive checks a pose that the camera was given, and makes it the user's own.
func (c *Carrier) arrive() bool {
	const largest = 4.0 // m; the eye is meant to be inside the box of anything larger, such as a house
	m, w, lens, eye := &c.mem, &c.mem.Wish, c.optics.Lens, c.eye.State()
	if !c.makeWish(false) {
		return false
	}
	if !m.Start.KeepLens {
		lens = w.Lens
	}
	c.setLens(lens)
	m.Goal = c.brief.GoalOn(w.Orbit)
	m.Goal.Place, m.Goal.Mount = eye.At, c.mount()
	inside := c.cast.index(c.snapshot.Within(eye.At, c.level.CollisionRadius))
	if m.Start.Stage == resumed && inside >= 0 && c.cast.extent() < largest && m.Entered == 0 {
		c.enter(inside)
	}
	if m.Start.Stage == placed && !c.brief.IsClear(eye.At) {
		wanted := eye.At
		if inside >= 0 {
			wanted = w.Pivot.Add(w.Orbit.Offset())
		}
		if to, ok := c.brief.Clear(wanted, m.Goal.Mount); ok {
			c.jump(to, false)
			c.eye.Reset(to, geom.Vec{})
		}
	}
	switch c.hand.Reach = w.Orbit.Distance; {
	case m.Start.Recalled:
	case m.Goal.Rigid:
		c.hand.Orbit = geom.Orbit{Yaw: c.head.Angle.X + math.Pi, Pitch: -c.head.Angle.Y, Distance: w.Orbit.Distance}
	case inside >= 0:
		c.hand.Orbit = w.Orbit
	default:
		c.hand.Orbit = geom.OrbitOf(eye.At.Sub(w.Pivot))
	}
	c.carryOver()
	return true
}
