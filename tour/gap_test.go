package tour_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"camon/geom"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

func TestAnUnreachableStopNamesItsGapAndAGuideThatPasses(t *testing.T) {
	for want, door := range map[string]geom.Box{
		"is 0.50 m wide, and needs a smaller guide": testlevel.Block(4.9, 0, 2, 5.1, 6, 3.5),
		"of headroom, and needs a smaller guide":    testlevel.Block(4.9, 1.2, 2, 5.1, 6, 4),
		"has a step of 0.6":                         testlevel.Block(4.5, 0, 2, 5.5, 0.6, 4),
	} {
		s, from, to := survey(t, divided(door)), geom.V(2, 0, 3), geom.V(8, 0, 3)
		_, err := tour.New(t.Context(), s.plan, s.walls, request(tour.Settings{}, from, to))
		cut, ok := errors.AsType[*tour.UnreachableError](err)
		if !ok || cut.Gap == nil || !strings.Contains(err.Error(), want) || math.Abs(cut.Gap.At.X-5) > 1 {
			t.Errorf("got %v, want %q", err, want)
			continue
		}
		if plan, err := tour.NewPlan(t.Context(), s.level.Triangles(), tour.PlanSettings{Guide: cut.Gap.Passes}); err != nil || !plan.Reachable(from, to) {
			t.Errorf("%s: %+v does not pass; error %v", want, cut.Gap.Passes, err)
		}
	}
}

func TestCutOffFindsHalfALevelBehindACrawlway(t *testing.T) {
	from := geom.V(2, 0, 3)
	if gap := survey(t, divided(testlevel.Block(4.9, 0.9, 2, 5.1, 6, 4))).plan.CutOff(t.Context(), from); gap == nil || gap.Passes.Height > 0.9 {
		t.Errorf("behind a crawlway: %v", gap)
	}
	if gap := survey(t, divided()).plan.CutOff(t.Context(), from); gap != nil {
		t.Errorf("behind an open door: %v", gap)
	}
}

func TestABuildingMeansTheNearestPlaceThatSeesIt(t *testing.T) {
	house := testlevel.Block(14, 0, 2, 20, 14, 8) // beyond the yard's wall, and higher
	s := survey(t, append(testlevel.Yard(12, 10), house))
	planned := s.tour(t, tour.Request{Start: geom.V(1, 0, 1), Stops: []tour.Stop{{At: geom.V(17, 0, 5), Box: &house}}})
	eye := planned.Visits()[0].Place.Add(geom.Vec{Y: 1.44})
	if hit, _ := s.walls.Cast(eye, geom.V(14, 13.9, 5), geom.Filter{}); eye.X < 3 || hit.Point.X > 0 && hit.Point.X < 13 {
		t.Errorf("stands at %.1f, and sees %.1f", eye, hit.Point)
	}
}

func TestAPlanGrownFromTheStartIgnoresWhatCannotBeReached(t *testing.T) {
	from, to := geom.V(2, 0, 3), geom.V(8, 0, 3)
	flat := divided(testlevel.Block(4.9, 0, 2, 5.1, 6, 3))
	var storeys testlevel.Level
	for i := range 30 {
		storeys = append(storeys, testlevel.Block(-50, 8+3*float64(i), -50, 50, 8.2+3*float64(i), 50))
	}
	cost := func(extra testlevel.Level) float64 {
		triangles := append(flat.Triangles(), extra.Triangles()...)
		if start, err := (tour.PlanSettings{}).FindStart(t.Context(), triangles); err != nil || start.Dist(geom.V(5, 0, 3)) > 5 {
			t.Errorf("would start at %v; error %v", start, err)
		}
		return allocated(func() {
			if plan, err := tour.NewPlan(t.Context(), triangles, tour.PlanSettings{Start: &from}); err != nil || !plan.Reachable(from, to) {
				t.Errorf("the door is lost; error %v", err)
			}
		})
	}
	alone := cost(nil)
	for name, extra := range map[string]testlevel.Level{
		"a stray cube":   {testlevel.Block(1000, 0, 1000, 1001, 1, 1001)},
		"a sky":          {testlevel.Block(-500, 200, -500, 500, 201, 500)},
		"thirty storeys": storeys,
	} {
		const firstWindow = 30 * 30 / (10 * 6) // times the flat's area
		if ratio := cost(extra) / alone; ratio > firstWindow {
			t.Errorf("%s: takes %.0f times the memory", name, ratio)
		}
	}
}
