package game_test

import (
	"math"
	"runtime"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/internal/itinerary"
	"camon/geom"
	"camon/internal/score"
	"camon/scene"
	"camon/tour"
)

var startTour = game.Command{Do: game.StartTour}

func stopAt(x, z float64) game.Command {
	return game.Command{Do: game.ToggleStop, Point: geom.V(x, 0, z), Value: 0.5}
}

func guide(g *game.Game) game.Character {
	cast := g.Characters()
	return cast[len(cast)-1]
}

func TestTourOfTheDemoVisitsEveryPlaceInSight(t *testing.T) {
	g := start(t, game.Options{Camera: "tour", WaitForPlans: true})
	wait(g, 3)
	wantCamera(t, g, game.ModeTour, "")
	left := map[string]geom.Vec{}
	for _, place := range g.Map().Places {
		left[place.Name] = place.Point
	}
	take := score.Take{World: g.Scene(), Wants: []score.Want{{Name: "Guide"}}}
	for dt := 0.0; g.Status().Mode == game.ModeTour; dt = game.Tick {
		take.Add(dt, g.Pose())
		for name, point := range left {
			if guide(g).Feet.Dist(point) < 0.6 {
				delete(left, name)
			}
		}
		send(g)
	}
	wantCamera(t, g, game.ModeChase, "chase")
	if t.Log(take.Summary); len(left) > 0 || take.Clipped > 0 || take.Percent(take.Seen) < 99.5 {
		t.Errorf("did not visit %v; %v", left, take.Summary)
	}
}

func TestPickedStopsArePlannedWhileTheGameGoesOn(t *testing.T) {
	g := start(t, game.Options{Level: yard})
	send(g, stopAt(6, 6), stopAt(-7, 7), stopAt(6.2, 6), startTour)
	if s := g.Status(); !s.Planning || s.Mode != game.ModeChase {
		t.Fatalf("status %+v", s)
	}
	for g.Status().Planning {
		runtime.Gosched()
		send(g)
	}
	wantCamera(t, g, game.ModeTour, "")
	for g.Map().Floor == nil { // with no steps, or the tour could end first
		runtime.Gosched()
	}
	if m := g.Map(); len(m.Stops) != 1 || m.Route[len(m.Route)-1].Dist(geom.V(-7, 0, 7)) > 0.3 || len(m.CameraPath) == 0 {
		t.Errorf("stops %v, route %v", m.Stops, m.Route)
	}
}

func TestTourCanBePausedLookedRoundAndLeft(t *testing.T) {
	g := start(t, game.Options{Level: yard, Camera: "tour", WaitForPlans: true})
	wait(g, 3)
	send(g, game.Command{Do: game.TogglePause})
	wait(g, 1)
	feet, eye := guide(g).Feet, g.Pose().Eye
	if wait(g, 1); g.Pose().Eye.Dist(eye) > 0.01 {
		t.Errorf("the camera went on by %.2f m", g.Pose().Eye.Dist(eye))
	}
	if hold(g, 1, game.Input{Camera: game.CameraInput{OrbitRight: 1}}); guide(g).Feet != feet || g.Pose().Eye.Dist(eye) < 1 {
		t.Errorf("the guide moved %.2f m and the eye %.2f m", guide(g).Feet.Dist(feet), g.Pose().Eye.Dist(eye))
	}
	send(g, game.Command{Do: game.TogglePause}, key(4))
	for send(g, game.Command{Do: game.NextTarget}); g.Status().Target == "Guide" && g.Status().Time < 60; send(g) {
		feet = guide(g).Feet
	}
	if wantCamera(t, g, game.ModeAPF, "follow-behind"); feet.Dist(geom.V(7, 0, -7)) > 0.3 || len(g.Characters()) != 2 {
		t.Errorf("the guide was last at %v, and the cast is %v", feet, g.Characters())
	}
}

func TestTourWithNoPlacesPicksItsOwnStops(t *testing.T) {
	g := start(t, game.Options{Level: "testdata/cube.gltf", WaitForPlans: true})
	send(g, startTour)
	if send(g); g.Status().Mode != game.ModeTour || len(g.Map().Route) < 20 {
		t.Errorf("mode %s, notices %v", g.Status().Mode, g.Notices())
	}
}

func TestGuideKeepsClearOfTheRobotsAndTheHero(t *testing.T) {
	g := start(t, game.Options{WaitForPlans: true, NoIntro: true})
	words := itinerary.Words{Stops: []string{"Patrol1B", "Patrol1A", "Post1"}, InOrder: true, Loop: true}
	send(g, game.Command{Do: game.StartTour, Tour: &words})
	nearest, steps := math.Inf(1), 0
	for send(g); g.Status().Mode == game.ModeTour; send(g) {
		cast := g.Characters()
		for _, other := range cast[:len(cast)-1] {
			nearest = min(nearest, other.Feet.Dist(guide(g).Feet))
		}
		steps++
	}
	if nearest < 0.65 || nearest > 1.2 || steps < 20*game.Rate {
		t.Errorf("came within %.2f m of someone in %d steps; notices %v", nearest, steps, g.Notices())
	}
}

func TestWalkthroughIsThatOfTheSameWordsWithoutTheDemo(t *testing.T) {
	words := itinerary.Words{Start: "-5,0,5", Stops: []string{"6,0,6", "-7,0,-7"}, InOrder: true, Settings: tour.Walkthrough.Settings()}
	model, err := scene.Load(yard, scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	level := new(scene.Scene)
	level.AddLevel(model)
	it, _ := words.Read(level)
	want, err := it.Plan(t.Context(), level.SolidTriangles(), level.Static(), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	g := start(t, game.Options{Level: yard, WaitForPlans: true})
	send(g, game.Command{Do: game.StartTour, Tour: &words})
	for time := game.Tick; time < want.Duration()-1; time += game.Tick {
		if send(g); g.Pose().Eye.Dist(want.Pose(time).Eye) > 1e-6 || !g.HeroActor().Hidden() {
			t.Fatalf("at %.2f s the eye is at %v, not %v", time, g.Pose().Eye, want.Pose(time).Eye)
		}
	}
}
