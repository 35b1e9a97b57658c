package camera

import (
	"camon/camera/internal/place"
	"camon/geom"
)

// jump puts the eye at a place, moving with the goal and aimed at once. A launched one is starting afresh.
func (c *Carrier) jump(to geom.Vec, launched bool) {
	m := &c.mem
	c.eye.Jump(to, m.Goal.Carry, launched)
	c.head.Reset(m.Goal.Orbit, m.Wish.Lens.Roll*geom.Degree)
	c.situation.Fresh, c.situation.View = true, c.look().View
	brief := c.aimBrief()
	c.head.Snap(&brief)
	m.Before = c.instant()
}

// solve finds the goal for an eye that will jump there, and makes sure that it has room.
func (c *Carrier) solve(effort place.Effort) {
	if c.place(effort); c.tripod.Stands() {
		return
	}
	// Bounds may have moved the goal into something, and a wide lens needs more room than a line of sight.
	if g := &c.mem.Goal; g.Anchored || c.level.Touches(g.Place) || (g.Blind || c.mem.Wish.Bounds.Half != geom.Vec{}) && !c.brief.IsClear(g.Place) {
		g.Place, _ = c.brief.Clear(g.Place, g.Mount)
	}
}

// cutToGoal jumps to the goal and reports that. If the goal is no place to be either, or is a short straight way off, the router rests.
func (c *Carrier) cutToGoal() bool {
	g := &c.mem.Goal
	searched := !g.Anchored && !g.Boom
	if searched {
		c.solve(place.Checking) // it was for a moment ahead
	}
	to, ok := g.Place, !g.Blind && c.brief.IsClear(g.Place)
	if !ok && (!searched || !c.snapshot.MindsSight) {
		to, ok = c.brief.Clear(to, g.Mount)
	}
	at, level := c.eye.State().At, &c.level
	switch way := to.Dist(at); {
	case !ok, searched && !c.eye.Buried() && way < g.Orbit.Distance && level.Passes(at, to, level.PassageRadius(), level.Solid()):
		c.eye.Rest() // and the field does what it can
		return c.eye.Buried() && c.rescue()
	case !c.eye.Buried() && way < level.CollisionRadius+g.Carry.Len()*Tick:
		return false // the eye is all but there, and a jump would show nothing new
	}
	c.jump(to, false)
	c.cut = true
	return true
}

// rescue takes a caught eye to the nearest clear place, as a cut, and reports whether there is one.
func (c *Carrier) rescue() bool {
	at := c.eye.State().At
	to, ok := c.brief.Clear(at, c.mem.Goal.Mount)
	if ok = ok && to != at && !c.tripod.Stands(); ok {
		c.jump(to, false)
		c.cut = true
	}
	return ok
}

// followTeleport keeps the same view of a lead that has jumped, or finds a new
// one if that is blocked. Either way the pose is flagged.
func (c *Carrier) followTeleport(jump geom.Vec) {
	g := &c.mem.Goal
	if jump == (geom.Vec{}) || c.cast.lead < 0 || c.cast.roles[c.cast.lead].Optional || c.mem.Start.Stage != running || g.Anchored && !g.Embodied {
		return
	}
	c.cast.describe()
	c.shiftCamera(jump, true)
	c.cut = true
	s := c.look()
	if at := s.View.Eye; s.Wish.Confine(at) == at && (g.Embodied || c.brief.IsClear(at) && !c.level.Hides(s.Lead.Box.Center, at)) {
		return
	}
	if c.makeWish(false) {
		c.solve(place.Solving)
		c.jump(g.Place, false)
	}
}
