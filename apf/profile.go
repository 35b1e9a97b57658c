package apf

import (
	"slices"

	"camon/camera"
)

// Profile says what a shot should show. A zero number means its default, and
// a nil constraint leaves that freedom to the user.
type Profile struct {
	Name string
	Lens camera.Lens

	// Speed scales the Runge-Kutta step, from 0.05 to 10; the default is 1.
	// Iterations is the number of steps in a tick, from 1, the default, to 16.
	// The camera converges Speed × Iterations times as fast; past 2 it can jolt.
	Speed      float64
	Iterations int

	// OcclusionThreshold is the share of a subject that may be hidden before
	// the camera moves, from 0.01, which dodges every post, to 1, which dodges
	// nothing. The default is 0.5.
	OcclusionThreshold float64

	// Subjects holds from 1 to [MaxSubjects] subjects.
	Subjects []Subject

	// Arm puts the eye on an arm, as a player's camera is; nil lets it seek its own place.
	Arm *Arm

	// Bank is the share of the main subject's tilt that the horizon takes, from
	// 0, which keeps it level, to 1, which rolls and loops with a plane.
	Bank float64

	// OwnUp takes the first subject's own up for the camera's, as for one who walks on walls or round a planet.
	OwnUp bool

	// Limits bound the camera's own moves.
	Limits camera.Limits
}

// Arm holds the eye on a bearing from the main subject, looking along it. With no
// [ViewAngle] the bearing is the user's, and nothing else turns it. Walls only
// shorten the arm, if need be until the subject has to fade.
type Arm struct {
	// Right and Up move the arm's root from the subject's centre to a shoulder, in metres within ±100.
	Right, Up float64

	// RecenterRate turns the view to behind a subject that travels, at up to 360°/s,
	// once the user has been idle for RecenterDelay, up to 600 s. Zero is off.
	RecenterDelay, RecenterRate float64

	// Crosshair keeps the middle of the view on the same point when a wall or a
	// change of shoulder moves the eye.
	Crosshair bool
}

// MaxSubjects is the most subjects that a profile can have.
const MaxSubjects = 64

// Subject is one thing to film, and what is asked of it.
type Subject struct {
	Name string // as the world knows it
	Part Part   // what the constraints measure

	// Importance weighs this subject's constraints against the others', from
	// 0.001 to 1000; the default is 1. It never trades visibility away.
	Importance float64

	// Optional is for one who comes and goes: a status does not call him missing, unless he is the first.
	Optional bool

	Visibility     *Visibility
	ProjectionSize *ProjectionSize
	ViewAngle      *ViewAngle
	ScreenPosition *ScreenPosition
	Distance       *Range // from the eye to the subject's centre
	Height         *Range // of the eye above the subject's feet
	Relations      []Relation
	Pitch          *Range // of the eye above the subject's centre, in degrees
	Terms          []Term // constraints of your own

	// Gaze takes the view angle from where the part itself faces, and not the
	// body, in a world that is a [camera.Anatomy].
	Gaze bool
}

// Part is a portion of a subject. Unless the world is a [camera.Anatomy], it is
// a slice of the subject's box, by a person's proportions.
type Part int

// The parts of a subject.
const (
	Whole     Part = iota
	Head           // the top sixth
	Shoulders      // the top third
	Torso          // the top half
	Legs           // the bottom half
)

// Strength is how firmly a constraint is held.
type Strength struct {
	// Weight, from 0.001 to 1000, multiplies the subject's importance for this
	// constraint; the default is 1. [Visibility] and [Range] are bounds, not
	// wishes: they hold fully from 1 up, and give way in proportion below it.
	Weight float64

	// Tolerance is the error that is let stand, in the constraint's own unit.
	Tolerance float64
}

// clone returns a copy that shares no memory with p.
func (p Profile) clone() Profile {
	p.Subjects, p.Arm = slices.Clone(p.Subjects), copied(p.Arm)
	for i := range p.Subjects {
		s := &p.Subjects[i]
		s.Visibility, s.ProjectionSize, s.ViewAngle = copied(s.Visibility), copied(s.ProjectionSize), copied(s.ViewAngle)
		s.ScreenPosition, s.Distance, s.Height = copied(s.ScreenPosition), copied(s.Distance), copied(s.Height)
		s.Relations, s.Terms, s.Pitch = slices.Clone(s.Relations), slices.Clone(s.Terms), copied(s.Pitch)
	}
	return p
}

func copied[T any](constraint *T) *T {
	if constraint == nil {
		return nil
	}
	return new(*constraint)
}
