package anatomy

import (
	"slices"

	"camon/scene/internal/model"
)

// Span returns the nodes that make up a subject: its subtree or, for any part
// of a character, that character's skeleton.
func (a *Anatomy) Span(index int) (first, end int) {
	c := a.Nodes[index].Character
	if sole := a.shape(index).soleCharacter(); sole != none && !a.Holds(index, a.characters[sole].First) {
		c = sole
	}
	if c != none {
		return a.characters[c].First, a.characters[c].End
	}
	return index, a.Nodes[index].End
}

// FindPart finds a node within a subject: by its name, its number, or a word of a joint's name.
func (a *Anatomy) FindPart(whole int, name string) (int, bool) {
	first, end := a.Span(whole)
	if first == whole || a.Nodes[whole].Character != none {
		first, end = whole+1, a.Nodes[whole].End
	}
	nodes := a.Named[name]
	if i, _ := slices.BinarySearch(nodes, first); i < len(nodes) && nodes[i] < end {
		return nodes[i], true
	}
	if i, ok := a.NodeByNumber(name); ok {
		return i, first <= i && i < end
	}
	for _, c := range a.characters {
		for i := max(first, c.First); i < min(end, c.End); i++ {
			if model.HasWord(a.Nodes[i].Name, name) {
				return i, true
			}
		}
	}
	return none, false
}
