package camera

import (
	"math"

	"camon/camera/internal/hand"
	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/camera/internal/route"
	"camon/camera/internal/vantage"
	"camon/geom"
	"camon/internal/calc"
)

// goal is where the eye is to go in one tick.
type goal struct {
	Place geom.Vec
	Orbit geom.Orbit // the same, round the pivot
	Root  geom.Vec   // of a pinned eye's arm; the pivot otherwise
	Spin  float64    // of the orbit's yaw, in radians a second
	Blind bool       // it has no clear view of the lead, or no room
}

// pinned reports whether the bearing is not the camera's to choose: the wish or the user has fixed it.
func (c *Carrier) pinned() bool {
	return c.cast.lead >= 0 && (c.mem.Wish.Hold == Pinned || c.mem.Wish.Hold == Seeking && c.mem.Hand.Circle.Firm())
}

// chooseVantage returns the lowest place that the wish leaves open.
func (c *Carrier) chooseVantage() *goal {
	w, g := &c.mem.Wish, &c.mem.Goal
	switch {
	case w.stationed():
		station := motion.Confine(w.Bounds, w.Station)
		*g = goal{Place: station, Orbit: geom.OrbitOf(station.Sub(w.Pivot)), Root: w.Pivot}
	case c.pinned():
		*g = c.endOfArm()
	default:
		c.seekVantage()
		c.mem.Arm = route.Arm{}
		c.mem.Arm.Shorten(c.mover.At.Dist(w.Pivot), w.Orbit.Distance)
		return g
	}
	c.mem.Search.Found = false
	return g
}

// seekVantage searches the potential on some ticks, and between them lets the goal move with the wish.
func (c *Carrier) seekVantage() {
	const lone, group = 3, 6 // ticks from one search to the next; a group's terms cost more, and its camera is slower
	const standing = 0.05    // m/s
	m, w, period := &c.mem, &c.mem.Wish, int64(lone)
	if c.cast.watched > 1 {
		period = group
	}
	m.Search.Yaw += w.Spin * Tick
	if m.Rested += Tick; c.mover.Velocity.Dist(c.level.Platform) > standing*c.level.Speed {
		m.Rested = 0
	}
	if m.Search.Found && m.Clock.Ticks%period != 0 && !c.situation.Fresh && m.Hand.Dolly == 0 {
		m.Goal = c.carriedGoal()
		return
	}
	c.level.Walls = probe.Walls{} // so that a still place weighs the same in each search
	if c.field.focus(false); !c.situation.Fresh {
		c.field.foresee()
	}
	m.Goal = c.goalAt(m.Search.Step(&c.field, w.bearing(), c.effort(period)))
}

// carriedGoal returns the last tick's goal, changed as the wish has changed since.
func (c *Carrier) carriedGoal() goal {
	w, last, search := &c.mem.Wish, &c.situation.Last, &c.mem.Search
	orbit := c.mem.Goal.Orbit
	if search.AtGuess {
		orbit.Yaw, orbit.Pitch = orbit.Yaw+geom.WrapAngle(w.Orbit.Yaw-last.Orbit.Yaw), orbit.Pitch+w.Orbit.Pitch-last.Orbit.Pitch
	} else {
		orbit.Yaw += w.Spin * Tick
	}
	if !search.Short {
		orbit.Distance = max(orbit.Distance*w.Orbit.Distance/last.Orbit.Distance, w.Distances.Min)
	}
	return goal{Place: w.Pivot.Add(orbit.Offset()), Orbit: orbit, Root: w.Pivot, Spin: w.Spin, Blind: search.Blind}
}

// effort returns how hard a search looks for a lower place.
func (c *Carrier) effort(period int64) vantage.Effort {
	// A subject on the move will be elsewhere before the eye has gone far round it.
	const still, moving = 0.05, 0.6
	// An eye that has come to rest does not stir for a trifle.
	const inertia, settling, settled = 0.03, 0.5, 2.0 // a potential; seconds
	effort := vantage.Effort{Near: 3, Far: 2, Loyalty: calc.Mix(still, moving, c.briskness()), Inertia: inertia * calc.Ramp(c.mem.Rested, settling, settled)}
	if c.briskness() == 0 {
		// A whole round of probes is then soon over, and none comes late to start the eye again.
		effort.Far = int(period)
	}
	return effort
}

// briskness returns how far the pivot is on the move, from 0 at rest to 1 at a walk.
func (c *Carrier) briskness() float64 {
	const walk = 1.5 // m/s
	return calc.Ramp(c.mem.Wish.Velocity.Dist(c.level.Platform), 0, walk)
}

// goalAt returns the goal that leads to a spot. Where walls allow, it is no nearer than
// the wish's least distance, which suits the bearing that the eye has now and so holds all the way round.
func (c *Carrier) goalAt(spot vantage.Spot) goal {
	w := &c.mem.Wish
	orbit := geom.Orbit{Yaw: spot.Yaw, Pitch: spot.Pitch, Distance: w.Distances.Clamp(w.Orbit.Distance * math.Exp(spot.Stretch))}
	full, way := orbit.Distance, spot.Place.Sub(w.Pivot)
	if orbit.Distance = max(way.Len(), w.Distances.Min); spot.Short || w.Bounds.Half != (geom.Vec{}) {
		orbit = geom.OrbitOf(way)
	}
	if c.mem.Hand.Dolly > 0 && (!spot.Short || full < orbit.Distance) {
		orbit.Distance = full
	}
	orbit.Distance = max(orbit.Distance, shortest)
	return goal{Place: w.Pivot.Add(orbit.Offset()), Orbit: orbit, Root: w.Pivot, Spin: w.Spin, Blind: spot.Blind}
}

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
