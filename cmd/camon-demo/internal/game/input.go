package game

import (
	"math"

	"camon/camera"
	"camon/geom"
)

// Input is all that the user does in one step. It is what a recording holds,
// so the JSON names are part of that format. The zero value does nothing.
type Input struct {
	Walk float64 `json:"walk,omitzero"` // from −1, back, to 1, forward
	Turn float64 `json:"turn,omitzero"` // from −1, right, to 1, left
	Run  bool    `json:"run,omitzero"`

	Camera   CameraInput `json:"camera,omitzero"`
	Commands []Command   `json:"commands,omitempty"` // carried out in order, before anything moves
}

// CameraInput is how far the user moves the camera in one step: amounts, not rates.
type CameraInput struct {
	OrbitRight float64 `json:"orbitRight,omitzero"` // degrees that the eye goes round, towards its own right
	OrbitUp    float64 `json:"orbitUp,omitzero"`    // degrees
	AimRight   float64 `json:"aimRight,omitzero"`   // degrees that the view turns
	AimUp      float64 `json:"aimUp,omitzero"`      // degrees
	Dolly      float64 `json:"dolly,omitzero"`      // metres forward

	// The rest move the free camera only.
	SlideRight float64 `json:"slideRight,omitzero"` // metres
	SlideUp    float64 `json:"slideUp,omitzero"`    // metres
	Roll       float64 `json:"roll,omitzero"`       // degrees clockwise
	Zoom       float64 `json:"zoom,omitzero"`       // degrees taken off the field of view
}

// cleaned returns the input with every number finite and in its range.
func (in Input) cleaned() Input {
	const farthest = 1000 // degrees or metres in one step
	limit := func(x *float64, greatest float64) {
		if *x = min(max(*x, -greatest), greatest); math.IsNaN(*x) {
			*x = 0
		}
	}
	limit(&in.Walk, 1)
	limit(&in.Turn, 1)
	c := &in.Camera
	for _, x := range [...]*float64{&c.OrbitRight, &c.OrbitUp, &c.AimRight, &c.AimUp, &c.Dolly, &c.SlideRight, &c.SlideUp, &c.Roll, &c.Zoom} {
		limit(x, farthest)
	}
	return in
}

// steers reports whether the user is moving the hero or the camera.
func (in Input) steers() bool { return in.Walk != 0 || in.Turn != 0 || in.Camera != CameraInput{} }

// rates returns the input as a driver takes it, for a camera that is now at a pose.
func (c CameraInput) rates(pose camera.Pose, free bool) camera.Input {
	const nearest = 1.0 // m; a dolly is a share of the distance, but not of less than this
	in := camera.Input{
		OrbitRight: c.OrbitRight / Tick, OrbitUp: c.OrbitUp / Tick,
		TurnRight: c.AimRight / Tick, TurnUp: c.AimUp / Tick,
	}
	if free {
		in.Move, in.Roll, in.Zoom = geom.V(c.SlideRight, c.SlideUp, c.Dolly).Mul(1/Tick), c.Roll/Tick, c.Zoom/Tick
	} else {
		in.Dolly = c.Dolly / Tick / max(pose.Eye.Dist(pose.Look), nearest)
	}
	return in
}
