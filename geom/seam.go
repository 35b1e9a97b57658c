package geom

// seam asks whether a facet's rim lies flush with, or behind, a surface along
// which a sphere slides. Such a rim does not stop it.
type seam struct {
	slide   *path
	rim     *facet
	support Vec // from the touch that covers the rim to the sphere's centre, or zero
}

// isSeam tries the touch that covered the last rim first, since among many small
// facets one touch covers them all.
func (s *search) isSeam(f *facet) bool {
	question := seam{slide: &s.path, rim: f}
	if question.isCoveredBy(s.support) {
		return true
	}
	var touches search
	touches.level, touches.movers, touches.filter, touches.seam = s.level, s.movers, s.filter, &question
	if touches.around(s.path.from, s.path.radius+skin, covering); touches.found {
		s.support = question.support
	}
	return touches.found
}

// isCoveredBy reports whether the rim is wholly behind the plane of a touch.
func (q *seam) isCoveredBy(away Vec) bool {
	normal := away.Unit()
	height := q.rim.corner.Sub(q.slide.from).Add(away).Dot(normal) + max(0, q.rim.ab.Dot(normal), q.rim.ac.Dot(normal))
	return normal != Vec{} && height <= skin
}

// cover ends the search at a facet that the sphere starts in touch with, slides
// along or leaves, and has the rim behind.
func (s *search) cover(f *facet) {
	q, away := s.seam, f.away(s.path.from.Sub(f.corner))
	if _, state := q.slide.advance(0, away); state == passing && away.Len() <= s.limit && q.isCoveredBy(away) {
		q.support, s.found, s.limitRank = away, true, 0
	}
}
