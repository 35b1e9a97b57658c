package scene

import (
	"slices"

	"camon/geom"
)

// markerSize is the side, in metres, of the box of a node that has no mesh.
const markerSize = 0.25

func markerBox(frame geom.Affine) geom.Box {
	return geom.Box{Center: frame.Origin, Half: geom.V(markerSize, markerSize, markerSize).Mul(0.5), Rotation: rotationOf(frame)}
}

// shape is what a node's box is made of.
type shape struct {
	frame      geom.Affine // in which it is measured, within that of the node's bone
	fixed      geom.Bounds // of what does not move in that frame
	moving     []*bone     // that carry what does, characters aside
	characters []int

	lead   int  // the character that is most of it, whose frame its box takes; or none
	isHead bool // it is that character's head, and no more
	head   int  // the node of its head, if it has no character; or none

	orientation Orientation
	turn        geom.Quat // from the axes of the frame, or of the lead, to the subject's
}

// shape measures a node when it is first a subject. Goroutines that race to do
// so get the same result.
func (m *Model) shape(index int) *shape {
	s := m.shapes[index].Load()
	if s == nil {
		if n := &m.nodes[index]; n.character != none && n.skin == nil {
			s = m.measureJoint(index)
		} else {
			s = m.measure(index)
		}
		m.shapes[index].Store(s)
	}
	return s
}

func (m *Model) measure(index int) *shape {
	const baggage = 1.5 // the most that a character's company may measure, in its own sizes
	n := &m.nodes[index]
	s := &shape{frame: n.offset, fixed: m.fixedBounds(index), characters: m.charactersOf(index), lead: none, head: none, turn: geom.Quat{W: 1}}
	for i, end := m.firstBone(index+1), m.firstBone(n.end); i < end; i++ {
		if len(m.bones[i].parts) > 0 {
			s.moving = append(s.moving, &m.bones[i])
		}
	}
	frame := m.rest.frame(n)
	box := s.boxIn(frame, frame, &m.rest)
	if len(s.characters) != 1 || s.soleCharacter() == none && 2*longest(box.Half) > baggage*m.characters[s.characters[0]].size {
		s.orientation, s.turn = m.orient(index, box)
		s.head = m.findHead(index)
		return s
	}
	s.lead = s.characters[0]
	c := &m.characters[s.lead]
	if s.orientation = c.orientation; index == 0 && (c.orientation.Evidence == FromNode || c.orientation.Evidence == FromWorld) {
		s.turn = geom.YawRotation(-c.frame(&m.rest).Z.Yaw()) // with nothing to go by, a model faces +Z
	}
	return s
}

// charactersOf returns those that have their skeleton or a skinned mesh at or below a node.
func (m *Model) charactersOf(index int) (found []int) {
	for i, c := range m.characters {
		if m.holds(index, c.first) || slices.ContainsFunc(c.parts, func(p *part) bool { return m.holds(index, p.index) }) {
			found = append(found, i)
		}
	}
	return found
}

// measureJoint boxes the flesh on a joint, and what hangs on it. At rest it
// faces as its character does, whichever way the joint's own axes point.
func (m *Model) measureJoint(index int) *shape {
	n := &m.nodes[index]
	c, rest := &m.characters[n.character], m.rest.frame(n)
	turn := facing(rest, rotationOf(c.hips.frame(&m.rest)))
	s := &shape{frame: n.offset.Mul(turn), fixed: geom.EmptyBounds(), lead: none, head: none, orientation: c.orientation, turn: geom.Quat{W: 1}}
	if index == c.head.node {
		s.lead, s.isHead = n.character, true
	}
	if fromWorld, ok := rest.Mul(turn).Inverse(); ok {
		for v := range vertices(c.parts) {
			if v.skinned() && v.carrier(m) == index || !v.skinned() && m.holds(index, v.part.index) {
				s.fixed = s.fixed.With(fromWorld.Point(m.rest.position(v)))
			}
		}
	}
	return s
}

// soleCharacter returns the character that is all there is to a shape, or none.
func (s *shape) soleCharacter() int {
	if len(s.characters) == 1 && s.fixed.Empty() && s.moving == nil {
		return s.characters[0]
	}
	return none
}

func (in *Instance) box(index int) geom.Box {
	m := in.model
	s := m.shape(index)
	own := in.pose.world[m.nodes[index].bone].Mul(s.frame)
	switch {
	case s.isHead:
		if box, ok := in.figures[s.lead].part(&in.pose, "head", false); ok {
			return box
		}
	case s.soleCharacter() != none:
		return relabelled(in.figures[s.lead].box, s.turn)
	case s.lead != none:
		return relabelled(s.boxIn(in.figures[s.lead].frame, own, &in.pose, in.figures...), s.turn)
	}
	return relabelled(s.boxIn(own, own, &in.pose, in.figures...), s.turn)
}

// boxIn returns the box along a frame, given the shape's own. Without figures it leaves the characters out.
func (s *shape) boxIn(frame, own geom.Affine, p *pose, figures ...figure) geom.Box {
	bounds := s.fixed
	if s.moving != nil || s.characters != nil {
		if fromWorld, ok := frame.Inverse(); ok {
			bounds = bounds.Placed(fromWorld.Mul(own))
			for _, b := range s.moving {
				bounds = bounds.Union(p.boundsOf(b.outline(), fromWorld))
			}
			for _, c := range s.characters[:min(len(s.characters), len(figures))] {
				bounds = bounds.Union(figures[c].posture.bounds(wholeBody).Placed(fromWorld.Mul(figures[c].frame)))
			}
		}
	}
	if bounds.Empty() {
		return markerBox(frame)
	}
	return bounds.Box(frame)
}

// relabelled returns the box round a box, along its axes after a turn. A quarter turn only renames them.
func relabelled(box geom.Box, turn geom.Quat) geom.Box {
	if turn == (geom.Quat{W: 1}) {
		return box
	}
	half := geom.Bounds{Min: box.Half.Mul(-1), Max: box.Half}.Placed(rigid(geom.Vec{}, turn.Inverse())).Max
	return geom.Box{Center: box.Center, Half: half, Rotation: box.Rotation.Mul(turn)}
}

// span returns the nodes that make up a subject: its subtree or, for any part
// of a character, that character's skeleton.
func (m *Model) span(index int) (first, end int) {
	c := m.nodes[index].character
	if sole := m.shape(index).soleCharacter(); sole != none && !m.holds(index, m.characters[sole].first) {
		c = sole
	}
	if c != none {
		return m.characters[c].first, m.characters[c].end
	}
	return index, m.nodes[index].end
}
