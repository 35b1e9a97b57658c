package camera

import (
	"math"

	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/camera/internal/route"
	"camon/camera/internal/subject"
	"camon/geom"
	"camon/internal/calc"
)

// watching reports whether the camera works to keep its subjects unhidden.
func (c *Carrier) watching() bool {
	return c.cast.watched > 0 && c.mem.Wish.Occlusion < 1 && !c.mem.Wish.stationed()
}

// chooseRoute says whether the field can take the eye to its goal, and what to do if not.
func (c *Carrier) chooseRoute(g *goal) route.Leg {
	w, h := &c.mem.Wish, &c.mem.Hand
	brief := route.Brief{
		Eye: c.mover.At, Velocity: c.mover.Velocity, Goal: g.Place, Lead: c.cast.target(), Need: route.NeedsToBeBy,
		Steered: w.Hold != Pinned && h.Circle > 0 || h.Dolly > 0,
		Rate:    min(w.Rate*w.Pace, DefaultRate), Speed: w.Limits.Speed * c.level.Speed * max(w.Pace, 1), Patience: w.Limits.Patience,
	}
	own := c.mover.Pull.Dist(c.mover.Carry)
	brief.Hindered = c.mover.Push.Len() > own/4 || own < brief.Rate*c.level.Guard
	// The eye is where the last tick left it, and the lead has moved on.
	brief.Eye = brief.Eye.AddScaled(c.level.Platform, Tick)
	if brief.Lead != nil {
		brief.Distance = max(g.Place.Dist(brief.Lead.Box.Center), w.Orbit.Distance)
	}
	if w.stationed() || brief.Lead == nil {
		brief.Need = route.NeedsToBeAt
	} else if c.watching() {
		brief.Need = route.NeedsSight
	}
	brief.OnArm = w.Hold == Pinned
	leg := c.router.Step(&c.level, &brief)
	leg.Cut = leg.Cut || brief.OnArm && brief.Hindered && c.watching() && c.snagged(g)
	return leg
}

// moveEye carries the eye through a tick of its field. It reports false if the eye is caught.
func (c *Carrier) moveEye(g *goal, leg route.Leg, ground subject.Ground) bool {
	w, course := &c.mem.Wish, &c.course
	c.passJolt()
	const far, farther, calming = 1.5, 3.0, 3.0 // times the shot's distance; seconds
	way := g.Place.Dist(c.mover.At) - g.Orbit.Distance
	c.mem.Start.Far = max(calc.Ramp(way/max(w.Orbit.Distance, c.level.Length), far-1, farther-1), c.mem.Start.Far-Tick/calming)
	*course = motion.Course{
		Acceleration: c.acceleration(), Steps: int(w.Steps),
		Floor: c.landing(ground), Bounds: w.Bounds, Travelling: c.router.Travelling(), Bodies: c.bodies(),
		Lost: c.router.State == route.Trailing,
	}
	if leg.Led {
		c.mem.Arc = route.Arc{} // what the way lacked where the route began would pull the eye from its end
		course.Field = motion.Field{Carry: w.Carry, Own: leg.Velocity.Sub(w.Carry), Rate: DefaultRate}
	} else {
		course.Field, course.Watched = c.fieldTo(g), c.sightLines()
		if c.cast.watched == 1 {
			course.Reach = w.Orbit.Distance / 3
		}
	}
	defer c.keepStation(c.mover.Eye)
	return c.mover.Move(&c.level, course)
}

// passJolt hands the eye what its subjects do too sharply to be followed. A
// fresh camera so starts at their velocity.
func (c *Carrier) passJolt() {
	for i := range c.cast.tracks {
		track := &c.cast.tracks[i]
		if track.Present && track.Jolt != (geom.Vec{}) && (!track.New() || c.mem.Start.Launching) {
			c.mover.Jolt(c.mem.Wish.Carry.Sub(c.situation.Last.Carry).Flat(), c.mem.Wish.Carry)
			break
		}
	}
	c.mem.Start.Launching = false
}

// landing returns the height at which the eye will be once a falling lead has landed, or −∞.
func (c *Carrier) landing(ground subject.Ground) float64 {
	const falling = 4.0 // m/s
	w := &c.mem.Wish
	if c.mover.Velocity.Y-ground.Platform.Y > -falling || ground.Gap == 0 && c.mover.Haste < 0.5 || math.IsInf(ground.Gap, 1) {
		return math.Inf(-1)
	}
	above := w.Orbit.Offset().Y
	if c.pinned() {
		above = c.mem.Goal.Place.Y - w.Pivot.Y
	}
	if w.stationed() {
		above = w.Station.Y - c.situation.Lead.Box.Center.Y
	}
	return c.cast.target().Box.Center.Y - ground.Gap + above
}

// sightLines lists the watched subjects that the eye sees, the lead first. An
// eye on an arm has none to guard: a swing would take it off the arm, which comes in instead.
func (c *Carrier) sightLines() []probe.Target {
	lines := c.cast.lines[:0]
	if !c.watching() || c.mem.Wish.Hold == Pinned {
		return nil
	}
	if c.router.Hidden == 0 && (c.mem.Entered == 0 || c.fade(c.cast.lead) == 0) {
		// The ground that stops a fall is no edge that closes in on the line.
		const landing = 3.0 // 1/s
		lead := *c.cast.target()
		lead.Velocity.Y = max(lead.Velocity.Y, c.level.Platform.Y-landing*lead.Drop)
		lines = append(lines, lead)
	}
	for i := range c.cast.targets {
		if target := &c.cast.targets[i]; i != c.cast.lead && c.cast.isWatched(i) && !c.level.Hides(c.mover.At, target.Box.Center) {
			lines = append(lines, *target)
		}
	}
	return lines
}

// bodies lists the subjects that the eye must keep out of.
func (c *Carrier) bodies() []motion.Body {
	bodies := c.cast.bodies[:0]
	for i := range c.cast.tracks {
		if track := &c.cast.tracks[i]; track.Present && i != int(c.mem.Entered)-1 {
			bodies = append(bodies, motion.Body{Box: track.Whole, Velocity: track.Velocity})
		}
	}
	return bodies
}

// coast brings eye and aim softly to rest, for a tick with nothing to film.
func (c *Carrier) coast() {
	if c.mem.Start.Stage == unstarted {
		return
	}
	c.router.Reset()
	c.mover.Carry, c.mover.Surge = geom.Vec{}, geom.Vec{}
	c.course = motion.Course{Field: motion.Field{Rate: DefaultRate}, Acceleration: c.acceleration(), Steps: 1, Floor: math.Inf(-1)}
	c.mover.Move(&c.level, &c.course)
	c.mem.Aim.Coast()
}
