package apf

import "camon/geom"

// Kind tells the constraints apart in a [Reading].
type Kind int

// The kinds of reading. A view angle and a screen position give two each.
const (
	KindVisibility Kind = iota // a share
	KindSize                   // a share of the frame
	KindHorizontal             // degrees
	KindVertical               // degrees
	KindScreenX                // a share of the frame, from its left
	KindScreenY                // a share of the frame, from its top
	KindDistance               // metres
	KindHeight                 // metres
	KindLeftOf                 // degrees inside the half circle where it is true
	KindRightOf                // likewise
	KindInFrontOf              // likewise
	KindPitch                  // degrees
	KindOwn                    // a [Term] of your own, in its own unit

	// The camera's own terms are reported only while they are not 0. Present is their potential.
	KindHidden // obstacles hide a subject, or nearly do
	KindRoom   // the eye lacks room
	KindHabit  // the eye is not where the user left it

	absent Kind = -1 // the term has nothing to measure
)

// String returns a short label, such as "size".
func (k Kind) String() string {
	labels := [...]string{
		"visibility", "size", "horizontal angle", "vertical angle", "screen x", "screen y",
		"distance", "height", "left of", "right of", "in front of", "pitch", "own", "hidden", "room", "habit",
	}
	if k < 0 || int(k) >= len(labels) {
		return "unknown"
	}
	return labels[k]
}

// Reading says how one constraint stands.
type Reading struct {
	Subject string
	Kind    Kind
	Other   string // the other subject of a relation

	// Wanted is the allowed value nearest to Present, in the unit of the kind.
	// A horizontal angle is given within 180° of the wanted one.
	Wanted, Present float64

	// Met is set if the error is within the tolerance, or too small to see.
	Met bool

	// Potential is this term's part in the potential that the eye descends: 0
	// when it is met, and 1 when it is as bad as an error of a radian in angle.
	Potential float64
}

// Rect is a rectangle on screen, in shares of the frame from its top left corner.
type Rect struct{ Left, Top, Right, Bottom float64 }

// Guide sets a subject's box on screen beside what the profile wants of it.
type Guide struct {
	Subject string
	Box     geom.Box // the part being filmed, in the camera's own space
	InFront bool     // if not, it is partly behind the eye and Present means nothing

	Present  Rect
	Wanted   Rect // Present, at the wanted size and place
	DeadZone Rect // where its middle may rest; empty if there is none
}
