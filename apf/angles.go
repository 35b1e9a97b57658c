package apf

import (
	"cmp"
	"math"

	"camon/geom"
	"camon/internal/operator"
)

// relationMargin is how far inside the half circle where a relation is true it counts as met.
const relationMargin = 20 * geom.Degree

// planAngles finds the yaw and pitch that best serve the view angles, the
// relations, the places on screen and the subjects' sight of each other.
func (s *shot) planAngles(goal *operator.Goal, at bearing, ideal *operator.Frame) {
	var turn [2]mean
	for _, m := range s.cast {
		if angle := m.ViewAngle; angle != nil {
			tolerance := cmp.Or(angle.Tolerance, angleTolerance) * geom.Degree
			for axis, err := range m.angleError(ideal.Eye) {
				turn[axis].add(operator.Dead(err, tolerance), m.weight(angle.Strength))
			}
		}
		for i, relation := range m.Relations {
			if m.others[i].track.Present {
				err := operator.Dead(m.relationError(i, at.yaw), math.Pi/2-relationMargin+relation.Tolerance*geom.Degree)
				turn[0].add(err, m.weight(relation.Strength)*operator.Ramp(math.Abs(err), 0, geom.Degree))
			}
		}
	}
	if len(s.cast) > 1 {
		s.spread(ideal, at, &turn)
		s.separate(ideal, at, &turn[0])
	} else {
		s.lift = 0
	}
	goal.Yaw = operator.Wish{Value: at.yaw + turn[0].value, Firm: turn[0].weight > 0}
	if turn[1].weight > 0 {
		goal.Pitch = operator.Firm(at.pitch + turn[1].value)
	}
}

// angleError returns the yaw and the pitch from an eye to the wanted side of the subject.
func (m *member) angleError(eye geom.Vec) [2]float64 {
	const offPole = 89.9 // degrees; straight above, the wanted yaw would be lost
	wanted := m.track.Box.Rotation.Rotate(geom.Direction(
		-m.ViewAngle.Horizontal*geom.Degree, operator.Clamp(m.ViewAngle.Vertical, -offPole, offPole)*geom.Degree))
	present := eye.Sub(m.track.Center)
	return [2]float64{geom.WrapAngle(wanted.Yaw() - present.Yaw()), wanted.Pitch() - present.Pitch()}
}

// viewAngle returns the horizontal and the vertical angle, in degrees, from which an eye sees a box.
func viewAngle(box geom.Box, eye geom.Vec) (horizontal, vertical float64) {
	local := box.Local(eye)
	return -local.Yaw() / geom.Degree, local.Pitch() / geom.Degree
}

// relationError returns the turn from a yaw to the middle of the half circle where a relation is true.
func (m *member) relationError(i int, yaw float64) float64 {
	middle := m.track.Center.Sub(m.others[i].track.Center).Yaw()
	middle += [...]float64{LeftOf: math.Pi / 2, RightOf: -math.Pi / 2, InFrontOf: 0}[m.Relations[i].Side]
	return geom.WrapAngle(middle - yaw)
}

// spread adds the orbit that parts or joins subjects on screen, where no aim
// alone can put each in its place: one damped step of least squares.
func (s *shot) spread(ideal *operator.Frame, at bearing, turn *[2]mean) {
	const (
		damping = 0.05             // of the squared slope; flat directions must not fling the eye
		boldest = 60 * geom.Degree // of a step
	)
	if !s.placed {
		return
	}
	for axis, across := range [...]geom.Vec{ideal.Right.Mul(ideal.Up.Y), ideal.Up} {
		var err, slope, product, square mean
		for _, m := range s.cast {
			want, weight := s.wish(m, ideal, axis)
			// How the subject's angle on screen changes as the eye orbits along this axis.
			offset := m.track.Center.Sub(at.pivot)
			side, depth := offset.Dot(across.Unit()), offset.Dot(ideal.Forward)
			change := across.Len() * (depth*(s.distance+depth) + side*side) / (side*side + (s.distance+depth)*(s.distance+depth))
			err.add(-want.Clamp(0), weight)
			slope.add(change, weight)
			product.add(-want.Clamp(0)*change, weight)
			square.add(change*change, weight)
		}
		variance := square.value - slope.value*slope.value
		step := (product.value - err.value*slope.value) / (variance + damping)
		if variance > 1e-9 {
			turn[axis].add(operator.Clamp(step, -boldest, boldest), err.weight*variance/(variance+damping))
		}
	}
}
