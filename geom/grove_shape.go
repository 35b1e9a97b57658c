package geom

import (
	"cmp"
	"slices"
)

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
		middles.growToMiddle(&entries[i].room)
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
