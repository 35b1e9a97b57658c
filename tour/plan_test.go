package tour_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"camon/geom"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

// divided returns a yard cut in two at x = 5 but for a door 2 m wide, with something in that door.
func divided(door ...geom.Box) testlevel.Level {
	level := append(testlevel.Yard(10, 6), testlevel.Block(4.9, 0, 0, 5.1, 6, 2), testlevel.Block(4.9, 0, 4, 5.1, 6, 6))
	return append(level, door...)
}

func TestWhatStopsTheGuide(t *testing.T) {
	for name, c := range map[string]struct {
		door geom.Box
		open bool
	}{
		"high lintel":  {testlevel.Block(4.9, 1.85, 2, 5.1, 3, 4), true},
		"low lintel":   {testlevel.Block(4.9, 1.75, 2, 5.1, 3, 4), false},
		"low kerb":     {testlevel.Block(4.5, 0, 2, 5.5, 0.35, 4), true},
		"high kerb":    {testlevel.Block(4.5, 0, 2, 5.5, 0.45, 4), false},
		"wide gap":     {testlevel.Block(4.9, 0, 2, 5.1, 3, 3.15), true},
		"narrow gap":   {testlevel.Block(4.9, 0, 2, 5.1, 3, 3.35), false},
		"thin pane":    {testlevel.Block(5, 0, 2, 5, 3, 4), false},
		"rope, thin":   {testlevel.Block(5.01, 1, 2, 5.02, 1.01, 4), false},
		"pole, narrow": {testlevel.Block(5.01, 0, 2.99, 5.02, 3, 3.01), true},
	} {
		if got := survey(t, divided(c.door)).plan.Reachable(geom.V(2, 0, 3), geom.V(8, 0, 3)); got != c.open {
			t.Errorf("%s: reachable is %v", name, got)
		}
	}
}

func TestAFootStepsOverTheCracksBetweenTilesButNotOverADitch(t *testing.T) {
	for gap, open := range map[float64]bool{0.12: true, 0.2: true, 0.5: false} {
		var tiles testlevel.Level
		for i := range 9 {
			x, z := 4*float64(i%3), 4*float64(i/3)
			tiles = append(tiles, testlevel.Block(x+gap/2, -0.5, z+gap/2, x+4-gap/2, 0, z+4-gap/2))
		}
		plan := survey(t, tiles).plan
		if got := plan.Reachable(geom.V(2, 0, 2), geom.V(10, 0, 10)); got != open {
			t.Errorf("over gaps of %g m, reachable is %v", gap, got)
		}
		if crossing := geom.V(4, 0, 4); open && plan.Nearest(crossing).Dist(crossing) > 0.01 {
			t.Errorf("where gaps of %g m cross, the nearest floor is %v", gap, plan.Nearest(crossing))
		}
		if tiles = append(tiles, testlevel.Block(3.98, -0.5, 0, 4.02, 3, 12)); survey(t, tiles).plan.Reachable(geom.V(2, 0, 2), geom.V(10, 0, 10)) {
			t.Errorf("a wall that stands in a gap of %g m is walked through", gap)
		}
	}
}

func TestSlopeLimit(t *testing.T) {
	for degrees, open := range map[float64]bool{20: true, 43: true, 50: false} {
		rise := 3 * math.Tan(degrees*geom.Degree)
		a, b, c, d := geom.V(4, 0, 0), geom.V(4, 0, 6), geom.V(7, rise, 6), geom.V(7, rise, 0)
		level := append(testlevel.Yard(10, 6), testlevel.Block(7, 0, 0, 10, rise, 6)).Triangles()
		plan, err := tour.NewPlan(t.Context(), append(level, geom.Triangle{A: a, B: b, C: c}, geom.Triangle{A: a, B: c, C: d}), tour.PlanSettings{})
		if err != nil || plan.Reachable(geom.V(1, 0, 3), geom.V(9, rise, 3)) != open {
			t.Errorf("%g°: want reachable %v, error %v", degrees, open, err)
		}
	}
}

