package geom

// maxPending is how many levels of a tree can wait in a stack. A deeper walk
// hands the node over, to be walked with the stack emptied.
const maxPending = 6

// stack holds the children that walks have ranked and have yet to visit. The
// walk of a piece uses the rows above those of the walk that came to it.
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
// starts at from or, if that is none, goes on with the rows from floor up.
//
// It is the plain twin of walk_amd64.s. The two differ in what they rule out
// and when, but never in the hit.
func (t *tree) nextPortably(p *probe, pending *stack, floor int, from ref, limit rank) ref {
	for {
		switch {
		case from == none && pending.depth == floor:
			return none
		case from == none:
			pending.depth--
		case from.kind() > leafKind || pending.depth == maxPending:
			return from
		default:
			t.rank(p, from, limit.value(), &pending.rows[pending.depth])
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
func (t *tree) rank(p *probe, parent ref, limit float32, into *row) {
	into.ranks = [width]rank{missed, missed, missed, missed, missed, missed, missed, missed}
	if parent.kind() == nodeKind {
		n := &t.nodes[parent.index()]
		if into.children = n.children; p.still {
			n.rankForPoint(p, limit, into)
		} else {
			n.rankForPath(p, limit, into)
		}
		return
	}
	l := &t.leaves[parent.index()]
	if into.children = l.children; p.still {
		l.rankForPoint(p, limit, into)
	} else {
		l.rankForPath(p, limit, into)
	}
}
