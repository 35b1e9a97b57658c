package scene

import (
	"slices"

	"camon/geom"
)

// Split is a model taken apart, so that a game can drive one of its nodes.
type Split struct {
	Level *Model // all the rest
	Actor *Model // the node, on the origin and facing +Z

	// Placing the actor so puts it where it was.
	Position geom.Vec
	Yaw      float64 // degrees
}

// Split takes the named node and all below it out of the model. Any part of a
// skinned character brings the whole character. Clips go to both halves, but
// no longer move the actor as a whole. It reports false for an unknown name.
func (m *Model) Split(name string) (Split, bool) {
	named, ok := m.node(name)
	if !ok {
		return Split{}, false
	}
	top := named
	taken := m.takenWith(top)
	if c := m.nodes[top].character; c != none {
		top = m.characters[c].stand
	} else if first, _ := m.span(top); first != top {
		top = m.nodes[first].parent
	}
	frame := m.rest.frame(&m.nodes[top])
	yaw := upright(rotationOf(frame)).Rotate(geom.Vec{Z: 1}).Yaw()
	if s := m.shape(named); s.orientation.Front != "+z" || s.orientation.Evidence == FromSkeleton {
		yaw = m.restingFront(named).Yaw()
	}
	toActor, _ := rigid(frame.Origin, geom.YawRotation(yaw)).Inverse()
	left := make([]bool, len(taken))
	for i := range left {
		left[i] = !taken[i]
	}
	return Split{m.subset(left, geom.Identity(), none), m.subset(taken, toActor, top), frame.Origin, yaw / geom.Degree}, true
}

// restingFront returns the way that a node's subject faces in the rest pose.
func (m *Model) restingFront(index int) geom.Vec {
	s := m.shape(index)
	if c := max(s.lead, m.nodes[index].character); c != none {
		return m.characters[c].frame(&m.rest).Z
	}
	return rotationOf(m.rest.frame(&m.nodes[index])).Mul(s.turn).Rotate(geom.Vec{Z: 1})
}

// takenWith marks a subtree, and the skeleton and skins of each character that has a node in it.
func (m *Model) takenWith(top int) []bool {
	taken := make([]bool, len(m.nodes))
	take := func(first, end int) {
		for i := first; i < end; i++ {
			taken[i] = true
		}
	}
	take(top, m.nodes[top].end)
	for _, c := range m.characters {
		if slices.Contains(taken[c.first:c.end], true) || slices.ContainsFunc(c.parts, func(p *part) bool { return taken[p.index] }) {
			take(c.first, c.end)
			for _, p := range c.parts {
				taken[p.index] = true
			}
		}
	}
	return taken
}

// subset returns a model of the kept nodes, moved by a transform. The others
// stay as bare frames, which saves renumbering. No clip moves the pinned node
// or its ancestors.
func (m *Model) subset(kept []bool, transform geom.Affine, pinned int) *Model {
	const shift = 1 // a node under the root holds the transform
	result := &Model{skins: m.skins, told: m.told, warnings: m.warnings, edits: m.edits, foreign: m.foreign}
	result.nodes = append(result.nodes, node{parent: none, rest: unmoved()})
	skins := map[*skin]*skin{}
	for _, s := range m.distinctSkins() {
		skins[s] = &skin{slices.Clone(s.joints), s.inverseBind}
		for i := range s.joints {
			skins[s].joints[i] += shift
		}
	}
	for i, n := range m.nodes {
		if !kept[i] {
			n = node{parent: n.parent, rest: n.rest, matrix: n.matrix, dials: n.dials}
		}
		n.parent, n.skin = n.parent+shift, skins[n.skin]
		result.nodes = append(result.nodes, n)
	}
	result.nodes[shift].matrix = &transform
	for _, clip := range m.clips {
		own := &Clip{Name: clip.Name, Duration: clip.Duration}
		for _, c := range clip.channels {
			if kept[c.node] && !m.holds(c.node, pinned) {
				c.node += shift
				own.channels = append(own.channels, c)
			}
		}
		result.clips = append(result.clips, own)
	}
	return result.arrange()
}
