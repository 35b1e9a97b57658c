package tour_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"camon/geom"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

func TestRoutesVisitEveryStopAndKeepClear(t *testing.T) {
	for seed := range uint64(3) {
		s := survey(t, testlevel.Forest(32, 32, seed))
		stops := []geom.Vec{{X: 29, Z: 3}, {X: 4, Z: 28}, {X: 16, Z: 15}, {X: 28, Z: 29}}
		var lengths, rooms [2]float64
		for _, route := range []tour.Route{tour.ShortRoute, tour.MiddleRoute} {
			planned := s.tour(t, request(tour.Settings{Route: route}, geom.V(2, 0, 2), stops...))
			for _, v := range planned.Visits() {
				if at := planned.Guide(v.Arrive); at.Feet.Dist(v.Place) > 1e-6 || v.Place.Dist(stops[v.Index]) > 1.5 || at.Speed > 0 {
					t.Errorf("seed %d, route %d: visit %+v finds the guide at %v", seed, route, v, at.Feet)
				}
			}
			line := planned.Route()
			for _, p := range line {
				room := s.level[1:].Distance(p.Add(geom.Up()))
				if rooms[route] += room / float64(len(line)); room < 0.31 {
					t.Fatalf("seed %d, route %d: %.2f m from a trunk at %v", seed, route, room, p)
				}
			}
			lengths[route] = length(line)
		}
		if lengths[tour.ShortRoute] >= lengths[tour.MiddleRoute] || rooms[tour.MiddleRoute] < 1.15*rooms[tour.ShortRoute] {
			t.Errorf("seed %d: short and middle routes are %.1f m long, with mean room %.2f m", seed, lengths, rooms)
		}
	}
}

func TestMiddleRouteIsGreedyAndShortRouteIsNot(t *testing.T) {
	s := survey(t, testlevel.Yard(30, 3))
	for route, want := range map[tour.Route][]int{tour.ShortRoute: {1, 0, 2}, tour.MiddleRoute: {0, 1, 2}} {
		var order []int
		r := request(tour.Settings{Route: route}, geom.V(6, 0, 1.5), geom.V(8, 0, 1.5), geom.V(3, 0, 1.5), geom.V(28, 0, 1.5))
		for _, v := range s.tour(t, r).Visits() {
			order = append(order, v.Index)
		}
		if !slices.Equal(order, want) {
			t.Errorf("route %d: order %v, want %v", route, order, want)
		}
	}
}

func TestStopInAWallMovesWithAWarning(t *testing.T) {
	s := survey(t, append(testlevel.Yard(12, 12), testlevel.Block(4, 0, 4, 8, 3, 8)))
	planned := s.tour(t, tour.Request{Start: geom.V(1, 0, 1), Stops: []tour.Stop{{Name: "pillar", At: geom.V(7, 0, 6)}}})
	place, warnings := planned.Visits()[0].Place, planned.Warnings()
	if place.Dist(geom.V(8.4, 0, 6)) > 0.1 || len(warnings) != 1 || !strings.Contains(warnings[0], `"pillar"`) {
		t.Errorf("stands at %v, with warnings %q", place, warnings)
	}
}

func TestUnreachableStopIsNamed(t *testing.T) {
	s := survey(t, divided(testlevel.Block(4.9, 0, 2, 5.1, 6, 4)))
	r := tour.Request{Start: geom.V(1, 0, 1), Stops: []tour.Stop{{At: geom.V(3, 0, 3)}, {Name: "vault", At: geom.V(5.5, 0, 3)}}}
	_, err := tour.New(t.Context(), s.plan, s.walls, r)
	if cut, ok := errors.AsType[*tour.UnreachableError](err); !ok || cut.Index != 1 || !strings.Contains(err.Error(), `"vault" at 5.5,0,3`) {
		t.Errorf("got %v", err)
	}
}

