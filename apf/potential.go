package apf

import (
	"math"

	"camon/geom"
)

// PositionPotential samples the potential that the eye descends, brought into the
// range from 0 to 1 for drawing. It is 0 where every constraint is met, a half for an
// error of a radian, and 1 in a wall or with no subject to film.
func (c *Controller) PositionPotential(eye geom.Vec) float64 {
	if !c.attend() {
		return 1
	}
	const solid = 400 // the potential of a place with no room at all
	if potential := c.carrier.PotentialAt(eye).Total(); potential < solid {
		return saturate(math.Sqrt(potential))
	}
	return 1
}

// AimPotential samples the aim's field: how badly the camera, from where it is,
// would meet the profile if it looked at a point. It is 0 where the aim may
// rest, and nears 1 as it turns from the subjects.
func (c *Controller) AimPotential(look geom.Vec) float64 {
	const halfway = 40 * geom.Degree // the error at which the potential is a half
	if !c.attend() {
		return 1
	}
	b := &c.behavior
	eye := b.situation.View.Eye
	frame := b.situation.View.Toward(eye, b.pivot.Sub(eye))
	composition := b.Compose(b.situation, &frame)
	direction := b.situation.Local(look).Sub(eye)
	turns := frame.TurnsTo(direction)
	for axis, want := range composition.Want {
		turns[axis] = composition.Keep[axis].Clamp(want.Clamp(turns[axis]))
	}
	return saturate(direction.Angle(frame.Turned(turns)) / halfway)
}

// saturate maps an error to [0, 1), with 1 to a half.
func saturate(err float64) float64 { return 1 - math.Exp2(-err) }
