package draco

import "slices"

// traversal is the order in which the values of an attribute's vertices are stored.
type traversal struct {
	*cornerTable
	corners []corner // by value: where its vertex was first met
	values  []int32  // by vertex, or -1 before it is met
	done    []bool   // by triangle
}

const orderDepthFirst, orderPredictionDegree = 0, 1

func traverse(table *cornerTable, order int) *traversal {
	t := &traversal{cornerTable: table, values: slices.Repeat([]int32{-1}, len(table.leftmost)), done: make([]bool, len(table.vertex)/3)}
	walk := t.depthFirst
	if order == orderPredictionDegree {
		walk = (&degreeWalk{traversal: t, degrees: make([]int32, len(table.leftmost))}).from
	}
	for face := range t.done {
		if start := corner(3 * face); t.isOpen(start) {
			t.meet(start.next())
			t.meet(start.previous())
			walk(start)
		}
	}
	return t
}

// value returns the place in the order of a corner's vertex.
func (t *traversal) value(c corner) int { return int(t.values[t.vertex[c]]) }

func (t *traversal) isOpen(c corner) bool { return c != none && !t.done[c.face()] }

// meet reports whether a corner's vertex is new.
func (t *traversal) meet(c corner) bool {
	if t.value(c) >= 0 {
		return false
	}
	t.values[t.vertex[c]], t.corners = int32(len(t.corners)), append(t.corners, c)
	return true
}

func (t *traversal) depthFirst(start corner) {
	for stack := []corner{start}; len(stack) > 0; {
		c := pop(&stack)
		if !t.isOpen(c) {
			continue
		}
		t.done[c.face()] = true
		if !t.meet(c) || t.onBoundary(t.vertex[c]) {
			stack = append(stack, t.left(c))
		}
		stack = append(stack, t.right(c))
	}
}

// degreeWalk goes first to the vertices that can be predicted from the most triangles.
type degreeWalk struct {
	*traversal
	degrees []int32     // by vertex
	stacks  [3][]corner // the most urgent first
}

func (w *degreeWalk) from(start corner) {
	for c := start; c != none; c = w.take() {
		if !w.isOpen(c) {
			continue
		}
		w.done[c.face()] = true
		w.meet(c)
		w.offer(w.left(c))
		w.offer(w.right(c))
	}
}

func (w *degreeWalk) offer(c corner) {
	if !w.isOpen(c) {
		return
	}
	rank := 0
	if w.value(c) < 0 {
		w.degrees[w.vertex[c]]++
		if rank = 2; w.degrees[w.vertex[c]] > 1 {
			rank = 1
		}
	}
	w.stacks[rank] = append(w.stacks[rank], c)
}

func (w *degreeWalk) take() corner {
	for i := range w.stacks {
		if len(w.stacks[i]) > 0 {
			return pop(&w.stacks[i])
		}
	}
	return none
}
