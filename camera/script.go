package camera

import (
	"cmp"
	"slices"

	"camon/camera/internal/spline"
	"camon/geom"
)

// Script is what an author lays down for a shot, over what its behavior wishes.
// Its time starts when the rig is reset, placed or resumed. The zero value lays down nothing.
type Script struct {
	Changes []Change
	Lock    Lock
	Rail    *Rail // its At may be changed while it runs

	// Volume keeps the eye in a box: that of one node, or the box round the
	// places of several, along the axes of the first. It is read when the shot starts.
	Volume []Node
}

// Lock says what of a camera never moves, once its shot has started. The user cannot move it either.
type Lock int

// What a lock holds. A locked eye still gives way to what would run into it, and then goes back.
const (
	Unlocked Lock = iota
	LockEye
	LockEyeAndAim
)

// Node is a place in the world: the middle of a named subject, or with no name the origin, plus an offset.
type Node struct {
	Name   string
	Offset geom.Vec
}

// box returns the node's box, which has no size if it has no name, and whether that is in the world.
func (n Node) box(world World) (geom.Box, bool) {
	body, found := geom.Body{}, true
	if n.Name != "" {
		body, found = world.Subject(n.Name)
	}
	body.Box.Center = body.Box.Center.Add(n.Offset)
	return body.Box, found && sane(body.Box.Center, body.Box.Half)
}

// Empty reports whether the script lays down nothing.
func (s Script) Empty() bool {
	return len(s.Changes) == 0 && s.Lock == Unlocked && s.Rail == nil && len(s.Volume) == 0
}

// Seconds returns when the last change ends.
func (s Script) Seconds() (end float64) {
	for i := range s.Changes {
		end = max(end, s.Changes[i].end())
	}
	return end
}

// script is a script as a carrier keeps it.
type script struct {
	Script
	points  []geom.Vec // of the rail; none until all its nodes are found
	curve   spline.Curve
	missing string // the name of a node that is not in the world

	played float64 // the script's time that the numbers were last set for
	next   float64 // the script's time at the next pose
	timed  bool    // that has been given
}

// progress is how far a carrier has got with its script.
type progress struct {
	Origin float64 // the script's time at the clock's start

	// The rates that the changes give the eye and the aim. InStep is set unless the camera has just been taken over.
	Travel, Turning geom.Vec
	InStep          bool

	Bounds     geom.Box
	Locked     bool
	Eye, Point geom.Vec // where the lock holds the eye, and what it looks at
	Dolly      dolly
}

// SetScript lays down a script in place of the last, and resets the rig.
func (c *Carrier) SetScript(s Script) {
	s.Changes = slices.DeleteFunc(slices.Clone(s.Changes), func(one Change) bool {
		return one.Set == nil || !sane(geom.V(one.From, one.To, 0), geom.V(one.Start, one.Seconds, 0))
	})
	slices.SortStableFunc(s.Changes, func(a, b Change) int { return cmp.Compare(a.Start, b.Start) })
	s.Volume = slices.Clone(s.Volume)
	if c.script = (script{Script: s}); s.Rail != nil {
		c.script.points = make([]geom.Vec, 0, len(s.Rail.Nodes))
		c.script.curve.Reserve(len(s.Rail.Nodes))
	}
	c.Reset()
}

// Script returns the script in use. Its slices are not to be changed.
func (c *Carrier) Script() Script { return c.script.Script }

// carrierOf returns the carrier of a rig, with or without effects, or nil if it has none of its own.
func carrierOf(driver Driver) *Carrier {
	switch rig := driver.(type) {
	case *Carrier:
		return rig
	case interface{ Carrier() *Carrier }:
		return rig.Carrier()
	}
	return nil
}

// scriptTime returns the script's time at the latest tick.
func (c *Carrier) scriptTime() float64 {
	return c.mem.Script.Origin + float64(c.mem.Clock.Ticks)*Tick
}

// setTime tells a rig and its effects that their next pose is that of some seconds into their shot.
func setTime(driver Driver, seconds float64) {
	if effects, ok := driver.(*Effects); ok {
		effects.restart(effectClock{Seconds: seconds, Set: true})
	}
	if c := carrierOf(driver); c != nil {
		c.script.next, c.script.timed = seconds, true
	}
}

// openScript readies the script for an update of dt seconds.
func (c *Carrier) openScript(dt float64) {
	s, m := &c.script, &c.mem
	if s.timed {
		if m.Start.Stage == unstarted {
			dt = 0
		}
		m.Script.Origin += s.next - dt + m.Clock.Ahead - c.scriptTime()
		s.timed = false
	}
	if now := c.scriptTime(); now != s.played || m.Start.Stage != running {
		s.played = now
		changes(s.Changes).set(now, now)
	}
	s.missing = ""
	c.layRail()
	c.findVolume()
}

// obeyScript amends the latest wish.
func (c *Carrier) obeyScript() {
	w, p := &c.mem.Wish, &c.mem.Script
	if p.Bounds.Half != (geom.Vec{}) {
		w.Bounds = p.Bounds
	}
	if c.situation.Fresh {
		p.Locked, p.Travel, p.InStep = false, geom.Vec{}, true
	}
	switch {
	case p.Locked:
		w.Hold, w.Station, w.Carry = Stationed, p.Eye, geom.Vec{}
		if c.aimIsLocked() {
			w.Pivot, w.Velocity, w.Bank = p.Point, geom.Vec{}, 0
		}
	case c.onRail():
		c.rideRail()
	default:
		w.Carry = w.Carry.Add(p.Travel)
	}
	// The aim has had its share of the changes, so it need not answer that of the eye.
	w.Velocity = w.Velocity.Add(p.Travel)
}

// shiftScript moves the places that the script has read.
func (c *Carrier) shiftScript(offset geom.Vec) {
	s, p := &c.script, &c.mem.Script
	p.Eye, p.Point, p.Bounds.Center = p.Eye.Add(offset), p.Point.Add(offset), p.Bounds.Center.Add(offset)
	c.mem.Wish.Bounds.Center = c.mem.Wish.Bounds.Center.Add(offset)
	for i := range s.points {
		s.points[i] = s.points[i].Add(offset)
	}
	s.fitRail()
}
