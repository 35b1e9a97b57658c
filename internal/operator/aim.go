package operator

import (
	"math"

	"camon/geom"
)

const (
	aimRate         = 8.0                // 1/s
	aimLag          = 1 / (4 * aimRate)  // s; critical damping
	aimSpeed        = 195 * geom.Degree  // per second
	aimAcceleration = 1400 * geom.Degree // per second²; a jolt is 1,800°
	levelling       = 0.35               // of the aim's rate, for a rolled horizon
	glanceLag       = 0.35               // s in which the user's turn is undone
	glanceMargin    = 0.15               // of half the frame's height, that it leaves round the subjects
	poleZone        = 0.25               // sine of the angle from straight up or down at which yaw is half free
)

// aim is the look-at particle. It lives on a sphere round the eye, as yaw and
// pitch, so it cannot fall into the eye. Only the user gives it a roll.
type aim struct {
	angle, rate geom.Vec   // X is yaw, Y pitch and Z roll
	glance      [2]float64 // the user's turn from the shot's aim
	rest        [2]float64 // where the shot wants it, from the pivot
	offset      [2]float64 // where the aim is going, from the pivot
}

// turnAim aims from where the eye really is.
func (o *Operator) turnAim() {
	view := o.View()
	frame := &o.frame
	*frame = view.Toward(o.Eye, o.goal.Pivot.Sub(o.Eye))
	composition := o.shot.Compose(frame)
	following := o.chooseOffset(frame, &composition, view.Forward)
	direction := frame.Turned(o.aim.offset)

	// The turn that keeps up with the pivot is given for nothing.
	drift := o.goal.PivotVelocity.Sub(o.Velocity).Mul(1 / max(o.goal.Pivot.Dist(o.Eye), o.optics.near))
	level := direction.Flat().Len()
	// Near the pole a bearing means little: there the view keeps the shot's own.
	bearing := level * level / (level*level + poleZone*poleZone)
	bearing = Mix(bearing, 1, Ramp(level, poleZone, 2.5*poleZone))
	feed := geom.V(-following[0]*bearing*drift.Dot(frame.Right)/max(frame.Up.Y, poleZone), following[1]*drift.Dot(frame.Up), 0)

	yaw := geom.WrapAngle(direction.Yaw() - o.aim.angle.X)
	ahead := level * Mix(max(math.Cos(yaw), 0), 1, bearing)
	if o.goal.Yaw.Firm && !o.goal.Stationed {
		aside := frame.Turnable() * geom.WrapAngle(direction.Yaw()-frame.Forward.Yaw())
		yaw = Mix(geom.WrapAngle(o.poleYaw+math.Pi+aside-o.aim.angle.X), yaw, bearing)
	} else {
		yaw *= bearing
	}
	attention := 1 - Ramp(o.emerging, 0, emergeSeconds/2)
	o.aim.turn(geom.V(yaw, math.Atan2(direction.Y, ahead)-o.aim.angle.Y, o.aim.tilt()), feed.Mul(attention), aimRate*attention)
}

// chooseOffset settles the aim's place between the shot and the user. It
// returns 1 for an axis that must follow the pivot, and 0 for one at rest.
func (o *Operator) chooseOffset(frame *Frame, composition *Composition, forward geom.Vec) (following [2]float64) {
	present := frame.AnglesTo(forward)
	o.feelGlance(frame, composition.Free)
	for axis, want := range composition.Want {
		glance := &o.aim.glance[axis]
		rest := want.Clamp(present[axis] - *glance)
		if rest != present[axis]-*glance || want.Width() == 0 {
			following[axis] = 1
		}
		keep := composition.Keep[axis]
		rest = keep.Clamp(Ease(o.aim.rest[axis], rest, composition.Lag))
		o.aim.rest[axis] = rest
		margin := glanceMargin * o.optics.tan[1]
		o.aim.offset[axis] = Clamp(rest+*glance, min(keep.Min+margin, rest), max(keep.Max-margin, rest))
		// What the frame's edge refuses of the user's turn is not stored up.
		*glance = Interval{min(*glance, 0), max(*glance, 0)}.Clamp(o.aim.offset[axis] - rest)
	}
	return following
}

// feelGlance adds the user's turn to their glance, which fades once they let go unless the aim is free.
func (o *Operator) feelGlance(frame *Frame, free bool) {
	glance := geom.V(o.aim.glance[0]+o.hand.turn[0]*Tick, o.aim.glance[1]+o.hand.turn[1]*Tick, 0)
	if !free {
		glance = glance.Mul(Mix(Ease(1, 0, glanceLag), 1, o.hand.turnGrip.share()))
	}
	// The steeper the view, the more a turn to any side takes the subjects to the top or the bottom.
	glance = glance.Limit(o.optics.tan[1] / 2 / math.Abs(frame.Forward.Y))
	o.aim.glance = [2]float64{glance.X, glance.Y}
}

// turn advances by a tick towards a place that lies at the given error at the
// tick's end, and moves at the feed's rates.
func (a *aim) turn(err, feed geom.Vec, rate float64) {
	accelerate := func(turned, turning geom.Vec, early float64) geom.Vec {
		wanted := feed.AddScaled(err.AddScaled(feed, -early).Sub(turned), rate).Limit(aimSpeed)
		// The pitch slows for the pole, which it must not pass.
		pitch := a.angle.Y + turned.Y
		wanted.Y = Clamp(wanted.Y, aimRate*(-steepest-pitch), aimRate*(steepest-pitch))
		// Towards the pole, yaw and roll turn about the same axis, and add up.
		change := wanted.Sub(turning).Mul(1 / aimLag)
		both := 2 * math.Abs(change.X*change.Z*pitch/steepest)
		return change.Limit(aimAcceleration / math.Sqrt(1+both/max(change.Dot(change), 1)))
	}
	var turned geom.Vec
	turned, a.rate = rk4(geom.Vec{}, a.rate, Tick, Tick, accelerate)
	a.angle = a.angle.Add(turned)
	a.angle.Y = Clamp(a.angle.Y, -steepest, steepest)
}

// tilt returns the error in roll that brings the horizon level.
func (a *aim) tilt() float64 { return -levelling * geom.WrapAngle(a.angle.Z) }

// anglesOf returns the yaw, pitch and roll of a view.
func anglesOf(forward, up geom.Vec) geom.Vec {
	const tiny = 1e-6
	angle := geom.V(forward.Yaw(), forward.Pitch(), 0)
	if forward.Unit().Flat().Len() < tiny {
		angle.X = up.Mul(-forward.Y).Yaw()
	}
	level := NewFrame(geom.Vec{}, angle.X, angle.Y, [2]float64{})
	if right := up.Dot(level.Right); math.Abs(right) > tiny || up.Dot(level.Up) < -tiny {
		angle.Z = math.Atan2(right, up.Dot(level.Up))
	}
	return angle
}

// Turning returns the turn from one view to another, in degrees: to the right, upwards and in roll.
func Turning(from, to Pose) (right, up, roll float64) {
	turn := turnBetween(anglesOf(from.Look.Sub(from.Eye), from.Up), anglesOf(to.Look.Sub(to.Eye), to.Up)).Mul(1 / geom.Degree)
	return -turn.X, turn.Y, turn.Z
}

func turnBetween(from, to geom.Vec) geom.Vec {
	return geom.V(geom.WrapAngle(to.X-from.X), to.Y-from.Y, geom.WrapAngle(to.Z-from.Z))
}

// AimOffset returns where the aim is going, as turns from the pivot.
func (o *Operator) AimOffset() [2]float64 { return o.aim.offset }
