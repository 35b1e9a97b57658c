package geom

// weigh finds the best way to fold a fork into each number of lanes, from those
// of its halves. A query visits a node about as often as the node's area says.
func (f *fork) weigh() {
	l, r := &f.halves[0].costs, &f.halves[1].costs
	for n := 1; n < width; n++ {
		for left := range n {
			if cost := l[left] + r[n-1-left]; left == 0 || cost < f.costs[n] {
				f.costs[n], f.lefts[n] = cost, uint8(left+1)
			}
		}
	}
	f.costs[0] = f.costs[width-1] + f.bounds.area()
	for n := 1; n < width-1; n++ {
		if f.costs[0] < f.costs[n] {
			f.costs[n], f.lefts[n] = f.costs[0], 0
		}
	}
}

// spread appends the forks that fill up to so many lanes.
func (f *fork) spread(into []*fork, lanes int) []*fork {
	left := int(f.lefts[lanes-1])
	if left == 0 {
		return append(into, f)
	}
	return f.halves[1].spread(f.halves[0].spread(into, left), lanes-left)
}

// count returns how many nodes and leaves a fork makes.
func (f *fork) count(pace pacer) (nodes, leaves int) {
	if pace.did(1); f.halves[0] == nil {
		if f.bottom[0].kind() == pieceKind {
			return 0, 0
		}
		return 0, 1
	}
	var room [width]*fork
	for _, child := range f.spread(room[:0], width) {
		n, l := child.count(pace)
		nodes, leaves = nodes+n, leaves+l
	}
	return nodes + 1, leaves
}

// emit adds a fork to the tree, parents first. Below a gate there is no need of another.
func (b *BVH) emit(f *fork, gated bool, pace pacer) ref {
	switch pace.did(1); {
	case f.bottom[0].kind() == pieceKind:
		return f.bottom[0]
	case f.halves[0] == nil:
		b.leaves = b.leaves[:len(b.leaves)+1]
		b.leaves[len(b.leaves)-1].children = f.bottom
		return newRef(leafKind, len(b.leaves)-1)
	case !gated && f.uniform && f.size >= gateSize:
		below := b.emit(f, true, pace)
		b.gates = append(b.gates, gate{f.surface, below})
		return newRef(gateKind, len(b.gates)-1)
	}
	index := len(b.nodes)
	b.nodes = b.nodes[:index+1]
	var room [width]*fork
	for lane, child := range f.spread(room[:0], width) {
		b.nodes[index].set(lane, b.emit(child, gated, pace), &child.bounds)
		if child.partial {
			b.nodes[index].partial[lane] = -1
		}
	}
	return newRef(nodeKind, index)
}
