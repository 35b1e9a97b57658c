package scene

import (
	"cmp"
	"slices"

	"camon/geom"
)

// character is a skeleton with the meshes that are skinned to it or hang on it.
type character struct {
	first, end int // the skeleton's nodes
	stand      int // the node above them
	top        int // the highest node that is this character and no more, or else the stand
	parts      []*part

	facing      geom.Affine // inside the stand's frame: upright, facing its front, and without its scale
	orientation Orientation
	size        float64 // m: the longest side of its bounds at rest
	solid       bool

	hips, bust, neck, head anchor // the node of the head is none if it has none
	headHalf               geom.Vec
	outline                []vertex
	regions                [regions][]vertex
	limbs                  []limb
	rest                   posture
}

// anchor is a frame that a joint carries. At rest it has the body's axes.
type anchor struct {
	node  int
	local geom.Affine
}

func (a *anchor) frame(p *pose) geom.Affine { return p.frame(&p.model.nodes[a.node]).Mul(a.local) }

// findCharacters makes one character of all the skins that share joints.
func (m *Model) findCharacters() {
	var skeletons []character
	for _, s := range m.distinctSkins() {
		skeletons = append(skeletons, m.newCharacter(s))
	}
	slices.SortFunc(skeletons, func(a, b character) int { return cmp.Or(a.first-b.first, b.end-a.end) })
	for _, c := range skeletons {
		if last := len(m.characters) - 1; last >= 0 && c.first < m.characters[last].end {
			m.characters[last].end = max(m.characters[last].end, c.end)
		} else {
			m.characters = append(m.characters, c)
		}
	}
	for i, c := range m.characters {
		for n := c.first; n < c.end; n++ {
			m.nodes[n].character = i
		}
	}
}

func (m *Model) newCharacter(s *skin) character {
	first, last := slices.Min(s.joints), slices.Max(s.joints)
	for !m.holds(m.nodes[first].parent, last) {
		first = m.nodes[first].parent
	}
	stand := m.nodes[first].parent
	for m.nodes[last].parent != stand {
		last = m.nodes[last].parent
	}
	return character{first: first, end: m.nodes[last].end, stand: stand, top: stand}
}

func (m *Model) measureCharacters() {
	if len(m.characters) == 0 {
		return
	}
	said := make([]told, len(m.characters))
	for i, owner := range m.contents() {
		if owner < 0 || i == 0 {
			continue
		}
		c := &m.characters[owner]
		if said[owner] = said[owner].or(m.nodes[i].marks.told); m.holds(i, c.top) {
			c.top = i
		}
	}
	scratch := newPose(m)
	for i := range m.characters {
		c := &m.characters[i]
		c.measure(m, said[i].or(m.told))
		c.rest = c.plot(&scratch, &Clip{model: m}).postures[0]
	}
}

func (c *character) measure(m *Model, said told) {
	c.outline = m.outermost(c.parts)
	for _, part := range c.parts {
		for _, primitive := range part.mesh.Primitives {
			c.solid = c.solid || part.marks.apply(primitive.layers)&geom.Solid != 0
		}
	}
	s := newSkeleton(m, c)
	c.size, c.head.node = max(longest(s.bounds.Size()), 0), s.findHead()
	c.hips.node = s.findHips(c.head.node)
	level, usual := newStance(m.rest.frame(&m.nodes[c.top]))
	found := s.stance(level, usual, said)
	body := level.Mul(found.rotation())
	c.hips = s.attach(c.hips.node, rigid(s.at(c.hips.node), body))
	// One who only rests lying down still has the world's up.
	if found.up != geom.Up() && said.up == "" && !s.walksLying() {
		found.up, found.front = geom.Up(), headingOf(rigid(geom.Vec{}, found.rotation()))
	}
	c.facing, c.orientation = facing(m.rest.frame(&m.nodes[c.stand]), level.Mul(found.rotation())), found.orientation()
	if c.head.node != none {
		s.measureHead(body)
		s.divide(body.Rotate(geom.Up()))
	}
	s.measureLimbs()
}

func (c *character) frame(p *pose) geom.Affine { return p.frame(&p.model.nodes[c.stand]).Mul(c.facing) }
