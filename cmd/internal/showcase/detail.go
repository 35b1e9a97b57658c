package showcase

import (
	"math"
	"slices"

	"camon/geom"
)

const detailReason = "where parts and edges crowd"

// details returns up to so many close views, each of another place. Each is from a good
// direction that is well away from the best view's and from the others', so that a cut between them does not jump.
func (s *Showcase) details(count int) (details []View) {
	const (
		apart     = 29 * geom.Degree
		closeness = 0.5  // of the whole's distance
		inward    = 0.15 // of the way to the middle, or half of the picture would be backdrop
	)
	taken, shown := []View{s.views[0].View}, []geom.Vec(nil)
	for _, v := range s.views {
		if len(details) == count {
			break
		}
		if slices.ContainsFunc(taken, func(t View) bool { return math.Abs(math.Remainder(t.Yaw-v.Yaw, 2*math.Pi)) < apart }) {
			continue
		}
		if len(details) > 0 && v.Pitch == details[len(details)-1].Pitch { // or a round thing would give the same picture twice
			continue
		}
		if place, ok := s.busiest(v.Creases, shown); ok {
			detail := View{place.Lerp(v.Target, inward), v.Orbit}
			detail.Distance = max(closeness*(v.Distance+v.Target.Sub(detail.Target).Dot(v.Offset().Unit())), s.clearance(detail))
			details, taken, shown = append(details, detail), append(taken, detail), append(shown, place)
		}
	}
	return details
}

// busiest returns the middle of the densest crowd of points that is clear of the places already shown.
func (s *Showcase) busiest(points, shown []geom.Vec) (place geom.Vec, found bool) {
	const spread = 0.25 // of the model's radius
	radius, most := spread*s.radius, 0
	for _, middle := range points {
		if slices.ContainsFunc(shown, func(p geom.Vec) bool { return p.Dist(middle) < 2*radius }) {
			continue
		}
		crowd, sum := 0, geom.Vec{}
		for _, point := range points {
			if point.Dist(middle) <= radius {
				crowd, sum = crowd+1, sum.Add(point)
			}
		}
		if crowd > most {
			place, most = sum.Mul(1/float64(crowd)), crowd
		}
	}
	return place, most > 0
}
