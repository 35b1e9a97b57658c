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
	frame      geom.Affine // the box's, in that of the node's bone
	fixed      geom.Bounds // of what does not move in that frame
	moving     []vertex    // the outline of what does, characters aside
	characters []int
}

// shape measures a node when it is first a subject. Goroutines that race to do
// so get the same result.
func (m *Model) shape(index int) *shape {
	s := m.shapes[index].Load()
	if s == nil {
		if n := &m.nodes[index]; n.character != none && n.skin == nil {
			s = m.measureLimb(index)
		} else {
			s = m.measure(index)
		}
		m.shapes[index].Store(s)
	}
	return s
}

func (m *Model) measure(index int) *shape {
	n := &m.nodes[index]
	s := &shape{frame: n.offset, fixed: geom.EmptyBounds()}
	var fixed, moving []*part
	for _, p := range m.partsOf(index, n.end) {
		switch {
		case p.owner != none:
			s.characters = append(s.characters, p.owner)
		case p.bone == n.bone:
			fixed = append(fixed, p)
		default:
			moving = append(moving, p)
		}
	}
	for i, c := range m.characters {
		if m.holds(index, c.first) {
			s.characters = append(s.characters, i)
		}
	}
	if slices.Sort(s.characters); s.characters != nil {
		rest := m.rest.frame(n)
		s.characters, s.frame = slices.Compact(s.characters), n.offset.Mul(facing(rest, upright(rotationOf(rest))))
	}
	if fromBone, ok := s.frame.Inverse(); ok {
		for v := range vertices(fixed) {
			s.fixed = s.fixed.With(fromBone.Point(v.part.placement.Point(v.primitive.position(v.index, v.part.weights))))
		}
	}
	s.moving = m.outermost(moving)
	return s
}

// measureLimb boxes the flesh on a joint, and what hangs on it. At rest it
// faces as its character does, whichever way the joint's own axes point.
func (m *Model) measureLimb(index int) *shape {
	n := &m.nodes[index]
	c, rest := &m.characters[n.character], m.rest.frame(n)
	turn := facing(rest, rotationOf(c.frame(&m.rest)))
	s := &shape{frame: n.offset.Mul(turn), fixed: geom.EmptyBounds()}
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
	// A skinned mesh's own node says nothing of where the body is or faces.
	if c := s.soleCharacter(); c != none && (in.fits[c].mount != nil || !m.holds(index, m.characters[c].first)) {
		return in.movers[c].box
	}
	frame, bounds := in.pose.world[m.nodes[index].bone].Mul(s.frame), s.fixed
	if s.moving != nil || s.characters != nil {
		if fromWorld, ok := frame.Inverse(); ok {
			bounds = bounds.Union(in.pose.boundsOf(s.moving, fromWorld))
			for _, c := range s.characters {
				bounds = bounds.Union(boundsIn(fromWorld.Mul(in.movers[c].now), in.fits[c].bounds))
			}
		}
	}
	if bounds.Empty() {
		return markerBox(frame)
	}
	return boxIn(frame, bounds)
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
