package model

import (
	"slices"
	"sync"

	"camon/geom"
)

// Arrange works out all that follows from the nodes and the clips.
func (m *Model) Arrange() *Model {
	m.findBones()
	m.Rest = NewPose(m)
	m.indexNames()
	m.findLights()
	m.findArmatures()
	m.findParts()
	m.bounds = sync.OnceValue(func() geom.Bounds { return m.restBounds(m.partsOf(0, len(m.Nodes)), geom.Identity()) })
	return m
}

func (m *Model) findBones() {
	moves := m.movingNodes()
	weights := 0
	for i := range m.Nodes {
		n := &m.Nodes[i]
		n.End, n.Character = i+1, None
		parent := &m.Nodes[max(n.Parent, 0)]
		if !moves[i] {
			n.Bone, n.Offset = parent.Bone, parent.Offset.Mul(n.local())
			continue
		}
		b := Bone{Node: i, Parent: parent.Bone, weights: weights}
		if i > 0 && !moves[n.Parent] {
			b.between = &parent.Offset
		}
		n.Bone, n.Offset = len(m.Bones), geom.Identity()
		m.Bones = append(m.Bones, b)
		weights += len(n.Weights)
	}
	for i := len(m.Nodes) - 1; i > 0; i-- {
		parent := &m.Nodes[m.Nodes[i].Parent]
		parent.End = max(parent.End, m.Nodes[i].End)
	}
	for _, clip := range m.Clips {
		clip.Model = m
		clip.Channels = slices.DeleteFunc(clip.Channels, func(c Channel) bool { return !moves[c.Node] })
	}
}

// movingNodes passes over channels that only hold the rest pose, which
// exporters that bake a whole scene write for every wall.
func (m *Model) movingNodes() []bool {
	moves := make([]bool, len(m.Nodes))
	moves[0] = true
	for _, s := range m.distinctSkins() {
		for _, joint := range s.Joints {
			moves[joint] = true
		}
	}
	for _, clip := range m.Clips {
		for _, c := range clip.Channels {
			moves[c.Node] = moves[c.Node] || !c.Holds(&m.Nodes[c.Node])
		}
	}
	return moves
}

func (m *Model) distinctSkins() (skins []*Skin) {
	seen := map[*Skin]bool{nil: true}
	for i := range m.Nodes {
		if s := m.Nodes[i].Skin; !seen[s] {
			seen[s], skins = true, append(skins, s)
		}
	}
	return skins
}

func (m *Model) findParts() {
	for i := range m.Nodes {
		n := &m.Nodes[i]
		n.firstPart = len(m.Parts)
		owner := n.Character
		if n.Skin != nil {
			owner = m.Nodes[n.Skin.Joints[0]].Character
		}
		if n.Mesh != nil && n.Copies == nil {
			m.Parts = append(m.Parts, Part{n, i, n.Offset, owner})
		}
		for _, placement := range n.Copies {
			m.Parts = append(m.Parts, Part{n, i, n.Offset.Mul(placement), owner})
		}
	}
	for i := range m.Parts {
		p := &m.Parts[i]
		list := &m.Bones[p.Bone].Parts
		if p.Owner != None {
			list = &m.Armatures[p.Owner].Parts
		}
		*list = append(*list, p)
	}
	for i := range m.Bones {
		if b := &m.Bones[i]; len(b.Parts) > 0 {
			b.Outline = sync.OnceValue(func() []Vertex { return m.Outermost(b.Parts) })
		}
	}
}

func (m *Model) findLights() {
	for i := range m.Nodes {
		if m.Nodes[i].Light != nil {
			m.Lights = append(m.Lights, &m.Nodes[i])
		}
	}
}
