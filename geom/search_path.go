package geom

import "math"

// pathSearch finds the first facet on the way of a point or a sphere.
type pathSearch struct {
	tree   *BVH
	filter Filter
	path   path
	slabs  [3]slab

	limit     float64 // the distance of what was found, or the path's length
	limitRank rank
	found     *facet
	away      Vec  // from a sphere's touch to its centre
	free      bool // the sphere is known to start in touch with nothing
}

// slab is a path along one axis. Its start is shifted by the radius, which is
// the same as to grow every node.
type slab struct {
	enterFrom, leaveFrom   float32
	pace                   float32 // distance along the path for each metre along the axis
	enterPlane, leavePlane uint8
}

func (s *slab) set(axis uint8, from, direction, margin float64) {
	// Bias away from zero: an infinite pace would make NaN of a start on a plane.
	const leastDirection = 1e-30
	backwards := uint8(math.Float64bits(direction) >> 63)
	margin = math.Copysign(margin+math.Abs(from)*rounding, direction)
	s.enterFrom, s.leaveFrom = float32(from+margin), float32(from-margin)
	s.pace = 1 / float32(direction+math.Copysign(leastDirection, direction))
	s.enterPlane, s.leavePlane = axis+3*backwards, axis+3-3*backwards
}

func (s *pathSearch) start(tree *BVH, filter Filter) {
	p := &s.path
	s.tree, s.filter = tree, filter
	s.limit, s.limitRank = p.length, limitRank(p.length)
	// Nodes are already grown by their own rounding, so the length needs none.
	from, margin := p.from.Sub(tree.origin), p.radius*(1+rounding)+skin
	s.slabs[0].set(0, from.X, p.direction.X, margin)
	s.slabs[1].set(1, from.Y, p.direction.Y, margin)
	s.slabs[2].set(2, from.Z, p.direction.Z, margin)
}

// visit searches below a node, nearest child first.
func (s *pathSearch) visit(n *node) {
	if n.closedTo(&s.filter) {
		return
	}
	x, y, z := &s.slabs[0], &s.slabs[1], &s.slabs[2]
	enterX, enterY, enterZ := &n.planes[x.enterPlane], &n.planes[y.enterPlane], &n.planes[z.enterPlane]
	leaveX, leaveY, leaveZ := &n.planes[x.leavePlane], &n.planes[y.leavePlane], &n.planes[z.leavePlane]
	var ranks [width]rank
	for i := range width {
		enter := max(x.enter(enterX[i]), y.enter(enterY[i]), z.enter(enterZ[i]), 0)
		leave := min(x.leave(leaveX[i]), y.leave(leaveY[i]), z.leave(leaveZ[i]))
		r := enter.labelled(i)
		if enter > leave {
			r = unreached
		}
		ranks[i] = r
	}
	next, second, third, fourth := sortRanks(ranks[0], ranks[1], ranks[2], ranks[3])
	for ; next <= s.limitRank; next, second, third, fourth = second, third, fourth, unreached {
		first, count := n.first[next.child()], n.count[next.child()]
		switch {
		case count == 0 && first != 0:
			s.visit(&s.tree.nodes[first])
		case s.path.radius == 0:
			s.cast(s.tree.facets[first:][:count])
		default:
			s.sweep(s.tree.facets[first:][:count])
		}
	}
}

func (s *slab) enter(plane float32) rank { return rankOf((plane - s.enterFrom) * s.pace) }

func (s *slab) leave(plane float32) rank { return rankOf((plane - s.leaveFrom) * s.pace) }

func (s *pathSearch) cast(leaf []facet) {
	for i := range leaf {
		f := &leaf[i]
		if distance, ok := f.cast(&s.path, s.limit); ok && s.filter.Takes(f.Tag, f.Layers) {
			s.found, s.limit, s.limitRank = f, distance, limitRank(distance)
		}
	}
}

func (s *pathSearch) sweep(leaf []facet) {
	for i := range leaf {
		f := &leaf[i]
		if !s.filter.Takes(f.Tag, f.Layers) {
			continue
		}
		if distance, away, ok := f.sweep(&s.path, s.limit); ok && !s.isSeam(f, away) {
			s.found, s.away, s.limit, s.limitRank = f, away, distance, limitRank(distance)
		}
	}
}

// isSeam reports whether a touch is on the rim of a facet that lies flush with,
// or behind, a surface along which the sphere slides.
func (s *pathSearch) isSeam(f *facet, away Vec) bool {
	if aslant := away.Cross(f.normal); s.free || aslant.Dot(aslant) < skin*skin {
		return false
	}
	var touches pointSearch
	touches.start(s.tree, s.filter, s.path.from, s.path.radius+skin)
	touches.slide, touches.rim = s.path, f
	touches.visit(&s.tree.nodes[0])
	s.free = touches.found == nil
	return touches.covered
}

// hit describes what was found.
func (s *pathSearch) hit() Hit {
	f, at := s.found, s.path.at(s.limit)
	switch {
	case s.path.radius > 0:
		return f.hit(at, s.away, s.limit)
	case f.normal.Dot(s.path.direction) > 0:
		return Hit{Point: at, Normal: f.normal.Mul(-1), Distance: s.limit, Behind: true}
	default:
		return Hit{Point: at, Normal: f.normal, Distance: s.limit}
	}
}
