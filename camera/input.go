package camera

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Input is what the user asks of the camera during one update, as rates for a stick and as
// movements for a mouse. The zero value asks for nothing.
//
// An orbit or a turn happens in full in that same update. Whatever of a turn or
// a look would take the subject out of the frame, or all of
// it under a profile that leaves the bearing to the user, carries the eye round instead.
type Input struct {
	OrbitRight, OrbitUp float64 // carry the eye round the subject, in °/s; to the right turns the view left
	TurnRight, TurnUp   float64 // turn the view, in °/s
	Dolly               float64 // move in; 1 shrinks the distance, or an orthographic picture, e-fold each second

	// These count whatever dt is, so they work in a pause, in slow motion and in a hitch.
	LookRight, LookUp float64 // turn the view, in degrees
	Wheel             float64 // move in; 1 shrinks the distance e-fold

	// Only a [Viewer] and a [Strategy] camera heed these. A place in the frame runs from −1 to 1, rightwards
	// and upwards, so zero is the middle: leave it so while the pointer is elsewhere.
	PointerX, PointerY float64 // where the pointer is now
	DragRight, DragUp  float64 // how far it has come in this update with the button for a pan down, whatever dt is
	PanRight, PanUp    float64 // keys or a stick, from −1 to 1
	Fit                bool    // go back to the target, or to the box; set it for one update

	// Only the free camera heeds these three.
	Move geom.Vec // along the camera's right, up and forward, in m/s
	Roll float64  // lean to the right, in °/s
	Zoom float64  // narrow the field of view, in °/s; see [Pose.Zoom]

	// Aspect is the frame's width ÷ height. Zero means [DefaultAspect].
	Aspect float64

	// Up is which way is up for this camera, where gravity changes. The camera turns to it with no jolt. Zero is the world's.
	Up geom.Vec

	// Focus names who is speaking, for any director that is filming. It overrides what that was told itself.
	Focus string

	// Action names two who fight or chase, or one who acts alone, in the same way.
	Action [2]string

	Held         bool // the user's button is down, so the shot does not take the view back
	SwapShoulder bool // go over to the other shoulder; set it for one update

	intercom *intercom
}

// Idle reports whether the user asks for nothing.
func (in Input) Idle() bool {
	return in == Input{PointerX: in.PointerX, PointerY: in.PointerY, Aspect: in.Aspect, Up: in.Up, Focus: in.Focus, Action: in.Action, intercom: in.intercom}
}

// Turn returns the degrees by which the view is to turn, to the right and upwards, in an update of dt seconds.
func (in Input) Turn(dt float64) (right, up float64) {
	dt = calc.Gesture(dt)
	return rate(in.TurnRight)*dt + rate(in.LookRight), rate(in.TurnUp)*dt + rate(in.LookUp)
}

// turns reports whether the user turns the view in such an update, or carries it round.
func (in Input) turns(dt float64) bool {
	return in.LookRight != 0 || in.LookUp != 0 || dt > 0 && (in.OrbitRight != 0 || in.OrbitUp != 0 || in.TurnRight != 0 || in.TurnUp != 0)
}

// rate returns one of the user's rates, or 0 if it is not a sane number.
func rate(value float64) float64 {
	const absurd = 1e6
	if math.Abs(value) < absurd {
		return value
	}
	return 0
}
