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
		s.sliding, s.found, s.hit, s.mover = true, false, Hit{}, none
		s.limit, s.limitRank = s.path.length, limitRank(s.path.length)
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
	if aslant := away.Cross(f.normal); aslant.Dot(aslant) >= skin*skin {
		if s.onRim = true; s.sliding && s.isSeam(f) {
			return
		}
	}
	s.offer(distance, distance, s.path.at(distance).Sub(away), f.normalTowards(away, away.Len()), away.Dot(f.normal) < -skin)
}

// seam asks whether a facet's rim lies flush with, or behind, a surface along which a sphere slides.
type seam struct {
	slide          path
	corner, ab, ac Vec // of the facet, from the slide's start
	covered        bool
}

func (s *search) isSeam(f *facet) bool {
	rim := seam{slide: s.path, corner: f.corner.Sub(s.path.from), ab: f.ab, ac: f.ac}
	var touches search
	touches.level, touches.movers, touches.filter, touches.seam = s.level, s.movers, s.filter, &rim
	touches.around(s.path.from, s.path.radius+skin, covering)
	return rim.covered
}

// cover notes whether the sphere starts in touch with a facet, and slides along
// or leaves the plane of that touch with the rim wholly behind it.
func (s *search) cover(f *facet) {
	rim, away := s.seam, f.away(s.path.from.Sub(f.corner))
	if _, state := rim.slide.advance(0, away); state == passing && away.Len() <= s.limit {
		normal := away.Unit()
		height := rim.corner.Add(away).Dot(normal) + max(0, rim.ab.Dot(normal), rim.ac.Dot(normal))
		rim.covered = rim.covered || normal != Vec{} && height <= skin
	}
}
