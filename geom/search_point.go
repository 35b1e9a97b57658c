package geom

import "math"

// around searches within reach of a point, if that is finite.
func (s *search) around(p Vec, reach float64, task task) {
	if reach > math.MaxFloat32 {
		reach = math.MaxFloat32
	}
	if p.Finite() && reach >= 0 {
		s.task, s.path.from, s.path.direction = task, p, Vec{1, 1, 1}
		s.setReach(reach)
		s.run()
	}
}

func (s *search) setReach(reach float64) {
	s.limit, s.limitRank = reach, limitRank(reach*reach*(1+4*rounding))
}

// measure offers a facet's nearest point. Facets that share the nearest edge
// tie, and the one that the point faces most squarely knows on which side of the
// mesh it is: so that counts for up to a skin's distance.
func (s *search) measure(f *facet) {
	const frontBias = 1e-3 // of two facets back to back, the one that faces the point counts
	away := f.away(s.path.from.Sub(f.corner))
	if distance := away.Len(); distance <= s.limit {
		normal := f.normalTowards(away, distance)
		score := distance - skin*math.Abs(normal.Dot(f.normal)+frontBias)
		s.offer(score, distance, s.path.from.Sub(away), normal, away.Dot(f.normal) < -skin)
	}
}
