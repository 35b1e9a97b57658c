package camera

import (
	"math"

	"camon/camera/internal/aim"
	"camon/geom"
	"camon/internal/calc"
)

// turnAim aims from where the eye really is.
func (c *Carrier) turnAim(g *goal) {
	m, w := &c.mem, &c.mem.Wish
	up := geom.Up()
	if lead := c.situation.Lead; lead != nil && w.Bank > 0 {
		_, up, _ = lead.Box.Rotation.Axes()
	}
	m.Aim.Lean(up, w.Bank)
	if w.Hold == Pinned && w.Arm.Crosshair {
		c.holdCrosshair()
	}
	m.Aim.Follow(c.markAim(g))
}

// markAim returns the low point of the aim's field.
func (c *Carrier) markAim(g *goal) aim.Mark {
	m, w := &c.mem, &c.mem.Wish
	view, way := c.situation.View, w.Pivot.Sub(c.mover.At)
	c.toPivot = view.Toward(c.mover.At, way)
	following := c.frame(view.Forward)

	// The turn that keeps up with the pivot is given for nothing.
	swerve := w.Velocity.Sub(c.mover.Velocity).Mul(1 / max(way.Len(), m.Optics.Lens.Near))
	follow := func(shares [2]float64) geom.Vec {
		return c.toPivot.Right.Mul(shares[0]*swerve.Dot(c.toPivot.Right)).AddScaled(c.toPivot.Up, shares[1]*swerve.Dot(c.toPivot.Up))
	}
	drift := follow(following)
	const lateTurn = 2 // times the limit, for a view that is losing its subject
	base, spurt := c.toPivot, give(w.Limits.Turn, DefaultLimits().Turn, lateTurn)
	if c.pinned() {
		// The view goes by the goal's bearing, and not by the way to the pivot.
		bearing, bent := c.keepingRoot(g)
		base, spurt = view.Toward(c.mover.At, bearing), 1
		if m.Framing.Glance != [2]float64{} {
			m.Framing.Strayed(c.toPivot.TurnsTo(base.Forward))
		}
		drift = geom.Vec{Y: (1 - bent[0]) * g.Spin}.Cross(bearing).Add(follow(bent))
	}
	mark := aim.Mark{
		Direction: m.Framing.Glanced(base.Turned(m.Framing.Rest)), Drift: drift,
		Roll: w.Lens.Roll * geom.Degree, Speed: w.Limits.Turn * geom.Degree, Spurt: spurt,
	}
	if mark.HasPoleYaw = mark.Steep() && (c.pinned() || !w.stationed() && !w.Loose.Yaw && m.Aim.Tilt == (geom.Quat{})); mark.HasPoleYaw {
		mark.PoleYaw = c.poleYaw(g, &base, mark.Direction)
	}
	return mark
}

// poleYaw returns the yaw for a view that is nearly straight down: the goal's, at no more than the orbit's pace.
func (c *Carrier) poleYaw(g *goal, base *geom.Frame, direction geom.Vec) float64 {
	const aimRate = 8.0 // 1/s, at which the aim closes this error
	yaw := g.Orbit.Yaw + math.Pi - c.mem.Framing.Glance[0]
	if turnable := base.Turnable(); turnable > 0 {
		yaw += turnable * geom.WrapAngle(direction.Yaw()+c.mem.Framing.Glance[0]-base.Forward.Yaw())
	}
	if c.pinned() || c.situation.Fresh {
		return yaw
	}
	most := c.mem.Wish.Limits.Orbit * geom.Degree * c.spinShare() / aimRate
	return c.mem.Aim.Angle.X + calc.Clamp(geom.WrapAngle(yaw-c.mem.Aim.Angle.X), -most, most)
}

// frame settles the aim's turns from the pivot, and returns how far each axis must follow that.
func (c *Carrier) frame(forward geom.Vec) (following [2]float64) {
	m := &c.mem
	if m.Wish.Hold == Pinned {
		m.Framing = aim.Framing{}
		return following
	}
	composition := c.compose()
	held := m.Hand.Circle.Share()
	if c.situation.Fresh {
		composition.Lag, held = 0, 0
		for axis, want := range composition.Want {
			composition.Want[axis] = geom.Around(want.Middle(), 0)
		}
	}
	const gesture = 0.05 // s after the user's last move, within which more of it may come
	if m.Hand.Idle > gesture {
		m.Framing.Confine()
	}
	if !composition.Free {
		m.Framing.Relax(m.Hand.Glance.Share())
	}
	return m.Framing.Choose(&c.toPivot, forward, composition.Want, composition.Keep, composition.Lag, held)
}

