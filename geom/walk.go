package geom

// maxPending is how many levels of a tree can wait in a stack. A deeper walk
// hands the node over, to be walked with the stack emptied.
const maxPending = 6

// stack holds the children that walks have ranked and have yet to visit. The
// walk of a piece uses the rows above those of the walk that came to it.
type stack struct {
	depth  int
	rows   [maxPending]row
	counts [maxPending]uint8 // of the ranks in each row, for the portable walk
}

// row holds the children of one node or leaf. The vector walk keeps each rank in
// its child's lane; the portable one lists those that are met, nearest last.
type row struct {
	ranks    [width]rank
	children [width]ref
}

// list adds a rank to so many, and returns their new number.
func (r *row) list(count int, added rank) int {
	i := count
	for ; i > 0 && r.ranks[i-1] < added; i-- {
		r.ranks[i] = r.ranks[i-1]
	}
	r.ranks[i] = added
	return count + 1
}

// nextPortably walks a tree, nearest child first, and returns the next child
// within the limit that is not for it to descend into, or none at the end. It
// starts at from or, if that is none, goes on with the rows from floor up.
//
// It is the plain twin of walk_amd64.s. The two differ in what they rule out
// and when, but never in the hit.
func (t *tree) nextPortably(p *probe, pending *stack, floor int, from ref, limit rank) ref {
	for {
		var count int
		switch {
		case from == none && pending.depth == floor:
			return none
		case from == none:
			pending.depth--
			count = int(pending.counts[pending.depth])
		case from.kind() > leafKind || pending.depth == maxPending:
			return from
		default:
			count = t.rank(p, from, limit.value(), &pending.rows[pending.depth])
		}
		row := &pending.rows[pending.depth]
		if from = none; count > 0 && row.ranks[count-1] <= limit {
			from = row.children[row.ranks[count-1]%width]
			if count > 1 {
				pending.counts[pending.depth] = uint8(count - 1)
				pending.depth++
			}
		}
	}
}

// rank fills a row from a node or a leaf, and returns how many children are met.
func (t *tree) rank(p *probe, parent ref, limit float32, into *row) int {
	if parent.kind() == nodeKind {
		n := &t.nodes[parent.index()]
		if into.children = n.children; p.still {
			return n.rankForPoint(p, limit, into)
		}
		return n.rankForPath(p, limit, into)
	}
	l := &t.leaves[parent.index()]
	if into.children = l.children; p.still {
		return l.rankForPoint(p, limit, into)
	}
	return l.rankForPath(p, limit, into)
}
