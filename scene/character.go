package scene

import (
	"cmp"
	"math"
	"slices"

	"camon/geom"
)

// character is a skeleton with the meshes that are skinned to it or hang on it.
// It is filmed, and stands in the way, as one steady box.
type character struct {
	first, end int         // the skeleton's nodes
	stand      int         // the node above them
	facing     geom.Affine // inside that node's frame: upright, and without its scale
	parts      []*part
	outline    []vertex
	layers     geom.Layers
}

// findCharacters makes one character of all the skins that share joints.
func (m *Model) findCharacters() {
	var skeletons []character
	for _, s := range m.distinctSkins() {
		skeletons = append(skeletons, m.skeleton(s))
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

func (m *Model) skeleton(s *skin) character {
	first, last := slices.Min(s.joints), slices.Max(s.joints)
	for !m.holds(m.nodes[first].parent, last) {
		first = m.nodes[first].parent
	}
	stand := m.nodes[first].parent
	for m.nodes[last].parent != stand {
		last = m.nodes[last].parent
	}
	return character{first: first, end: m.nodes[last].end, stand: stand}
}

func (m *Model) measureCharacters() {
	for i := range m.characters {
		c := &m.characters[i]
		frame := m.rest.frame(&m.nodes[c.stand])
		c.facing, c.outline = facing(frame, upright(rotationOf(frame))), m.outermost(c.parts)
		for _, part := range c.parts {
			for _, primitive := range part.mesh.Primitives {
				c.layers |= part.marks.apply(primitive.layers)
			}
		}
	}
}

func (c *character) frame(p *pose) geom.Affine { return p.frame(&p.model.nodes[c.stand]).Mul(c.facing) }

// poses calls visit with p in poses all through the clips that move the
// character, or at rest if none does, and with the transform into its frame.
func (c *character) poses(p *pose, clips []*Clip, visit func(fromWorld geom.Affine)) {
	const rate, most = 30, 600 // poses a second, and in one clip
	first, end := p.model.firstBone(c.first), p.model.firstBone(c.end)
	sample := func(layers ...Layer) {
		p.blend(layers, first, end)
		p.settleBones(first, end)
		if fromWorld, ok := c.frame(p).Inverse(); ok {
			visit(fromWorld)
		}
	}
	moved := false
	for _, clip := range clips {
		own := Clip{model: p.model}
		for _, channel := range (Layer{Clip: clip, Weight: 1}).channels(p.model) {
			if c.first <= channel.node && channel.node < c.end {
				own.channels = append(own.channels, channel)
			}
		}
		if own.channels == nil {
			continue
		}
		moved = true
		steps := int(min(math.Ceil(clip.Duration*rate)+1, most))
		for i := range steps + 1 {
			sample(Layer{&own, clip.Duration * float64(i) / float64(steps), 1})
		}
	}
	if !moved {
		sample()
	}
}

// fit is the steady box of a character that plays certain clips.
type fit struct {
	bounds geom.Bounds // in the frame that the fit gives

	// Where the clips carry the body away from its node, the box rides on the
	// joint that does the carrying. Otherwise mount is nil.
	mount  *node
	side   geom.Vec // the character's +X, in the mount's frame
	climbs bool     // the box follows the mount's height too
}

func (c *character) fit(p *pose, clips []*Clip) fit {
	f := c.findMount(p, clips)
	f.bounds = geom.EmptyBounds()
	c.poses(p, clips, func(geom.Affine) {
		if fromWorld, ok := f.frame(c, p).Inverse(); ok {
			f.bounds = f.bounds.Union(p.boundsOf(c.outline, fromWorld))
		}
	})
	return f
}

// findMount picks the topmost joint that goes at least half as far as the body,
// if the body goes further than its own size.
func (c *character) findMount(p *pose, clips []*Clip) fit {
	m, size := p.model, 0.0
	body, joints := geom.EmptyBounds(), slices.Repeat([]geom.Bounds{geom.EmptyBounds()}, c.end-c.first)
	c.poses(p, clips, func(fromWorld geom.Affine) {
		bounds := p.boundsOf(c.outline, fromWorld)
		body, size = body.With(bounds.Center()), max(size, longest(bounds.Size()))
		for i := range joints {
			joints[i] = joints[i].With(fromWorld.Point(p.frame(&m.nodes[c.first+i]).Origin))
		}
	})
	travel := longest(body.Size())
	first := slices.IndexFunc(joints, func(path geom.Bounds) bool { return longest(path.Size()) >= travel/2 })
	if !(travel > size) || first == none {
		return fit{}
	}
	mount := &m.nodes[c.first+first]
	toMount, _ := m.rest.frame(mount).Inverse()
	return fit{mount: mount, side: toMount.Vector(c.frame(&m.rest).X), climbs: body.Size().Y > size/2}
}

func (f *fit) frame(c *character, p *pose) geom.Affine {
	frame := c.frame(p)
	if f.mount == nil {
		return frame
	}
	fromWorld, ok := frame.Inverse()
	if !ok {
		return frame
	}
	mount := fromWorld.Mul(p.frame(f.mount))
	if !f.climbs {
		mount.Origin.Y = 0
	}
	// The side tells the yaw, because it stays level when the body bends over.
	return frame.Mul(rigid(mount.Origin, geom.YawRotation(mount.Vector(f.side).Yaw()-math.Pi/2)))
}
