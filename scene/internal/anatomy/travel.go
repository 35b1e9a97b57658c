package anatomy

import (
	"math"

	"camon/geom"
	"camon/scene/internal/model"
)

// travel sums up how the clips carry a node over the ground.
type travel struct {
	net          geom.Vec // m, in the world at rest: every step as if the node had not turned
	length, rush float64  // Σ m, and Σ m × m/s
	turns        bool
}

// measureTravels returns the travel of each node that a clip moves.
func (a *Anatomy) measureTravels() map[int]*travel {
	travels := map[int]*travel{}
	for _, clip := range a.Clips {
		if wordsOf(clip.Name).has(detourWords...) {
			continue
		}
		rotations := map[int]*model.Channel{}
		for i, c := range clip.Channels {
			if c.Property == model.Rotation && !c.Holds(&a.Nodes[c.Node]) {
				rotations[c.Node] = &clip.Channels[i]
			}
		}
		for i, c := range clip.Channels {
			if c.Property != model.Translation {
				continue
			}
			if travels[c.Node] == nil {
				travels[c.Node] = &travel{}
			}
			travels[c.Node].add(a, &clip.Channels[i], rotations[c.Node])
		}
	}
	return travels
}

// add takes in one clip's steps. Its rotations can be nil.
func (t *travel) add(a *Anatomy, steps, rotations *model.Channel) {
	n := &a.Nodes[steps.Node]
	parent := a.Rest.Transform(&a.Nodes[n.Parent])
	toParent, ok := parent.Inverse()
	for key := 0; ok && key < len(steps.Times)-1; key++ {
		step, seconds := parent.Vector(steps.Vec(key+1, 0).Sub(steps.Vec(key, 0))).Flat(), steps.Span(key)
		if seconds == 0 {
			continue
		}
		t.length, t.rush = t.length+step.Len(), t.rush+step.Dot(step)/seconds
		if rotations != nil {
			turned := rotations.Quat(rotations.Locate(float64(steps.Times[key]) + seconds/2))
			step, t.turns = parent.Vector(n.Rest.Rotation.Mul(turned.Inverse()).Rotate(toParent.Vector(step))), true
		}
		t.net = t.net.Add(step)
	}
}

// leads reports whether a body of that length, in metres, goes one way of its
// own: steadily, far, and for longer than a dodge.
func (t *travel) leads(length float64) bool {
	const steady, lengths, seconds = 0.8, 1.5, 0.75
	return t != nil && t.net.Len() > max(steady*t.length, lengths*length) && t.length*t.length > seconds*t.rush
}

// orient finds the stance of a subject that has no skeleton, and the rotation
// from its node's axes to its own. Its box is as it lies at rest.
func (a *Anatomy) orient(index int, box geom.Box) (Orientation, geom.Quat) {
	frame := a.Rest.Transform(&a.Nodes[index])
	level, s := newStance(frame)
	size := relabelled(box, box.Rotation.Inverse().Mul(level)).Half.Mul(2)
	said, general := model.StatedAxes{}, a.Stated
	for _, alias := range a.wholes(index) {
		n := &a.Nodes[alias]
		if t := a.travels()[alias]; t.leads(max(size.X, size.Z)) {
			if way := level.Inverse().Rotate(t.net); t.turns || !sidles(way, size) {
				s.face(way, FromTravel)
			}
		}
		if aliasLevel, _ := newStance(a.Rest.Transform(n)); n.Serial != 0 {
			toOwn := level.Inverse().Mul(aliasLevel)
			if said = n.Marks.Stated.Turned(toOwn).Or(said); index == 0 {
				general = a.Stated.Turned(toOwn) // the root is no node of the file
			}
		}
	}
	s.obey(said.Or(general))
	return s.orientation(), frame.Rotation().Inverse().Mul(level).Mul(s.rotation())
}

// sidles reports whether something tall goes edge first, as a door or a strafing person does.
func sidles(way, size geom.Vec) bool {
	const clearly = 1.2
	return math.Abs(way.X) > math.Abs(way.Z) && size.X > clearly*size.Z && size.Y > size.X
}

// wholes returns the nodes that have just the meshes that a node has, itself among them.
func (a *Anatomy) wholes(index int) (nodes []int) {
	first, end := a.PartRange(index)
	if first == end {
		return []int{index}
	}
	for i := a.Parts[first].Index; i != none; i = a.Nodes[i].Parent {
		if from, to := a.PartRange(i); from == first && to == end {
			nodes = append(nodes, i)
		} else if i < index {
			break
		}
	}
	return nodes
}
