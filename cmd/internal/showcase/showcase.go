// Package showcase finds the best views of a model that stands alone, and makes a short film of them.
package showcase

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"camon/camera"
	"camon/cmd/internal/judge"
	"camon/geom"
	"camon/scene"
)

// Showcase is a model, with every view of it judged.
type Showcase struct {
	silhouette
	views []judged // the best first
}

type judged struct {
	View
	judge.Appeal
	score float64
}

// Of judges the views of all of a scene, for a frame of some width ÷ height; zero means
// [camera.DefaultAspect]. The framing holds all of its animation. It leaves the scene at its start.
func Of(ctx context.Context, world *scene.Scene, aspect float64) (*Showcase, error) {
	const bearings = 24
	aspect = cmp.Or(aspect, camera.DefaultAspect)
	s := &Showcase{silhouette: silhouetteOf(world, aspect)}
	if !(s.radius > 0) {
		return nil, errors.New("the model has no size, so there is nothing to film")
	}
	whole, _ := world.Subject(scene.Whole)
	front := whole.Box.Forward().Yaw()
	var picture judge.Picture
	for _, pitch := range [...]float64{12, 24, 48} {
		for i := range bearings {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			bearing := math.Remainder(2*math.Pi*float64(i)/bearings, 2*math.Pi)
			view := s.fit(front+bearing, pitch*geom.Degree)
			picture.Take(world, view.Pose(), aspect)
			s.views = append(s.views, judged{view, picture.Appeal(), custom(bearing, view.Pitch)})
		}
	}
	s.rank()
	return s, nil
}

// custom is how much a direction is favoured, up to 1: three-quarters from the front, a little
// above, and of the two sides the one that the light falls on.
func custom(bearing, pitch float64) float64 {
	const threeQuarters, littleAbove = 35 * geom.Degree, 18 * geom.Degree
	const fromBehind, fromAbove, inShade = 0.15, 1, 0.04 // what each costs
	aside, above := math.Abs(math.Abs(bearing)-threeQuarters), pitch-littleAbove
	cost := fromBehind*aside + fromAbove*above*above
	if bearing < 0 {
		cost += inShade
	}
	return 1 / (1 + cost)
}

// rank weighs each measure against the most that any view has of it.
func (s *Showcase) rank() {
	measures := func(v judged) [4]float64 {
		creases := float64(len(v.Creases))
		return [...]float64{v.Surface, v.Outline, creases * creases, v.Fill} // squared, since even a blank side has its corners
	}
	weights := [...]float64{1, 0.5, 1.5, 0.5}
	const unjudged = 0.1 // so that custom decides for glass, lines and points, which no ray meets
	var most [4]float64
	for _, v := range s.views {
		for i, measure := range measures(v) {
			most[i] = max(most[i], measure)
		}
	}
	for j, v := range s.views {
		appeal := unjudged
		for i, measure := range measures(v) {
			if measure > 0 {
				appeal += weights[i] * measure / most[i]
			}
		}
		s.views[j].score *= appeal
	}
	slices.SortStableFunc(s.views, func(a, b judged) int { return cmp.Compare(b.score, a.score) })
}

// differing returns the best view, and then those that are best for how far they are from all before them.
func (s *Showcase) differing(count int) []judged {
	const unlike = 80 * geom.Degree // any farther is no better
	chosen := []judged{s.views[0]}
	worth := func(v judged) float64 {
		apart := unlike
		for _, c := range chosen {
			apart = min(apart, v.Offset().Angle(c.Offset()))
		}
		return v.score * apart
	}
	for len(chosen) < count {
		chosen = append(chosen, slices.MaxFunc(s.views, func(a, b judged) int { return cmp.Compare(worth(a), worth(b)) }))
	}
	return chosen
}

// MaxStills is the most views that [Showcase.Stills] finds.
const MaxStills = 12

// Stills returns the best few views that differ, each as a shot that does not move. Every third is of a detail, while there are any.
func (s *Showcase) Stills(count int) []Shot {
	const every = 3
	wholes, details := s.differing(count), s.details(count/every)
	stills := make([]Shot, count)
	for i := range stills {
		if (i+1)%every == 0 && len(details) > 0 {
			stills[i], details = Shot{Name: "detail", Reason: detailReason, from: details[0], to: details[0]}, details[1:]
		} else {
			stills[i], wholes = Shot{Name: "whole", Reason: wholes[0].reason(), from: wholes[0].View, to: wholes[0].View}, wholes[1:]
		}
	}
	return stills
}
