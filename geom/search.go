package geom

// task is what a search asks of each facet that its walk comes to.
type task uint8

const (
	casting   task = iota
	sweeping       // a sphere
	measuring      // the distance from a point
	covering       // a rim from a sliding sphere; see [search.isSeam]
)

// search is one query, through a level and all that moves in it. Its answer
// does not depend on the order in which it comes to things, and so neither on
// the shape of a tree nor on the instructions that walk it.
type search struct {
	level  *BVH
	movers *Movers
	filter Filter
	task   task
	path   path // a point has only a start

	limit     float64 // nothing farther can be the answer
	limitRank rank
	found     bool
	hit       Hit
	score     float64 // of the hit; the least wins
	motion    *Motion // of the mover being searched

	pending stack

	inTouch bool // the sphere starts in touch with a facet
	onRim   bool // and some touch on its way is on an edge or a corner
	sliding bool // so this is the second search, which passes over seams
	rim     rim
	covered bool
}

// site is a tree in its place: what a walk needs besides the query.
type site struct {
	mesh      *BVH // nil in the movers' own tree
	placement *placement
	tag       Tag // is added to those of the surfaces
}

// run searches the level, and then the movers.
func (s *search) run() {
	var p probe
	level, movers := s.level, s.movers
	aimed := level != nil && level.root != none && !s.filter.refuses(&level.contents, level.tag)
	if aimed {
		s.aim(&p, level.origin, &unmoved)
		s.walk(&level.tree, &p, level.root, site{level, &unmoved, level.tag})
	}
	if movers != nil && movers.root != none {
		if !aimed || movers.origin != level.origin {
			s.aim(&p, movers.origin, &unmoved)
		}
		s.walk(&movers.tree, &p, movers.root, site{placement: &unmoved})
	}
}

// aim measures the query for a tree.
func (s *search) aim(p *probe, origin Vec, f *placement) {
	from, direction := s.path.from, s.path.direction
	if f != &unmoved {
		from, direction = f.fromWorld.Point(from), f.fromWorld.Vector(direction)
	}
	if s.task >= measuring {
		p.setPoint(from.Sub(origin), f)
	} else {
		p.setPath(from.Sub(origin), direction, s.path.length, s.path.radius, f)
	}
}

// walk tries all below a child that the tree cannot rule out.
func (s *search) walk(t *tree, p *probe, from ref, at site) {
	pending, floor := &s.pending, s.pending.depth
	for from != none || pending.depth > floor {
		var child ref
		if vectorized {
			child = nextVectorized(t, p, pending, floor, from, s.limitRank)
		} else {
			child = t.nextPortably(p, pending, floor, from, s.limitRank)
		}
		switch from = none; child.kind() {
		case facetKind:
			if f := &at.mesh.facets[child.index()]; s.filter.Takes(f.Tag+at.tag, f.Layers) {
				s.try(f, at.placement)
			}
		case gateKind:
			if g := &at.mesh.gates[child.index()]; s.filter.Takes(g.Tag+at.tag, g.Layers) {
				from = g.below
			}
		case pieceKind:
			s.enter(&at.mesh.pieces[child.index()], at.placement, at.tag)
		case moverKind:
			s.meet(&s.movers.movers[child.index()])
		case nodeKind, leafKind: // the stack is full
			waiting := *pending
			pending.depth = 0
			s.walk(t, p, child, at)
			*pending = waiting
		}
	}
}

// enter searches a piece that lies in an outer frame.
func (s *search) enter(in *piece, outer *placement, tag Tag) {
	at := site{in.mesh, &in.placement, tag + in.tag + in.mesh.tag}
	if s.filter.refuses(&in.mesh.contents, at.tag) {
		return
	}
	if outer != &unmoved {
		var both placement
		if at.placement = &both; !both.set(outer.toWorld.Mul(in.placement.toWorld)) {
			return
		}
	}
	var p probe
	s.aim(&p, in.mesh.origin, at.placement)
	s.walk(&in.mesh.tree, &p, in.mesh.root, at)
}

// try does the search's task on one facet.
func (s *search) try(f *facet, in *placement) {
	if in != &unmoved {
		placed := in.place(f)
		f = &placed
	}
	switch s.task {
	case casting:
		s.cast(f)
	case sweeping:
		s.sweep(f)
	case measuring:
		s.measure(f)
	case covering:
		s.cover(f)
	}
}

// offer keeps a hit if it is the best so far. A tie goes to a front, then to
// the surface that is met most squarely, and then to an arbitrary, fixed order.
func (s *search) offer(score, distance float64, point, normal Vec, behind bool) {
	if s.found && !(score < s.score || score == s.score && s.winsTie(point, normal, behind)) {
		return
	}
	s.found, s.score = true, score
	s.hit.Point, s.hit.Normal, s.hit.Distance, s.hit.Behind = point, normal, distance, behind
	if s.motion != nil {
		s.hit.Velocity = s.motion.At(point)
	} else {
		s.hit.Velocity = Vec{}
	}
	if s.task != measuring {
		s.limit, s.limitRank = distance, limitRank(distance)
	} else if near := distance + 2*skin; near < s.limit {
		s.setReach(near)
	}
}

func (s *search) winsTie(point, normal Vec, behind bool) bool {
	old, way := &s.hit, s.path.direction
	if behind != old.Behind {
		return old.Behind
	}
	for _, excess := range [...]float64{
		normal.Dot(way) - old.Normal.Dot(way),
		old.Normal.Y - normal.Y, old.Normal.X - normal.X, old.Normal.Z - normal.Z,
		point.Y - old.Point.Y, point.X - old.Point.X, point.Z - old.Point.Z,
	} {
		if excess != 0 {
			return excess < 0
		}
	}
	return false
}
