package subject

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Facing is which way a subject faces and travels. A ball has no front, so one
// that tumbles is taken to face where it goes.
type Facing struct {
	Yaw, Spin float64 // in radians, and per second
	Course    float64 // the yaw of its travel; of its front, until it has moved
	Tumbling  bool

	Up    geom.Vec // the box's, at the last tick
	Swing float64  // how fast that has lately turned, other than nose first, in radians a second
}

const (
	travelling = 0.5 // m/s; slower than this, a subject keeps the course that it had

	tumbles, calm = 70 * geom.Degree, 10 * geom.Degree // swings per second
	swingLag      = 0.15                               // s
	spinLag       = 0.06                               // s
)

func (f *Facing) start(s Sample) {
	yaw := heading(s.Part.Rotation)
	*f = Facing{Yaw: yaw, Course: yaw, Up: s.Whole.Rotation.Rotate(geom.Up())}
}

// follow advances by a tick. It is the whole that tumbles, and the part that faces.
func (f *Facing) follow(s Sample, velocity geom.Vec, size float64) {
	_, up, forward := s.Whole.Rotation.Axes()
	moving := velocity.Flat().Len() > travelling*size
	if moving {
		f.Course = velocity.Yaw()
	}
	// A plane that loops or rolls goes where it points, and a head that nods goes nowhere.
	swing := up.Dist(f.Up) / calc.Tick * calc.Ramp(forward.Dot(velocity.Unit()), 0.98, 0.9)
	if !moving && !f.Tumbling {
		swing = 0
	}
	f.Up, f.Swing = up, calc.Ease(f.Swing, swing, swingLag)
	const upright = 0.9 // a cosine
	f.Tumbling = f.Swing > tumbles && up.Y < upright || f.Tumbling && (f.Swing > calm || up.Y < upright)

	yaw := f.Course
	if !f.Tumbling {
		yaw = heading(s.Part.Rotation)
	}
	f.Yaw, f.Spin = yaw, calc.Ease(f.Spin, geom.WrapAngle(yaw-f.Yaw)/calc.Tick, spinLag)
}

// heading returns the yaw of a front, or of the back of the head where the front is straight up or down.
func heading(rotation geom.Quat) float64 {
	_, up, forward := rotation.Axes()
	const vertical = 1e-6
	if forward.Flat().Len() < vertical {
		return up.Mul(-math.Copysign(1, forward.Y)).Yaw()
	}
	return forward.Yaw()
}
