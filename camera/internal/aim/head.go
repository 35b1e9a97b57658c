package aim

import (
	"math"

	"camon/camera/internal/hand"
	"camon/camera/internal/motion"
	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/calc"
)

// Head is the second of the camera's two particles, with the framing that it follows.
type Head struct {
	Particle
	Framing Framing
	OnBoom  bool // the eye has reached its boom, so that a crosshair means something
}

// Composition is a camera.Composition.
type Composition struct {
	Want, Keep [2]geom.Interval
	Lag        float64
	Free       bool
}

// Brief is what a head is told.
type Brief struct {
	*shot.Snapshot
	Goal        *shot.Goal
	Eye         *motion.Eye // where it has got to
	Hand        *hand.Hand
	ToPivot     *geom.Frame // from there
	Composition Composition // in turns from that
}

// Step turns the view by a tick. The horizon leans towards an up.
func (h *Head) Step(b *Brief, up geom.Vec) {
	h.Lean(up, b.Wish.Bank)
	h.Follow(h.mark(b, false))
}

// Reset levels the head and stops it, looking back along the bearing of an orbit.
func (h *Head) Reset(orbit geom.Orbit, roll float64) {
	h.Particle, h.Framing.Glance = Particle{Angle: geom.V(orbit.Yaw+math.Pi, 0, roll)}, [2]float64{}
}

// Snap turns a head that has been reset to its mark, at once.
func (h *Head) Snap(b *Brief) {
	view := b.View.Toward(b.Eye.At, h.mark(b, true).Direction)
	view.Lean(-view.Roll)
	h.Angle = AnglesOf(view.Forward, view.Up).Add(geom.Vec{Z: h.Angle.Z})
}

// Turn changes the yaw, the pitch and the roll at once.
func (h *Head) Turn(by geom.Vec) { h.Angle = Turned(h.Angle, by) }

// Turned returns the sum of two sets of angles, with its pitch no farther than the pole.
func Turned(angle, by geom.Vec) geom.Vec {
	return geom.V(angle.X+by.X, calc.Clamp(angle.Y+by.Y, -steepest, steepest), angle.Z+by.Z)
}

// Lead gives the head what timed changes have done in a tick: to its angles, to its rest
// and, if it is not yet moving with them, to the rate that it must make up.
func (h *Head) Lead(turn geom.Vec, rest [2]float64, behind geom.Vec) {
	h.Turn(turn)
	h.Rate, h.Framing.Rest = h.Rate.Sub(behind), [2]float64{h.Framing.Rest[0] + rest[0], h.Framing.Rest[1] + rest[1]}
}

// mark returns the low point of the aim's field.
func (h *Head) mark(b *Brief, snapping bool) Mark {
	const lateTurn = 2 // times the limit, for a view that is losing its subject
	w, g, toPivot := &b.Wish, b.Goal, b.ToPivot

	// The turn that keeps up with the pivot is fed forward.
	swerve := w.Velocity.Sub(b.Eye.Velocity).Mul(1 / max(w.Pivot.Dist(b.Eye.At), b.Near))
	follow := func(shares [2]float64) geom.Vec {
		return toPivot.Right.Mul(shares[0]*swerve.Dot(toPivot.Right)).AddScaled(toPivot.Up, shares[1]*swerve.Dot(toPivot.Up))
	}
	drift := follow(h.frame(b, snapping))
	base, spurt := *toPivot, shot.Leeway(w.Limits.Turn, shot.DefaultLimits.Turn, lateTurn)
	if g.Boom {
		bearing, bent := alongBoom(b)
		base, spurt = b.View.Toward(b.Eye.At, bearing), 1
		if h.Framing.Glance != [2]float64{} {
			h.Framing.Strayed(toPivot.TurnsTo(base.Forward))
		}
		drift = geom.Vec{Y: (1 - bent[0]) * g.Spin}.Cross(bearing).Add(follow(bent))
	}
	mark := Mark{
		Direction: h.Framing.Glanced(base.Turned(h.Framing.Rest)), Drift: drift,
		Roll: w.Roll, Speed: w.Limits.Turn * geom.Degree, Spurt: spurt,
	}
	if mark.HasPoleYaw = mark.Steep() && (g.Boom || !g.Anchored && !w.Loose.Yaw && h.Tilt == (geom.Quat{})); mark.HasPoleYaw {
		mark.PoleYaw = h.poleYaw(b, &base, mark.Direction)
	}
	return mark
}

