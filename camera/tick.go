package camera

import (
	"math"

	"camon/camera/internal/probe"
	"camon/camera/internal/subject"
	"camon/geom"
	"camon/internal/calc"
)

// tick is the pipeline. The user's turn and the effects follow it, once an update.
func (c *Carrier) tick() {
	c.mem.Before = c.snapshot()
	ground := c.followSubjects()
	if c.playChanges(); !c.makeWish() {
		c.coast()
		return
	}
	goal := c.chooseVantage()
	leg := c.chooseRoute(goal)
	if leg.Cut && c.cutTo(goal) {
		return
	}
	if !c.moveEye(goal, leg, ground) && c.rescue() {
		return
	}
	c.turnAim(goal)
}

// followSubjects brings the subjects to the tick's time, and returns what lies under the lead.
func (c *Carrier) followSubjects() subject.Ground {
	c.level.Ahead = c.mem.Clock.ahead()
	c.level.Walls.Age()
	c.mem.Hand.Age()
	under := subject.Ground{Gap: math.Inf(1)}
	for i := range c.cast.tracks {
		track := &c.cast.tracks[i]
		if !track.Present {
			continue
		}
		track.Advance(c.mem.Clock.share(), c.mem.Wish.Limits.Slip)
		var ground subject.Ground
		if i == c.cast.lead || track.Rises != [2]float64{} {
			ground = track.FindGround(&c.level)
		}
		track.Settle(ground, c.headroom(track))
		if i == c.cast.lead {
			under = ground
			c.cast.targets[i].Drop = max(ground.Gap+track.Height.Level-track.Part.Center.Y, 0)
		}
	}
	c.level.Platform = under.Platform
	c.cast.describe()
	return under
}

// headroom returns about how far a subject can rise or sink and stay in the wished frame.
func (c *Carrier) headroom(track *subject.Track) float64 {
	if c.mem.Wish.Hold == Inside {
		return 0
	}
	distance := c.mem.Wish.Orbit.Distance
	if c.pinned() {
		distance *= 1 - c.mem.Arm.Lacking
	}
	return max(distance*c.mem.Optics.Tan[1]-track.Part.Half.Y, 0)
}

// makeWish asks the behavior, gives the user their share, and fits the lens and
// the lengths to the answer. It reports false if there is nothing to film.
func (c *Carrier) makeWish() bool {
	if c.cast.idle() || c.behavior == nil {
		return false
	}
	c.survey()
	wish := c.behavior.Wish(&c.situation)
	if !wish.complete() {
		return false
	}
	if !c.situation.Fresh && c.mem.Start.Stage == running {
		c.yield(&wish)
	}
	distance := c.gauge(&wish)
	wish.Lens = wish.Lens.inRange(distance)
	c.mem.Wish = wish
	c.mem.Optics.ease(wish.Lens, c.mover.Room)
	c.level.Scale = probe.NewScale(c.extent(), distance, c.mem.Optics.guard())

	across := geom.Heading(wish.Orbit.Yaw + math.Pi/2)
	for i := range c.cast.targets {
		target := &c.cast.targets[i]
		target.Threshold, target.Passing = wish.Occlusion, math.Abs(across.Dot(target.Velocity.Sub(c.level.Platform)))
	}
	c.obeyScript()
	c.grantPassage()
	return true
}

// gauge returns the distance that lengths are fitted to. It has some play, since the wished
// distance varies with the eye's bearing, and what is passable must not flicker with that.
func (c *Carrier) gauge(wish *Wish) float64 {
	const play = 1.08
	distance := wish.Orbit.Distance
	if wish.stationed() {
		distance = max(distance, 1/nearPerReach*DefaultNear)
	}
	if c.situation.Fresh {
		c.mem.Gauge = distance
	}
	c.mem.Gauge = calc.Clamp(c.mem.Gauge, distance/play, distance*play)
	return c.mem.Gauge
}

// survey brings the situation up to date.
func (c *Carrier) survey() {
	s, last := &c.situation, &c.mem.Wish
	s.World, s.Subjects, s.Lead, s.Seconds = c.world, c.cast.subjects, nil, float64(c.mem.Clock.Ticks)*Tick
	if c.cast.lead >= 0 {
		s.Lead = &s.Subjects[c.cast.lead]
		s.Lead.Platform = c.level.Platform
	}
	s.View, s.Velocity, s.Turns, s.Last = c.view(), c.mover.Velocity, c.mem.Framing.Rest, *last
	s.Orbit = geom.OrbitOf(c.mover.At.Sub(last.Pivot))
	if c.pinned() {
		s.Orbit.Yaw, s.Orbit.Pitch = c.mem.Hand.Orbit.Yaw, c.mem.Hand.Orbit.Pitch
	}
	if last.Loose.Pitch {
		s.Orbit.Pitch = c.mem.Hand.Orbit.Pitch
	}
	if last.Loose.Distance {
		s.Orbit.Distance = c.mem.Hand.Orbit.Distance
	}
}

// grantPassage lets the eye into the lead while walls or the wish may put it
// there. After that it may pass through a subject only until it is clear of it.
func (c *Carrier) grantPassage() {
	entered := int(c.mem.Entered) - 1
	switch {
	case c.mem.Wish.Hold == Inside || c.mem.Wish.Hold == Pinned:
		entered = c.cast.lead
	case entered >= 0 && (!c.cast.tracks[entered].Present || c.fade(entered) == 0):
		entered = -1
	}
	c.enter(entered)
}

func (c *Carrier) enter(role int) {
	c.mem.Entered, c.level.Within[0] = int32(role+1), geom.TagRange{}
	if role >= 0 {
		c.level.Within[0] = c.cast.tracks[role].Tags
	}
}

// fade returns how near the eye is to being inside a subject, from 0 to 1.
func (c *Carrier) fade(role int) float64 {
	const band = 0.3 // m
	gap := c.cast.tracks[role].Whole.Closest(c.mover.At).Dist(c.mover.At)
	return calc.Ramp(gap, c.level.Clearance()+band*c.level.Length, c.level.Clearance())
}
