package geom

import (
	"slices"
	"sync"
)

const (
	// parallelSize is the number of items from which a node's children are worth a goroutine each.
	parallelSize = 8192
	// gateSize is the number of facets from which it is quicker to ask a filter once for them all.
	gateSize = 64
)

// builder grows one subtree, and numbers what it makes from 0. Builders are
// joined in a fixed order: the tree does not depend on which finishes first.
type builder struct {
	mesh   *BVH // is only read
	nodes  []node
	leaves [][width]ref
	gates  []gate
}

// build makes the tree over the items.
func (b *BVH) build(items []item) {
	whole := measure(items)
	whole.spare = spareFor(whole.slivers)
	top := builder{mesh: b}
	b.root = top.grow(&whole, b.contents.first == b.contents.last && top.uniform(items))
	b.nodes, b.gates, b.leaves = top.nodes, top.gates, make([]leaf, len(top.leaves))
	var group sync.WaitGroup
	for first := 0; first < len(b.leaves); first += parallelSize {
		group.Go(func() { b.fillLeaves(b.leaves[first:min(first+parallelSize, len(b.leaves))], top.leaves[first:]) })
	}
	group.Wait()
}

func (b *BVH) fillLeaves(leaves []leaf, children [][width]ref) {
	for i := range leaves {
		leaves[i].children = children[i]
		for lane, child := range children[i] {
			if child != none {
				leaves[i].set(lane, &b.facets[child.index()], b.origin)
			}
		}
	}
}

// grow makes the subtree of a span. Below a gate there is no need of another.
func (b *builder) grow(s *span, gated bool) ref {
	switch {
	case s.settled() && s.pieces > 0:
		return s.items[0].child
	case s.settled():
		var children [width]ref
		for i := range s.items {
			children[i] = s.items[i].child
		}
		b.leaves = append(b.leaves, children)
		return newRef(leafKind, len(b.leaves)-1)
	case !gated && len(s.items) >= gateSize && b.uniform(s.items):
		surface := b.mesh.facets[s.items[0].child.index()].Surface
		below := b.grow(s, true)
		b.gates = append(b.gates, gate{surface, below})
		return newRef(gateKind, len(b.gates)-1)
	}
	return b.growNode(s, gated)
}

func (b *builder) growNode(s *span, gated bool) ref {
	var room [width]span
	parts, index := b.divide(append(room[:0], *s)), len(b.nodes)
	b.nodes = append(b.nodes, node{})
	var children [width]ref
	if len(s.items)+s.spare >= parallelSize {
		children = b.growApart(slices.Clone(parts), gated)
	} else {
		for i := range parts {
			children[i] = b.grow(&parts[i], gated)
		}
	}
	for i := range parts {
		b.nodes[index].set(i, children[i], &parts[i].bounds)
	}
	return newRef(nodeKind, index)
}

// uniform reports whether the items are all facets of one surface.
func (b *builder) uniform(items []item) bool {
	facets, first := b.mesh.facets, items[0].child
	return !slices.ContainsFunc(items, func(it item) bool {
		return it.child.kind() != facetKind || facets[it.child.index()].Surface != facets[first.index()].Surface
	})
}

// divide splits the widest part until they fill a node, or none is worth splitting.
func (b *builder) divide(parts []span) []span {
	for len(parts) < width {
		widest := -1
		for i := range parts {
			if !parts[i].settled() && (widest < 0 || parts[i].bounds.area() > parts[widest].bounds.area()) {
				widest = i
			}
		}
		if widest < 0 {
			break
		}
		left, right := b.split(&parts[widest])
		parts[widest], parts = left, append(parts, right)
	}
	return parts
}

func (b *builder) growApart(parts []span, gated bool) (children [width]ref) {
	var forks [width]builder
	var group sync.WaitGroup
	for i := range parts {
		forks[i].mesh = b.mesh
		group.Go(func() { children[i] = forks[i].grow(&parts[i], gated) })
	}
	group.Wait()
	nodes := 0
	for i := range parts {
		nodes += len(forks[i].nodes)
	}
	b.nodes = slices.Grow(b.nodes, nodes)
	for i := range parts {
		children[i] = b.join(&forks[i], children[i])
	}
	return children
}

// join takes over what a fork has made, and returns the new name of its root.
func (b *builder) join(fork *builder, root ref) ref {
	shifts := [kindMask + 1]ref{nodeKind: newRef(0, len(b.nodes)), leafKind: newRef(0, len(b.leaves)), gateKind: newRef(0, len(b.gates))}
	for i := range fork.nodes {
		for lane, child := range fork.nodes[i].children {
			fork.nodes[i].children[lane] += shifts[child.kind()]
		}
	}
	for i, g := range fork.gates {
		fork.gates[i].below += shifts[g.below.kind()]
	}
	b.nodes, b.leaves, b.gates = append(b.nodes, fork.nodes...), append(b.leaves, fork.leaves...), append(b.gates, fork.gates...)
	return root + shifts[root.kind()]
}
