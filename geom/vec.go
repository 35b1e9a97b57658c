package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Degree is one degree in radians: 90*Degree is a right angle.
const Degree = math.Pi / 180

// Vec is a point or a direction, in metres. It is a struct because Go keeps
// arrays out of registers, which makes them several times slower.
type Vec struct{ X, Y, Z float64 }

// V returns the vector (x, y, z).
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Up returns the unit vector +Y.
func Up() Vec { return Vec{Y: 1} }

// Heading returns the level unit vector at a yaw in radians: 0 is +Z, and π/2 is +X.
func Heading(yaw float64) Vec {
	sin, cos := math.Sincos(yaw)
	return Vec{sin, 0, cos}
}

// Direction returns the unit vector at a yaw and a pitch above the horizon, in radians.
func Direction(yaw, pitch float64) Vec {
	sin, cos := math.Sincos(pitch)
	return Heading(yaw).Mul(cos).Add(Vec{Y: sin})
}

// FromMgl converts from mathgl's vector.
func FromMgl(v mgl64.Vec3) Vec { return Vec{v[0], v[1], v[2]} }

// Mgl converts to mathgl's vector.
func (a Vec) Mgl() mgl64.Vec3 { return mgl64.Vec3{a.X, a.Y, a.Z} }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// AddScaled returns a + s b.
func (a Vec) AddScaled(b Vec, s float64) Vec { return Vec{a.X + s*b.X, a.Y + s*b.Y, a.Z + s*b.Z} }

// Sub returns a − b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mul returns s a.
func (a Vec) Mul(s float64) Vec { return Vec{a.X * s, a.Y * s, a.Z * s} }

// Times multiplies component by component.
func (a Vec) Times(b Vec) Vec { return Vec{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }

// Dot returns the scalar product.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross returns the right-handed vector product.
func (a Vec) Cross(b Vec) Vec {
	return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Len returns the length.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Dist returns the distance between two points.
func (a Vec) Dist(b Vec) float64 { return a.Sub(b).Len() }

// Unit returns a at length 1. The zero vector stays zero.
func (a Vec) Unit() Vec {
	length := a.Len()
	if length == 0 {
		return Vec{}
	}
	return a.Mul(1 / length)
}

// Limit shortens a to the given length if it is longer.
func (a Vec) Limit(length float64) Vec {
	if squared := a.Dot(a); squared > length*length {
		return a.Mul(length / math.Sqrt(squared))
	}
	return a
}

// Lerp returns a at s = 0 and b at s = 1.
func (a Vec) Lerp(b Vec, s float64) Vec {
	return Vec{a.X + s*(b.X-a.X), a.Y + s*(b.Y-a.Y), a.Z + s*(b.Z-a.Z)}
}

// Min returns the lesser of each component.
func (a Vec) Min(b Vec) Vec { return Vec{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)} }

// Max returns the greater of each component.
func (a Vec) Max(b Vec) Vec { return Vec{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)} }

func (a Vec) abs() Vec { return Vec{math.Abs(a.X), math.Abs(a.Y), math.Abs(a.Z)} }

// Flat returns a without its height.
func (a Vec) Flat() Vec { return Vec{a.X, 0, a.Z} }

// Yaw returns a's bearing in radians: 0 is +Z, and π/2 is +X.
func (a Vec) Yaw() float64 { return math.Atan2(a.X, a.Z) }

// Pitch returns a's angle above the horizon, in radians.
func (a Vec) Pitch() float64 { return math.Atan2(a.Y, a.Flat().Len()) }

// Angle returns the angle between two directions, from 0 to π radians.
func (a Vec) Angle(b Vec) float64 { return math.Atan2(a.Cross(b).Len(), a.Dot(b)) }

// Finite reports whether no component is NaN or infinite.
func (a Vec) Finite() bool { return a.X*0+a.Y*0+a.Z*0 == 0 }

// WrapAngle brings an angle in radians into [−π, π].
func WrapAngle(angle float64) float64 {
	return angle - 2*math.Pi*math.RoundToEven(angle/(2*math.Pi))
}
