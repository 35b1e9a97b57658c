package tour_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/score"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

var walkthrough = tour.Walkthrough.Settings()

func forward(pose camera.Pose) geom.Vec { return pose.Look.Sub(pose.Eye).Unit() }

func TestWalkthroughIsLevelAtEyeHeightAndSlowInTurns(t *testing.T) {
	for name, c := range map[string]struct {
		level testlevel.Level
		stops []geom.Vec
	}{
		"doors":         {testlevel.Rooms(3), []geom.Vec{{X: 2, Z: 2}, {X: 13, Z: 3}}},
		"stairs":        {testlevel.Hall(), []geom.Vec{{X: 4, Z: 2}, {X: 4, Y: testlevel.Gallery, Z: 12}}},
		"the same spot": {testlevel.Rooms(1), []geom.Vec{{X: 2, Z: 2}, {X: 2, Z: 2}, {X: 2.01, Z: 2}}},
	} {
		s := survey(t, c.level)
		planned := s.tour(t, request(walkthrough, c.stops[0], c.stops[1:]...))
		player, take := planned.Play(s.walls), score.Take{World: camera.NewStage(s.walls)}
		for last := planned.Pose(0); !player.Done(); {
			pose := player.Update(frame, camera.Input{})
			ground, _ := s.walls.Cast(pose.Eye, pose.Eye.Add(geom.Vec{Y: -9}), geom.Filter{})
			turn, move := forward(pose).Angle(forward(last))/frame, pose.Eye.Sub(last.Eye).Mul(1/frame).Flat()
			if forward(pose).Y != 0 || pose.Up != geom.Up() || math.Abs(ground.Distance-1.44) > 0.25 || !(turn < 40*geom.Degree) ||
				move.Len() > 0.8 && move.Angle(forward(pose)) > 60*geom.Degree {
				t.Fatalf("%s at %.1f s: %+v is %.2f m up, turns at %.2f rad/s and moves by %.2f", name, player.Time(), pose, ground.Distance, turn, move)
			}
			take.Add(frame, pose)
			last = pose
		}
		if take.Clipped+take.Jolts+len(player.Shortfalls()) > 0 {
			t.Errorf("%s: %v; %v", name, take.Summary, player.Shortfalls())
		}
	}
}

func TestWalkthroughOpensFacingItsWay(t *testing.T) {
	s := survey(t, testlevel.Yard(20, 20))
	for _, way := range []geom.Vec{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}} {
		middle := geom.V(10, 0, 10)
		if opens := forward(s.tour(t, request(walkthrough, middle, middle.AddScaled(way, 7))).Pose(0)); opens.Dot(way) <= 0 {
			t.Errorf("opens facing %.2f, to walk along %v", opens, way)
		}
	}
}

func TestWalkthroughFramesAThingThroughItsProfile(t *testing.T) {
	house := testlevel.Block(27, 0, 27, 33, 5, 33)
	s := survey(t, append(testlevel.Yard(60, 60), house))
	for _, c := range []struct{ size, x, angle float64 }{{0.4, 0.5, 0}, {0.2, 0.5, 90}, {0.25, 0.3, 180}} {
		r := tour.Request{Start: geom.V(3, 0, 3), Stops: []tour.Stop{{At: geom.V(30, 0, 30), Box: &house}}, Settings: walkthrough}
		r.Profile = &apf.Profile{Name: "house", Subjects: []apf.Subject{{
			Name: "@hero", ProjectionSize: &apf.ProjectionSize{Size: c.size}, ScreenPosition: &apf.ScreenPosition{X: c.x, Y: 0.5},
			ViewAngle: &apf.ViewAngle{Horizontal: c.angle},
		}}}
		planned := s.tour(t, r)
		pose, view := planned.Pose(planned.Visits()[0].Leave), camera.Viewport{Width: 16.0 / 9, Height: 1}
		onScreen := geom.EmptyBounds()
		for _, corner := range house.Corners() {
			at, _ := pose.ToWindow(corner, view)
			onScreen = onScreen.With(geom.V(at.X/view.Width, at.Y, 0))
		}
		side := math.Abs(geom.WrapAngle(pose.Eye.Sub(house.Center).Yaw())) / geom.Degree
		if math.Abs(onScreen.Size().Y/c.size-1) > 0.25 || math.Abs(onScreen.Center().X-c.x) > 0.04 || math.Abs(side-c.angle) > 10 {
			t.Errorf("%+v: the house fills %.2f, from %.0f°", c, onScreen, side)
		}
	}
}

