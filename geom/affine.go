package geom

// Affine is a transform given by where it takes the three axes and the origin.
// Unlike a rotation, it can scale, shear and mirror.
type Affine struct{ X, Y, Z, Origin Vec }

// Identity returns the transform that changes nothing.
func Identity() Affine { return Affine{X: Vec{X: 1}, Y: Vec{Y: 1}, Z: Vec{Z: 1}} }

// TRS returns the transform that scales, then rotates, then translates.
func TRS(translation Vec, rotation Quat, scale Vec) Affine {
	x, y, z := rotation.Axes()
	return Affine{x.Mul(scale.X), y.Mul(scale.Y), z.Mul(scale.Z), translation}
}

// Vector transforms a direction, which the origin does not move.
func (a Affine) Vector(v Vec) Vec { return a.vector(v) }

// Point transforms a point.
func (a Affine) Point(p Vec) Vec { return a.Apply(p) }

func (a *Affine) vector(v Vec) Vec {
	return Vec{
		a.X.X*v.X + a.Y.X*v.Y + a.Z.X*v.Z,
		a.X.Y*v.X + a.Y.Y*v.Y + a.Z.Y*v.Z,
		a.X.Z*v.X + a.Y.Z*v.Y + a.Z.Z*v.Z,
	}
}

// Apply is [Affine.Point] for a transform that has an address. To copy one costs as much as to apply it.
func (a *Affine) Apply(p Vec) Vec { return a.vector(p).Add(a.Origin) }

// Mul returns the transform b followed by a.
func (a Affine) Mul(b Affine) (product Affine) {
	product.SetProduct(&a, &b)
	return product
}

// SetProduct is [Affine.Mul] with no copies. The receiver must not be the outer transform.
func (a *Affine) SetProduct(outer, inner *Affine) {
	a.X = outer.vector(inner.X)
	a.Y = outer.vector(inner.Y)
	a.Z = outer.vector(inner.Z)
	a.Origin = outer.Apply(inner.Origin)
}

// Determinant returns the factor on volumes, which is negative for a mirror.
func (a Affine) Determinant() float64 { return a.X.Dot(a.Y.Cross(a.Z)) }

// Rotation returns the rotation that faces along a's +Z, with its +Y up.
func (a Affine) Rotation() Quat {
	z := a.Z.Unit()
	x := a.Y.Cross(z).Unit()
	if x == (Vec{}) || !x.Finite() {
		return Quat{W: 1}
	}
	return FromAxes(x, z.Cross(x), z)
}

// Inverse returns the transform that undoes a, or false if a flattens space.
func (a Affine) Inverse() (Affine, bool) {
	scale := 1 / a.Determinant()
	p, q, r := a.Y.Cross(a.Z).Mul(scale), a.Z.Cross(a.X).Mul(scale), a.X.Cross(a.Y).Mul(scale)
	inverse := Affine{X: Vec{p.X, q.X, r.X}, Y: Vec{p.Y, q.Y, r.Y}, Z: Vec{p.Z, q.Z, r.Z}}
	inverse.Origin = inverse.Vector(a.Origin).Mul(-1)
	return inverse, inverse.Origin.Finite()
}
