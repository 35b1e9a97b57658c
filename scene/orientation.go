package scene

import (
	"fmt"

	"camon/scene/internal/anatomy"
)

// Axis is one of +x, -x, +y, -y, +z and -z. These are the scene's axes in the
// rest pose, turned with the yaw of the subject's node: whatever quarter turns
// an exporter has added, +y is up, and +z is where the node faces.
type Axis string

// Evidence is what told a subject's orientation.
type Evidence string

// The kinds of evidence, from the weakest.
const (
	FromNode     = Evidence(anatomy.FromNode)     // its node's axes, for want of any other
	FromWorld    = Evidence(anatomy.FromWorld)    // the same, but the node lies on its side, so the world said what is up
	FromTravel   = Evidence(anatomy.FromTravel)   // the way that its clips carry it
	FromSkeleton = Evidence(anatomy.FromSkeleton) // its left and right, toes, head and tail
	FromUser     = Evidence(anatomy.FromUser)     // [Options], or the node's extras
)

// Orientation says which way up a subject is taken to be, and which way it faces.
type Orientation struct {
	Up, Front Axis
	Evidence  Evidence
}

// Notice returns a sentence for the user if the subject was found to differ from
// its node's axes, and otherwise "".
func (o Orientation) Notice(subject string) string {
	if o.Evidence == FromUser || o.Evidence != FromWorld && o.Up == "+y" && o.Front == "+z" {
		return ""
	}
	reason := "going by its " + string(o.Evidence)
	if o.Evidence == FromWorld {
		reason = "though its node lies on its side"
	}
	return fmt.Sprintf("%s is taken to face %s with %s up, %s", subject, o.Front, o.Up, reason)
}

// Orientation returns what was found of a subject's up and front.
func (s *Scene) Orientation(subject string) (Orientation, bool) {
	found, ok := s.find(subject, 0)
	if !ok {
		return Orientation{}, false
	}
	o := found.in.model.Orientation(found.node)
	return Orientation{Axis(o.Up), Axis(o.Front), Evidence(o.Evidence)}, true
}
