package camera

import (
	"camon/geom"
	"camon/internal/calc"
)

// World is all that a camera knows of a game: its subjects and its obstacles.
// A [Stage] is one, and so is a loaded glTF scene.
type World interface {
	Subjects
	geom.Obstacles
}

// Subjects finds what is to be filmed.
type Subjects interface {
	// Subject returns the named subject as it is now, or false if it is not
	// in the world. A name that comes to mean another subject should come with
	// other tags, or the change is taken for a teleport.
	Subject(name string) (geom.Body, bool)
}

// Anatomy is a [World] that knows where the parts of its subjects are. Without
// it a part is a slice of the subject's box.
type Anatomy interface {
	// Part returns the box round a part of a subject: "whole", "head", "shoulders",
	// "torso" or "legs". It faces as the body does, or with gaze as the part itself does.
	Part(subject, part string, gaze bool) (geom.Box, bool)
}

// Driver is any way to drive a camera.
type Driver interface {
	// Update advances by dt seconds and returns the pose. Call it once a
	// frame, after the world has moved. A dt that is not positive advances
	// nothing. One over a quarter of a second counts as that, but the user's
	// turn is made for all of it.
	Update(dt float64, in Input) Pose
}

// Rig is a driver that finds its own way into its shot. The classic cameras
// and the potential field controller are rigs.
type Rig interface {
	Driver

	// Place starts the camera at rest from a pose, or from the nearest clear
	// place if that is in a wall or a subject.
	Place(pose Pose)

	// Resume takes over a moving camera, with no break in its velocity.
	Resume(from Motion)

	// Shift tells the camera that its subjects, or the whole world, have been
	// moved by an offset. The picture stays as it was.
	Shift(offset geom.Vec)

	// Reset forgets the past: the next pose is the rig's best shot, at once.
	Reset()

	// Status explains the latest pose.
	Status() Status
}

// ShotReporter is a driver that plays several shots, and can tell which is in
// use. Tracks, reports, exports and timelines all go by what it says.
type ShotReporter interface {
	// ShotInUse names the shot of the latest pose, and gives its age: the
	// seconds since it was due to open. An age that falls is a new shot, even
	// under the same name. It allocates nothing.
	ShotInUse() (name string, age float64)
}

// ShotInUse asks a driver that is a [ShotReporter]. For any other it returns no name.
func ShotInUse(driver Driver) (name string, age float64) {
	if reporter, ok := driver.(ShotReporter); ok {
		return reporter.ShotInUse()
	}
	return "", 0
}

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

	// Focus names who has the floor, for any director that is filming. It outranks what that was told itself.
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

// Motion is a pose and how fast it is changing.
type Motion struct {
	Pose                    Pose
	Velocity                geom.Vec // of the eye, in m/s
	TurnRight, TurnUp, Roll float64  // of the view, in °/s
	Up                      geom.Vec // as in [Input]
}

// turning returns the rates of its yaw, pitch and roll, in radians a second.
func (m Motion) turning() geom.Vec { return geom.V(-m.TurnRight, m.TurnUp, m.Roll).Mul(geom.Degree) }

// Status explains a rig's latest pose.
type Status struct {
	// Missing and Invalid name a subject that is not in the world, and one
	// whose box is not finite. With no subject left, the pose holds.
	Missing, Invalid string

	// Hidden is the share of the main subject that obstacles hide, from 0 to 1.
	Hidden float64

	// Searching is set while the camera looks for a way to its shot. Route is
	// what is left of the way that it found; the next update overwrites it.
	Searching bool
	Route     []geom.Vec

	// Pull is the velocity that the shot asks of the eye, and Push is what
	// walls and sight lines add to it, in m/s.
	Pull, Push geom.Vec

	// Queries counts what the latest update asked of the obstacles.
	Queries int

	// Fade is how far to fade the main subject, because the eye is too near
	// it: from 0, not at all, to 1, where the eye may be inside it.
	Fade float64

	// Occluders is what is in the way of the subjects, for a game to fade. The next call overwrites it.
	Occluders []Occluder

	// Within is the tags of a subject that the eye may pass through, if any.
	Within geom.TagRange

	// Crosshair is the point that the line of view rests on, past the main subject:
	// the first solid surface, or a point 200 m away.
	Crosshair geom.Vec
}

// Occluder is a thing that hides some of a subject. Scenery with tag 0 is never one.
type Occluder struct {
	Tag    geom.Tag
	Weight float64 // how far to fade it: it eases to 1 while that is in the way, and back to 0
}
