package graphics

import (
	"camon/geom"
)

// VecAt reads a vector from an array of 3 numbers each.
func VecAt[T float32 | float64](values []T, i int) geom.Vec {
	v := values[3*i:][:3]
	return geom.V(float64(v[0]), float64(v[1]), float64(v[2]))
}

// QuatAt reads a rotation from an array of 4 numbers each, and normalises it.
func QuatAt[T float32 | float64](values []T, i int) geom.Quat {
	v := values[4*i:][:4]
	return geom.Quat{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2]), W: float64(v[3])}.Unit()
}

// AffineAt reads a 4×4 matrix that is stored column by column.
func AffineAt[T float32 | float64](values []T, i int) geom.Affine {
	m := values[16*i:]
	return geom.Affine{X: VecAt(m, 0), Y: VecAt(m[4:], 0), Z: VecAt(m[8:], 0), Origin: VecAt(m[12:], 0)}
}
