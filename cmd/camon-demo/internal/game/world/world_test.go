package world

import (
	"math"
	"slices"
	"strings"
	"testing"

	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
	"camon/scene"
	"camon/tour"
)

const (
	tick = 1.0 / 60

	yard  = "../testdata/yard.gltf" // open to the east, with a post, a statue and a platform that goes to and fro
	giant = "../testdata/giant.gltf"
	cube  = "../testdata/cube.gltf"
)

func load(t *testing.T, source Source) *World {
	t.Helper()
	w, err := Load(source)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func play(w *World, seconds float64, intent walker.Intent) {
	for range int(seconds / tick) {
		w.Step(tick, intent)
	}
}

func hasNote(w *World, text string) bool {
	return slices.ContainsFunc(w.notes, func(note string) bool { return strings.Contains(note, text) })
}

func TestDemoHasItsCastAndNothingToSay(t *testing.T) {
	w := load(t, Source{})
	want := []string{"Ninja", "Robot1", "Robot2", "Robot3", "Robot4", "WalkingRobot1", "WalkingRobot2"}
	if got := w.Targets(); !slices.Equal(got, want) || len(w.notes) > 0 {
		t.Errorf("targets %v, notes %q", got, w.notes)
	}
	if play(w, 30, walker.Intent{}); w.Sightings != 0 {
		t.Errorf("seen %d times without leaving the start", w.Sightings)
	}
}

func TestRobotSeesAndStopsTheHero(t *testing.T) {
	w := load(t, Source{Level: yard})
	play(w, 4, walker.Intent{Walk: 1})
	robot := w.Characters()[1]
	if gap := robot.Feet.Dist(w.Hero.Feet()); !robot.Alert || w.Sightings != 1 || gap < 0.69 {
		t.Errorf("%+v, %d sightings, %.2f m apart", robot, w.Sightings, gap)
	}
}

func TestHeroRidesAPlatformThroughItsLoop(t *testing.T) {
	w := load(t, Source{Level: yard})
	w.Hero.start.Feet = geom.V(-5, 0.2, -3)
	w.Respawn()
	for range 3 {
		play(w, 3, walker.Intent{})
		ferry, _ := w.Scene.Subject("Ferry")
		if off := w.Hero.Feet().Sub(ferry.Box.Center); off.Flat().Len() > 0.2 || math.Abs(off.Y-0.1) > 0.01 {
			t.Fatalf("at %.0f s the hero is %v from the platform", w.Time(), off)
		}
	}
}

func TestHeroWhoFallsOutOfTheLevelComesBack(t *testing.T) {
	w := load(t, Source{Level: yard})
	w.Hero.start.Yaw = math.Pi / 2
	w.Respawn()
	play(w, 2.7, walker.Intent{Walk: 1, Run: true})
	if w.Hero.Feet().Y >= 0 {
		t.Fatalf("did not fall: %v", w.Hero.Feet())
	}
	if play(w, 3, walker.Intent{}); w.Hero.Feet().Len() > 0.01 {
		t.Errorf("is at %v", w.Hero.Feet())
	}
}

func TestDrawingBetweenStepsChangesNothing(t *testing.T) {
	plain, drawn := load(t, Source{Level: yard}), load(t, Source{Level: yard})
	for _, w := range []*World{plain, drawn} {
		w.Hero.start.Feet = geom.V(-5, 0.2, -3)
		w.Respawn()
	}
	for step := range 600 {
		intent := walker.Intent{Walk: 0.3, Turn: 1}
		before, _ := plain.Scene.Subject("Ninja")
		plain.Step(tick, intent)
		drawn.Step(tick, intent)
		want, _ := plain.Scene.Subject("Ninja")
		if got, _ := drawn.Scene.Subject("Ninja"); got != want {
			t.Fatalf("step %d: %v, want %v", step, got, want)
		}
		drawn.Between(0.25)
		if got, _ := drawn.Scene.Subject("Ninja"); step > 0 && got.Box.Center.Dist(before.Box.Center.Lerp(want.Box.Center, 0.25)) > 0.001 {
			t.Fatalf("step %d: shown at %v, between %v and %v", step, got.Box.Center, before.Box.Center, want.Box.Center)
		}
	}
}

func TestAbsurdHeroIsScaledAndStoodOnTheFloor(t *testing.T) {
	w := load(t, Source{Level: yard, Hero: giant})
	body, _ := w.Scene.Subject("giant")
	if math.Abs(body.Box.Half.Y-0.9) > 0.001 || body.Box.Center.Dist(geom.V(0, 0.9, 0)) > 0.001 || !hasNote(w, "180 m, and was scaled") {
		t.Errorf("box %+v, notes %q", body.Box, w.notes)
	}
}

func TestNodeOfTheLevelAsHero(t *testing.T) {
	w := load(t, Source{Level: yard, Hero: "Statue"})
	play(w, 1, walker.Intent{Walk: 1})
	body, _ := w.Scene.Subject("Statue")
	if c := body.Box.Center; math.Abs(c.X-4) > 0.001 || math.Abs(c.Y-0.9) > 0.001 || c.Z < 5.5 {
		t.Errorf("the statue is at %v", c)
	}
	if _, left := w.Scene.Nearest(geom.V(4, 1, 4), 0.5, geom.Filter{}); left {
		t.Error("it left something behind")
	}
}

func TestUnknownHeroNamesTheNearestNode(t *testing.T) {
	if _, err := Load(Source{Level: yard, Hero: "Statu"}); err == nil || !strings.Contains(err.Error(), `"Statue"`) {
		t.Errorf("error: %v", err)
	}
}

func TestModelWithoutAFloorIsGivenOne(t *testing.T) {
	w := load(t, Source{Level: cube})
	play(w, 1, walker.Intent{Walk: -1})
	if !hasNote(w, "no floor") || math.Abs(w.Hero.Feet().Y+0.5) > 0.02 {
		t.Errorf("feet %v, notes %q", w.Hero.Feet(), w.notes)
	}
}

func TestGuideSkeletonFollowsTheGaitUpToTheTerrace(t *testing.T) {
	w := load(t, Source{Version1: true}) // whose tours keep off the robots, so that no step is to the side
	triangles := w.TourLevel()
	settings := tour.DefaultSettings()
	settings.Guide = w.Leader.Fit(settings.Guide)
	plan, err := tour.NewPlan(t.Context(), triangles, tour.PlanSettings{Guide: settings.Guide})
	if err != nil {
		t.Fatal(err)
	}
	terrace, _ := w.Scene.Locate("Terrace")
	request := tour.Request{Start: w.MeetingPoint(terrace.Origin), Stops: []tour.Stop{{At: terrace.Origin}}, Settings: settings}
	planned, err := tour.New(t.Context(), plan, geom.NewBVH(triangles), request)
	if err != nil {
		t.Fatal(err)
	}
	w.Lead(planned)
	joint := func(name string) geom.Affine {
		transform, _ := w.Scene.Locate(GuideName + "/" + name)
		return transform
	}
	var stance tour.Stance
	for w.Time() < planned.Duration() {
		w.Step(tick, walker.Intent{})
		stance, _ = w.Leader.Stance()
		toe := geom.V(0, -settings.Guide.Legs.Ankle, settings.Guide.Legs.Foot)
		for suffix, leg := range map[string]tour.Leg{".L": stance.Left, ".R": stance.Right} {
			if off := max(joint("Shin"+suffix).Origin.Dist(leg.Knee), joint("Foot"+suffix).Point(toe).Dist(leg.Toe)); off > 0.01 {
				t.Fatalf("at %.2f s the leg %s is %.3f m off its plan", w.Time(), suffix, off)
			}
		}
		if off := joint("Head").Z.Angle(stance.Gaze); off > 6*geom.Degree {
			t.Fatalf("at %.2f s the head is %.1f° off the gaze", w.Time(), off/geom.Degree)
		}
	}
	if stance.Feet.Dist(terrace.Origin) > 0.5 {
		t.Errorf("ends at %v, not at %v", stance.Feet, terrace.Origin)
	}
}

func TestHeroModelIsTurnedToFaceTheWayHeGoes(t *testing.T) {
	for version1, size := range map[bool]geom.Vec{false: {X: 0.3, Y: 1.8, Z: 0.4}, true: {X: 0.4, Y: 1.8, Z: 0.3}} {
		w := load(t, Source{Level: yard, Hero: giant, Options: scene.Options{Front: []string{"Cube=-x"}}, Version1: version1})
		play(w, 0.1, walker.Intent{})
		body, _ := w.Scene.Subject(w.Hero.Name)
		if body.Box.Forward().Dist(geom.Heading(w.Hero.Yaw())) > 1e-6 || body.Box.Half.Mul(2).Dist(size) > 1e-6 {
			t.Errorf("as in version 1 %v: he faces %g, and his box is %v", version1, w.Hero.Yaw(), body.Box)
		}
	}
}
