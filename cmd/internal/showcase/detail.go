package showcase

import (
	"math"
	"slices"

	"camon/cmd/internal/judge"
	"camon/geom"
	"camon/scene"
)

// detail is a close view of one place.
type detail struct {
	View
	reason string
}

// details returns up to so many close views, each of another place. Each is from a good direction on the best
// view's side and no more behind, but well away from that one's and from the others', so that a cut between them does not jump.
func (s *Showcase) details(count int) (details []detail) {
	const (
		apart, farthestRound, side, steeper = 29 * geom.Degree, 76 * geom.Degree, 91 * geom.Degree, 20 * geom.Degree
		leastShare                          = 0.3 // of the best view's busiest crowd: a smaller one is nothing to look at
		leastCreases                        = 30  // rays of the close view: about one edge across it
	)
	best := s.views[0]
	taken, shown := []View{best.View}, []geom.Vec(nil)
	if face, ok := s.face(); ok && count > 0 {
		details, taken, shown = append(details, detail{face, "the face"}), append(taken, face), append(shown, face.Target)
	}
	_, busiest := s.busiest(best.Creases, nil)
	for _, v := range s.views {
		if len(details) == count {
			break
		}
		if math.Abs(best.turnTo(v.View)) > farthestRound || math.Abs(v.Yaw-s.front) > max(side, math.Abs(best.Yaw-s.front)) || v.Pitch > best.Pitch+steeper ||
			slices.ContainsFunc(taken, func(t View) bool { return math.Abs(t.turnTo(v.View)) < apart }) {
			continue
		}
		if len(details) > 0 && v.Pitch == details[len(details)-1].Pitch { // or a round thing would give the same picture twice
			continue
		}
		place, crowd := s.busiest(v.Creases, shown)
		if float64(crowd) <= leastShare*float64(busiest) {
			continue
		}
		if near, appeal := s.closeOn(place, v.View); len(appeal.Creases) >= leastCreases {
			details, taken, shown = append(details, detail{near, "where parts and edges crowd"}), append(taken, near), append(shown, place)
		}
	}
	return details
}

// closeOn brings a whole view in on a place: to half its distance, or nearer if the model is so slender that it would still be small.
func (s *Showcase) closeOn(place geom.Vec, whole View) (near View, appeal judge.Appeal) {
	const (
		inward    = 0.3  // of the way to the middle, for each share of the distance, or half of the picture would be backdrop
		leastFill = 0.15 // of the frame
	)
	var picture judge.Picture
	for _, closeness := range [...]float64{0.5, 0.38, 0.28} {
		near = View{place.Lerp(whole.Target, inward*closeness), whole.Orbit}
		near.Distance = max(closeness*(whole.Distance+whole.Target.Sub(near.Target).Dot(whole.Offset().Unit())), s.clearance(near))
		picture.Take(s.world, near.Pose(), s.aspect)
		if appeal = picture.Appeal(); appeal.Fill >= leastFill {
			break
		}
	}
	return near, appeal
}

// face returns a view of a character's head that holds it through the animation, unless that would be no close view.
// It is from the other side than the best view.
func (s *Showcase) face() (View, bool) {
	const aside, above, farthest = 20 * geom.Degree, 6 * geom.Degree, 0.8 // the last of the best view's distance
	subjects := s.world.Subjects()
	i := slices.IndexFunc(subjects, func(l scene.Listing) bool { return l.Kind == scene.Character })
	if i < 0 {
		return View{}, false
	}
	var corners []geom.Vec
	front := 0.0
	throughAnimation(s.world, func(bool) {
		if head, ok := s.world.Part(subjects[i].Name, "head", false); ok {
			these := head.Corners()
			corners, front = append(corners, these[:]...), head.Forward().Yaw()
		}
	})
	if corners == nil {
		return View{}, false
	}
	best, head := s.views[0].View, outlineRound(corners, s.aspect)
	view := head.fit(front+math.Copysign(aside, math.Remainder(front-best.Yaw, 2*math.Pi)), above)
	view.Distance = max(view.Distance, s.clearance(view))
	return view, view.Distance < farthest*best.Distance
}

// busiest returns the middle and the count of the densest crowd of points that is clear of the places already shown.
func (s *Showcase) busiest(points, shown []geom.Vec) (place geom.Vec, most int) {
	const spread = 0.25 // of the model's radius
	radius := spread * s.radius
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
	return place, most
}
