package model

import "camon/geom"

// Rotation rolls about +Z, then pitches about +X (which tips +Y forward to +Z),
// then yaws about +Y.
func Rotation(pitch, yaw, roll float64) geom.Quat {
	return geom.YawRotation(yaw * geom.Degree).
		Mul(geom.AxisAngle(geom.Vec{X: 1}, pitch*geom.Degree)).
		Mul(geom.AxisAngle(geom.Vec{Z: 1}, roll*geom.Degree))
}

// Transformed keeps faces pointing outwards, under a mirror too.
func (m Mesh) Transformed(a geom.Affine) Mesh {
	cofactors := geom.Affine{X: a.Y.Cross(a.Z), Y: a.Z.Cross(a.X), Z: a.X.Cross(a.Y)}
	moved := m.EachVertex(func(v *Vertex) {
		v.At = a.Point(v.At)
		v.Normal = cofactors.Vector(v.Normal).Mul(a.Determinant()).Unit()
	})
	if a.Determinant() < 0 {
		return moved.Flipped()
	}
	return moved
}

// Moved shifts the mesh.
func (m Mesh) Moved(x, y, z float64) Mesh {
	return m.Transformed(geom.TRS(geom.V(x, y, z), geom.Quat{}, geom.V(1, 1, 1)))
}

// Scaled stretches the mesh from the origin.
func (m Mesh) Scaled(x, y, z float64) Mesh {
	return m.Transformed(geom.TRS(geom.Vec{}, geom.Quat{}, geom.V(x, y, z)))
}

// Rotated turns the mesh about the origin by a [Rotation].
func (m Mesh) Rotated(pitch, yaw, roll float64) Mesh {
	return m.Transformed(geom.TRS(geom.Vec{}, Rotation(pitch, yaw, roll), geom.V(1, 1, 1)))
}

// Turned turns the mesh about +Y.
func (m Mesh) Turned(yaw float64) Mesh { return m.Rotated(0, yaw, 0) }

// Mirrored swaps +X and −X.
func (m Mesh) Mirrored() Mesh { return m.Scaled(-1, 1, 1) }

// Paired adds the mirror image.
func (m Mesh) Paired() Mesh { return Join(m, m.Mirrored()) }

// Around returns count copies, evenly turned about +Y.
func (m Mesh) Around(count int) Mesh {
	var all Mesh
	for i := range count {
		all = append(all, m.Turned(360*float64(i)/float64(count))...)
	}
	return all
}

// Repeated returns count copies, each a step on from the last.
func (m Mesh) Repeated(count int, step geom.Vec) Mesh {
	var all Mesh
	for i := range count {
		shift := step.Mul(float64(i))
		all = append(all, m.Moved(shift.X, shift.Y, shift.Z)...)
	}
	return all
}