// poleYaw returns the yaw for a view that is nearly straight down: the goal's, at no more than the orbit's pace.
func (h *Head) poleYaw(b *Brief, base *geom.Frame, direction geom.Vec) float64 {
	yaw := b.Goal.Orbit.Yaw + math.Pi - h.Framing.Glance[0]
	if turnable := base.Turnable(); turnable > 0 {
		yaw += turnable * geom.WrapAngle(direction.Yaw()+h.Framing.Glance[0]-base.Forward.Yaw())
	}
	if b.Goal.Boom {
		return yaw
	}
	most := b.Wish.Limits.Orbit * geom.Degree * b.Wish.SpinShare(b.Eye.Haste) / rate
	return h.Angle.X + calc.Clamp(geom.WrapAngle(yaw-h.Angle.X), -most, most)
}

// frame settles the aim's turns from the pivot, and returns how far each axis must follow that.
func (h *Head) frame(b *Brief, snapping bool) (following [2]float64) {
	const gesture = 0.05 // s after the user's last move, within which more of it may come
	if b.Goal.Rigid {
		h.Framing = Framing{}
		return following
	}
	c, held := b.Composition, b.Hand.Circle.Share()
	if snapping {
		c.Lag, held = 0, 0
		c.Want = [2]geom.Interval{geom.Around(c.Want[0].Middle(), 0), geom.Around(c.Want[1].Middle(), 0)}
	}
	if b.Hand.Idle > gesture {
		h.Framing.Confine()
	}
	if !c.Free {
		h.Framing.Relax(b.Hand.Glance.Share())
	}
	return h.Framing.Choose(b.ToPivot, b.View.Forward, c.Want, c.Keep, c.Lag, held)
}

// alongBoom returns the direction along the goal's bearing. It gives way only if the eye
// is so far off its boom that the root would leave the frame, and says how far each axis has.
func alongBoom(b *Brief) (direction geom.Vec, bent [2]float64) {
	const near, nearer = 1.2, 0.6 // m from the root, where its direction comes to mean nothing
	kept := [2]float64{0.8, 0.4}  // of half the frame; a turn to the side would bend the player's course
	g := b.Goal
	way := g.Root.Sub(b.Eye.At)
	along := b.View.Toward(b.Eye.At, geom.Direction(g.Orbit.Yaw+math.Pi, -g.Orbit.Pitch))
	if g.Rigid && (b.Wish.Loose.Pitch || b.Wish.Arm.Swing > 0 && b.Hand.Circle.Firm()) {
		return along.Forward, bent // the view is the player's
	}
	if g.Rigid && b.Wish.Arm.Swing > 0 {
		way, kept = b.Lead.Upper().Box.Center.Sub(b.Eye.At), [2]float64{0.55, 0.55}
	} else if g.Rigid {
		kept = [2]float64{math.Inf(1), 0.7} // it only nods, as after one who falls past a ledge
	}
	turns := along.TurnsTo(way)
	for axis, turn := range turns {
		share := calc.Ramp(way.Len()/b.Level.Length, nearer, near)
		turns[axis] = share * calc.Dead(turn, kept[axis]*math.Atan(along.Tan[axis]))
		bent[axis] = share * calc.Ramp(math.Abs(turns[axis]), 0, 2*geom.Degree)
	}
	return along.Turned(turns), bent
}

// HoldCrosshair turns the view to undo the eye's own step in this tick, so that it rests on the same point. It returns that turn.
func (h *Head) HoldCrosshair(b *Brief) (yaw, pitch float64) {
	step, forward := b.Eye.At.Sub(b.View.Eye).AddScaled(b.Goal.Carry, -calc.Tick), b.View.Forward
	if off := b.Goal.Place.Sub(b.Eye.At); !h.OnBoom {
		// The way from another camera's place is no move to undo: the player has yet to take aim.
		const near, slow = 0.01, 0.002 // m, and m in a tick
		h.OnBoom = off.Cross(forward).Len() < near && step.Cross(forward).Len() < slow
		return 0, 0
	}
	// A point nearer than this would turn the boom by more than the step that it answers.
	length := max(b.SightLength(b.View.Eye, forward), 2*b.Wish.Orbit.Distance)
	now := forward.Mul(length).Sub(step)
	yaw, pitch = geom.WrapAngle(now.Yaw()-forward.Yaw()), now.Pitch()-forward.Pitch()
	h.Turn(geom.V(yaw, pitch, 0))
	return yaw, pitch
}