// compose asks the behavior. A lone lead must stay in frame where it really is, which in a jump is above its steady box.
func (c *Carrier) compose() Composition {
	composition := Composition{Keep: [2]geom.Interval{geom.Anything(), geom.Anything()}}
	lead := c.situation.Lead
	switch {
	case c.aimIsLocked():
		return composition
	case c.composer != nil:
		composition = c.composer.Compose(&c.situation, &c.toPivot)
	case lead != nil && c.mem.Wish.Hold != Inside:
		composition.Keep = Keeping(&c.toPivot, lead.Box)
	}
	for axis, want := range composition.Want {
		composition.Want[axis], composition.Keep[axis] = withinATurn(want), withinATurn(composition.Keep[axis])
	}
	composition.Lag = calc.Clamp(composition.Lag, 0, longest)
	if lead != nil && c.cast.watched == 1 && c.mem.Wish.Hold != Inside {
		if steady, actual := lead.Box.Center, c.cast.target().Box.Center; steady != actual {
			turn := actual.Sub(c.mover.At).Pitch() - steady.Sub(c.mover.At).Pitch()
			keep := &composition.Keep[1]
			turn = calc.Dead(turn, nodAllowance*c.mem.Optics.Tan[1])
			keep.Min, keep.Max = keep.Min+turn, keep.Max+turn
		}
	}
	return composition
}

// withinATurn brings an interval of turns into range. An end that is not a number becomes no bound.
func withinATurn(turns geom.Interval) geom.Interval {
	const turn = 2 * math.Pi
	return geom.Interval{Min: calc.Clamp(turns.Min, -turn, turn), Max: -calc.Clamp(-turns.Max, -turn, turn)}
}

// nodAllowance is the share of half the frame by which a step or a jump may crop a subject before the view nods.
const nodAllowance = 0.15

// Keeping returns the turns of a frame that keep a box in it, for a [Composition].
func Keeping(frame *geom.Frame, box geom.Box) [2]geom.Interval {
	const margin = 0.1 // of the frame
	outline := frame.Outline(box)
	return [2]geom.Interval{frame.Keeping(0, outline.Span[0], margin), frame.Keeping(1, outline.Span[1], margin)}
}

// keepingRoot returns the direction along a goal's bearing. It gives way only
// if the eye is so far off its arm that the root would leave the frame, and says how far each axis has.
func (c *Carrier) keepingRoot(g *goal) (direction geom.Vec, bent [2]float64) {
	const near, nearer = 1.2, 0.6 // m from the root, where its direction comes to mean nothing
	kept := [2]float64{0.8, 0.4}  // of half the frame; a turn to the side would bend the player's course
	way := g.Root.Sub(c.mover.At)
	along := c.situation.View.Toward(c.mover.At, geom.Direction(g.Orbit.Yaw+math.Pi, -g.Orbit.Pitch))
	if c.mem.Wish.Hold == Pinned {
		kept = [2]float64{math.Inf(1), 0.7} // the player's own camera only nods, as after one who falls past a ledge
	}
	turns := along.TurnsTo(way)
	for axis, turn := range turns {
		share := calc.Ramp(way.Len()/c.level.Length, nearer, near)
		turns[axis] = share * calc.Dead(turn, kept[axis]*math.Atan(along.Tan[axis]))
		bent[axis] = share * calc.Ramp(math.Abs(turns[axis]), 0, 2*geom.Degree)
	}
	return along.Turned(turns), bent
}

// holdCrosshair turns a pinned view to undo the eye's own step, so that it rests on the same point.
func (c *Carrier) holdCrosshair() {
	m := &c.mem
	step := c.mover.At.Sub(m.Before.Eye).AddScaled(m.Wish.Carry, -Tick)
	forward := c.situation.View.Forward
	if off := m.Goal.Place.Sub(c.mover.At); !m.Start.OnArm {
		// The way from another camera's place is no move to undo: the player has yet to take aim.
		const near, slow = 0.01, 0.002 // m, and m in a tick
		m.Start.OnArm = off.Cross(forward).Len() < near && step.Cross(forward).Len() < slow
		return
	}
	// A point nearer than this would turn the arm by more than the step that it answers.
	length := max(c.sightLength(m.Before.Eye, forward), 2*m.Wish.Orbit.Distance)
	now := forward.Mul(length).Sub(step)
	yaw, pitch := geom.WrapAngle(now.Yaw()-forward.Yaw()), now.Pitch()-forward.Pitch()
	m.Hand.Orbit.Yaw, m.Hand.Orbit.Pitch = m.Hand.Orbit.Yaw+yaw, m.Hand.Orbit.Pitch-pitch
	m.Goal.Orbit.Yaw, m.Goal.Orbit.Pitch = m.Hand.Orbit.Yaw, m.Hand.Orbit.Pitch
	m.Aim.Angle = m.Aim.Angle.Add(geom.V(yaw, pitch, 0))
}

// sightLength returns how far a line of view goes, past the lead, before it meets a solid.
func (c *Carrier) sightLength(eye, forward geom.Vec) float64 {
	const farthest = 200.0 // m
	filter := geom.Filter{Layers: geom.Solid}
	if c.cast.lead >= 0 {
		c.leadTags[0] = c.cast.tracks[c.cast.lead].Tags
		filter.Ignore = c.leadTags[:]
	}
	if hit, ok := c.level.Cast(eye, eye.AddScaled(forward, farthest), filter); ok {
		return hit.Distance
	}
	return farthest
}
