package camera

import (
	"math"
	"slices"

	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

// Side is the half of the world that a unit normal points into. The zero value is all of it.
type Side struct{ Point, Normal geom.Vec }

// depth returns how far a place is within the side, in metres.
func (s Side) depth(place geom.Vec) float64 { return place.Sub(s.Point).Dot(s.Normal) }

// potential is the term for an eye on the other side. It is worse than any framing, and better than losing the lead.
func (s Side) potential(eye geom.Vec) float64 {
	const weight = 0.75 * leadWeight
	if s.depth(eye) < 0 {
		return weight
	}
	return 0
}

// KeepTo has the camera seek its vantage on one side, until it is given another. It outlasts a reset.
func (c *Carrier) KeepTo(side Side) { c.side = side }

// Roles returns the subjects' roles.
func (c *Carrier) Roles() []Role { return slices.Clone(c.cast.roles) }

// Scout is a cheap [Carrier.Update] for a camera that is not on air. It spends one tick's
// search however long dt is, and puts the eye on its vantage at once. A shot that would lie
// on the wrong [Side] is mirrored. An update that follows opens the shot from there: at the
// subject's velocity, and with [Situation.Seconds] starting from 0.
func (c *Carrier) Scout(dt, aspect float64) Pose {
	const longestGap = 1.0 // s
	dt, c.mem.Clock.Ticks = calc.Clamp(dt, 0, longestGap), 0
	if fresh := c.open(dt, aspect); fresh {
		if c.mem.Start.Stage == running && c.mirror() {
			c.Reset()
			c.open(0, aspect)
		}
		return c.pose()
	}
	for c.mem.Clock.advance(dt); c.mem.Clock.next(); {
		c.followSubjects()
	}
	c.mem.Clock.Ticks, c.situation.Fresh = 0, true
	if c.makeWish() && (!c.mirror() || c.makeWish()) {
		c.jumpToVantage()
	}
	c.situation.Fresh = false
	return c.pose()
}

// mirror swaps left and right if the wish lies on the wrong side, and reports whether it has.
func (c *Carrier) mirror() bool {
	w := &c.mem.Wish
	wrong := w.Hold == Seeking && c.side.depth(w.Pivot.Add(w.Orbit.Offset())) < 0
	c.situation.Mirrored = c.situation.Mirrored != wrong
	return wrong
}

func (c *Carrier) jumpToVantage() {
	m, w := &c.mem, &c.mem.Wish
	m.Optics.set(w.Lens)
	m.Hand.Orbit, m.Start.Reach = w.Orbit, w.Orbit.Distance
	c.level.Guard, c.level.Walls = m.Optics.guard(), probe.Walls{}
	c.jump(c.chooseVantage().Place)
	m.Before.Eye, m.Before.Pivot = m.Before.Eye.AddScaled(w.Carry, -Tick), m.Before.Pivot.AddScaled(w.Velocity, -Tick)
}

// Outlook returns the potential where the eye is, and the worst that it meets within some seconds
// if all keep their velocities. Both mind sight, even for a camera that does nothing to keep
// it. With nobody to film it reports false.
func (c *Carrier) Outlook(seconds float64) (now, ahead Potential, ok bool) {
	const sliver = 0.1 // of the lead; with less than this in frame it is lost
	if c.Situation() == nil || c.cast.lead < 0 {
		return now, ahead, false
	}
	defer func(queries int) { c.level.Queries = queries }(c.level.Queries)
	c.field.focus(true)
	c.field.judged = c.judge != nil // even of an eye that is held where it is
	eye := c.mover.At
	now.Shot, now.Habit = c.field.wished(eye)
	now.Room = c.field.room(eye)
	now.Hidden = leadWeight*c.level.Obstruction(c.cast.target(), eye) + c.field.membersHidden(eye, math.Inf(1))
	if view := &c.situation.View; c.mem.Wish.Hold != Inside && view.InFrame(view.Outline(c.cast.target().Box)) < sliver {
		now.Hidden += leadWeight
	}
	return now, c.worstAhead(now, seconds), true
}

// worstAhead walks the lead on, as far as the next wall, and the eye with it.
func (c *Carrier) worstAhead(now Potential, seconds float64) Potential {
	const samples = 3
	lead, w := c.cast.target(), &c.mem.Wish
	step := w.Velocity.Sub(c.level.Platform).Flat().Mul(seconds)
	if step.Len() < lead.Breadth() {
		return now
	}
	centre := lead.Box.Center
	share := c.level.Farthest(centre, centre.Add(step), lead.Breadth(), c.level.Scenery()).Dist(centre) / step.Len()
	travel, worst := w.Carry.Sub(c.level.Platform).Flat().Mul(seconds), now
	for i := 1.0; i <= samples; i++ {
		part := share * i / samples
		if later := c.potentialAfter(step.Mul(part), c.mover.At.AddScaled(travel, part)); later.Total() > worst.Total() {
			worst = later
		}
	}
	return worst
}

// potentialAfter returns the potential of an eye once the lead has made a step. An eye that can move comes in before what hides it.
func (c *Carrier) potentialAfter(step, eye geom.Vec) (p Potential) {
	const dodgeWeight = 0.25 * leadWeight // of having to come in all the way
	lead := *c.cast.target()
	lead.Box.Center, lead.Whole.Center = lead.Box.Center.Add(step), lead.Whole.Center.Add(step)
	place, _ := c.level.Reach(&lead, lead.Box.Center, eye)
	switch {
	case place == eye:
	case c.mem.Wish.stationed():
		place, p.Hidden = eye, leadWeight
	default:
		p.Hidden = dodgeWeight * place.Dist(eye) / eye.Dist(lead.Box.Center)
	}
	p.Shot, p.Habit = c.field.wished(place.Sub(step))
	return p
}
