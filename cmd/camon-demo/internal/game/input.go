package game

import (
	"math"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
)

// Input is all that the user does in one step. It is what a recording holds,
// so the JSON names are part of that format. The zero value does nothing.
type Input struct {
	// Stick is the user's own way to move the hero. [Game.Step] plays it as Walk
	// and Turn under a classic camera, and as Move and Face under a player's.
	Stick Stick `json:"-"`

	Walk float64 `json:"walk,omitzero"` // from −1, back, to 1, forward
	Turn float64 `json:"turn,omitzero"` // from −1, right, to 1, left
	Move Heading `json:"move,omitzero"` // a length of 1 is a run
	Face Heading `json:"face,omitzero"` // zero faces the way that he moves
	Run  bool    `json:"run,omitzero"`
	Jump bool    `json:"jump,omitzero"` // the button is down

	Crouch bool `json:"crouch,omitzero"` // likewise

	Camera   CameraInput `json:"camera,omitzero"`
	Commands []Command   `json:"commands,omitempty"` // carried out in order, before anything moves
}

// Stick is a deflection of the movement keys or the left stick, each way from −1 to 1.
type Stick struct{ Right, Forward float64 }

// Heading is a level vector in the world.
type Heading struct {
	X float64 `json:"x"`
	Z float64 `json:"z"`
}

// headingOf rounds a vector, which keeps a recording's lines short.
func headingOf(v geom.Vec) Heading {
	const parts = 1e4
	return Heading{math.Round(v.X*parts) / parts, math.Round(v.Z*parts) / parts}
}

func (h Heading) vec() geom.Vec { return geom.V(h.X, 0, h.Z) }

// CameraInput is how far the user moves the camera in one step: amounts, not rates.
type CameraInput struct {
	OrbitRight float64 `json:"orbitRight,omitzero"` // degrees that the eye goes round, towards its own right
	OrbitUp    float64 `json:"orbitUp,omitzero"`    // degrees
	AimRight   float64 `json:"aimRight,omitzero"`   // degrees that the view turns
	AimUp      float64 `json:"aimUp,omitzero"`      // degrees
	LookRight  float64 `json:"lookRight,omitzero"`  // degrees that a captured mouse turns the view
	LookUp     float64 `json:"lookUp,omitzero"`     // degrees
	Dolly      float64 `json:"dolly,omitzero"`      // metres forward

	Held         bool `json:"held,omitzero"`         // a button holds the view where the user put it
	Aiming       bool `json:"aiming,omitzero"`       // the button for [AimProfile] is down
	SwapShoulder bool `json:"swapShoulder,omitzero"` // in this step

	Navigation Navigation `json:"navigation,omitzero"`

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
	for _, x := range [...]*float64{&in.Stick.Right, &in.Stick.Forward, &in.Walk, &in.Turn, &in.Move.X, &in.Move.Z, &in.Face.X, &in.Face.Z} {
		limit(x, 1)
	}
	c := &in.Camera
	for _, x := range [...]*float64{&c.OrbitRight, &c.OrbitUp, &c.AimRight, &c.AimUp, &c.LookRight, &c.LookUp, &c.Dolly, &c.SlideRight, &c.SlideUp, &c.Roll, &c.Zoom} {
		limit(x, farthest)
	}
	for _, x := range c.Navigation.numbers() {
		limit(x, farthest)
	}
	return in
}

// MovesHero reports whether the user is moving the hero.
func (in Input) MovesHero() bool {
	return in.Stick != Stick{} || in.Walk != 0 || in.Turn != 0 || in.Move != Heading{} || in.Jump || in.Crouch
}

// Repeats reports whether neither of two inputs has a command, and they ask for the same.
func (in Input) Repeats(last Input) bool {
	return len(in.Commands)+len(last.Commands) == 0 && in.intent() == last.intent() && in.Camera == last.Camera
}

func (in Input) intent() walker.Intent {
	return walker.Intent{Walk: in.Walk, Turn: in.Turn, Move: in.Move.vec(), Face: in.Face.vec(), Run: in.Run, Jump: in.Jump, Crouch: in.Crouch}
}

// Moves reports whether the user asks more of the camera than to hold still.
func (c CameraInput) Moves() bool { return c != CameraInput{Held: c.Held} }

// rates returns the input as a driver takes it, for a camera that is now at a pose.
func (c CameraInput) rates(pose camera.Pose, free bool) camera.Input {
	const nearest = 1.0 // m; a dolly is a share of the distance, but not of less than this
	in := camera.Input{
		OrbitRight: c.OrbitRight / Tick, OrbitUp: c.OrbitUp / Tick,
		TurnRight: c.AimRight / Tick, TurnUp: c.AimUp / Tick,
		LookRight: c.LookRight, LookUp: c.LookUp,
		Held: c.Held, SwapShoulder: c.SwapShoulder,
	}
	if c.Navigation.addTo(&in); free {
		in.Move, in.Roll, in.Zoom = geom.V(c.SlideRight, c.SlideUp, c.Dolly).Mul(1/Tick), c.Roll/Tick, c.Zoom/Tick
	} else {
		in.Dolly = c.Dolly / Tick / max(pose.Eye.Dist(pose.Look), nearest)
	}
	return in
}
