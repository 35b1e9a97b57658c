package anatomy

import (
	"math"

	"camon/geom"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// Evidence is what told a subject's orientation.
type Evidence string

// The kinds of evidence, from the weakest. Package scene describes them.
const (
	FromNode     Evidence = "node"
	FromWorld    Evidence = "world"
	FromTravel   Evidence = "travel"
	FromSkeleton Evidence = "skeleton"
	FromUser     Evidence = "given"
)

// Orientation says which way up a subject is taken to be, and which way it faces.
type Orientation struct {
	Up, Front spatial.Axis
	Evidence  Evidence
}

// Orientation returns what was found of the up and the front of a node's subject.
func (a *Anatomy) Orientation(node int) Orientation { return a.shape(node).orientation }

// stance is an orientation in the making: two directions, in the axes of [spatial.Axis].
type stance struct {
	up, front geom.Vec
	evidence  Evidence
}

// newStance returns the axes of those names for a node's frame, and the stance that they suggest.
func newStance(frame geom.Affine) (geom.Quat, stance) {
	own := frame.Rotation()
	level, s := spatial.Upright(own), stance{up: geom.Up(), evidence: FromNode}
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
	front := spatial.Flatten(direction, s.up)
	if !(front.Len() > least*direction.Len()) {
		return
	}
	if axis := spatial.NearestAxis(front).Direction(); front.Angle(axis) < snap {
		s.front, s.evidence = axis, evidence
	} else if evidence == FromSkeleton { // nothing is modelled askew, but a root joint can be turned
		s.front, s.evidence = front.Unit(), evidence
	}
}

func (s *stance) obey(t model.StatedAxes) {
	if t.Up != "" {
		s.up, s.evidence = t.Up.Direction(), FromUser
	}
	if t.Front != "" {
		s.face(t.Front.Direction(), FromUser)
	}
}

// rotation gives a front that is not known the place that +z has once up is turned to +y.
func (s stance) rotation() geom.Quat {
	front := spatial.Flatten(s.front, s.up).Unit()
	if front == (geom.Vec{}) {
		front = geom.V(0, -s.up.Z, 1-math.Abs(s.up.Z))
	}
	return geom.FromAxes(s.up.Cross(front), s.up, front)
}

func (s stance) orientation() Orientation {
	return Orientation{spatial.NearestAxis(s.up), spatial.NearestAxis(s.rotation().Rotate(geom.Vec{Z: 1})), s.evidence}
}
