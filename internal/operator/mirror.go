package operator

import "camon/geom"

// The types of this file have the same fields as their namesakes in package
// camera, which documents them, so that one converts to the other.

// Lens mirrors camera.Lens.
type Lens struct {
	FOV, Near float64
	Shift     [2]float64
	Roll      float64
}

// Pose mirrors camera.Pose.
type Pose struct {
	Eye, Look, Up geom.Vec
	Lens          Lens
	Cut           bool
}

// Input mirrors camera.Input.
type Input struct {
	OrbitRight, OrbitUp float64
	TurnRight, TurnUp   float64
	Dolly               float64
	Move                geom.Vec
	Roll, Zoom          float64
	Aspect              float64
}

// Motion mirrors camera.Motion.
type Motion struct {
	Pose                    Pose
	Velocity                geom.Vec
	TurnRight, TurnUp, Roll float64
}

// Status mirrors camera.Status.
type Status struct {
	Missing, Invalid string
	Hidden           float64
	Searching        bool
	Route            []geom.Vec
	Pull, Push       geom.Vec
	Queries          int
}

// World mirrors camera.World.
type World interface {
	Subject(name string) (geom.Body, bool)
	geom.Obstacles
}
