package geom

// manyTouches is how many facets a sphere must start in touch with for it to be
// quicker to find its supports than to hope that nothing is in its way.
const manyTouches = 8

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
	s.setRange(s.path.length)
	if s.run(); s.touches == manyTouches || s.touches > 0 && s.found {
		s.slide()
	}
}

func (s *search) setRange(distance float64) { s.limit, s.limitRank = distance, limitRank(distance) }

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
	var inTouch bool
	distance, away, ok := f.sweep(&s.path, s.limit, &inTouch)
	if inTouch && s.task == sweeping {
		s.touches++
	}
	if ok {
		s.offer(distance, distance, s.path.at(distance).Sub(away), f.normalTowards(away, away.Len()), away.Dot(f.normal) < -skin)
	}
}
