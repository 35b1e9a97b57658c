package showcase

import (
	"fmt"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

// Shot is one move of the camera.
type Shot struct {
	Name, Reason string
	Start, End   float64 // seconds

	from, to View
	settles  bool // it slows to a stop; the others are cut while they move
}

// Pose returns the camera at a time of the film.
func (s Shot) Pose(seconds float64) camera.Pose {
	share := 1.0
	if s.End > s.Start {
		share = calc.Clamp((seconds-s.Start)/(s.End-s.Start), 0, 1)
	}
	if s.settles {
		share = math.Sin(share * math.Pi / 2)
	}
	return s.from.mix(s.to, share).Pose()
}

func (v judged) reason() string {
	return fmt.Sprintf("from %.0f° round and %.0f° above, filling %.0f%%", v.Yaw/geom.Degree, v.Pitch/geom.Degree, 100*v.Fill)
}

// Reveal returns a film of some seconds: the best view, up to two details if there is time
// for them, and a sweep round the whole that comes to rest on the best view.
func (s *Showcase) Reveal(seconds float64) []Shot {
	const (
		drift, slide, sweep          = 12 * geom.Degree, 10 * geom.Degree, 75 * geom.Degree
		opening, closeUp, closing    = 2.5, 2.0, 3.5 // s, in a film of ten
		mostDetails, quickest, creep = 2, 0.75, 1.08 // a count; of those lengths; of a distance
	)
	best := s.views[0]
	count := int(calc.Clamp((seconds/quickest-opening-closing)/closeUp, 0, mostDetails))
	turn := sweep * min(1, seconds/closing)
	last := s.holding(Shot{Name: "whole", Reason: "round to the best view", End: closing, from: s.fit(best.Yaw-turn, best.Pitch), to: best.View, settles: true})
	shots := []Shot{s.holding(Shot{Name: "opening", Reason: "the best view, " + best.reason(), End: opening, from: best.View, to: s.fit(best.Yaw+drift, best.Pitch)})}
	for _, detail := range s.details(count) {
		from, to := detail, detail
		from.Yaw, to.Yaw = detail.Yaw-slide/2, detail.Yaw+slide/2
		from.Distance *= creep
		shots = append(shots, Shot{Name: "detail", Reason: detailReason, End: closeUp, from: from, to: to})
	}
	if len(shots) == 1 { // with nothing between them, the two would be one shot cut in half
		shots = nil
	}
	return timed(append(shots, last), seconds)
}

// holding stands a shot back until no moment of it crops the model.
func (s *Showcase) holding(shot Shot) Shot {
	const moments = 16
	back := 1.0
	for moment := range moments {
		v := shot.from.mix(shot.to, float64(moment)/moments)
		back = max(back, s.distanceFor(v)/v.Distance)
	}
	shot.from.Distance, shot.to.Distance = back*shot.from.Distance, back*shot.to.Distance
	return shot
}

// timed puts shots that each start at 0 one after another, and stretches them to a length.
func timed(shots []Shot, seconds float64) []Shot {
	total, at := 0.0, 0.0
	for _, shot := range shots {
		total += shot.End
	}
	for i, shot := range shots {
		shots[i].Start = at
		at += seconds * shot.End / total
		shots[i].End = at
	}
	return shots
}
