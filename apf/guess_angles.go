package apf

import (
	"cmp"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

// guessAngles finds the yaw and pitch that best serve the view angles, the
// relations and the places on screen: the weighted mean of the turns that they ask for.
func (b *behavior) guessAngles(wish *camera.Wish, ideal *geom.Frame) {
	var turn [2]mean
	for _, m := range b.cast {
		if angle := m.ViewAngle; angle != nil {
			from, weight := ideal.ToEye(m.Box.Center), m.weight(angle.Strength)
			tolerance := cmp.Or(angle.Tolerance, angleTolerance) * geom.Degree
			turn[0].add(calc.Dead(geom.WrapAngle(m.side.Yaw-from.Yaw()), tolerance), weight)
			turn[1].add(calc.Dead(m.side.Pitch-from.Pitch(), tolerance), weight)
		}
		for i := range m.relations {
			if relation := &m.relations[i]; relation.other.Present {
				_, err := relation.turn(m, wish.Orbit.Yaw)
				turn[0].add(err, m.weight(relation.Strength)*calc.Ramp(math.Abs(err), 0, geom.Degree))
			}
		}
	}
	if len(b.cast) > 1 {
		b.spread(ideal, &turn)
	}
	wish.Orbit.Yaw, wish.Orbit.Pitch = wish.Orbit.Yaw+turn[0].value, wish.Orbit.Pitch+turn[1].value
	wish.Loose.Yaw, wish.Loose.Pitch = turn[0].weight == 0, turn[1].weight == 0
}

// spread adds the orbit that parts or joins subjects on screen, where no aim
// alone can put each in its place: one damped step of least squares.
func (b *behavior) spread(ideal *geom.Frame, turn *[2]mean) {
	const (
		damping = 0.05             // of the squared slope; flat directions must not fling the eye
		boldest = 60 * geom.Degree // of a step
	)
	if !b.placed {
		return
	}
	for axis, across := range [...]geom.Vec{ideal.Right.Mul(ideal.Up.Y), ideal.Up} {
		var err, slope, product, square mean
		for _, m := range b.cast {
			if m.ScreenPosition == nil && m.fraction == 1 {
				continue // to centre it would lower no potential, and the eye would creep for ever
			}
			want, weight := b.wish(m, ideal, axis)
			// How the subject's angle on screen changes as the eye orbits along this axis.
			offset := m.Box.Center.Sub(b.pivot)
			side, depth := offset.Dot(across.Unit()), offset.Dot(ideal.Forward)
			change := across.Len() * (depth*(b.distance+depth) + side*side) / (side*side + (b.distance+depth)*(b.distance+depth))
			err.add(-want.Clamp(0), weight)
			slope.add(change, weight)
			product.add(-want.Clamp(0)*change, weight)
			square.add(change*change, weight)
		}
		variance := square.value - slope.value*slope.value
		step := (product.value - err.value*slope.value) / (variance + damping)
		if variance > 1e-9 {
			turn[axis].add(calc.Clamp(step, -boldest, boldest), err.weight*variance/(variance+damping))
		}
	}
}

// limitPitch turns the limits on height and pitch into the wish's.
func (b *behavior) limitPitch(wish *camera.Wish) {
	wish.Pitches = geom.Anything()
	narrow := func(low, high float64) {
		wish.Pitches = geom.Interval{Min: max(wish.Pitches.Min, low), Max: min(wish.Pitches.Max, high)}
	}
	for _, m := range b.cast {
		if m.Pitch != nil {
			own := m.Pitch.softened(wish.Orbit.Pitch / geom.Degree)
			narrow(own.Min*geom.Degree, own.Max*geom.Degree)
		}
		if m.Height != nil {
			pivot := b.pivot.Y - m.Feet
			own := m.Height.softened(pivot + b.distance*math.Sin(wish.Orbit.Pitch))
			pitch := func(height float64) float64 { return math.Asin(calc.Clamp((height-pivot)/b.distance, -1, 1)) }
			narrow(pitch(own.Min), pitch(own.Max))
		}
	}
	if wish.Pitches == (geom.Interval{}) {
		wish.Pitches.Max = math.SmallestNonzeroFloat64 // zero would be no bound
	}
}
