package geom

// Portably runs f without vector instructions, and reports whether they are otherwise used.
func Portably(f func()) (differs bool) {
	differs, vectorized = vectorized, false
	defer func() { vectorized = differs }()
	f()
	return differs
}

// LeavesAt counts the leaves whose bounds hold a point: what any query there has to look at.
func (b *BVH) LeavesAt(p Vec) (count int) {
	at := newCell(Bounds{p, p}, b.origin)
	for i := range b.nodes {
		for lane, child := range b.nodes[i].children {
			if bounds := b.nodes[i].bounds(lane); child.kind() == leafKind && bounds.holds(&at) {
				count++
			}
		}
	}
	return count
}

// NodesAt counts the nodes whose bounds hold a point.
func (m *Movers) NodesAt(p Vec) int {
	at := newCell(Bounds{p, p}, m.origin)
	var below func(parent ref) int
	below = func(parent ref) int {
		count, n := 1, &m.nodes[parent.index()]
		for lane, child := range n.children {
			if bounds := n.bounds(lane); child.kind() == nodeKind && bounds.holds(&at) {
				count += below(child)
			}
		}
		return count
	}
	return below(m.root)
}

// FacetsLeft counts the facets that the tree cannot rule out for a sweep that
// finds nothing. A sphere that starts in touch has the nearest surface as its support.
func (b *BVH) FacetsLeft(from, to Vec, radius float64) (count int) {
	s := search{task: sliding, supports: &supports{}}
	if hit, ok := b.Nearest(from, radius, Filter{}); ok {
		s.supports.add(hit)
	}
	s.path.set(from, to, radius)
	s.setRange(s.path.length)
	at := site{tree: &b.tree, placement: &unmoved}
	at.aim(&s.path)
	s.fence(&at)
	next := (*tree).nextPortably
	if vectorized {
		next = nextVectorized
	}
	for child := next(at.tree, &at.probe, &s.pending, 0, b.root, s.limitRank); child != none; count++ {
		child = next(at.tree, &at.probe, &s.pending, 0, none, s.limitRank)
	}
	return count
}
