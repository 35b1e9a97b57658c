package geom

// task is what a search asks of each facet that its walk comes to.
type task uint8

const (
	casting   task = iota
	sweeping       // a sphere
	sliding        // a sphere that starts in touch, past the seams
	measuring      // the distance from a point
	pressing       // the depth of a sphere's touches; see [search.slide]
)

// fromPoint reports whether a task searches round a point, and not along a path.
func (t task) fromPoint() bool { return t >= measuring }

// search is one query, through a level and all that moves in it. Its answer
// does not depend on the order in which it comes to things, and so neither on
// the shape of a tree nor on the instructions that walk it.
type search struct {
	level    *BVH
	movers   *Movers
	filter   Filter
	path     path
	supports *supports // when sliding or pressing

	limit     float64 // nothing farther can be the answer
	limitRank rank
	mover     ref // the one being searched
	tag       Tag // of the surface being tried

	task    task
	touches uint8 // facets that the sphere starts in touch with; at manyTouches the search ends

	found bool
	hit   Hit
	score float64 // of the hit; the least wins

	pending stack
}

// site is a tree in its place, and the query as it measures it.
type site struct {
	probe
	tree      *tree
	mesh      *BVH // nil in the movers' own tree
	placement *placement
	tag       Tag // is added to those of the surfaces
}

// aim takes a path in the tree's frame.
func (at *site) aim(way *path) {
	if vectorized {
		aimVectorized(&at.probe, way, at.tree, at.placement)
	} else {
		at.aimPortably(way, at.tree, at.placement)
	}
	if way.radius > 0 {
		at.small, at.squaredPace = smallness*at.margin[anyAxis], float32(1/way.direction.Dot(way.direction))
	}
}

// run searches the level, and then the movers.
func (s *search) run() {
	var at site
	at.placement = &unmoved
	if b := s.level; b != nil && b.root != none && !s.filter.refuses(&b.contents, b.tag) {
		at.tree, at.mesh, at.tag = &b.tree, b, b.tag
		at.aim(&s.path)
		s.start(&at, b.root)
	}
	if m := s.movers; m != nil && m.root != none {
		aimed := at.tree != nil && at.tree.origin == m.origin
		if at.tree = &m.tree; !aimed {
			at.aim(&s.path)
		}
		at.fenceCount = 0 // supports do not cover boxes
		s.walk(&at, m.root)
	}
}

// start walks a tree from its root.
func (s *search) start(at *site, root ref) {
	if s.supports != nil {
		s.fence(at)
	}
	s.walk(at, root)
}

// walk tries all below a child that the tree cannot rule out.
func (s *search) walk(at *site, from ref) {
	for floor := s.pending.depth; from != none || s.pending.depth > floor; {
		if s.touches == manyTouches {
			s.pending.depth = floor
			return
		}
		var child ref
		if vectorized {
			child = nextVectorized(at.tree, &at.probe, &s.pending, floor, from, s.limitRank)
		} else {
			child = at.tree.nextPortably(&at.probe, &s.pending, floor, from, s.limitRank)
		}
		if from = none; child.kind() == facetKind {
			s.try(&at.mesh.facets[child.index()], at)
		} else if child != none {
			from = s.open(child, at)
		}
	}
}

// open deals with a child that is no facet, and returns where the walk goes on, if not with what is pending.
func (s *search) open(child ref, at *site) ref {
	switch child.kind() {
	case gateKind:
		if g := &at.mesh.gates[child.index()]; s.filter.Takes(g.Tag+at.tag, g.Layers) {
			return g.below
		}
	case pieceKind:
		s.enter(&at.mesh.pieces[child.index()], at.placement, at.tag)
	case moverKind:
		s.meet(child)
	default: // a node or a leaf for which the stack has no room
		waiting := s.pending
		s.pending.depth = 0
		s.walk(at, child)
		s.pending = waiting
	}
	return none
}

// enter searches a piece that lies in an outer frame.
func (s *search) enter(in *piece, outer *placement, tag Tag) {
	if tag += in.tag + in.mesh.tag; s.filter.refuses(&in.mesh.contents, tag) {
		return
	}
	var at site
	at.tree, at.mesh, at.placement, at.tag = &in.mesh.tree, in.mesh, &in.placement, tag
	if outer != &unmoved {
		var both placement
		if at.placement = &both; !both.set(outer.toWorld.Mul(in.placement.toWorld)) {
			return
		}
	}
	way := at.placement.inward(&s.path)
	at.aim(&way)
	s.start(&at, in.mesh.root)
}

// try does the search's task on one facet.
func (s *search) try(f *facet, at *site) {
	if s.tag = f.Tag + at.tag; !s.filter.Takes(s.tag, f.Layers) {
		return
	}
	if at.placement != &unmoved {
		placed := at.placement.place(f)
		f = &placed
	}
	if s.supports != nil && s.supports.cover(f, s.path.from) {
		return
	}
	switch s.task {
	case casting:
		s.cast(f)
	case sweeping, sliding:
		s.sweep(f)
	case measuring:
		s.measure(f)
	case pressing:
		s.press(f)
	}
}
