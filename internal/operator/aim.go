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
	levelLag        = 0.25               // s, twice over, in which a rolled horizon comes level
	glanceLag       = 0.35               // s in which the user's turn is undone
	poleZone        = 0.12               // sine of the angle from straight up or down at which yaw is half free
)

// aim is the look-at particle. It lives on a sphere round the eye, as yaw and
// pitch, so it cannot fall into the eye or tilt the horizon.
type aim struct {
	angle, rate     [2]float64
	roll, rollAhead float64
	glance          [2]float64 // the user's turn from the shot's aim
	offset          [2]float64 // where the aim is going, from the pivot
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
	bearing = Mix(bearing, 1, Ramp(level, poleZone, 3*poleZone))
	feed := geom.V(-following[0]*bearing*drift.Dot(frame.Right)/max(level, poleZone), following[1]*drift.Dot(frame.Up), 0)

	yaw := geom.WrapAngle(direction.Yaw() - o.aim.angle[0])
	ahead := level * Mix(max(math.Cos(yaw), 0), 1, bearing)
	if o.goal.Yaw.Firm && !o.goal.Stationed {
		yaw = Mix(geom.WrapAngle(o.poleYaw+math.Pi-o.aim.angle[0]), yaw, bearing)
	} else {
		yaw *= bearing
	}
	attention := 1 - Ramp(o.emerging, 0, emergeSeconds/2)
	o.aim.turn(geom.V(yaw, math.Atan2(direction.Y, ahead)-o.aim.angle[1], 0), feed.Mul(attention), aimRate*attention)
}

// chooseOffset settles the aim's place between the shot and the user. It
// returns 1 for an axis that must follow the pivot, and 0 for one at rest.
func (o *Operator) chooseOffset(frame *Frame, composition *Composition, forward geom.Vec) (following [2]float64) {
	present := frame.AnglesTo(forward)
	for axis, want := range composition.Want {
		glance := &o.aim.glance[axis]
		if *glance += o.hand.turn[axis] * Tick; !composition.Free {
			*glance = Mix(Ease(*glance, 0, glanceLag), *glance, o.hand.turnGrip.share())
		}
		rest := want.Clamp(present[axis] - *glance)
		if rest != present[axis]-*glance || want.Width() == 0 {
			following[axis] = 1
		}
		keep := composition.Keep[axis]
		o.aim.offset[axis] = keep.Clamp(rest + *glance)
		// What the frame's edge refuses of the user's turn is not stored up.
		*glance = Interval{min(*glance, 0), max(*glance, 0)}.Clamp(o.aim.offset[axis] - keep.Clamp(rest))
	}
	return following
}

// turn advances by a tick towards a place that lies at the given error at the
// tick's end, and moves at the feed's rates. X is yaw, and Y pitch.
func (a *aim) turn(err, feed geom.Vec, rate float64) {
	accelerate := func(turned, turning geom.Vec, early float64) geom.Vec {
		wanted := feed.AddScaled(err.AddScaled(feed, -early).Sub(turned), rate).Limit(aimSpeed)
		// The pitch slows for the pole, which it must not pass.
		pitch := a.angle[1] + turned.Y
		wanted.Y = Clamp(wanted.Y, aimRate*(-steepest-pitch), aimRate*(steepest-pitch))
		return wanted.Sub(turning).Mul(1 / aimLag).Limit(aimAcceleration)
	}
	turned, turning := rk4(geom.Vec{}, geom.V(a.rate[0], a.rate[1], 0), Tick, Tick, accelerate)
	a.angle = [2]float64{a.angle[0] + turned.X, Clamp(a.angle[1]+turned.Y, -steepest, steepest)}
	a.rate = [2]float64{turning.X, turning.Y}

	const level = 1e-6 // radians
	a.rollAhead = Ease(a.rollAhead, 0, levelLag)
	if a.roll = Ease(a.roll, a.rollAhead, levelLag); math.Abs(a.roll) < level {
		a.roll = 0
	}
}

// set takes the angles of a pose, at rest.
func (a *aim) set(forward, up geom.Vec) {
	const vertical = 1e-6
	*a = aim{angle: [2]float64{forward.Yaw(), forward.Pitch()}}
	if forward.Flat().Len() < vertical {
		a.angle[0] = up.Mul(-forward.Y).Yaw()
	}
	view := NewFrame(geom.Vec{}, a.angle[0], a.angle[1], [2]float64{})
	if right, above := up.Dot(view.Right), up.Dot(view.Up); math.Hypot(right, above) > vertical {
		a.roll = math.Atan2(right, above)
	}
	a.rollAhead = a.roll
}

// AimOffset returns where the aim is going, as turns from the pivot.
func (o *Operator) AimOffset() [2]float64 { return o.aim.offset }
