package spatial

import (
	"math"

	"camon/geom"
)

// TRS is a transform in the form that can be animated.
type TRS struct {
	Translation geom.Vec
	Rotation    geom.Quat
	Scale       geom.Vec
}

// Unmoved returns the identity.
func Unmoved() TRS { return TRS{Rotation: geom.Quat{W: 1}, Scale: geom.V(1, 1, 1)} }

// Affine returns the transform that scales, then rotates, then translates.
func (t *TRS) Affine() geom.Affine { return geom.TRS(t.Translation, t.Rotation, t.Scale) }

// Decompose is exact but for shear. It puts a mirror on X.
func Decompose(a geom.Affine) TRS {
	return TRS{a.Origin, a.Rotation(), geom.V(math.Copysign(a.X.Len(), a.Determinant()), a.Y.Len(), a.Z.Len())}
}

// Upright undoes the quarter turn by which exporters from Z-up programs lay a
// character's node on its face, and keeps its yaw and any slighter lean.
func Upright(q geom.Quat) geom.Quat {
	x, y, z := q.Axes()
	switch {
	case math.Abs(z.Y) > max(math.Abs(x.Y), math.Abs(y.Y)):
		return q.Mul(geom.AxisAngle(geom.Vec{X: 1}, math.Copysign(math.Pi/2, z.Y)))
	case math.Abs(x.Y) > math.Abs(y.Y):
		return q.Mul(geom.AxisAngle(geom.Vec{Z: 1}, math.Copysign(math.Pi/2, -x.Y)))
	case y.Y < 0:
		return q.Mul(geom.AxisAngle(geom.Vec{X: 1}, math.Pi))
	}
	return q
}

// Facing returns the transform that, put inside a frame, turns it to the given
// rotation and takes its scale away.
func Facing(frame geom.Affine, rotation geom.Quat) geom.Affine {
	return Undo(linear(frame)).Mul(Rigid(geom.Vec{}, rotation))
}

// Undo returns the inverse of a transform, or the identity for one that flattens space.
func Undo(a geom.Affine) geom.Affine {
	const flat = 1e-60 // a determinant whose inverse would overflow later products
	if inverse, ok := a.Inverse(); ok && math.Abs(a.Determinant()) >= flat {
		return inverse
	}
	return geom.Identity()
}

func linear(a geom.Affine) geom.Affine { return geom.Affine{X: a.X, Y: a.Y, Z: a.Z} }

// Rigid returns a frame with no scale.
func Rigid(origin geom.Vec, rotation geom.Quat) geom.Affine {
	x, y, z := rotation.Axes()
	return geom.Affine{X: x, Y: y, Z: z, Origin: origin}
}

// Longest returns a vector's greatest component.
func Longest(v geom.Vec) float64 { return max(v.X, v.Y, v.Z) }

// Flatten takes away what a vector has along a unit one.
func Flatten(v, along geom.Vec) geom.Vec { return v.AddScaled(along, -v.Dot(along)) }
