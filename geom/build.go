package geom

import "sync"

const (
	// parallelSize is the number of items from which work is worth a goroutine.
	parallelSize = 8192
	// gateSize is the number of facets from which it is quicker to ask a filter once for them all.
	gateSize = 64
)

// fork is a subtree of the binary tree that is built first, and then folded into wide nodes.
type fork struct {
	bounds cell
	halves [2]*fork   // nil at the bottom
	bottom [width]ref // there: a piece, or the facets of a leaf

	size    int // items
	surface Surface
	uniform bool // all are facets of that surface
	partial bool // some are stretches

	// Given n + 1 lanes of a node, costs[n] is the least sum of the areas of the
	// nodes below them, and lefts[n] is how many of them the first half gets. With
	// none, the fork stays whole, and shares out a node of its own by lefts[width-1].
	costs [width]float32
	lefts [width]uint8
}

// build makes the tree over the items.
func (b *BVH) build(items []item, pace pacer) {
	whole := measure(items, pace)
	whole.spare = spareFor(whole.slivers)
	top := b.grow(whole, pace)
	nodes, leaves := top.count(pace)
	b.nodes, b.leaves = make([]node, 0, nodes), make([]leaf, 0, leaves)
	b.root = b.emit(top, top.uniform, pace)
	var group sync.WaitGroup
	for first := 0; first < leaves; first += parallelSize {
		share := b.leaves[first:min(first+parallelSize, leaves)]
		if pace == nil {
			group.Go(func() { b.fill(share, nil) })
		} else {
			b.fill(share, pace)
		}
	}
	group.Wait()
	preferHugePages(b.nodes)
	preferHugePages(b.leaves)
	preferHugePages(b.facets)
}

// grow returns the binary tree of a span. It only reads the BVH.
func (b *BVH) grow(s span, pace pacer) *fork {
	f := &fork{bounds: s.bounds, size: len(s.items)}
	if s.settled() {
		f.settle(s.items, b.facets)
		return f
	}
	left, right := b.split(&s, pace)
	if pace.did(min(len(s.items), passBatch)); pace != nil || len(left.items)+left.spare < parallelSize {
		f.halves = [2]*fork{b.grow(left, pace), b.grow(right, pace)}
	} else {
		f.halves = b.growApart(left, right)
	}
	l, r := f.halves[0], f.halves[1]
	f.surface, f.uniform = l.surface, l.uniform && r.uniform && l.surface == r.surface
	f.partial = l.partial || r.partial
	f.weigh()
	return f
}

func (b *BVH) growApart(left, right span) (halves [2]*fork) {
	var group sync.WaitGroup
	group.Go(func() { halves[0] = b.grow(left, nil) })
	halves[1] = b.grow(right, nil)
	group.Wait()
	return halves
}

func (f *fork) settle(items []item, facets []facet) {
	if f.uniform = items[0].child.kind() == facetKind; f.uniform {
		f.surface = facets[items[0].child.index()].Surface
	}
	for i, it := range items {
		f.bottom[i], f.partial = it.child, f.partial || it.partial
		f.uniform = f.uniform && facets[it.child.index()].Surface == f.surface
	}
}

// fill works out the planes of leaves that know their facets.
func (b *BVH) fill(leaves []leaf, pace pacer) {
	for i := range leaves {
		pace.did(width)
		for lane, child := range leaves[i].children {
			if child != none {
				leaves[i].set(lane, &b.facets[child.index()], b.origin)
			}
		}
	}
}
