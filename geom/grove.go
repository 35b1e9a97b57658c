package geom

import "slices"

// roaming is the share of its longest side by which a thing that has moved can
// move on before it is sorted into the tree again.
const roaming = 0.25

// grove is a tree of things that move, kept in order as an R-tree is: a thing
// joins the node that grows least by it, and a node that overflows is halved.
// Every node but the root has two children or more.
type grove struct {
	tree
	branches []branch // of each node
	unused   []ref    // nodes
	seats    []seat   // of each thing
}

// seat is a child's place in its parent. The root has no parent, and neither
// has a thing that is not in the tree.
type seat struct {
	parent ref
	lane   int
}

// branch is what changes need of a node, and queries do not.
type branch struct {
	seat
	count int
	rooms [width]cell // hold the children; a thing's is larger than its bounds once it has moved
}

// entry is a child on its way to a seat.
type entry struct {
	child        ref
	bounds, room cell
}

// makeRoom adds a seat for one more thing, and the node that it can come to need.
func (g *grove) makeRoom() {
	g.seats, g.unused = append(g.seats, seat{}), append(slices.Grow(g.unused, len(g.nodes)+1-len(g.unused)), newRef(nodeKind, len(g.nodes)))
	g.nodes, g.branches = append(g.nodes, node{}), append(g.branches, branch{})
}

// place gives a thing new bounds, or takes it out of the tree.
func (g *grove) place(thing int, bounds Bounds, present bool) {
	at, room := g.seats[thing], bounds
	child := newRef(moverKind, thing)
	if at.parent != none {
		if tight := newCell(bounds, g.origin); present && g.branches[at.parent.index()].rooms[at.lane].suits(&tight) {
			g.nodes[at.parent.index()].set(at.lane, child, &tight)
			return
		}
		g.seats[thing] = seat{}
		g.vacate(at)
		size := bounds.Size()
		margin := Vec{1, 1, 1}.Mul(roaming * max(size.X, size.Y, size.Z))
		room = Bounds{bounds.Min.Sub(margin), bounds.Max.Add(margin)}
	}
	if !present {
		return
	}
	if g.root == none {
		g.root, g.origin = g.newNode(), originNear(bounds.Center())
	}
	e := entry{child, newCell(bounds, g.origin), newCell(room, g.origin)}
	g.add(g.bestNode(&e.room), &e)
}

// suits reports whether a room holds a thing that has not shrunk to a speck in it.
func (c *cell) suits(thing *cell) bool {
	const loosest = 4 // times the thing's own extents
	return c.holds(thing) && c.extent(0)+c.extent(1)+c.extent(2) <= loosest*(thing.extent(0)+thing.extent(1)+thing.extent(2))
}

func (g *grove) newNode() ref {
	last := len(g.unused) - 1
	n := g.unused[last]
	g.unused, g.nodes[n.index()].children, g.branches[n.index()] = g.unused[:last], [width]ref{}, branch{}
	return n
}

// bestNode follows the children that grow least by a room, down to a thing, and returns its parent.
func (g *grove) bestNode(room *cell) ref {
	const sizeWeight = 1.0 / 64 // of those that hardly grow, the smallest is best
	for n := g.root; ; {
		b, best, least := &g.branches[n.index()], none, float32(0)
		for lane := range b.count {
			grown := b.rooms[lane]
			grown.grow(room)
			if cost := grown.area() - (1-sizeWeight)*b.rooms[lane].area(); best == none || cost < least {
				best, least = g.nodes[n.index()].children[lane], cost
			}
		}
		if best.kind() != nodeKind {
			return n
		}
		n = best
	}
}
