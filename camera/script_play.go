package camera

import (
	"camon/camera/internal/aim"
	"camon/geom"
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
// with the new, all else being the same, and feeds the difference forward to each stage.
// So a change has no lag, while the camera's answer to its subjects and to walls stays smooth.
func (c *Carrier) playChanges() {
	s := &c.script
	list, now := changes(s.Changes), s.Origin+c.clock.seconds()
	var was, next draft
	if len(list) == 0 {
		return
	}
	if list.within(now-Tick, now) {
		list.set(now-Tick, now)
		could := c.draft(&was, nil)
		list.set(now, now)
		if !could || !c.draft(&next, &was) {
			was, next = draft{}, draft{}
		}
	}
	turn, travel := wrapped(next.angle.Sub(was.angle)), next.place.Sub(was.place).Mul(1/Tick)
	s.moved.Yaw, s.moved.Pitch = geom.WrapAngle(next.wish.Orbit.Yaw-was.wish.Orbit.Yaw), next.wish.Orbit.Pitch-was.wish.Orbit.Pitch
	s.moved.Along = next.along - was.along
	var behind geom.Vec
	if !s.InStep {
		behind = turn.Mul(1 / Tick).Sub(s.Turning) // a camera that was taken over must catch up with the changes
	}
	c.eye.Kick(travel.Sub(s.Travel), s.InStep)
	c.head.Lead(turn, [2]float64{next.turns[0] - was.turns[0], next.turns[1] - was.turns[1]}, behind)
	c.hand.Drift(s.moved.Yaw, s.moved.Pitch)
	// Only a whole tick of the changes tells their speed.
	s.Travel, s.Turning, s.InStep, s.played = travel, turn.Mul(1/Tick), s.InStep || now+timeRounding >= Tick, now
}

// draft asks the behavior, and reports false if there is nothing to film. Given
// the draft with the old numbers, it first takes the lens through its change.
func (c *Carrier) draft(d, was *draft) bool {
	ask := func() (ok bool) {
		d.wish, ok = c.ask(false)
		d.wish.Lens = d.wish.Lens.inRange(d.wish.Orbit.Distance)
		return ok
	}
	if c.mem.Start.Stage != running || !ask() {
		return false
	}
	if was != nil {
		if c.optics.change(was.wish.Lens, d.wish.Lens, c.eye.State().Room); !ask() {
			return false
		}
	}
	w, s, mount, eye := &d.wish, &c.script, c.mount(), c.eye.State().At
	switch {
	case s.Locked:
		d.place = s.Eye
	case s.rail() != nil:
		d.along = s.railGoal()
		d.place = s.curve.At(d.along)
	case mount.Anchored:
		d.place = w.Station
	default:
		d.place = w.Pivot.Add(w.Orbit.Offset()).Add(c.hand.Shoulder(w.Arm.Shoulder, w.Orbit.Yaw))
	}
	if was != nil {
		eye = eye.Add(d.place.Sub(was.place))
	}
	direction := s.Point.Sub(eye)
	if d.angle = geom.V(w.Orbit.Yaw, -w.Orbit.Pitch, w.Lens.Roll*geom.Degree); mount.Rigid {
		return true
	}
	if !s.aimIsLocked() {
		c.toPivot = c.situation.View.Toward(eye, w.Pivot.Sub(eye))
		composition := c.compose(mount)
		for axis, want := range composition.Want {
			d.turns[axis] = composition.Keep[axis].Clamp(want.Middle())
		}
		direction = c.toPivot.Turned(d.turns)
	}
	angle := aim.AnglesOf(c.head.Tilt.Inverse().Rotate(direction), c.situation.View.Up)
	d.angle.X, d.angle.Y = angle.X, angle.Y
	return true
}
