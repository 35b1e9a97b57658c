// Package aim is the stage that turns the view. Its particle lives on a sphere
// round the eye, as yaw and pitch, so it cannot fall into the eye.
package aim

import (
	"math"

	"camon/camera/internal/motion"
	"camon/geom"
	"camon/internal/calc"
)

const (
	rate         = 8.0                // 1/s
	lag          = 1 / (4 * rate)     // s; critical damping
	acceleration = 1400 * geom.Degree // per second²; a jolt is 1,800°
	leastSpare   = acceleration / 2   // of that, however fast the view turns
	levelling    = 0.35               // of the rate, for a rolled horizon
	poleZone     = 0.25               // sine of the angle from straight up or down at which yaw is half free
	poleEdge     = 2.5 * poleZone     // and at which it is wholly bound
	steepest     = math.Pi / 2

	behind, farBehind = 8 * geom.Degree, 20 * geom.Degree // of the view, from its mark
)

// Particle is the direction of view.
type Particle struct {
	Angle, Rate geom.Vec // X is yaw, Y pitch and Z roll, within the horizon
	Horizon
}

// Mark is the low point of the aim's field at the end of a tick.
type Mark struct {
	Direction, Drift geom.Vec // a unit vector, and how fast it changes
	Roll             float64
	Speed            float64 // radians a second at which the view may turn
	Spurt            float64 // the factor on that for a view that falls behind a mark on the move

	// Near the pole a direction says little of the yaw. There the view takes
	// PoleYaw if it has one, and otherwise keeps its own.
	PoleYaw    float64
	HasPoleYaw bool
}

// Steep reports whether the mark is near enough to the pole for PoleYaw to count.
func (m *Mark) Steep() bool { return m.Direction.Flat().Len() < poleEdge }

// Follow advances by a tick towards a mark.
func (p *Particle) Follow(mark Mark) {
	direction, drift := p.local(mark.Direction, mark.Drift)
	level := direction.Flat().Len()
	bearing := level * level / (level*level + poleZone*poleZone)
	bearing = calc.Mix(bearing, 1, calc.Ramp(level, poleZone, poleEdge))
	right := geom.V(-direction.Z, 0, direction.X).Unit()
	feed := geom.V(-bearing*drift.Dot(right)/max(level, poleZone), drift.Dot(right.Cross(direction)), 0)

	yaw := geom.WrapAngle(direction.Yaw() - p.Angle.X)
	ahead := level
	if bearing < 1 {
		ahead *= calc.Mix(max(math.Cos(yaw), 0), 1, bearing)
	}
	atPole := 0.0
	if mark.HasPoleYaw {
		atPole = geom.WrapAngle(mark.PoleYaw - p.Angle.X)
	}
	roll := levelling * geom.WrapAngle(mark.Roll-p.Angle.Z)
	err := geom.V(calc.Mix(atPole, yaw, bearing), math.Atan2(direction.Y, ahead)-p.Angle.Y, roll)
	late := calc.Ramp(calc.Hypot(err.X*level, err.Y), behind, farBehind) * calc.Ramp(feed.Len(), 0, mark.Speed/2)
	p.turn(err, feed, rate, mark.Speed*calc.Mix(1, max(mark.Spurt, 1), late))
}

// Coast brings the view to rest.
func (p *Particle) Coast() { p.turn(geom.Vec{}, geom.Vec{}, 0, 0) }

// turn advances by a tick towards a place that lies at the given error at the
// tick's end, and moves at the feed's rates.
func (p *Particle) turn(err, feed geom.Vec, gain, speed float64) {
	accelerate := func(turned, turning geom.Vec, seconds float64) geom.Vec {
		wanted := feed.AddScaled(err.AddScaled(feed, seconds-calc.Tick).Sub(turned), gain).Limit(speed)
		// The pitch slows for the pole, which it must not pass.
		pitch := p.Angle.Y + turned.Y
		wanted.Y = calc.Clamp(wanted.Y, rate*(-steepest-pitch), rate*(steepest-pitch))
		// Towards the pole, yaw and roll turn about the same axis, and add up.
		change := wanted.Sub(turning).Mul(1 / lag)
		both := 2 * math.Abs(change.X*change.Z*pitch/steepest)
		most := spare(turning)
		return brake(change.Limit(most/math.Sqrt(1+both/max(change.Dot(change), 1))), pitch, turning.Y, most)
	}
	var turned geom.Vec
	turned, p.Rate = motion.RK4(geom.Vec{}, p.Rate, 0, calc.Tick, accelerate)
	p.Angle = p.Angle.Add(turned)
	p.Angle.Y = calc.Clamp(p.Angle.Y, -steepest, steepest)
}

// brake amends an acceleration so that the pitch can still stop short of the pole.
// The bound on its wanted rate does not see to that when the yaw takes most of the limit.
func brake(change geom.Vec, pitch, pitching, most float64) geom.Vec {
	const leastGap = 1e-4 // radians
	way := math.Copysign(1, pitching)
	needed := min(pitching*pitching/(2*max(steepest-way*pitch, leastGap)), most)
	if needed <= leastSpare || -way*change.Y >= needed {
		return change
	}
	rest := 1.0
	if math.Abs(change.Y) < needed {
		rest = math.Sqrt((most*most - needed*needed) / (most*most - change.Y*change.Y))
	}
	return geom.V(rest*change.X, -way*needed, rest*change.Z)
}

// spare returns the acceleration that a turning view may use. A view that yaws as it pitches
// swings the axis of its pitch, which is an acceleration too, at right angles to the others.
func spare(turning geom.Vec) float64 {
	const whole = 1700 * geom.Degree // per second²
	swing := turning.X * turning.Y
	return min(math.Sqrt(max(whole*whole-swing*swing, leastSpare*leastSpare)), acceleration)
}

// Frame returns the camera at an eye with some angles within a horizon, with no lens yet.
func Frame(eye, angle geom.Vec, horizon geom.Quat) geom.Frame {
	f := geom.NewFrame(eye, angle.X, angle.Y, [2]float64{})
	f.Lean(angle.Z)
	if horizon != (geom.Quat{}) {
		f.Right, f.Up, f.Forward, f.Zenith = horizon.Rotate(f.Right), horizon.Rotate(f.Up), horizon.Rotate(f.Forward), horizon.Rotate(f.Zenith)
	}
	return f
}

// AnglesOf returns the yaw, pitch and roll of a view.
func AnglesOf(forward, up geom.Vec) geom.Vec {
	const tiny = 1e-6
	angle := geom.V(forward.Yaw(), forward.Pitch(), 0)
	if forward.Unit().Flat().Len() < tiny {
		angle.X = up.Mul(-forward.Y).Yaw()
	}
	level := geom.NewFrame(geom.Vec{}, angle.X, angle.Y, [2]float64{})
	if right := up.Dot(level.Right); math.Abs(right) > tiny || up.Dot(level.Up) < -tiny {
		angle.Z = math.Atan2(right, up.Dot(level.Up))
	}
	return angle
}