func TestBadRequests(t *testing.T) {
	s, here, fast := survey(t, testlevel.Yard(6, 6)), geom.V(3, 0, 3), tour.DefaultSettings()
	fast.Guide.Speed = math.NaN()
	for want, r := range map[string]tour.Request{
		"not 0":              request(tour.Settings{}, here),
		"not 201":            request(tour.Settings{}, here, make([]geom.Vec, tour.MaxStops+1)...),
		"stop 1 at +Inf":     request(tour.Settings{}, here, geom.V(math.Inf(1), 0, 0)),
		"the start NaN":      request(tour.Settings{}, geom.V(math.NaN(), 0, 0), here),
		"speed is NaN":       request(fast, here, here),
		"the route is 7, bu": request(tour.Settings{Route: 7}, here, here),
	} {
		if _, err := tour.New(t.Context(), s.plan, s.walls, r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestStopsThatCoincide(t *testing.T) {
	s, here := survey(t, testlevel.Yard(12, 12)), geom.V(6, 0, 6)
	for _, route := range []tour.Route{tour.ShortRoute, tour.MiddleRoute} {
		for _, count := range []int{1, 3, 15} {
			stops := slices.Repeat([]geom.Vec{here, here.Add(geom.V(0.03, 0, 0)), here.Add(geom.V(0, 0, 0.001))}, 5)[:count]
			planned := s.tour(t, request(tour.Settings{Route: route}, here, stops...))
			for time := 0.0; time < planned.Duration(); time += 0.1 {
				if g := planned.Guide(time); !(g.Feet.Dist(here) < 0.1) || !g.Left.Knee.Finite() || !planned.Pose(time).Eye.Finite() {
					t.Fatalf("route %d, %d stops, at %.1f s: %+v", route, count, time, g)
				}
			}
			if len(planned.Visits()) != count {
				t.Errorf("route %d: %d visits to %d stops", route, len(planned.Visits()), count)
			}
		}
	}
}

func TestProgressCancellingAndRepeatability(t *testing.T) {
	s := survey(t, testlevel.Corridors(4))
	r := request(tour.Settings{}, geom.V(1, 0, 1), geom.V(1, 0, 9), geom.V(6, 0, 1))
	var reports []float64
	r.Progress = func(done float64) { reports = append(reports, done) }
	first := s.tour(t, r)
	if len(reports) < 10 || !slices.IsSorted(reports) || reports[len(reports)-1] != 1 {
		t.Errorf("progress went %v", reports)
	}
	if again := s.tour(t, r); !reflect.DeepEqual(first.CameraPath(), again.CameraPath()) {
		t.Error("the same request gave another tour")
	}
	for _, after := range []float64{0.01, 0.4, 0.9} {
		ctx, cancel := context.WithCancel(t.Context())
		r.Progress = func(done float64) {
			if done > after {
				cancel()
			}
		}
		if _, err := tour.New(ctx, s.plan, s.walls, r); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled after %g: got %v", after, err)
		}
		cancel()
	}
}

func TestPlotDrawsRouteAndCameraPath(t *testing.T) {
	planned := survey(t, testlevel.Yard(20, 10)).tour(t, request(tour.Settings{}, geom.V(6, 0, 5), geom.V(18, 0, 5)))
	chart := planned.Plot(600)
	colourAt := func(p geom.Vec) (red, blue uint8) {
		x, y := chart.Pixel(p)
		c := chart.Image.RGBAAt(int(x), int(y))
		return c.R, c.B
	}
	if red, blue := colourAt(geom.V(12, 0, 5)); red > 60 || blue < 180 {
		t.Errorf("the route has red %d and blue %d", red, blue)
	}
	if red, blue := colourAt(geom.V(4.5, 0, 5)); red < 200 || blue > 80 {
		t.Errorf("the camera's path has red %d and blue %d", red, blue)
	}
}

func TestToursOverRubbleStayWhole(t *testing.T) {
	for seed := range uint64(4) {
		r, soup := rand.New(rand.NewPCG(seed, 1)), testlevel.Yard(12, 12).Triangles()
		anywhere := func() geom.Vec { return geom.V(12*r.Float64(), 2*r.Float64()*r.Float64(), 12*r.Float64()) }
		for range 60 {
			a := anywhere()
			near := func() geom.Vec { return a.Add(geom.V(r.NormFloat64(), r.NormFloat64()/4, r.NormFloat64())) }
			soup = append(soup, geom.Triangle{A: a, B: near(), C: near()})
		}
		plan, err := tour.NewPlan(t.Context(), soup, tour.PlanSettings{Cell: 0.1 * float64(1+seed%4)})
		if err != nil {
			t.Fatal(err)
		}
		s, chart := site{plan: plan, walls: geom.NewBVH(soup)}, plan.Chart(plan.Home(), 64)
		pick := func() geom.Vec { return chart.Place(chart.Pixel(anywhere())) }
		planned := s.tour(t, request(tour.Settings{Route: tour.Route(seed % 2)}, plan.Home(), pick(), pick(), pick()))
		k, g := film(s, planned, handsOff), watchLegs(s, planned, tour.DefaultSettings().Guide.Legs)
		if k.clipped > 0 || !(g.slide < 0.02 && g.stretch < 1e-6) {
			t.Errorf("seed %d: %+v, %+v", seed, k, g)
		}
	}
}
