package geom

// offer keeps a hit if it is the best so far.
func (s *search) offer(score, distance float64, point, normal Vec, behind bool) {
	if !s.beats(score, point, normal, behind) {
		return
	}
	s.found, s.score = true, score
	s.hit.Point, s.hit.Normal, s.hit.Distance, s.hit.Behind, s.hit.Tag = point, normal, distance, behind, s.tag
	if s.mover != none { // the level comes first, so nothing of a mover's is left on one of its hits
		s.hit.Velocity = s.movers.movers[s.mover.index()].motion.At(point)
	}
	if !s.task.fromPoint() {
		s.setRange(distance)
	} else if near := distance + 2*skin; near < s.limit {
		s.setReach(near)
	}
}

func (s *search) beats(score float64, point, normal Vec, behind bool) bool {
	return !s.found || score < s.score || score == s.score && s.winsTie(point, normal, behind)
}

// winsTie prefers a front, then the surface that is met most squarely, and then
// goes by an arbitrary, fixed order.
func (s *search) winsTie(point, normal Vec, behind bool) bool {
	old, way := &s.hit, s.path.direction
	if behind != old.Behind {
		return old.Behind
	}
	for _, excess := range [...]float64{
		normal.Dot(way) - old.Normal.Dot(way),
		old.Normal.Y - normal.Y, old.Normal.X - normal.X, old.Normal.Z - normal.Z,
		point.Y - old.Point.Y, point.X - old.Point.X, point.Z - old.Point.Z, float64(s.tag) - float64(old.Tag),
	} {
		if excess != 0 {
			return excess < 0
		}
	}
	return false
}
