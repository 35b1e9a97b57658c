package tour_test

import (
	"fmt"
	"math"
	"testing"

	"camon/geom"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

// gait is the worst of what a guide's legs do over a tour, in metres.
type gait struct {
	slide, sink, hover, stretch, jump float64
	steps                             int
	airborne                          bool
}

func watchLegs(s site, planned *tour.Tour, legs tour.Legs) (g gait) {
	depth := func(p geom.Vec) float64 {
		hit, _ := s.walls.Cast(p.Add(geom.V(0, 0.5, 0)), p.Sub(geom.V(0, 5, 0)), geom.Filter{})
		return hit.Point.Y - p.Y
	}
	first := planned.Guide(0)
	before, printed := [2]tour.Leg{first.Left, first.Right}, [2]geom.Vec{first.Left.Toe, first.Right.Toe}
	for time := 0.0; time < planned.Duration(); time += frame {
		stance := planned.Guide(time)
		g.airborne = g.airborne || stance.Left.Swinging && stance.Right.Swinging
		for i, leg := range [2]tour.Leg{stance.Left, stance.Right} {
			if !leg.Swinging {
				if before[i].Swinging {
					printed[i] = leg.Toe
					g.steps++
				}
				g.slide, g.hover = max(g.slide, leg.Toe.Dist(printed[i])), max(g.hover, -depth(leg.Toe))
			}
			g.sink = max(g.sink, depth(leg.Toe), depth(leg.Ankle)+legs.Ankle/2)
			g.stretch = max(g.stretch, math.Abs(leg.Hip.Dist(leg.Knee)-legs.Thigh), math.Abs(leg.Knee.Dist(leg.Ankle)-legs.Shin),
				math.Abs(leg.Ankle.Dist(leg.Toe)-math.Hypot(legs.Ankle, legs.Foot)))
			g.jump = max(g.jump, leg.Hip.Dist(before[i].Hip), leg.Knee.Dist(before[i].Knee)/2, leg.Toe.Dist(before[i].Toe)/3)
			before[i] = leg
		}
	}
	return g
}

func TestFeetNeitherSlideNorSink(t *testing.T) {
	s := survey(t, testlevel.Hall())
	for name, way := range map[string][2]geom.Vec{
		"level":       {{X: 4, Z: 2}, {X: 18, Z: 12}},
		"up stairs":   {{X: 4, Z: 2}, {X: 4, Y: testlevel.Gallery, Z: 12}},
		"down stairs": {{X: 4, Y: testlevel.Gallery, Z: 12}, {X: 4, Z: 2}},
		"up ramp":     {{X: 20, Z: 1}, {X: 20, Y: testlevel.Gallery, Z: 12}},
		"down ramp":   {{X: 20, Y: testlevel.Gallery, Z: 12}, {X: 20, Z: 1}},
	} {
		for _, step := range []float64{0.3, 0.7, 1.05} {
			t.Run(fmt.Sprint(name, " ", step), func(t *testing.T) {
				settings := tour.DefaultSettings()
				settings.Guide.StepLength, settings.Guide.Speed = step, min(2*step, 1.4)
				planned := s.tour(t, request(settings, way[0], way[1]))
				g := watchLegs(s, planned, settings.Guide.Legs)
				if !(g.slide < 1e-6 && g.sink < 0.01 && g.hover < 0.02 && g.stretch < 1e-6 && g.jump < 0.06) || g.airborne {
					t.Errorf("%+v", g)
				}
				if want := length(planned.Route())/step + 1; name == "level" && math.Abs(float64(g.steps)-want) > 1.5 {
					t.Errorf("%d steps, want about %.0f", g.steps, want)
				}
			})
		}
	}
}

func TestGuideFacesItsWayAndTurnsWithSteps(t *testing.T) {
	s, settings := survey(t, testlevel.Corridors(3)), tour.DefaultSettings()
	planned := s.tour(t, request(settings, geom.V(6, 0, 1), geom.V(1, 0, 1), geom.V(6, 0, 6)))
	for time := frame; time < planned.Duration(); time += frame {
		before, now := planned.Guide(time-frame), planned.Guide(time)
		way := now.Feet.Sub(before.Feet)
		if way.Len() > 0.3*frame && way.Angle(geom.Heading(now.Yaw*geom.Degree)) > 10*geom.Degree {
			t.Fatalf("at %.2f s the guide faces %.0f° and moves %v", time, now.Yaw, way)
		}
		if turn := math.Abs(math.Remainder(now.Yaw-before.Yaw, 360)) / frame; turn > 220 || way.Len() > 1.41*frame {
			t.Fatalf("at %.2f s the guide turns at %.0f°/s and moves at %.2f m/s", time, turn, way.Len()/frame)
		}
	}
	if g := watchLegs(s, planned, settings.Guide.Legs); g.slide > 1e-6 || g.jump > 0.06 {
		t.Errorf("%+v", g)
	}
}

func TestGuideLooksAtWhatIsShown(t *testing.T) {
	s := survey(t, testlevel.Yard(20, 10))
	for _, exhibit := range []geom.Vec{{X: 12, Y: 2.5, Z: 8}, {X: 6, Y: 1, Z: 4}} {
		planned := s.tour(t, tour.Request{Start: geom.V(4, 0, 5), Stops: []tour.Stop{{At: geom.V(10, 0, 5), Show: &exhibit}}})
		visit := planned.Visits()[0]
		g := planned.Guide(visit.Leave - 0.7)
		if off := g.Gaze.Angle(exhibit.Sub(g.Feet.Add(geom.V(0, 1.67, 0)))); off > 2*geom.Degree {
			t.Errorf("the gaze misses %v by %.0f°", exhibit, off/geom.Degree)
		}
		if g := planned.Guide(visit.Arrive - 1); g.Gaze.Dist(geom.Heading(g.Yaw*geom.Degree)) > 1e-9 {
			t.Errorf("on the way the gaze is %v", g.Gaze)
		}
	}
}
