package geom

// startPath reports false for a way that leads nowhere or is not finite.
func (s *search) startPath(from, to Vec, radius float64) bool {
	if radius <= 0 {
		radius = 0
	} else {
		s.task = sweeping
	}
	ok := s.path.set(from, to, radius)
	s.limit, s.limitRank = s.path.length, limitRank(s.path.length)
	return ok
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

// runPath searches along the path. Only a sphere that starts in touch with a
// surface can meet a seam, so the first search does not look out for any.
func (s *search) runPath() {
	if s.run(); s.inTouch && s.onRim {
		s.sliding, s.found, s.hit, s.motion = true, false, Hit{}, nil
		s.limit, s.limitRank = s.path.length, limitRank(s.path.length)
		s.run()
	}
}

func (s *search) sweep(f *facet) {
	distance, away, ok := f.sweep(&s.path, s.limit, &s.inTouch)
	if !ok {
		return
	}
	if aslant := away.Cross(f.normal); aslant.Dot(aslant) >= skin*skin {
		if s.onRim = true; s.sliding && s.isSeam(f) {
			return
		}
	}
	s.offer(distance, distance, s.path.at(distance).Sub(away), f.normalTowards(away, away.Len()), away.Dot(f.normal) < -skin)
}

// isSeam reports whether a facet lies flush with, or behind, a surface along which the sphere slides.
func (s *search) isSeam(f *facet) bool {
	var touches search
	touches.level, touches.movers, touches.filter, touches.task, touches.path = s.level, s.movers, s.filter, covering, s.path
	touches.rim = rim{f.corner.Sub(s.path.from), f.ab, f.ac}
	touches.setReach(s.path.radius + skin)
	touches.run()
	return touches.covered
}

// cover notes whether the sphere starts in touch with a facet, and slides along
// or leaves the plane of that touch with the rim wholly behind it.
func (s *search) cover(f *facet) {
	away := f.away(s.path.from.Sub(f.corner))
	if !(away.Len() <= s.limit) {
		return
	}
	if _, state := s.path.advance(0, away); state == passing {
		normal, rim := away.Unit(), &s.rim
		height := rim.corner.Add(away).Dot(normal) + max(0, rim.ab.Dot(normal), rim.ac.Dot(normal))
		s.covered = s.covered || normal != Vec{} && height <= skin
	}
}

// rim is a facet as the start of a path sees it.
type rim struct{ corner, ab, ac Vec }
