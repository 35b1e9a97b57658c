package apf

import (
	"math"

	"camon/geom"
	"camon/internal/operator"
)

// PositionPotential samples the eye's field: how badly a camera at a point,
// aimed as well as it can be, would meet the profile. It is 0 where every
// constraint is met, and 1 in a wall or with no subject to film.
func (c *Controller) PositionPotential(eye geom.Vec) float64 {
	if !c.op.Started() || c.op.Lead == nil {
		return 1
	}
	s := &c.shot
	pivot, _ := s.gather()
	frame := c.op.View().Toward(eye, pivot.Sub(eye))
	view := frame.Toward(eye, frame.Turned(s.compose(&frame).Best()))

	middleSeen := func(m *member, eye geom.Vec) float64 {
		if s.sees(m, eye, m.track.Center) {
			return 1
		}
		return 0
	}
	sum, importance := 0.0, 0.0
	s.read(&view, middleSeen, func(_ Reading, potential float64) { sum += potential })
	for _, m := range s.cast {
		importance += m.Importance
	}
	return operator.Mix(saturate(math.Sqrt(sum/importance)), 1, c.op.Crowding(eye))
}

// AimPotential samples the aim's field: how badly the camera, from where it is,
// would meet the profile if it looked at a point. It is 0 where the aim may
// rest, and nears 1 as it turns from the subjects.
func (c *Controller) AimPotential(look geom.Vec) float64 {
	const halfway = 40 * geom.Degree // the error at which the potential is a half
	if !c.op.Started() || c.op.Lead == nil {
		return 1
	}
	eye := c.op.Eye
	pivot, _ := c.shot.gather()
	frame := c.op.View().Toward(eye, pivot.Sub(eye))
	composition := c.shot.Compose(&frame)
	direction := look.Sub(eye)
	turns := frame.AnglesTo(direction)
	for axis, want := range composition.Want {
		turns[axis] = composition.Keep[axis].Clamp(want.Clamp(turns[axis]))
	}
	return saturate(direction.Angle(frame.Turned(turns)) / halfway)
}

// saturate maps an error to [0, 1), with 1 to a half.
func saturate(err float64) float64 { return 1 - math.Exp2(-err) }
