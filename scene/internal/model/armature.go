package model

import (
	"cmp"
	"slices"
)

// Armature is the nodes of one character: a skeleton, with the meshes that are skinned to it or hang on it.
type Armature struct {
	First, End int // the skeleton's nodes
	Stand      int // the node above them
	Parts      []*Part
}

// findArmatures makes one armature of all the skins that share joints.
func (m *Model) findArmatures() {
	var skeletons []Armature
	for _, s := range m.distinctSkins() {
		skeletons = append(skeletons, m.newArmature(s))
	}
	slices.SortFunc(skeletons, func(a, b Armature) int { return cmp.Or(a.First-b.First, b.End-a.End) })
	for _, c := range skeletons {
		if last := len(m.Armatures) - 1; last >= 0 && c.First < m.Armatures[last].End {
			m.Armatures[last].End = max(m.Armatures[last].End, c.End)
		} else {
			m.Armatures = append(m.Armatures, c)
		}
	}
	for i, c := range m.Armatures {
		for n := c.First; n < c.End; n++ {
			m.Nodes[n].Character = i
		}
	}
}

func (m *Model) newArmature(s *Skin) Armature {
	first, last := slices.Min(s.Joints), slices.Max(s.Joints)
	for !m.Holds(m.Nodes[first].Parent, last) {
		first = m.Nodes[first].Parent
	}
	stand := m.Nodes[first].Parent
	for m.Nodes[last].Parent != stand {
		last = m.Nodes[last].Parent
	}
	return Armature{First: first, End: m.Nodes[last].End, Stand: stand}
}

// Nothing is the contents of a subtree that draws nothing.
const Nothing = -2

// Contents returns, for each node, the one character that its subtree draws, or else [Nothing] or [None].
func (m *Model) Contents() []int {
	contents := make([]int, len(m.Nodes))
	for i := range contents {
		contents[i] = Nothing
	}
	merge := func(node, content int) {
		if contents[node] == Nothing {
			contents[node] = content
		} else if content != Nothing && content != contents[node] {
			contents[node] = None
		}
	}
	for i, c := range m.Armatures {
		merge(c.First, i)
	}
	for i := range m.Parts {
		merge(m.Parts[i].Index, m.Parts[i].Owner)
	}
	for i := len(m.Nodes) - 1; i > 0; i-- {
		merge(m.Nodes[i].Parent, contents[i])
	}
	return contents
}
