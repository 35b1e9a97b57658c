package camera

import (
	"math"

	"camon/camera/internal/hand"
	"camon/camera/internal/motion"
	"camon/geom"
	"camon/internal/calc"
)

// endOfArm returns the goal of a pinned eye, and turns its bearing as the wish asks.
func (c *Carrier) endOfArm() goal {
	w, h := &c.mem.Wish, &c.mem.Hand
	var spin float64
	if w.Hold == Pinned && !c.situation.Fresh {
		spin = c.turnArm()
	}
	orbit := geom.Orbit{Yaw: h.Orbit.Yaw, Pitch: c.divingPitch(), Distance: w.Orbit.Distance}
	root := w.Pivot.Add(c.shoulder())
	place := root.Add(orbit.Offset())
	switch lead := c.cast.target(); {
	case w.Occlusion >= 1:
	case c.cast.watched > 1 && w.Hold != Pinned:
		// The whole shot shrinks towards the lead, who so keeps his place in the frame.
		slide := c.slideToLead(place)
		_, place = c.mem.Arm.Step(&c.level, lead, lead.Box.Center, place.Add(slide).Sub(lead.Box.Center), 0)
		root = root.Add(slide).Lerp(lead.Box.Center, c.mem.Arm.Lacking)
	default:
		root, place = c.mem.Arm.Step(&c.level, lead, root, orbit.Offset(), h.Spin)
	}
	if w.Hold != Pinned {
		place = hand.Over(c.cast.target().Whole, place, c.level.Clearance())
	}
	return goal{Place: motion.Confine(w.Bounds, place), Orbit: orbit, Root: root, Spin: spin}
}

// divingPitch returns the pitch of a pinned eye. In a long fall a loose one rises over
// the user's for a while, to clear the ledge and to show the landing.
func (c *Carrier) divingPitch() float64 {
	const diving = 55 * geom.Degree
	w, pitch := &c.mem.Wish, c.mem.Hand.Orbit.Pitch
	if w.Hold != Pinned || !w.Loose.Pitch || w.Arm.Crosshair {
		return pitch
	}
	return calc.Mix(pitch, max(pitch, w.Pitches.Clamp(diving)), c.mem.Arm.Dive(&c.level, c.cast.target()))
}

// slideToLead returns how far across the view to move a place, for the lead of
// a group to stay in frame. The user's circle round the group's middle may leave him out.
func (c *Carrier) slideToLead(place geom.Vec) geom.Vec {
	const kept = 0.8 // of half the frame
	view, way := c.view(), c.cast.target().Box.Center.Sub(place)
	depth := kept * max(way.Dot(view.Forward), 0)
	return view.Right.Mul(calc.Dead(way.Dot(view.Right), depth*view.Tan[0])).AddScaled(view.Up, calc.Dead(way.Dot(view.Up), depth*view.Tan[1]))
}

// turnArm turns a pinned bearing by a tick, and returns the rate of its yaw.
func (c *Carrier) turnArm() (spin float64) {
	w, h := &c.mem.Wish, &c.mem.Hand
	most, free := w.Limits.Orbit*geom.Degree, 1-h.Circle.Share()
	toward := func(err float64) float64 { return free * calc.Clamp(DefaultRate*w.Pace*err, -most, most) }
	if w.Loose.Yaw {
		spin = h.Recenter(c.cast.target().Velocity.Sub(c.level.Platform), w.Arm.RecenterDelay, w.Arm.RecenterRate)
	} else {
		spin = toward(geom.WrapAngle(w.Orbit.Yaw-h.Orbit.Yaw)) + free*w.Spin
	}
	h.Orbit.Yaw += spin * Tick
	h.Orbit.Pitch += toward(w.Orbit.Pitch-h.Orbit.Pitch) * Tick
	return spin
}

// shoulder returns the way from the pivot to the root of a pinned eye's arm.
func (c *Carrier) shoulder() geom.Vec {
	offset, back := c.mem.Wish.Arm.Shoulder, geom.Heading(c.mem.Hand.Orbit.Yaw)
	if c.mem.Hand.Swapped {
		offset.X = -offset.X
	}
	return geom.V(back.Z, 0, -back.X).Mul(offset.X).AddScaled(back, -offset.Z).Add(geom.Vec{Y: offset.Y})
}

// snagged reports whether the lead has left the frame to one side, and the eye is well off its arm.
func (c *Carrier) snagged(g *goal) bool {
	const off = 1.0 // m
	view := c.view()
	aside := view.TurnsTo(c.cast.target().Box.Center.Sub(view.Eye))[0]
	return math.Abs(aside) > math.Atan(view.Tan[0]) && math.Abs(g.Place.Sub(view.Eye).Dot(view.Right)) > off*c.level.Length
}
