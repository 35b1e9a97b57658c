package camera

import (
	"camon/geom"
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

// Motion is a pose and how fast it is changing.
type Motion struct {
	Pose                    Pose
	Velocity                geom.Vec // of the eye, in m/s
	TurnRight, TurnUp, Roll float64  // of the view, in °/s
	Up                      geom.Vec // as in [Input]
}

// turning returns the rates of its yaw, pitch and roll, in radians a second.
func (m Motion) turning() geom.Vec { return geom.V(-m.TurnRight, m.TurnUp, m.Roll).Mul(geom.Degree) }