func TestAProfileWithNothingToFrameIsReported(t *testing.T) {
	r := request(walkthrough, geom.V(1, 0, 1), geom.V(4, 0, 4))
	r.Profile = new(tour.DefaultProfile())
	if warnings := survey(t, testlevel.Rooms(1)).tour(t, r).Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], "frames nothing") {
		t.Errorf("warnings %q", warnings)
	}
}

func TestStopsInOrderAndALoopThatEndsOnItsFirstPicture(t *testing.T) {
	s := survey(t, testlevel.Yard(16, 12))
	for _, style := range []tour.Style{tour.Guided, tour.Walkthrough} {
		r := request(style.Settings(), geom.V(5, 0, 6), geom.V(13, 0, 6), geom.V(7, 0, 6), geom.V(10, 0, 6))
		r.InOrder, r.Loop = true, true
		planned := s.tour(t, r)
		if visits := planned.Visits(); !slices.IsSortedFunc(visits, func(a, b tour.Visit) int { return a.Index - b.Index }) {
			t.Errorf("style %d: visits %+v", style, visits)
		}
		if first, last := planned.Pose(0), planned.Pose(planned.Duration()); first.Eye.Dist(last.Eye)+first.Look.Dist(last.Look) > 0.02 {
			t.Errorf("style %d: opens on %+v, and ends on %+v", style, first, last)
		}
	}
}

func TestPickedStopsShowEveryRoom(t *testing.T) {
	s := survey(t, testlevel.Rooms(3))
	planned := s.tour(t, tour.Request{Start: s.plan.Home(), Settings: walkthrough, Cover: tour.UsualCover, FreeStart: true})
	var shown, points float64
	for x := 0.5; x < 15; x++ {
		for z := 0.5; z < 5; z++ {
			if points++; shows(s, planned, geom.V(x, 0.05, z)) {
				shown++
			}
		}
	}
	if seen := planned.Seen(s.walls); seen < tour.UsualCover || math.Abs(seen-shown/points) > 0.06 {
		t.Errorf("says that it shows %.2f of the floor, and shows %.2f", seen, shown/points)
	}
	for i, v := range planned.Visits() {
		if v.Index != i {
			t.Errorf("visit %d has the number %d", i, v.Index)
		}
	}
	if one := s.tour(t, request(walkthrough, geom.V(1, 0, 1), geom.V(3, 0, 1))).Seen(s.walls); one > 0.5 {
		t.Errorf("a walk in one room of three shows %.2f", one)
	}
}

func shows(s site, planned *tour.Tour, point geom.Vec) bool {
	view := camera.Viewport{Width: 16.0 / 9, Height: 1}
	for time := 0.0; time < planned.Duration(); time += 0.25 {
		pose := planned.Pose(time)
		at, ahead := pose.ToWindow(point, view)
		if _, hidden := s.walls.Cast(pose.Eye, point, geom.Filter{}); ahead && !hidden && at.X >= 0 && at.X <= view.Width && at.Y >= 0 && at.Y <= 1 {
			return true
		}
	}
	return false
}

func TestPickedStopsDoNotEndOnADeadEnd(t *testing.T) {
	for length := 1.0; length < 4; length++ { // of a passage round a corner, which the start cannot see into
		s := survey(t, append(testlevel.Yard(8, 1.6+length), testlevel.Block(0, 0, 1.6, 6.4, 6, 1.6+length)))
		planned := s.tour(t, tour.Request{Start: geom.V(1, 0, 0.8), Settings: walkthrough, Cover: 0.98})
		last, deepest := planned.Pose(planned.Duration()), 0.0
		for off := -30.0; off <= 30; off += 5 {
			hit, _ := s.walls.Cast(last.Eye, last.Eye.AddScaled(geom.Heading(forward(last).Yaw()+off*geom.Degree), 20), geom.Filter{})
			deepest = max(deepest, hit.Distance)
		}
		if deepest < 4 {
			t.Errorf("%g m: the middle of the last picture is at most %.1f m deep", length, deepest)
		}
	}
}

func TestAWalkthroughDoesNotEndInACupboard(t *testing.T) {
	s := survey(t, append(testlevel.Yard(8, 6), testlevel.Block(6, 0, 1.2, 6.2, 6, 6)))
	r := request(walkthrough, geom.V(1, 0, 3), geom.V(3, 0, 3))
	r.Cover = 0.95
	visits := s.tour(t, r).Visits()
	if !slices.ContainsFunc(visits, func(v tour.Visit) bool { return v.Place.X > 6 }) || visits[len(visits)-1].Place.X > 6 {
		t.Errorf("visits %+v", visits)
	}
}
