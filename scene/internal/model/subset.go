package model

import (
	"slices"

	"camon/geom"
	"camon/scene/internal/spatial"
)

// TakenWith marks a subtree, and the skeleton and skins of each character that has a node in it.
func (m *Model) TakenWith(top int) []bool {
	taken := make([]bool, len(m.Nodes))
	take := func(first, end int) {
		for i := first; i < end; i++ {
			taken[i] = true
		}
	}
	take(top, m.Nodes[top].End)
	for _, c := range m.Armatures {
		if slices.Contains(taken[c.First:c.End], true) || slices.ContainsFunc(c.Parts, func(p *Part) bool { return taken[p.Index] }) {
			take(c.First, c.End)
			for _, p := range c.Parts {
				taken[p.Index] = true
			}
		}
	}
	return taken
}

// Subset returns a model of the kept nodes, moved by a transform. The others
// stay as bare frames, which saves renumbering. No clip moves the pinned node
// or its ancestors.
func (m *Model) Subset(kept []bool, transform geom.Affine, pinned int) *Model {
	const shift = 1 // a node under the root holds the transform
	result := &Model{Skins: m.Skins, Stated: m.Stated, Warnings: m.Warnings, Edits: m.Edits, Foreign: m.Foreign}
	result.Nodes = append(result.Nodes, Node{Parent: None, Rest: spatial.Unmoved()})
	skins := map[*Skin]*Skin{}
	for _, s := range m.distinctSkins() {
		skins[s] = &Skin{slices.Clone(s.Joints), s.InverseBind}
		for i := range s.Joints {
			skins[s].Joints[i] += shift
		}
	}
	for i, n := range m.Nodes {
		if !kept[i] {
			n = Node{Parent: n.Parent, Rest: n.Rest, Matrix: n.Matrix, Scalars: n.Scalars}
		}
		n.Parent, n.Skin = n.Parent+shift, skins[n.Skin]
		result.Nodes = append(result.Nodes, n)
	}
	result.Nodes[shift].Matrix = &transform
	for _, clip := range m.Clips {
		own := &Clip{Name: clip.Name, Duration: clip.Duration}
		for _, c := range clip.Channels {
			if kept[c.Node] && !m.Holds(c.Node, pinned) {
				c.Node += shift
				own.Channels = append(own.Channels, c)
			}
		}
		result.Clips = append(result.Clips, own)
	}
	return result.Arrange()
}
