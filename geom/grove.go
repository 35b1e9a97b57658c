package geom

import (
	"cmp"
	"slices"
)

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
		if tight := newCell(bounds, g.origin); present && g.branches[at.parent.index()].rooms[at.lane].holds(&tight) {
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

// add seats an entry in a node, and halves the node if it is full.
func (g *grove) add(n ref, e *entry) {
	b := &g.branches[n.index()]
	if b.count < width {
		b.count++
		g.put(seat{n, b.count - 1}, e)
		g.refit(n)
		return
	}
	sibling := g.entryOf(g.halve(n, e))
	if n == g.root {
		g.root = g.newNode()
		old := g.entryOf(n)
		g.add(g.root, &old)
	}
	g.refit(n)
	g.add(b.parent, &sibling)
}

// halve shares a full node's children, and one more, with a new node that it returns.
func (g *grove) halve(n ref, extra *entry) ref {
	var entries [width + 1]entry
	middles := emptyCell()
	for i := range entries {
		if entries[i] = *extra; i < width {
			entries[i] = g.entryAt(seat{n, i})
		}
		x, y, z := entries[i].room.middle(0), entries[i].room.middle(1), entries[i].room.middle(2)
		middles.grow(&cell{x, y, z, -x, -y, -z})
	}
	axis := middles.longestAxis()
	slices.SortStableFunc(entries[:], func(a, b entry) int { return cmp.Compare(a.room.middle(axis), b.room.middle(axis)) })
	halves := [2]ref{n, g.newNode()}
	g.branches[n.index()].count, g.nodes[n.index()].children = 0, [width]ref{}
	for i := range entries {
		half := halves[2*i/len(entries)]
		b := &g.branches[half.index()]
		g.put(seat{half, b.count}, &entries[i])
		b.count++
	}
	return halves[1]
}

// vacate empties a seat. A node that is left with one child gives way to it.
func (g *grove) vacate(at seat) {
	n := at.parent
	b, children := &g.branches[n.index()], &g.nodes[n.index()].children
	if b.count--; at.lane < b.count {
		last := g.entryAt(seat{n, b.count})
		g.put(at, &last)
	}
	children[b.count] = none
	switch {
	case b.count == 0:
		g.root, g.unused = none, append(g.unused, n)
	case b.count == 1 && n != g.root:
		only := g.entryAt(seat{n, 0})
		g.put(b.seat, &only)
		g.refit(b.parent)
		g.unused = append(g.unused, n)
	case b.count == 1 && children[0].kind() == nodeKind:
		g.root, g.unused = children[0], append(g.unused, n)
		g.branches[g.root.index()].seat = seat{}
	default:
		g.refit(n)
	}
}

// refit makes the rooms of a node and its ancestors fit their children.
func (g *grove) refit(n ref) {
	for n != g.root {
		at, e := g.branches[n.index()].seat, g.entryOf(n)
		if g.branches[at.parent.index()].rooms[at.lane] == e.room {
			return
		}
		g.put(at, &e)
		n = at.parent
	}
}

func (g *grove) put(at seat, e *entry) {
	g.nodes[at.parent.index()].set(at.lane, e.child, &e.bounds)
	g.branches[at.parent.index()].rooms[at.lane] = e.room
	if e.child.kind() == nodeKind {
		g.branches[e.child.index()].seat = at
	} else {
		g.seats[e.child.index()] = at
	}
}

func (g *grove) entryAt(at seat) entry {
	n := &g.nodes[at.parent.index()]
	return entry{n.children[at.lane], n.bounds(at.lane), g.branches[at.parent.index()].rooms[at.lane]}
}

func (g *grove) entryOf(n ref) entry {
	b, room := &g.branches[n.index()], emptyCell()
	for lane := range b.count {
		room.grow(&b.rooms[lane])
	}
	return entry{n, room, room}
}
