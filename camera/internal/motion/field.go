package motion

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Field is the velocity that is asked of the eye, near where it starts a tick.
type Field struct {
	Carry geom.Vec // of the frame that the goal is still in
	Own   geom.Vec // in that frame
	Gain  float64  // 1/s by which that fades as the eye gains on its goal
	Rate  float64  // 1/s at which the last of the way is closed
}

// at returns the velocity for an eye that has moved some way, some seconds into the tick.
func (f *Field) at(moved geom.Vec, seconds float64) geom.Vec {
	return f.Carry.Add(f.Own).AddScaled(moved.AddScaled(f.Carry, -seconds), -f.Gain)
}

// lag returns the eye's time constant, which is short enough for the rate not to overshoot.
func (f *Field) lag() float64 { return min(eyeLag, 1/(4*f.Rate)) }

// Mix returns the field a share of the way to another.
func (f *Field) Mix(to Field, s float64) Field {
	return Field{f.Carry.Lerp(to.Carry, s), f.Own.Lerp(to.Own, s), calc.Mix(f.Gain, to.Gain, s), f.Rate}
}

// Pace is how fast a field may take the eye.
type Pace struct {
	Rate    float64 // 1/s
	Nod     float64 // the share of that rate which the pitch has
	Speed   float64 // m/s
	Braking float64 // m/s² with which it plans to arrive
	Holding float64 // m/s² with which it can hold a circle
	Orbit   float64 // radians a second round the pivot
	Yaw     float64 // of which this many about the vertical
	Zoom    float64 // e-folds of distance a second
}

// speed returns the speed for a way still to go.
func (p Pace) speed(way float64) float64 {
	// The parabola of even braking, joined to the line of the last approach where their slopes agree.
	if joint := p.Braking / (p.Rate * p.Rate); way > joint {
		return min(math.Sqrt(p.Braking*(2*way-joint)), p.Speed)
	}
	return min(p.Rate*way, p.Speed)
}

// Straight returns the field that takes the eye a way, straight.
func Straight(way, carry geom.Vec, pace Pace) Field {
	field := Field{Carry: carry, Rate: pace.Rate}
	if length := way.Len(); length > 0 {
		field.Gain = pace.speed(length) / length
		field.Own = way.Mul(field.Gain)
	}
	return field
}

// Round returns the field that takes the eye from one orbit to another, in yaw,
// pitch and the logarithm of distance. The straight way could lead through the
// subject, and a great circle over its head. The goal circles at an angular velocity.
func Round(eye, goal geom.Orbit, carry, spin geom.Vec, pace Pace) Field {
	view := geom.NewFrame(geom.Vec{}, eye.Yaw+math.Pi, -eye.Pitch, [2]float64{})
	way := geom.V(geom.WrapAngle(goal.Yaw-eye.Yaw), goal.Pitch-eye.Pitch, math.Log(goal.Distance/eye.Distance))
	turn := geom.V(calc.Clamp(pace.Rate*way.X, -pace.Yaw, pace.Yaw)*view.Up.Y, pace.Nod*pace.Rate*way.Y, 0)
	// From afar the way in comes first: a turn costs less once the eye is near.
	turn = turn.Limit(pace.Orbit * min(1, 2*goal.Distance/eye.Distance))
	outward := calc.Clamp(pace.Rate*way.Z, -pace.Zoom, pace.Zoom)

	way.X *= view.Up.Y
	length := way.Len() * eye.Distance
	own := view.Right.Mul(turn.X).AddScaled(view.Up, turn.Y).AddScaled(view.Forward, -outward).Mul(eye.Distance).Limit(pace.speed(length))
	field := Field{Carry: carry, Rate: pace.Rate}
	if length > 0 {
		field.Gain = own.Len() / length
	}
	// An eye that has been flung out must not be given the speed of so wide a circle.
	own = own.AddScaled(spin.Cross(view.Forward), -min(eye.Distance, goal.Distance))
	// It circles no faster than its acceleration can hold it in. The lag would carry it outwards.
	circling := own.AddScaled(view.Forward, -own.Dot(view.Forward))
	held := circling.Limit(math.Sqrt(pace.Holding * eye.Distance))
	field.Own = own.Sub(circling).Add(held).AddScaled(view.Forward, field.lag()*held.Dot(held)/eye.Distance)
	return field
}
