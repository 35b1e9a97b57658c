package scene

import (
	"math"

	"camon/geom"
)

// travel sums up how the clips carry a node over the ground.
type travel struct {
	net          geom.Vec // m, in the world at rest: every step as if the node had not turned
	length, rush float64  // Σ m, and Σ m × m/s
	turns        bool
}

// measureTravels returns the travel of each node that a clip moves.
func (m *Model) measureTravels() map[int]*travel {
	travels := map[int]*travel{}
	for _, clip := range m.clips {
		if wordsOf(clip.Name).has(detourWords...) {
			continue
		}
		rotations := map[int]*channel{}
		for i, c := range clip.channels {
			if c.property == rotation && !c.holds(&m.nodes[c.node]) {
				rotations[c.node] = &clip.channels[i]
			}
		}
		for i, c := range clip.channels {
			if c.property != translation {
				continue
			}
			if travels[c.node] == nil {
				travels[c.node] = &travel{}
			}
			travels[c.node].add(m, &clip.channels[i], rotations[c.node])
		}
	}
	return travels
}

// add takes in one clip's steps. Its rotations can be nil.
func (t *travel) add(m *Model, steps, rotations *channel) {
	n := &m.nodes[steps.node]
	parent := m.rest.frame(&m.nodes[n.parent])
	toParent, ok := parent.Inverse()
	for key := 0; ok && key < len(steps.times)-1; key++ {
		step, seconds := parent.Vector(steps.vec(key+1, 0).Sub(steps.vec(key, 0))).Flat(), steps.span(key)
		if seconds == 0 {
			continue
		}
		t.length, t.rush = t.length+step.Len(), t.rush+step.Dot(step)/seconds
		if rotations != nil {
			turned := rotations.quat(rotations.locate(float64(steps.times[key]) + seconds/2))
			step, t.turns = parent.Vector(n.rest.rotation.Mul(turned.Inverse()).Rotate(toParent.Vector(step))), true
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
func (m *Model) orient(index int, box geom.Box) (Orientation, geom.Quat) {
	frame := m.rest.frame(&m.nodes[index])
	level, s := newStance(frame)
	size := relabelled(box, box.Rotation.Inverse().Mul(level)).Half.Mul(2)
	said, general := told{}, m.told
	for _, alias := range m.wholes(index) {
		n := &m.nodes[alias]
		if t := m.travels()[alias]; t.leads(max(size.X, size.Z)) {
			if way := level.Inverse().Rotate(t.net); t.turns || !sidles(way, size) {
				s.face(way, FromTravel)
			}
		}
		if aliasLevel, _ := newStance(m.rest.frame(n)); n.serial != 0 {
			toOwn := level.Inverse().Mul(aliasLevel)
			if said = n.marks.told.turned(toOwn).or(said); index == 0 {
				general = m.told.turned(toOwn) // the root is no node of the file
			}
		}
	}
	s.obey(said.or(general))
	return s.orientation(), rotationOf(frame).Inverse().Mul(level).Mul(s.rotation())
}

// sidles reports whether something tall goes edge first, as a door or a strafing person does.
func sidles(way, size geom.Vec) bool {
	const clearly = 1.2
	return math.Abs(way.X) > math.Abs(way.Z) && size.X > clearly*size.Z && size.Y > size.X
}

// wholes returns the nodes that have just the meshes that a node has, itself among them.
func (m *Model) wholes(index int) (nodes []int) {
	first, end := m.partRange(index)
	if first == end {
		return []int{index}
	}
	for i := m.parts[first].index; i != none; i = m.nodes[i].parent {
		if from, to := m.partRange(i); from == first && to == end {
			nodes = append(nodes, i)
		} else if i < index {
			break
		}
	}
	return nodes
}
