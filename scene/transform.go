package scene

import (
	"math"

	"camon/geom"
)

// trs is a transform in the form that can be animated.
type trs struct {
	translation geom.Vec
	rotation    geom.Quat
	scale       geom.Vec
}

func unmoved() trs { return trs{rotation: geom.Quat{W: 1}, scale: geom.V(1, 1, 1)} }

func (t *trs) affine() geom.Affine { return geom.TRS(t.translation, t.rotation, t.scale) }

// decompose is exact but for shear. It puts a mirror on X.
func decompose(a geom.Affine) trs {
	return trs{a.Origin, rotationOf(a), geom.V(math.Copysign(a.X.Len(), a.Determinant()), a.Y.Len(), a.Z.Len())}
}

// rotationOf returns the rotation that faces along a's +Z, with its +Y up.
func rotationOf(a geom.Affine) geom.Quat { return a.Rotation() }

// upright undoes the quarter turn by which exporters from Z-up programs lay a
// character's node on its face, and keeps its yaw and any slighter lean.
func upright(q geom.Quat) geom.Quat {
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

// facing returns the transform that, put inside a frame, turns it to the given
// rotation and takes its scale away.
func facing(frame geom.Affine, rotation geom.Quat) geom.Affine {
	return undo(linear(frame)).Mul(rigid(geom.Vec{}, rotation))
}

// undo returns the inverse of a transform, or the identity for one that flattens space.
func undo(a geom.Affine) geom.Affine {
	const flat = 1e-60 // a determinant whose inverse would overflow later products
	if inverse, ok := a.Inverse(); ok && math.Abs(a.Determinant()) >= flat {
		return inverse
	}
	return geom.Identity()
}

func linear(a geom.Affine) geom.Affine { return geom.Affine{X: a.X, Y: a.Y, Z: a.Z} }

func rigid(origin geom.Vec, rotation geom.Quat) geom.Affine {
	x, y, z := rotation.Axes()
	return geom.Affine{X: x, Y: y, Z: z, Origin: origin}
}

// boundsIn returns the bounds round bounds that are given in a frame.
func boundsIn(frame geom.Affine, bounds geom.Bounds) geom.Bounds { return bounds.Placed(frame) }

func longest(v geom.Vec) float64 { return max(v.X, v.Y, v.Z) }

func vecAt[T float32 | float64](values []T, i int) geom.Vec {
	v := values[3*i:][:3]
	return geom.V(float64(v[0]), float64(v[1]), float64(v[2]))
}

func quatAt[T float32 | float64](values []T, i int) geom.Quat {
	v := values[4*i:][:4]
	return geom.Quat{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2]), W: float64(v[3])}.Unit()
}

// affineAt reads a 4×4 matrix that is stored column by column.
func affineAt[T float32 | float64](values []T, i int) geom.Affine {
	m := values[16*i:]
	return geom.Affine{X: vecAt(m, 0), Y: vecAt(m[4:], 0), Z: vecAt(m[8:], 0), Origin: vecAt(m[12:], 0)}
}