func TestNearestStandingPlace(t *testing.T) {
	plan := survey(t, append(testlevel.Hall(), testlevel.Block(8, 0, 2, 12, 2.5, 6), testlevel.Block(15, 0, 3, 16.2, 0.8, 4))).plan
	for name, c := range map[string]struct {
		from, want geom.Vec
		within     float64
	}{
		"on the floor":      {geom.V(5.03, 0, 3.07), geom.V(5.03, 0, 3.07), 1e-6},
		"at eye level":      {geom.V(5, 1.7, 12), geom.V(5, 0, 12), 1e-6},
		"upstairs":          {geom.V(5, 3, 12), geom.V(5, testlevel.Gallery, 12), 1e-6},
		"inside a block":    {geom.V(9, 0, 4), geom.V(7.6, 0, 4), 0.1},
		"on a table":        {geom.V(15.6, 0.8, 3.4), geom.V(15.6, 0, 2.6), 0.1},
		"outside the level": {geom.V(-500, 0, 12), geom.V(0.4, 0, 12), 0.1},
		"not finite":        {geom.V(math.NaN(), 0, 0), plan.Home(), 0},
	} {
		if got := plan.Nearest(c.from); got.Dist(c.want) > c.within {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestHomeIsIndoorsAndRoomy(t *testing.T) {
	level := append(testlevel.Yard(10, 10), testlevel.Block(-1, 6, -1, 11, 6.2, 11), testlevel.Block(4, 0, 4, 6, 1, 6))
	home := survey(t, level).plan.Home()
	if math.Abs(home.Y) > 1e-6 || level[1:].Distance(home.Add(geom.V(0, 0.5, 0))) < 2 {
		t.Errorf("home is %v", home)
	}
}

func TestVastGroundIsCroppedButNotWhatIsIncluded(t *testing.T) {
	level := testlevel.Level{testlevel.Block(-1024, -1, -1024, 1024, 0, 1024), testlevel.Block(0, 0, 0, 2, 2, 2)}
	far := geom.V(90, 0, 0)
	plan, err := tour.NewPlan(t.Context(), level.Triangles(), tour.PlanSettings{Include: []geom.Vec{far}})
	if err != nil {
		t.Fatal(err)
	}
	if got, edge := plan.Nearest(far), plan.Nearest(geom.V(-900, 0, 0)); got.Dist(far) > 1e-6 || edge.X < -21 {
		t.Errorf("the included place is at %v, and the edge at %v", got, edge)
	}
}

func TestFarFromTheOrigin(t *testing.T) {
	level, shift := testlevel.Hall(), geom.V(1e7, 3e4, -1e7)
	for i := range level {
		level[i].Center = level[i].Center.Add(shift)
	}
	stop := geom.V(5, testlevel.Gallery, 12).Add(shift)
	planned := survey(t, level).tour(t, request(tour.Settings{}, geom.V(5, 0, 3).Add(shift), stop))
	if end := planned.Guide(planned.Duration()).Feet; end.Dist(stop) > 1e-3 {
		t.Errorf("ends %g m from the stop", end.Dist(stop))
	}
}

func TestPlansThatCannotBeMade(t *testing.T) {
	yard := testlevel.Yard(5, 5).Triangles()
	for want, c := range map[string]struct {
		triangles []geom.Triangle
		settings  tour.PlanSettings
	}{
		"no triangles":       {[]geom.Triangle{{A: geom.V(math.NaN(), 0, 0)}}, tour.PlanSettings{}},
		"no floor":           {testlevel.Block(0, 0, 0, 0.5, 0.5, 0.5).Triangles(), tour.PlanSettings{}},
		"too large":          {testlevel.Yard(1e3, 1e3).Triangles(), tour.PlanSettings{Cell: 0.02, Include: []geom.Vec{{}, {X: 1e3, Z: 1e3}}}},
		"cell is -1":         {yard, tour.PlanSettings{Cell: -1}},
		"guide's radius is ": {yard, tour.PlanSettings{Guide: tour.Guide{Height: 2}}},
	} {
		if _, err := tour.NewPlan(t.Context(), c.triangles, c.settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := tour.NewPlan(ctx, yard, tour.PlanSettings{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestChartShowsAndPicksTheStoreyOfItsPoint(t *testing.T) {
	plan := survey(t, append(testlevel.Hall(), testlevel.Block(8, 0, 2, 12, 6, 6))).plan
	for _, height := range []float64{0, testlevel.Gallery} {
		chart, place := plan.Chart(geom.V(5, height, 12), 400), geom.V(15, height, 11)
		brightness := func(p geom.Vec) uint8 {
			x, y := chart.Pixel(p)
			return chart.Image.RGBAAt(int(x), int(y)).G
		}
		if got := chart.Place(chart.Pixel(place)); got.Dist(place) > 1e-6 || chart.Image.Rect.Dx() != 400 {
			t.Errorf("picked %v for %v in a picture of %v", got, place, chart.Image.Rect)
		}
		if floor, wall := brightness(place), brightness(geom.V(10, 0, 4)); floor < 180 || wall > 80 {
			t.Errorf("floor has brightness %d and wall %d", floor, wall)
		}
		if picked := chart.Place(chart.Pixel(geom.V(10, 0, 4))); !plan.Reachable(place, picked) {
			t.Errorf("a click on a wall picked %v", picked)
		}
	}
}
