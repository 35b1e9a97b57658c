package tour_test

import (
	"math"
	"slices"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/score"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

func TestThePlayerGoesRoundActorsAndBackToThePlan(t *testing.T) {
	s := survey(t, testlevel.Yard(40, 12))
	planned := s.tour(t, request(tour.Settings{}, geom.V(6, 0, 6), geom.V(36, 0, 6)))
	under := func(time float64) geom.Vec { return planned.Pose(time).Eye.Flat() }
	for name, actor := range map[string]struct{ from, velocity geom.Vec }{
		"standing where the tour opens": {from: under(0)},
		"standing on the camera's path": {from: under(6)},
		"crossing it":                   {under(4).Sub(geom.Vec{Z: 5}), geom.Vec{Z: 1.25}},
		"overtaking":                    {under(4).Sub(geom.Vec{X: 12}), geom.Vec{X: 3}},
	} {
		stage := camera.NewStage(s.walls)
		player, take := planned.Play(stage), score.Take{World: stage}
		var pose camera.Pose
		for dt := 0.0; !player.Done(); dt = frame {
			feet := actor.from.AddScaled(actor.velocity, player.Time())
			stage.Put("Actor", geom.StandingBox(feet, geom.V(0.6, 2, 0.6), 0), actor.velocity)
			pose = player.Update(dt, camera.Input{})
			take.Add(dt, pose)
		}
		if want := planned.Pose(player.Time()); pose.Eye != want.Eye || take.Clipped+take.Jolts > 0 {
			t.Errorf("%s: ends at %.2f, with the plan at %.2f; %v", name, pose.Eye, want.Eye, take.Summary)
		}
	}
}

func TestThePlayerKeepsToThePlanPastACornerThatOnlyNearsItsLineOfSight(t *testing.T) {
	s := survey(t, testlevel.Yard(40, 12))
	planned := s.tour(t, request(tour.Settings{}, geom.V(6, 0, 6), geom.V(36, 0, 6)))
	passing := planned.Pose(8)
	middle := passing.Eye.Lerp(passing.Look, 0.7)
	shelf := geom.Box{Center: middle.Add(geom.Vec{Z: 0.3}), Half: geom.V(0.2, 0.02, 0.22)}
	player := planned.Play(geom.NewBVH(append(s.level, shelf).Triangles()))
	for !player.Done() {
		if pose := player.Update(frame, camera.Input{}); pose.Eye != planned.Pose(player.Time()).Eye {
			t.Fatalf("at %.1f s the eye has left the plan, for %.2f", player.Time(), pose.Eye)
		}
	}
}

func TestALostGuideIsReportedWithItsTimeAndPlace(t *testing.T) {
	s := survey(t, testlevel.Yard(30, 6))
	planned := s.tour(t, request(tour.Settings{}, geom.V(5, 0, 3), geom.V(28, 0, 3)))
	shut := geom.NewBVH(append(s.level, testlevel.Block(15, 0, 0, 15.2, 30, 6)).Triangles()) // a wall that the plan does not know
	player := planned.Play(shut)
	for !player.Done() {
		player.Update(frame, camera.Input{})
	}
	if pose := player.Update(frame, camera.Input{}); pose.Eye.X < 20 {
		t.Errorf("the camera was left at %.1f", pose.Eye)
	}
	shortfalls := player.Shortfalls()
	if !slices.ContainsFunc(shortfalls, func(s tour.Shortfall) bool {
		return s.Fault == tour.Lost && math.Abs(s.Near.X-15) < 1 && planned.Guide(s.From).Feet == s.Near
	}) {
		t.Errorf("shortfalls %v", shortfalls)
	}
}
