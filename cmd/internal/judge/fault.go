package judge

import (
	"cmp"
	"strings"

	"camon/geom"
	"camon/scene"
)

// Flaw is what is wrong with a picture.
type Flaw uint8

// The flaws of a speaker's face, and then those of the frame.
const (
	Flawless Flaw = iota
	Hidden
	TurnedAway
	OutOfFrame
	TooSmall
	Blocked // something before the subjects fills most of the frame
	MostlyWall
	Unseen // one of the shot's subjects is not in sight
)

// Fault is a stretch of a film with one flaw.
type Fault struct {
	Flaw
	Start, End float64 // seconds, of its first tick and its last
	Who        string  // whose flaw it is, unless it is the frame's
	By         string  // what is in the way at the start, if it has a name
}

// String describes the fault, without its times.
func (f Fault) String() string {
	by := cmp.Or(f.By, "the set")
	switch f.Flaw {
	case Hidden:
		return f.Who + " speaks, hidden by " + by
	case TurnedAway:
		return f.Who + " speaks, turned away"
	case OutOfFrame:
		return f.Who + " speaks, with the face out of frame"
	case TooSmall:
		return f.Who + " speaks, too far away to see"
	case Blocked:
		return "the frame is mostly " + by + ", in front of the subject"
	case MostlyWall:
		return "the frame is mostly wall"
	case Unseen:
		return cmp.Or(f.Who, "the subject") + " is not in sight"
	default:
		return ""
	}
}

// The limits of a picture that works.
const (
	leastFace      = 0.75 // of it, in frame and unhidden
	leastBody      = 0.5
	leastFill      = 1e-4 // of the frame: ten pixels across in 1280 × 720
	mostForeground = 0.5
	mostWall       = 0.9 // a good shot indoors can have two thirds of wall behind its subject
)

// Shows reports whether a viewer can follow the subject: half of it is visible, or it fills half of the frame.
func (s Showing) Shows() bool {
	return s.Visible() >= leastBody && s.Fill >= leastFill || s.Fill >= leastBody
}

// Shows reports whether a viewer can watch the face.
func (f Face) Shows() bool { return f.flaw() == Flawless }

func (f Face) flaw() Flaw {
	switch {
	case f.turned:
		return TurnedAway
	case f.InFrame < leastFace && f.Fill < leastBody:
		return OutOfFrame
	case f.Unhidden < leastFace:
		return Hidden
	case f.Fill < leastFill:
		return TooSmall
	}
	return Flawless
}

func (f Frame) flaw() Flaw {
	switch {
	case f.Foreground > mostForeground:
		return Blocked
	case f.Wall > mostWall:
		return MostlyWall
	}
	return Flawless
}

// nameOf names the character that a surface is of, or else the nearest named node.
func nameOf(world *scene.Scene, tag geom.Tag) (name string) {
	for _, listing := range world.Subjects() { // parents come before their children
		if body, _ := world.Subject(listing.Name); body.Tags.Holds(tag) {
			if name = listing.Name; listing.Kind == scene.Character {
				break
			}
		}
	}
	return name
}

// ownName returns the name of the subject that an alias, such as @hero, stands for. Any other name is its own.
func ownName(world *scene.Scene, name string) string {
	if meant, ok := world.Subject(name); ok && strings.HasPrefix(name, "@") {
		return cmp.Or(nameOf(world, meant.Tags.First), name)
	}
	return name
}
