package camera

import (
	"math"

	"camon/camera/internal/aim"
	"camon/geom"
)

// Pose is a camera at one moment: all that a renderer needs.
type Pose struct {
	Eye  geom.Vec // where the camera is
	Look geom.Vec // a point on the line of view: the middle of the picture, unless the lens is shifted
	Up   geom.Vec // towards the top of the picture; zero means +Y
	Lens Lens

	// Cut is set on the first pose after a jump. Do not interpolate or blur
	// between it and the pose before.
	Cut bool

	// Steered is set if the user turned the view in this update.
	Steered bool
}

// nowhere is what a camera shows before it has had anything to film.
var nowhere = Pose{Look: geom.Vec{Z: DefaultNear}, Up: geom.Up(), Lens: Lens{}.orDefault()}

// angles returns the yaw, pitch and roll, in radians.
func (p Pose) angles() geom.Vec { return aim.AnglesOf(p.Look.Sub(p.Eye), p.Up) }

// shows reports whether two poses give the same picture, to well within a pixel.
func (p Pose) shows(other Pose) bool {
	const unseen = 1e-4 // radians
	return p.Eye.Dist(other.Eye) <= unseen*p.Eye.Dist(p.Look) && p.Lens.orDefault() == other.Lens.orDefault() &&
		math.Abs(p.Rotation().Dot(other.Rotation())) > math.Cos(unseen/2)
}

// Oriented returns a pose in the free form: an eye and a rotation. As in glTF,
// the camera looks along its own −Z, and its +Y is up.
func Oriented(eye geom.Vec, rotation geom.Quat, lens Lens) Pose {
	_, up, back := rotation.Axes()
	return Pose{Eye: eye, Look: eye.Sub(back), Up: up, Lens: lens}
}

// Rotation returns the pose's orientation, as [Oriented] takes it.
func (p Pose) Rotation() geom.Quat {
	right, up, forward := p.Axes()
	return geom.FromAxes(right, up, forward.Mul(-1))
}

// Axes returns the picture's right and up, and the direction of view. They are
// orthonormal even where Look is at the eye or Up lies along the view.
func (p Pose) Axes() (right, up, forward geom.Vec) {
	const parallel = 1e-9 // sine of the angle under which two directions give no plane
	forward = p.Look.Sub(p.Eye).Unit()
	if forward == (geom.Vec{}) {
		forward = geom.V(0, 0, -1)
	}
	for _, above := range [...]geom.Vec{p.Up.Unit(), geom.Up(), {Z: math.Copysign(1, forward.Y)}} {
		if right = forward.Cross(above); right.Len() > parallel {
			break
		}
	}
	right = right.Unit()
	return right, right.Cross(forward), forward
}

// Lean returns how far the camera leans to its right from a level horizon, in
// degrees within ±180. Straight up or down there is no horizon, and it is 0.
func (p Pose) Lean() float64 {
	const vertical = 1e-6 // sine of the angle from the pole
	right, up, forward := p.Axes()
	if forward.Flat().Len() < vertical {
		return 0
	}
	return math.Atan2(-right.Y, up.Y) / geom.Degree
}

// Blend returns the pose a share s of the way from a to b, moving straight and
// turning evenly. It knows nothing of walls: use it between frames, and a
// [Director] between shots. Across a cut it holds a until s reaches 1.
func Blend(a, b Pose, s float64) Pose {
	if s >= 1 {
		return b
	}
	if s <= 0 || b.Cut {
		return a
	}
	reach := (1-s)*a.Look.Dist(a.Eye) + s*b.Look.Dist(b.Eye)
	pose := Oriented(a.Eye.Lerp(b.Eye, s), a.Rotation().Slerp(b.Rotation(), s), a.Lens.blend(b.Lens, s, reach))
	if reach > 0 {
		pose.Look = pose.Eye.Lerp(pose.Look, reach)
	}
	return pose
}

// wrapped returns three angles, each within half a turn of 0.
func wrapped(angle geom.Vec) geom.Vec {
	return geom.V(geom.WrapAngle(angle.X), geom.WrapAngle(angle.Y), geom.WrapAngle(angle.Z))
}
