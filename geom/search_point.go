package geom

import "math"

// pointSearch finds the facet nearest to a point. Given a rim, it asks instead
// whether any facet within reach covers that rim from a sliding sphere.
type pointSearch struct {
	tree      *BVH
	filter    Filter
	point     Vec
	low, high [3]float32 // round the point, as the nodes measure it

	reach     float64 // shrinks to the distance of what was found
	limitRank rank    // of the squared reach
	found     *facet
	away      Vec // from what was found to the point
	distance  float64

	slide   path
	rim     *facet
	covered bool
}

func (s *pointSearch) start(tree *BVH, filter Filter, point Vec, reach float64) {
	s.tree, s.filter, s.point = tree, filter, point
	local := point.Sub(tree.origin)
	for axis, x := range [3]float64{local.X, local.Y, local.Z} {
		margin := math.Abs(x) * rounding
		s.low[axis], s.high[axis] = float32(x-margin), float32(x+margin)
	}
	s.setReach(reach)
}

func (s *pointSearch) setReach(reach float64) {
	s.reach, s.limitRank = reach, limitRank(reach*reach*(1+rounding))
}

// visit searches below a node, nearest child first.
func (s *pointSearch) visit(n *node) {
	if n.closedTo(&s.filter) {
		return
	}
	var ranks [width]rank
	for i := range width {
		x := max(rankOf(n.planes[0][i]-s.high[0]), rankOf(s.low[0]-n.planes[3][i]), 0).value()
		y := max(rankOf(n.planes[1][i]-s.high[1]), rankOf(s.low[1]-n.planes[4][i]), 0).value()
		z := max(rankOf(n.planes[2][i]-s.high[2]), rankOf(s.low[2]-n.planes[5][i]), 0).value()
		ranks[i] = rankOf(x*x + y*y + z*z).labelled(i)
	}
	next, second, third, fourth := sortRanks(ranks[0], ranks[1], ranks[2], ranks[3])
	for ; next <= s.limitRank; next, second, third, fourth = second, third, fourth, unreached {
		if first, count := n.first[next.child()], n.count[next.child()]; count == 0 && first != 0 {
			s.visit(&s.tree.nodes[first])
		} else {
			s.measure(s.tree.facets[first:][:count])
		}
	}
}

func (s *pointSearch) measure(leaf []facet) {
	for i := range leaf {
		f := &leaf[i]
		offset := s.point.Sub(f.corner)
		if math.Abs(offset.Dot(f.normal)) > s.reach || !s.filter.Takes(f.Tag, f.Layers) {
			continue
		}
		away := f.away(offset)
		switch distance := away.Len(); {
		case !(distance <= s.reach):
		case s.rim != nil:
			s.found, s.covered = f, s.covered || s.covers(away)
		case s.found == nil || distance < s.distance-skin || f.facing(away) > s.found.facing(s.away):
			// Facets that share the nearest edge tie. The one that the point faces
			// most squarely knows on which side of the mesh it is.
			s.found, s.away, s.distance = f, away, distance
			if distance+skin < s.reach {
				s.setReach(distance + skin)
			}
		}
	}
}

// covers reports whether the sphere slides along or leaves the plane of a
// touch, with the rim wholly behind that plane.
func (s *pointSearch) covers(away Vec) bool {
	if _, state := s.slide.advance(0, away); state != passing {
		return false
	}
	normal := away.Unit()
	height := s.rim.corner.Sub(s.point).Add(away).Dot(normal)
	return normal != Vec{} && height+max(0, s.rim.ab.Dot(normal), s.rim.ac.Dot(normal)) <= skin
}
