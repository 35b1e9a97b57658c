package apf

import (
	"cmp"
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// ViewAngle asks for the side from which the subject is seen. The tolerance is
// in degrees, up to 180; the default is 0.5.
type ViewAngle struct {
	Horizontal float64 // degrees, ±360: 0 is its front, 90 its right, 180 its back
	Vertical   float64 // degrees above it, ±90
	Strength
	Frame AngleFrame // whose front and above those are

	// SeePast raises the angle for a tall subject, until the ground shows over it from this many metres beyond it. Zero is off.
	SeePast float64
}

// AngleFrame says what a [ViewAngle] is measured from.
type AngleFrame int

// The frames of a view angle.
const (
	OwnFrame    AngleFrame = iota // the subject's, as it turns and tilts
	WorldFrame                    // the front is +Z; a lone subject is then filmed from an [Arm], and the view never turns
	TravelFrame                   // the front is where the subject goes, on the level
	OthersFrame                   // the front is towards the other subjects, on the level
)

const (
	angleTolerance = 0.5 // degrees
	steepestPast   = 60 * geom.Degree
)

// A view angle is two terms.
type (
	horizontalAngle ViewAngle
	verticalAngle   ViewAngle
)

func (a *horizontalAngle) Read(s *Sighting) Reading {
	m, tolerance := s.member, cmp.Or(a.Tolerance, angleTolerance)
	err := calc.Dead(geom.WrapAngle(m.side.Yaw-s.toEye().Yaw()), tolerance*geom.Degree)
	// Towards the pole a horizontal error moves the eye less and less.
	r := Reading{Kind: KindHorizontal, Wanted: a.Horizontal, Potential: s.weight(a.Strength) * err * err * m.level * m.level}
	if s.explaining {
		r.Present, _ = viewAngle(m.facing, s.toEye())
		r.Present = a.Horizontal + math.Remainder(m.hand*r.Present-a.Horizontal, 360)
		r.Met = math.Abs(r.Present-r.Wanted) <= tolerance+angleSlack/max(math.Cos(a.Vertical*geom.Degree), 1e-3)
	}
	return r
}

func (a *verticalAngle) Read(s *Sighting) Reading {
	tolerance := cmp.Or(a.Tolerance, angleTolerance)
	err := calc.Dead(s.member.side.Pitch-s.toEye().Pitch(), tolerance*geom.Degree)
	r := Reading{Kind: KindVertical, Wanted: a.Vertical, Potential: s.weight(a.Strength) * err * err}
	if s.explaining {
		_, r.Present = viewAngle(s.member.facing, s.toEye())
		r.Met = math.Abs(r.Present-r.Wanted) <= tolerance+angleSlack
	}
	return r
}

// viewAngle returns the horizontal and the vertical angle, in degrees, of a way to an eye within a frame.
func viewAngle(frame geom.Quat, toEye geom.Vec) (horizontal, vertical float64) {
	local := frame.Inverse().Rotate(toEye)
	return -local.Yaw() / geom.Degree, local.Pitch() / geom.Degree
}

// findSide works out, for this tick, from which side of the world a subject is to be seen.
func (b *behavior) findSide(m *member) {
	m.spin = 0
	switch m.ViewAngle.Frame {
	case OwnFrame:
		m.facing = m.Box.Rotation
	case WorldFrame:
		m.facing = geom.Quat{}
	case TravelFrame:
		m.facing = geom.YawRotation(m.Course)
	case OthersFrame:
		b.faceOthers(m)
	}
	side := m.ownSide
	if beyond := m.ViewAngle.SeePast; beyond > 0 && b.distance > 0 {
		// The line from that ground over the far top edge meets the eye's circle round the subject's middle.
		half := m.Whole.Half
		slope := math.Atan2(2*half.Y, beyond)
		above := half.Y*math.Cos(slope) + half.Z*math.Sin(slope)
		side = geom.Direction(side.Yaw(), max(side.Pitch(), min(slope+math.Asin(min(above/b.distance, 1)), steepestPast)))
	}
	side = m.facing.Rotate(side.Times(geom.V(m.hand, 1, 1)))
	m.side, m.level = geom.Orbit{Yaw: side.Yaw(), Pitch: side.Pitch()}, side.Flat().Len()
}

// faceOthers turns a subject's frame to the rest of the cast. With nobody there it is its own.
func (b *behavior) faceOthers(m *member) {
	var way, velocity geom.Vec
	for _, other := range b.cast {
		way, velocity = way.Add(other.Box.Center.Sub(m.Box.Center)), velocity.Add(other.Velocity.Sub(m.Velocity))
	}
	if m.facing, way = m.Box.Rotation, way.Flat(); way != (geom.Vec{}) {
		// One who brushes past the others turns this frame too fast to follow.
		near := 2 * m.Whole.Half.Flat().Len()
		m.facing, m.spin = geom.YawRotation(way.Yaw()), way.Cross(velocity).Y/way.Dot(way)*calc.Ramp(way.Len(), near, 2*near)
	}
}

// ownSide returns the unit vector to the wanted side, in the angle's frame.
func (a *ViewAngle) ownSide() geom.Vec {
	const offPole = 89.9 // degrees; straight above, the wanted yaw would be lost
	return geom.Direction(-a.Horizontal*geom.Degree, calc.Clamp(a.Vertical, -offPole, offPole)*geom.Degree)
}
