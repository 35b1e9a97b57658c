package draco

const traversalStandard, traversalValence = 0, 2

// split is a handle or a hole: an edge of one symbol's triangle waits for a later S.
// Both are counted in the encoder's order, which is the reverse of the decoder's.
type split struct {
	source, target int
	rightEdge      bool
}

func readSplits(r *reader) (splits []split) {
	source := 0
	for left := r.count(); left > 0 && r.err == nil; left-- {
		source += r.count()
		splits = append(splits, split{source: source, target: source - r.count()})
	}
	edges := bitReader{data: r.data}
	for i := range splits {
		splits[i].rightEdge = edges.read(1) == 1
	}
	r.bytes(edges.bytesRead())
	return splits
}

// readSurface reads the connectivity of the Edgebreaker method. It returns nil after a fault.
func readSurface(r *reader) *surface {
	traversal := r.byte()
	r.count() // the vertices, which the symbols tell too
	faces, seamed, symbols := r.count(), r.byte(), r.count()
	r.count() // the S symbols
	if symbols > faces {
		r.failf("it has %d symbols for %d triangles", symbols, faces)
	}
	if !r.claim(faces, 3) || faces > 0 && seamed > r.room/faces { // each seamed attribute has a table as large as the mesh
		r.failf("%w", ErrTooLarge)
		return nil
	}
	e := &edgebreaker{splits: readSplits(r), waiting: map[int]corner{}}
	if traversal == traversalStandard {
		e.symbols = &standardSymbols{bitReader{data: r.block()}}
	} else if traversal != traversalValence {
		r.failf("the Edgebreaker traversal %d is unknown", traversal)
	}
	closed, seams := readFlags(r), make([]*flags, seamed)
	for i := range seams {
		seams[i] = readFlags(r)
	}
	if traversal == traversalValence {
		e.symbols = readValenceSymbols(r, symbols)
	}
	if r.err != nil {
		return nil
	}
	if !e.grow(symbols) || !e.closePatches(closed) || len(e.vertex) != 3*faces || !e.finish(seamed == 0) {
		r.failf("its triangles do not fit together")
		return nil
	}
	s := &surface{cornerTable: &e.cornerTable}
	for _, flags := range seams {
		s.seamed = append(s.seamed, s.cut(flags))
	}
	return s
}

// edgebreaker grows a mesh by one triangle for each symbol. Its methods report whether the stream made sense.
type edgebreaker struct {
	cornerTable
	symbols symbolSource
	splits  []split
	active  []corner       // a stack of corners that face open edges
	waiting map[int]corner // by the target of a split
	freed   []int32        // the vertices that were merged into others, in that order
	heirs   []int32        // by vertex: the one that it was merged into, or itself
}

func (e *edgebreaker) newVertex(c corner) int32 {
	e.heirs = append(e.heirs, e.addVertex(c))
	return e.heirs[len(e.heirs)-1]
}

// at returns a corner's vertex, after all mergers so far.
func (e *edgebreaker) at(c corner) int32 {
	v := e.vertex[c]
	for e.heirs[v] != v {
		e.heirs[v] = e.heirs[e.heirs[v]]
		v = e.heirs[v]
	}
	return v
}

// addFace adds a triangle whose corners are opposite some others, which must face open edges.
func (e *edgebreaker) addFace(vertices [3]int32, across [3]corner) bool {
	first := corner(len(e.vertex))
	e.vertex, e.opposite = append(e.vertex, vertices[:]...), append(e.opposite, across[:]...)
	for i, c := range across {
		if c == none {
			continue
		}
		if e.opposite[c] != none {
			return false
		}
		e.opposite[c] = first + corner(i)
	}
	return true
}

// nextOpen returns the corner that faces the next open edge along the rim.
func (e *edgebreaker) nextOpen(c corner) corner { return e.leftmost[e.at(c.next())].next() }

func (e *edgebreaker) grow(symbols int) bool {
	for id := symbols - 1; id >= 0; id-- {
		s, tip := e.symbols.next(), corner(len(e.vertex))
		if !e.apply(s, id, tip) {
			return false
		}
		e.active = append(e.active, tip)
		e.symbols.added(s, e.vertex[tip:])
		for len(e.splits) > 0 && e.splits[len(e.splits)-1].source == id {
			if event := pop(&e.splits); event.rightEdge {
				e.waiting[event.target] = tip.next()
			} else {
				e.waiting[event.target] = tip.previous()
			}
		}
	}
	return len(e.splits) == 0
}

func (e *edgebreaker) apply(s symbol, id int, tip corner) bool {
	if s == symbolE {
		return e.addFace([3]int32{e.newVertex(tip), e.newVertex(tip + 1), e.newVertex(tip + 2)}, [3]corner{none, none, none})
	}
	if len(e.active) == 0 {
		return false
	}
	gate := pop(&e.active)
	next, previous := e.at(gate.next()), e.at(gate.previous())
	switch s {
	case symbolC:
		other := e.nextOpen(gate)
		e.leftmost[previous] = tip + 2
		return e.addFace([3]int32{next, e.at(other.next()), previous}, [3]corner{none, gate, other})
	case symbolR:
		e.leftmost[previous] = tip
		return e.addFace([3]int32{previous, next, e.newVertex(tip + 2)}, [3]corner{none, none, gate})
	case symbolL:
		e.leftmost[previous] = tip + 2
		return e.addFace([3]int32{next, e.newVertex(tip + 1), previous}, [3]corner{none, gate, none})
	case symbolS:
		if c, ok := e.waiting[id]; ok {
			return e.join(c, gate, tip)
		}
		return len(e.active) > 0 && e.join(pop(&e.active), gate, tip)
	default:
		return false
	}
}

// join adds a triangle between two open edges, whose ends at its tip become one vertex.
func (e *edgebreaker) join(a, b, tip corner) bool {
	into, from := e.at(a.previous()), e.at(b.next())
	if into == from {
		return false
	}
	e.leftmost[e.at(b.previous())] = tip + 2
	e.leftmost[into], e.leftmost[from], e.heirs[from] = e.leftmost[from], none, into
	e.freed = append(e.freed, from)
	e.symbols.merged(into, from)
	return e.addFace([3]int32{into, e.at(a.next()), e.at(b.previous())}, [3]corner{none, b, a})
}

// closePatches adds the last triangle of each patch that the encoder did not start at a boundary.
func (e *edgebreaker) closePatches(closed *flags) bool {
	for len(e.active) > 0 {
		a := pop(&e.active)
		if !closed.next() {
			continue
		}
		b := e.nextOpen(a)
		c := e.nextOpen(b)
		if !e.addFace([3]int32{e.at(b.next()), e.at(c.next()), e.at(a.next())}, [3]corner{a, b, c}) {
			return false
		}
	}
	return true
}

// finish gives every corner its final vertex. To pack is to move the last vertices into the
// places that mergers freed, which sets the order of the points of a mesh without seams.
func (e *edgebreaker) finish(pack bool) bool {
	for c := range e.vertex {
		e.vertex[c] = e.at(corner(c))
	}
	if !e.isManifold() {
		return false
	}
	for i := 0; pack && i < len(e.freed); i++ {
		for e.leftmost[len(e.leftmost)-1] == none {
			pop(&e.leftmost)
		}
		if place := e.freed[i]; int(place) < len(e.leftmost) {
			e.leftmost[place] = pop(&e.leftmost)
			for c := range e.rightwards(e.leftmost[place]) {
				e.vertex[c] = place
			}
		}
	}
	return true
}
