package geom

// along searches the way of a sphere, or of a point if the radius is 0 or less.
// Only a sphere that starts in touch with a surface can meet a seam, so the
// first search does not look out for any.
func (s *search) along(from, to Vec, radius float64) {
	if radius <= 0 {
		radius = 0
	} else {
		s.task = sweeping
	}
	if !s.path.set(from, to, radius) {
		return
	}
	s.limit, s.limitRank = s.path.length, limitRank(s.path.length)
	if s.run(); s.inTouch && s.onRim {
		s.found, s.hit, s.mover = false, Hit{}, none
		s.limit, s.limitRank = s.path.length, limitRank(s.path.length)
		s.sliding = true
		s.run()
	}
}

func (s *search) cast(f *facet) {
	distance, ok := f.cast(&s.path, s.limit)
	if !ok {
		return
	}
	normal, behind := f.normal, f.normal.Dot(s.path.direction) > 0
	if behind {
		normal = normal.Mul(-1)
	}
	s.offer(distance, distance, s.path.at(distance), normal, behind)
}

func (s *search) sweep(f *facet) {
	distance, away, ok := f.sweep(&s.path, s.limit, &s.inTouch)
	if !ok {
		return
	}
	point, normal, behind := s.path.at(distance).Sub(away), f.normalTowards(away, away.Len()), away.Dot(f.normal) < -skin
	if aslant := away.Cross(f.normal); aslant.Dot(aslant) >= skin*skin {
		if s.onRim = true; s.sliding && (!s.beats(distance, point, normal, behind) || s.isSeam(f)) {
			return
		}
	}
	s.offer(distance, distance, point, normal, behind)
}
