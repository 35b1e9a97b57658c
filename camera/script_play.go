package camera

import (
	"camon/camera/internal/aim"
	"camon/geom"
	"camon/internal/calc"
)

// draft is the camera that a behavior would have, with the numbers as they are.
type draft struct {
	wish  Wish
	place geom.Vec   // of the eye
	along float64    // m, on a rail
	turns [2]float64 // of the aim from the pivot
	angle geom.Vec   // of the aim
}

// playChanges takes the numbers through a tick. It drafts the shot with the old ones and
// with the new, all else being the same, and gives the camera the difference for
// nothing. So a change has no lag, while the camera's answer to its subjects and to walls stays smooth.
func (c *Carrier) playChanges() {
	list, now := changes(c.script.Changes), c.scriptTime()
	var travel, turning geom.Vec
	if c.mem.Script.Dolly.Given = 0; list.within(now-Tick, now) {
		list.set(now-Tick, now)
		was, could := c.draft(nil)
		list.set(now, now)
		if next, can := c.draft(&was); could && can {
			travel, turning = c.follow(&was, &next)
		}
	}
	m, p := &c.mem, &c.mem.Script
	kick := travel.Sub(p.Travel)
	c.mover.Carry, m.Wish.Carry = c.mover.Carry.Add(kick), m.Wish.Carry.Add(kick)
	if p.InStep {
		c.mover.Velocity = c.mover.Velocity.Add(kick)
	} else {
		// A camera that was taken over is not yet moving with the changes, and must catch up.
		m.Aim.Rate = m.Aim.Rate.Sub(turning.Sub(p.Turning))
	}
	// Only a whole tick of the changes tells their speed.
	p.Travel, p.Turning, p.InStep, c.script.played = travel, turning, p.InStep || now+timeRounding >= Tick, now
}

// draft asks the behavior, and reports false if there is nothing to film. Given
// the draft with the old numbers, it first takes the lens through its change.
func (c *Carrier) draft(was *draft) (d draft, ok bool) {
	if d.wish, ok = c.ask(); ok && was != nil {
		c.mem.Optics.change(was.wish.Lens, d.wish.Lens, c.mover.Room)
		d.wish, ok = c.ask()
	}
	if !ok {
		return d, false
	}
	d.place, d.along = c.placeOf(&d.wish)
	eye := c.mover.At
	if was != nil {
		eye = eye.Add(d.place.Sub(was.place))
	}
	d.turns, d.angle = c.aimOf(&d.wish, eye)
	return d, true
}

func (c *Carrier) ask() (Wish, bool) {
	if c.cast.idle() || c.behavior == nil || c.mem.Start.Stage != running {
		return Wish{}, false
	}
	c.survey()
	wish := c.behavior.Wish(&c.situation)
	ok := wish.complete()
	wish.Lens = wish.Lens.inRange(wish.Orbit.Distance)
	return wish, ok
}

// placeOf returns where a wish has the eye, leaving walls aside, and how far along the rail it is told to be.
func (c *Carrier) placeOf(w *Wish) (place geom.Vec, along float64) {
	switch p := &c.mem.Script; {
	case p.Locked:
		return p.Eye, 0
	case c.onRail():
		along = c.script.railGoal()
		return c.script.curve.At(along), along
	case w.stationed():
		return w.Station, 0
	}
	shoulder, orbit := w.Arm.Shoulder, w.Orbit
	if c.mem.Hand.Swapped {
		shoulder.X = -shoulder.X
	}
	shoulder.Z = -shoulder.Z
	return w.Pivot.Add(orbit.Offset()).Add(geom.YawRotation(orbit.Yaw).Rotate(shoulder)), 0
}

// aimOf returns where a wish has the aim from an eye: as turns from the pivot, and as angles.
func (c *Carrier) aimOf(w *Wish, eye geom.Vec) (turns [2]float64, angle geom.Vec) {
	var direction geom.Vec
	switch {
	case c.aimIsLocked():
		direction = c.mem.Script.Point.Sub(eye)
	case w.Hold == Pinned && !c.held():
		return turns, geom.V(w.Orbit.Yaw, -w.Orbit.Pitch, w.Lens.Roll*geom.Degree)
	default:
		c.toPivot = c.situation.View.Toward(eye, w.Pivot.Sub(eye))
		composition := c.compose()
		for axis, want := range composition.Want {
			turns[axis] = composition.Keep[axis].Clamp(want.Middle())
		}
		direction = c.toPivot.Turned(turns)
	}
	angle = aim.AnglesOf(c.mem.Aim.Tilt.Inverse().Rotate(direction), c.situation.View.Up)
	angle.Z = w.Lens.Roll * geom.Degree
	return turns, angle
}

// follow gives each stage the difference between two drafts, and returns the rates of the eye and of the aim.
func (c *Carrier) follow(was, next *draft) (travel, turning geom.Vec) {
	m, turn := &c.mem, wrapped(next.angle.Sub(was.angle))
	m.Aim.Angle = m.Aim.Angle.Add(turn)
	m.Aim.Angle.Y = calc.Clamp(m.Aim.Angle.Y, -steepest, steepest)
	for axis := range m.Framing.Rest {
		m.Framing.Rest[axis] += next.turns[axis] - was.turns[axis]
	}
	yaw, pitch := geom.WrapAngle(next.wish.Orbit.Yaw-was.wish.Orbit.Yaw), next.wish.Orbit.Pitch-was.wish.Orbit.Pitch
	m.Hand.Orbit.Yaw, m.Hand.Orbit.Pitch = m.Hand.Orbit.Yaw+yaw, m.Hand.Orbit.Pitch+pitch
	m.Search.Yaw, m.Search.Pitch = m.Search.Yaw+yaw, m.Search.Pitch+pitch
	m.Script.Dolly.Given = next.along - was.along
	return next.place.Sub(was.place).Mul(1 / Tick), turn.Mul(1 / Tick)
}

// wrapped returns three angles, each within half a turn of 0.
func wrapped(angle geom.Vec) geom.Vec {
	return geom.V(geom.WrapAngle(angle.X), geom.WrapAngle(angle.Y), geom.WrapAngle(angle.Z))
}

// change moves the lens at once by the difference between two. The guard's sphere grows only into free room.
func (p *optics) change(from, to Lens, room float64) {
	most := max(p.guard(), room)
	for _, lens := range [...]*Lens{&p.Lens, &p.Ahead} {
		lens.FOV, lens.Near, lens.Roll = lens.FOV+(to.FOV-from.FOV), lens.Near*(to.Near/from.Near), to.Roll
		lens.Shift = [2]float64{lens.Shift[0] + (to.Shift[0] - from.Shift[0]), lens.Shift[1] + (to.Shift[1] - from.Shift[1])}
		*lens = lens.inRange(longest)
	}
	p.derive()
	p.Lens.Near = min(p.Lens.Near, most/p.Spread)
}
