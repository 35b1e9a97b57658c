package geom

import "math"

// Quat is a rotation as a unit quaternion, in glTF's order. The zero value is
// no rotation.
type Quat struct{ X, Y, Z, W float64 }

// AxisAngle returns the right-handed rotation about a unit axis, in radians.
func AxisAngle(axis Vec, angle float64) Quat {
	sin, cos := math.Sincos(angle / 2)
	return Quat{axis.X * sin, axis.Y * sin, axis.Z * sin, cos}
}

// YawRotation returns the rotation about +Y that takes +Z to Heading(yaw).
func YawRotation(yaw float64) Quat { return AxisAngle(Up(), yaw) }

// FromAxes returns the rotation that takes +X, +Y and +Z to three
// orthonormal, right-handed axes.
func FromAxes(x, y, z Vec) Quat {
	// Each case is four times the quaternion times its largest component.
	switch trace := x.X + y.Y + z.Z; {
	case trace > 0:
		return Quat{y.Z - z.Y, z.X - x.Z, x.Y - y.X, 1 + trace}.Unit()
	case x.X >= y.Y && x.X >= z.Z:
		return Quat{1 + x.X - y.Y - z.Z, x.Y + y.X, z.X + x.Z, y.Z - z.Y}.Unit()
	case y.Y >= z.Z:
		return Quat{x.Y + y.X, 1 - x.X + y.Y - z.Z, y.Z + z.Y, z.X - x.Z}.Unit()
	default:
		return Quat{z.X + x.Z, y.Z + z.Y, 1 - x.X - y.Y + z.Z, x.Y - y.X}.Unit()
	}
}

// Unit returns q at length 1.
func (q Quat) Unit() Quat {
	length := math.Sqrt(q.Dot(q))
	if length == 0 {
		return Quat{W: 1}
	}
	return Quat{q.X / length, q.Y / length, q.Z / length, q.W / length}
}

// Dot returns the cosine of half the angle between two rotations, up to sign.
func (q Quat) Dot(r Quat) float64 { return q.X*r.X + q.Y*r.Y + q.Z*r.Z + q.W*r.W }

// Inverse returns the rotation that undoes q.
func (q Quat) Inverse() Quat { return Quat{-q.X, -q.Y, -q.Z, q.W} }

// Mul returns the rotation r followed by q.
func (q Quat) Mul(r Quat) Quat {
	q, r = q.explicit(), r.explicit()
	return Quat{
		q.W*r.X + q.X*r.W + q.Y*r.Z - q.Z*r.Y,
		q.W*r.Y - q.X*r.Z + q.Y*r.W + q.Z*r.X,
		q.W*r.Z + q.X*r.Y - q.Y*r.X + q.Z*r.W,
		q.W*r.W - q.X*r.X - q.Y*r.Y - q.Z*r.Z,
	}
}

// Rotate returns v turned by q.
func (q Quat) Rotate(v Vec) Vec {
	axis := Vec{q.X, q.Y, q.Z}
	twice := axis.Cross(v).Mul(2)
	return v.AddScaled(twice, q.W).Add(axis.Cross(twice))
}

// Axes returns where q takes +X, +Y and +Z.
func (q Quat) Axes() (x, y, z Vec) {
	xx, yy, zz := 2*q.X*q.X, 2*q.Y*q.Y, 2*q.Z*q.Z
	xy, xz, yz := 2*q.X*q.Y, 2*q.X*q.Z, 2*q.Y*q.Z
	wx, wy, wz := 2*q.W*q.X, 2*q.W*q.Y, 2*q.W*q.Z
	return Vec{1 - yy - zz, xy + wz, xz - wy}, Vec{xy - wz, 1 - xx - zz, yz + wx}, Vec{xz + wy, yz - wx, 1 - xx - yy}
}

// Slerp turns from q at s = 0 to r at s = 1, evenly and by the shorter way.
func (q Quat) Slerp(r Quat, s float64) Quat {
	q, r = q.explicit(), r.explicit()
	cos := q.Dot(r)
	from, to := 1-s, s
	// Within 3.6° a straight blend is off by under 0.001°, and needs no trigonometry.
	if math.Abs(cos) < 0.9995 {
		angle := math.Acos(math.Abs(cos))
		from, to = math.Sin(from*angle), math.Sin(to*angle)
	}
	if cos < 0 {
		to = -to
	}
	return Quat{from*q.X + to*r.X, from*q.Y + to*r.Y, from*q.Z + to*r.Z, from*q.W + to*r.W}.Unit()
}

// explicit spells the zero value out, for the formulas that need W = 1.
func (q Quat) explicit() Quat {
	if q == (Quat{}) {
		return Quat{W: 1}
	}
	return q
}
