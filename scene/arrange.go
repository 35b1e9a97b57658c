package scene

import (
	"slices"
	"sync"
	"sync/atomic"

	"camon/geom"
)

// arrange works out all that follows from the nodes and the clips.
func (m *Model) arrange() *Model {
	m.findBones()
	m.rest = newPose(m)
	m.indexNames()
	m.findLights()
	m.findCharacters()
	m.findParts()
	m.travels, m.heads = sync.OnceValue(m.measureTravels), sync.OnceValue(m.listHeads)
	m.measureCharacters()
	m.shapes = make([]atomic.Pointer[shape], len(m.nodes))
	m.bounds = sync.OnceValue(func() geom.Bounds { return m.restBounds(m.partsOf(0, len(m.nodes)), geom.Identity()) })
	return m
}

func (m *Model) findBones() {
	moves := m.movingNodes()
	weights := 0
	for i := range m.nodes {
		n := &m.nodes[i]
		n.end, n.character = i+1, none
		parent := &m.nodes[max(n.parent, 0)]
		if !moves[i] {
			n.bone, n.offset = parent.bone, parent.offset.Mul(n.local())
			continue
		}
		b := bone{node: i, parent: parent.bone, weights: weights}
		if i > 0 && !moves[n.parent] {
			b.between = &parent.offset
		}
		n.bone, n.offset = len(m.bones), geom.Identity()
		m.bones = append(m.bones, b)
		weights += len(n.weights)
	}
	for i := len(m.nodes) - 1; i > 0; i-- {
		parent := &m.nodes[m.nodes[i].parent]
		parent.end = max(parent.end, m.nodes[i].end)
	}
	for _, clip := range m.clips {
		m.adopt(clip)
		clip.channels = slices.DeleteFunc(clip.channels, func(c channel) bool { return !moves[c.node] })
	}
}

// movingNodes passes over channels that only hold the rest pose, which
// exporters that bake a whole scene write for every wall.
func (m *Model) movingNodes() []bool {
	moves := make([]bool, len(m.nodes))
	moves[0] = true
	for _, s := range m.distinctSkins() {
		for _, joint := range s.joints {
			moves[joint] = true
		}
	}
	for _, clip := range m.clips {
		for _, c := range clip.channels {
			moves[c.node] = moves[c.node] || !c.holds(&m.nodes[c.node])
		}
	}
	return moves
}

func (m *Model) distinctSkins() (skins []*skin) {
	seen := map[*skin]bool{nil: true}
	for i := range m.nodes {
		if s := m.nodes[i].skin; !seen[s] {
			seen[s], skins = true, append(skins, s)
		}
	}
	return skins
}

func (m *Model) findParts() {
	for i := range m.nodes {
		n := &m.nodes[i]
		n.firstPart = len(m.parts)
		owner := n.character
		if n.skin != nil {
			owner = m.nodes[n.skin.joints[0]].character
		}
		if n.mesh != nil && n.copies == nil {
			m.parts = append(m.parts, part{n, i, n.offset, owner})
		}
		for _, placement := range n.copies {
			m.parts = append(m.parts, part{n, i, n.offset.Mul(placement), owner})
		}
	}
	for i := range m.parts {
		p := &m.parts[i]
		list := &m.bones[p.bone].parts
		if p.owner != none {
			list = &m.characters[p.owner].parts
		}
		*list = append(*list, p)
	}
	for i := range m.bones {
		if b := &m.bones[i]; len(b.parts) > 0 {
			b.outline = sync.OnceValue(func() []vertex { return m.outermost(b.parts) })
		}
	}
}
