package geom

import "sync"

// parallelSize is the number of triangles from which a node's children are
// worth a goroutine each.
const parallelSize = 8192

// facetsPerNode is a low guess, for reserving room.
const facetsPerNode = 3

// item is a triangle while the tree is being built.
type item struct {
	bounds   cell
	triangle uint32
}

// builder grows one subtree. Builders share items and facets, of which each
// touches only its own span, and their nodes are joined in a fixed order: the
// tree does not depend on which finishes first.
type builder struct {
	triangles []Triangle
	surfaces  []Surface
	items     []item
	facets    []facet
	nodes     []node
	forks     [width]*builder // of a large span, whose own only node is then the root
}

// grow appends the subtree of a span, root first.
func (b *builder) grow(whole span) {
	parts, count := b.divide(whole)
	var n node
	var inner [width]*span
	for child := range width {
		n.setBounds(child, emptyCell())
	}
	for child := range count {
		part := &parts[child]
		n.setBounds(child, part.bounds)
		if part.leaf {
			n.first[child], n.count[child] = uint32(part.first), uint8(part.size())
			b.fill(part)
		} else {
			inner[child] = part
		}
	}
	index := len(b.nodes)
	b.nodes = append(b.nodes, node{})
	if whole.size() >= parallelSize {
		b.growApart(inner)
	} else {
		b.growInTurn(&n, inner)
	}
	b.placeGate(&n, count)
	b.nodes[index] = n
}

// divide splits a span, widest part first, until it fills a node or no part is
// worth splitting.
func (b *builder) divide(whole span) (parts [width]span, count int) {
	parts[0], count = whole, 1
	for count < width {
		widest := -1
		for i := range count {
			if !parts[i].leaf && (widest < 0 || parts[i].bounds.area() > parts[widest].bounds.area()) {
				widest = i
			}
		}
		if widest < 0 {
			break
		}
		parts[widest], parts[count] = b.split(&parts[widest])
		count++
	}
	return parts, count
}

// fill writes the facets of a leaf.
func (b *builder) fill(leaf *span) {
	for i := leaf.first; i < leaf.end; i++ {
		triangle, surface := int(b.items[i].triangle), Surface{Layers: Solid | Opaque}
		if triangle < len(b.surfaces) {
			surface = b.surfaces[triangle]
		}
		b.facets[i] = newFacet(b.triangles[triangle], surface)
	}
}

func (b *builder) growInTurn(n *node, inner [width]*span) {
	for child, part := range inner {
		if part != nil {
			n.first[child] = uint32(len(b.nodes))
			b.grow(*part)
		}
	}
}

func (b *builder) growApart(inner [width]*span) {
	var group sync.WaitGroup
	for child, part := range inner {
		if part == nil {
			continue
		}
		fork, whole := &builder{triangles: b.triangles, surfaces: b.surfaces, items: b.items, facets: b.facets}, *part
		if whole.size() < parallelSize {
			fork.nodes = make([]node, 0, whole.size()/facetsPerNode)
		}
		b.forks[child] = fork
		group.Go(func() { fork.grow(whole) })
	}
	group.Wait()
}

// size counts the nodes of a builder and of its forks.
func (b *builder) size() int {
	size := len(b.nodes)
	for _, fork := range b.forks {
		if fork != nil {
			size += fork.size()
		}
	}
	return size
}

// appendTo moves the nodes of a builder, and then of its forks, into a tree.
func (b *builder) appendTo(tree []node) []node {
	root := uint32(len(tree))
	for _, n := range b.nodes {
		for child := range width {
			if n.count[child] == 0 && n.first[child] != 0 {
				n.first[child] += root
			}
		}
		tree = append(tree, n)
	}
	for child, fork := range b.forks {
		if fork != nil {
			tree[root].first[child] = uint32(len(tree))
			tree = fork.appendTo(tree)
		}
	}
	return tree
}

// below returns a child that is not a leaf.
func (b *builder) below(n *node, child int) *node {
	if fork := b.forks[child]; fork != nil {
		return &fork.nodes[0]
	}
	return &b.nodes[n.first[child]]
}

// placeGate makes a node a gate, in place of its children, if all below it is
// of one surface.
func (b *builder) placeGate(n *node, children int) {
	for child := range children {
		surface, uniform := b.surfaceOf(n, child)
		if !uniform || child > 0 && surface != n.surface {
			return
		}
		n.surface = surface
	}
	n.gate = true
	for child := range children {
		if n.count[child] == 0 {
			b.below(n, child).gate = false
		}
	}
}

// surfaceOf returns the surface below a child, if there is only one.
func (b *builder) surfaceOf(n *node, child int) (surface Surface, uniform bool) {
	if n.count[child] == 0 {
		below := b.below(n, child)
		return below.surface, below.gate
	}
	leaf := b.facets[n.first[child]:][:n.count[child]]
	for i := range leaf {
		if leaf[i].Surface != leaf[0].Surface {
			return Surface{}, false
		}
	}
	return leaf[0].Surface, true
}
