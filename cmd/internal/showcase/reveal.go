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
	swell    float64 // the share that its distance grows by, halfway
	settles  bool    // it slows to a stop; the others are cut while they move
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
	v := s.from.mix(s.to, share)
	v.Distance *= 1 + s.swell*math.Sin(share*math.Pi)
	return v.Pose()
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
	side := s.betterSide(sweep)
	turn := side * sweep * min(1, seconds/closing)
	last := s.holding(Shot{Name: "whole", Reason: "round to the best view", End: closing, from: s.fit(best.Yaw+turn, best.Pitch), to: best.View, settles: true})
	shots := []Shot{s.holding(Shot{Name: "opening", Reason: "the best view, " + best.reason(), End: opening, from: best.View, to: s.fit(best.Yaw-side*drift, best.Pitch)})}
	for _, detail := range s.details(count) {
		from, to := detail.View, detail.View
		from.Yaw, to.Yaw = detail.Yaw+side*slide/2, detail.Yaw-side*slide/2
		from.Distance *= creep
		shots = append(shots, Shot{Name: "detail", Reason: detail.reason, End: closeUp, from: from, to: to})
	}
	if len(shots) == 1 { // with nothing between them, the two would be one shot cut in half
		shots = nil
	}
	return timed(append(shots, last), seconds)
}

// betterSide returns 1 or -1: the way round from the best view that leads past the front. If the best view is
// from behind, the file's front is no guide, and it is the way in which the views within a turn are better.
func (s *Showcase) betterSide(within float64) float64 {
	if bearing := s.views[0].Yaw - s.front; math.Abs(bearing) < math.Pi/2 {
		return math.Copysign(1, -bearing)
	}
	balance := 0.0
	for _, v := range s.views[1:] {
		if turn := s.views[0].turnTo(v.View); v.Pitch == s.views[0].Pitch && math.Abs(turn) < within+geom.Degree {
			balance += math.Copysign(v.score, turn)
		}
	}
	return math.Copysign(1, balance)
}

// holding bows a shot in or out, to be as near as crops the model at no moment. Its ends stay as they are framed.
func (s *Showcase) holding(shot Shot) Shot {
	const moments, leeway = 16, 1.04 // of the margin round the model, a little can go
	shot.swell = math.Inf(-1)
	for moment := 1; moment < moments; moment++ {
		share := float64(moment) / moments
		v := shot.from.mix(shot.to, share)
		shot.swell = max(shot.swell, (s.distanceFor(v)/leeway/v.Distance-1)/math.Sin(share*math.Pi))
	}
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
