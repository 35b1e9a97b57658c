package geom

import "math"

// maxPending is how many levels of a tree can wait in a stack. A deeper walk
// hands the node over, to be walked with a stack of its own.
const maxPending = 6

// stack holds the children that a walk has ranked and has yet to visit.
type stack struct {
	depth int
	rows  [maxPending]row
}

type row struct {
	ranks    [width]rank
	children [width]ref
}

// nextPortably walks a tree, nearest child first, and returns the next child
// within the limit that is not for it to descend into, or none at the end. It
// starts at from or, if that is none, goes on with what is pending.
//
// It is the plain twin of walk_amd64.s. The two may round differently, which
// changes what is ruled out and when, but never the hit.
func (t *tree) nextPortably(p *probe, pending *stack, from ref, limit rank) ref {
	for {
		switch {
		case from == none && pending.depth == 0:
			return none
		case from == none:
			pending.depth--
		case from.kind() > leafKind || pending.depth == maxPending:
			return from
		default:
			t.rank(p, from, limit, &pending.rows[pending.depth])
		}
		row := &pending.rows[pending.depth]
		r := &row.ranks
		from = none
		if least := min(r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7]); least <= limit {
			from, r[least%width] = row.children[least%width], missed
			if r[0]&r[1]&r[2]&r[3]&r[4]&r[5]&r[6]&r[7] != missed {
				pending.depth++
			}
		}
	}
}

// rank fills a row with the children of a node or a leaf.
func (t *tree) rank(p *probe, parent ref, limit rank, into *row) {
	into.ranks = [width]rank{missed, missed, missed, missed, missed, missed, missed, missed}
	if parent.kind() == nodeKind {
		n := &t.nodes[parent.index()]
		if into.children = n.children; p.still {
			n.rankForPoint(p, limit, &into.ranks)
		} else {
			n.rankForPath(p, limit, &into.ranks)
		}
		return
	}
	l := &t.leaves[parent.index()]
	into.children = l.children
	for lane := 0; lane < width && l.children[lane] != none; lane++ {
		if p.still {
			into.ranks[lane] = l.rankForPoint(p, lane, limit)
		} else {
			into.ranks[lane] = l.rankForPath(p, lane, limit)
		}
	}
}

// order is the bits of a float32 as a signed number. It keeps the order of
// those that are not negative, and the rest stay below them. Go compares
// integers without branching, which it does not do as cheaply for floats.
func order(x float32) int32 { return int32(math.Float32bits(x)) }

// positive returns the greater of a, b and 0.
func positive(a, b float32) float32 { return rank(max(order(a), order(b), 0)).value() }

func (n *node) rankForPath(p *probe, limit rank, ranks *[width]rank) {
	x, y, z := p.enterSide[0]&1, p.enterSide[1]&1, p.enterSide[2]&1
	enterX, enterY, enterZ := &n.planes[0][x], &n.planes[1][y], &n.planes[2][z]
	leaveX, leaveY, leaveZ := &n.planes[0][x^1], &n.planes[1][y^1], &n.planes[2][z^1]
	for i := 0; i < width && n.children[i] != none; i++ {
		enter := max(order((enterX[i]-p.ahead[0])*p.pace[0]), order((enterY[i]-p.ahead[1])*p.pace[1]), order((enterZ[i]-p.ahead[2])*p.pace[2]), 0)
		leave := min(order((leaveX[i]-p.behind[0])*p.pace[0]), order((leaveY[i]-p.behind[1])*p.pace[1]), order((leaveZ[i]-p.behind[2])*p.pace[2]), int32(limit))
		ranks[i] = rank(enter)&^(width-1) | rank(i) | rank((int64(leave)-int64(enter))>>63)
	}
}

func (n *node) rankForPoint(p *probe, limit rank, ranks *[width]rank) {
	for i := 0; i < width && n.children[i] != none; i++ {
		x := positive(n.planes[0][0][i]-p.ahead[0], p.behind[0]-n.planes[0][1][i]) * p.stretch[0]
		y := positive(n.planes[1][0][i]-p.ahead[1], p.behind[1]-n.planes[1][1][i]) * p.stretch[1]
		z := positive(n.planes[2][0][i]-p.ahead[2], p.behind[2]-n.planes[2][1][i]) * p.stretch[2]
		r := rankOf(x*x+y*y+z*z, i)
		ranks[i] = r | rank((int64(limit)-int64(r))>>63)
	}
}

// rankForPath clips the path to the slab round a facet's plane, and then by its edges.
func (l *leaf) rankForPath(p *probe, lane int, limit rank) rank {
	height, pace := l.face.along(lane, &p.from)-l.face.offset[lane], 1/l.face.along(lane, &p.direction)
	above, under := order((p.margin-height)*pace), order((-p.margin-height)*pace)
	enter, leave := max(min(above, under), 0), min(max(above, under), int32(limit))
	for i := 0; i < len(l.edges) && enter <= leave; i++ {
		edge := &l.edges[i]
		climb := edge.along(lane, &p.direction)
		crossing, inwards := order((p.margin+edge.offset[lane]-edge.along(lane, &p.from))/climb), order(climb)>>31
		enter, leave = max(enter, crossing&inwards), min(leave, crossing&^inwards|math.MaxInt32&inwards)
	}
	if enter > leave {
		return missed
	}
	return rank(enter)&^(width-1) | rank(lane)
}

// rankForPoint measures across a facet's plane, and past the edge that the point is farthest outside.
func (l *leaf) rankForPoint(p *probe, lane int, limit rank) rank {
	height := l.face.along(lane, &p.from) - l.face.offset[lane]
	across := positive(height-p.margin, -height-p.margin) * p.leastStretch
	if rankOf(across*across, lane) > limit {
		return missed
	}
	var past float32
	for i := range l.edges {
		past = positive(past, l.edges[i].along(lane, &p.from)-l.edges[i].offset[lane]-p.margin)
	}
	past *= p.leastStretch
	return rankOf(across*across+past*past, lane)
}
