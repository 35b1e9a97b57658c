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

	Visibility     *Visibility
	ProjectionSize *ProjectionSize
	ViewAngle      *ViewAngle
	ScreenPosition *ScreenPosition
	Distance       *Limits // from the eye to the subject's centre
	Height         *Limits // of the eye above the subject's feet
	Relations      []Relation
}

// Part is a portion of an upright subject's box, by a person's proportions.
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
	// constraint; the default is 1. [Visibility] and [Limits] are bounds, not
	// wishes: they hold fully from 1 up, and give way in proportion below it.
	Weight float64

	// Tolerance is the error that is let stand, in the constraint's own unit.
	Tolerance float64
}

// Visibility asks for a share of the subject to be in the frame and unhidden.
// Its tolerance is a share too, and none by default.
type Visibility struct {
	// Fraction is from 0 to 1. Under 1 the frame crops the subject by that
	// much: from below if it is alone, else from its outer side. 0 keeps it out.
	Fraction float64
	Strength
}

// ProjectionSize asks for the subject's size on screen: the larger of its
// width ÷ the frame's and its height ÷ the frame's. The tolerance is a share of
// Size, up to 1; the default is 0.01.
type ProjectionSize struct {
	Size float64 // from 0.001 to 10
	Strength
}

// ViewAngle asks for the side from which the subject is seen. The tolerance is
// in degrees, up to 180; the default is 0.5.
type ViewAngle struct {
	Horizontal float64 // degrees, ±360: 0 is its front, 90 its right, 180 its back
	Vertical   float64 // degrees above it, ±90
	Strength
}

// ScreenPosition asks for the subject's place in the frame. The tolerance is a
// dead zone, as a share of the frame up to 0.5: within it the aim rests. There
// is none by default.
type ScreenPosition struct {
	X, Y float64 // of its middle: 0, 0 is the top left corner and 1, 1 the bottom right

	// Lead moves the place back from where the subject faces, to leave it room
	// to look or walk into, by up to this share of the frame's width (0 to 0.5).
	Lead float64
	Strength
}

// Limits keep a length between two bounds, in metres. Use an infinity for no
// bound. The tolerance is in metres, and none by default.
type Limits struct {
	Min, Max float64
	Strength
}

// Relation asks for the subject to be on one side of another subject of the
// profile. It is met from at least 20° inside the half circle of viewpoints
// where it is true, less the tolerance: degrees up to 180, and none by default.
type Relation struct {
	Side  Side
	Other string
	Strength
}

// Side is where one subject appears, seen against another.
type Side int

// The sides of a [Relation].
const (
	LeftOf Side = iota
	RightOf
	InFrontOf
)

// clone returns a copy that shares no memory with p.
func (p Profile) clone() Profile {
	p.Subjects = slices.Clone(p.Subjects)
	for i := range p.Subjects {
		s := &p.Subjects[i]
		s.Visibility, s.ProjectionSize, s.ViewAngle = copied(s.Visibility), copied(s.ProjectionSize), copied(s.ViewAngle)
		s.ScreenPosition, s.Distance, s.Height = copied(s.ScreenPosition), copied(s.Distance), copied(s.Height)
		s.Relations = slices.Clone(s.Relations)
	}
	return p
}

func copied[T any](constraint *T) *T {
	if constraint == nil {
		return nil
	}
	return new(*constraint)
}
