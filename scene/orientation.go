package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"camon/geom"
)

// Axis is one of +x, -x, +y, -y, +z and -z. These are the scene's axes in the
// rest pose, turned with the yaw of the subject's node: whatever quarter turns
// an exporter has added, +y is up, and +z is where the node faces.
type Axis string

var (
	axes       = []Axis{"+z", "-z", "+x", "-x", "+y", "-y"}
	directions = []geom.Vec{{Z: 1}, {Z: -1}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}}
)

// parseAxis also takes "Z", and a typeset minus.
func parseAxis(text string) (Axis, error) {
	plain := strings.ToLower(strings.ReplaceAll(strings.TrimSpace(text), "−", "-"))
	for _, axis := range axes {
		if string(axis) == plain || string(axis) == "+"+plain {
			return axis, nil
		}
	}
	return "", fmt.Errorf("%q is not one of +x, -x, +y, -y, +z and -z", text)
}

func (a Axis) direction() geom.Vec { return directions[slices.Index(axes, a)] }

func nearestAxis(v geom.Vec) Axis {
	nearest := 0
	for i, d := range directions {
		if d.Dot(v) > directions[nearest].Dot(v) {
			nearest = i
		}
	}
	return axes[nearest]
}

// Evidence is what told a subject's orientation.
type Evidence string

// The kinds of evidence, from the weakest.
const (
	FromNode     Evidence = "node"     // its node's axes, for want of any other
	FromWorld    Evidence = "world"    // the same, but the node lies on its side, so the world said what is up
	FromTravel   Evidence = "travel"   // the way that its clips carry it
	FromSkeleton Evidence = "skeleton" // its left and right, toes, head and tail
	FromUser     Evidence = "given"    // [Options], or the node's extras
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
	return found.in.model.shape(found.node).orientation, true
}

// stance is an orientation in the making: two directions, in the axes of [Axis].
type stance struct {
	up, front geom.Vec
	evidence  Evidence
}

// newStance returns the axes of those names for a node's frame, and the stance that they suggest.
func newStance(frame geom.Affine) (geom.Quat, stance) {
	own := rotationOf(frame)
	level, s := upright(own), stance{up: geom.Up(), evidence: FromNode}
	if level != own {
		s.evidence = FromWorld
	}
	return level, s
}

// snap is how far off an axis a direction may be and still mean it: a pose is never quite square.
const snap = 25 * geom.Degree

// face takes a direction for the front, if it is not up or down.
func (s *stance) face(direction geom.Vec, evidence Evidence) {
	const least = 0.5 // of its length
	front := flatten(direction, s.up)
	if !(front.Len() > least*direction.Len()) {
		return
	}
	if axis := nearestAxis(front).direction(); front.Angle(axis) < snap {
		s.front, s.evidence = axis, evidence
	} else if evidence == FromSkeleton { // nothing is modelled askew, but a root joint can be turned
		s.front, s.evidence = front.Unit(), evidence
	}
}

func (s *stance) obey(t told) {
	if t.up != "" {
		s.up, s.evidence = t.up.direction(), FromUser
	}
	if t.front != "" {
		s.face(t.front.direction(), FromUser)
	}
}

// rotation gives a front that is not known the place that +z has once up is turned to +y.
func (s stance) rotation() geom.Quat {
	front := flatten(s.front, s.up).Unit()
	if front == (geom.Vec{}) {
		front = geom.V(0, -s.up.Z, 1-math.Abs(s.up.Z))
	}
	return geom.FromAxes(s.up.Cross(front), s.up, front)
}

func (s stance) orientation() Orientation {
	return Orientation{nearestAxis(s.up), nearestAxis(s.rotation().Rotate(geom.Vec{Z: 1})), s.evidence}
}

// flatten takes away what a vector has along a unit one.
func flatten(v, along geom.Vec) geom.Vec { return v.AddScaled(along, -v.Dot(along)) }
