package geom

// Motion gives the velocity of each point of a thing. The zero value is rest.
type Motion struct{ field Affine }

// Sliding returns the motion of a thing that moves as one, in m/s: a lift.
func Sliding(velocity Vec) Motion { return Motion{Affine{Origin: velocity}} }

// Turning returns the motion of a thing that turns about a pivot: a door. The
// spin lies along the axis, right-handed, and its length is in radians a second.
func Turning(pivot, spin Vec) Motion {
	return Motion{Affine{spin.Cross(Vec{X: 1}), spin.Cross(Vec{Y: 1}), spin.Cross(Vec{Z: 1}), pivot.Cross(spin)}}
}

// MotionBetween returns the motion of a thing that took some seconds from one
// place to the one that it has now. With no time, as in a teleport, it is rest.
func MotionBetween(before, now Affine, seconds float64) Motion {
	if !(seconds > 0) || before == now {
		return Motion{}
	}
	toOwn, ok := now.Inverse()
	if !ok {
		return Motion{}
	}
	rate := func(from, to Vec) Vec { return to.Sub(from).Mul(1 / seconds) }
	change := Affine{rate(before.X, now.X), rate(before.Y, now.Y), rate(before.Z, now.Z), rate(before.Origin, now.Origin)}
	return Motion{change.Mul(toOwn)}
}

// At returns the velocity at a point, in m/s. One that is not finite, or is past
// all reason, counts as none.
func (m Motion) At(p Vec) Vec {
	if velocity := m.field.Apply(p); magnitude(velocity) < farthest {
		return velocity
	}
	return Vec{}
}
