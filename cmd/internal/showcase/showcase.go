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
	"camon/internal/calc"
	"camon/scene"
)

// Showcase is a model, with every view of it judged.
type Showcase struct {
	outline
	world  *scene.Scene
	aspect float64
	front  float64  // the yaw that it faces
	views  []judged // the best first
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
	s := &Showcase{outline: outlineOf(world, aspect), world: world, aspect: aspect}
	if !(s.radius > 0) {
		return nil, errors.New("the model has no size, so there is nothing to film")
	}
	s.front = frontOf(world)
	var picture judge.Picture
	usual := s.usualPitch()
	for _, pitch := range [...]float64{12, 24, 42} {
		for i := range bearings {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			bearing := math.Remainder(2*math.Pi*float64(i)/bearings, 2*math.Pi)
			view := s.fit(s.front+bearing, pitch*geom.Degree)
			picture.Take(world, view.Pose(), aspect)
			s.views = append(s.views, judged{view, picture.Appeal(), custom(bearing, view.Pitch-usual)})
		}
	}
	s.rank()
	return s, nil
}

// usualPitch is the height from which such a shape is shown: a little above, and more the flatter it lies.
func (s *outline) usualPitch() float64 {
	const upright, flat = 14 * geom.Degree, 42 * geom.Degree
	height, narrowest := s.span(geom.Up()), min(s.span(geom.Vec{X: 1}), s.span(geom.Vec{Z: 1}))
	return calc.Mix(upright, flat, calc.Ramp(height, narrowest, narrowest/8))
}

// custom is how much a direction is favoured, up to 1: three-quarters from the front, from the usual height.
// A file can face along any axis, so to be square on to any of them costs.
func custom(bearing, above float64) float64 {
	const threeQuarters = 35 * geom.Degree
	const fromBehind, fromAbove, squareOn, fromTheRight = 0.15, 2.5, 0.15, 0.02 // what each costs; the last settles a tie
	aside, square := math.Abs(math.Abs(bearing)-threeQuarters), math.Cos(2*bearing)
	cost := fromBehind*aside + fromAbove*above*above + squareOn*square*square
	if bearing < 0 {
		cost += fromTheRight
	}
	return 1 / (1 + cost)
}

// rank weighs each measure against the most that any view has of it.
func (s *Showcase) rank() {
	mostTops := map[float64]float64{} // by pitch, since any higher view has more
	for _, v := range s.views {
		mostTops[v.Pitch] = max(mostTops[v.Pitch], v.Tops)
	}
	measures := func(v judged) [6]float64 {
		const tellingTops = 0.15 // of the surface: less is a rim or a ledge, and tells no front from a back
		creases := float64(len(v.Creases))
		hidden := (mostTops[v.Pitch] - v.Tops) / max(mostTops[v.Pitch], tellingTops*v.Surface, math.SmallestNonzeroFloat64)
		right, _, _ := v.Pose().Axes()
		return [...]float64{v.Surface, v.Outline, creases * creases, v.Fill, 1 - hidden, s.span(right)} // squared, since even a blank side has its corners
	}
	weights := [...]float64{1, 0.5, 1.25, 0.5, 1.5, 0.75}
	var most [len(weights)]float64
	for _, v := range s.views {
		for i, measure := range measures(v) {
			most[i] = max(most[i], measure)
		}
	}
	for j, v := range s.views {
		appeal := 0.0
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
		return v.score * apart * apart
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
			stills[i], details = Shot{Name: "detail", Reason: details[0].reason, from: details[0].View, to: details[0].View}, details[1:]
		} else {
			stills[i], wholes = Shot{Name: "whole", Reason: wholes[0].reason(), from: wholes[0].View, to: wholes[0].View}, wholes[1:]
		}
	}
	return stills
}
