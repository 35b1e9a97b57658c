package game_test

import (
	"math"
	"path/filepath"
	"slices"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
	"camon/profiles"
)

func TestIntroPlaysToItsEndAndThePlayerFollows(t *testing.T) {
	g := start(t, game.Options{})
	var captions []string
	for send(g, game.Command{Do: game.SetAspect, Value: 1.6}); g.Status().Mode == game.ModeIntro && g.Status().Time < 120; {
		captions = append(captions, g.Status().Caption)
		wait(g, 0.25)
	}
	wantCamera(t, g, game.ModeAPF, game.PlayerProfile)
	if captions = slices.Compact(captions); len(captions) != 4 || len(g.Notices()) > 0 {
		t.Errorf("captions %q, notices %v", captions, g.Notices())
	}
}

func TestAnyControlEndsTheIntro(t *testing.T) {
	g := start(t, game.Options{})
	for name, in := range map[string]game.Input{
		"walk":  {Walk: 1},
		"stick": {Stick: game.Stick{Right: 1}},
		"jump":  {Jump: true},
		"orbit": {Camera: game.CameraInput{OrbitRight: 1}},
		"tab":   {Commands: []game.Command{{Do: game.NextTarget}}},
	} {
		send(g, mode(game.ModeIntro))
		wait(g, 0.5)
		wantCamera(t, g, game.ModeIntro, "intro")
		if g.Step(in); g.Status().Profile != game.PlayerProfile {
			t.Errorf("%s left it in %s", name, g.Status().Mode)
		}
	}
	send(g, mode(game.ModeIntro))
	send(g, key(1))
	wantCamera(t, g, game.ModeAPF, "right-profile")
}

func TestCycleVisitsTheSixRigsAndOnlyFirstPersonHidesTheHero(t *testing.T) {
	g := start(t, game.Options{NoIntro: true})
	for _, rig := range append(game.Rigs(), game.ModeChase) {
		wait(g, 6)
		wantCamera(t, g, rig, string(rig))
		if hidden := g.HeroActor().Hidden(); hidden != (rig == game.ModeFirstPerson) {
			t.Errorf("%s: hidden is %v", rig, hidden)
		}
		send(g, game.Command{Do: game.CycleMode})
	}
}

func TestEveryKeyOfEveryPageChoosesItsProfile(t *testing.T) {
	g := start(t, game.Options{NoIntro: true})
	var names []string
	for range g.Status().Pages {
		for _, k := range g.Status().Keys {
			send(g, key(k.Digit))
			entry, _ := profiles.Shipped().Entry(k.Name)
			wantCamera(t, g, game.Mode(entry.Mode), k.Name)
			if running := g.Controller().Profile().Name; g.Status().Mode == game.ModeAPF && running != k.Name {
				t.Errorf("key %d runs %q", k.Digit, running)
			}
			names = append(names, k.Name)
		}
		send(g, game.Command{Do: game.TurnPage, Number: -1})
	}
	if !slices.Contains(names, "top") || g.Status().Page != 0 {
		t.Errorf("found %q, and ended on page %d", names, g.Status().Page)
	}
}

func TestTabTakesTheCameraRoundTheCast(t *testing.T) {
	g := start(t, game.Options{Camera: "long"})
	var targets []string
	for range 7 {
		send(g, game.Command{Do: game.NextTarget})
		wait(g, 8)
		target := g.Status().Target
		body, _ := g.Scene().Subject(target)
		_, _, forward := g.Pose().Axes()
		if way := body.Box.Center.Sub(g.Pose().Eye); way.Len() > 8 || way.Angle(forward) > 10*geom.Degree {
			t.Errorf("%s is %.1f m away and %.0f° off centre", target, way.Len(), way.Angle(forward)/geom.Degree)
		}
		targets = append(targets, target)
	}
	if slices.Sort(targets); len(slices.Compact(targets)) != 7 {
		t.Errorf("went through %q", targets)
	}
}

func TestPauseStopsTheWorldButNotTheCamera(t *testing.T) {
	g := start(t, game.Options{NoIntro: true})
	hold(g, 0.5, game.Input{Walk: 1})
	send(g, game.Command{Do: game.TogglePause}, key(1))
	cast, eye := g.Characters(), g.Pose().Eye
	if hold(g, 2, game.Input{Walk: 1}); !slices.Equal(g.Characters(), cast) || g.Pose().Eye.Dist(eye) < 2 {
		t.Errorf("the cast is %v, was %v; the eye moved %.1f m", g.Characters(), cast, g.Pose().Eye.Dist(eye))
	}
	g.Step(game.Input{Walk: 1, Commands: []game.Command{{Do: game.StepOnce}}})
	wait(g, 1)
	if moved := g.Row().Hero.Dist(cast[0].Feet); math.Abs(moved-2*game.Tick) > 0.002 || !g.Status().Paused {
		t.Errorf("one step moved the hero %.3f m", moved)
	}
}

func TestFreeCameraMoves(t *testing.T) {
	g := start(t, game.Options{Camera: "free"})
	do := func(in game.CameraInput) {
		hold(g, 0.5, game.Input{Camera: in})
		wait(g, 2)
	}
	const each = 2.0 / game.Rate // of a total, in each step of half a second
	from := g.Pose()
	right, up, forward := from.Axes()
	do(game.CameraInput{SlideRight: each, SlideUp: 2 * each, Dolly: -each, Zoom: 20 * each})
	want := from.Eye.Add(right).AddScaled(up, 2).Sub(forward)
	if p := g.Pose(); p.Eye.Dist(want) > 0.05 || math.Abs(from.Lens.FOV-p.Lens.FOV-20) > 0.5 {
		t.Errorf("at %v with a lens of %v, want %v", p.Eye, p.Lens, want)
	}
	do(game.CameraInput{AimRight: 40 * each})
	do(game.CameraInput{Roll: 30 * each})
	right, _, turned := g.Pose().Axes()
	if pan := geom.WrapAngle(forward.Yaw()-turned.Yaw()) / geom.Degree; math.Abs(pan-40) > 1 || right.Y > -0.4 {
		t.Errorf("panned %.1f°, and its right is %v", pan, right)
	}
}

func TestBetweenGoesFromTheLastStepButOneToTheLast(t *testing.T) {
	g := start(t, game.Options{NoIntro: true})
	hold(g, 1, game.Input{Walk: 1})
	before := g.Pose()
	g.Step(game.Input{Walk: 1})
	if eye := g.Between(0.5).Eye; eye.Dist(before.Eye.Lerp(g.Pose().Eye, 0.5)) > 1e-9 || eye == before.Eye {
		t.Errorf("%v is not between %v and %v", eye, before.Eye, g.Pose().Eye)
	}
}

func TestNonsenseInputIsCleaned(t *testing.T) {
	g := start(t, game.Options{Level: yard})
	played := g.Step(game.Input{
		Walk: math.NaN(), Turn: math.Inf(1), Camera: game.CameraInput{Dolly: math.NaN(), AimUp: math.Inf(-1)},
		Commands: []game.Command{{Do: game.SetAspect, Value: math.NaN()}, {Do: "dance"}, mode("sideways"), {Do: game.TourReady}},
	})
	if wait(g, 1); played.Walk != 0 || played.Turn != 1 || !g.Pose().Look.Finite() || !g.Row().Hero.Finite() {
		t.Errorf("played %+v, and got %+v", played, g.Row())
	}
}

func TestOwnLevelHasNoIntroAndSaysWhoIsMissing(t *testing.T) {
	g := start(t, game.Options{Level: yard})
	wantCamera(t, g, game.ModeChase, "chase")
	send(g, key(2))
	if wantCamera(t, g, game.ModeChase, "chase"); !hasError(g, "WalkingRobot1") {
		t.Errorf("notices: %v", g.Notices())
	}
	var targets []string
	for range 9 {
		send(g, game.Command{Do: game.NextTarget})
		targets = append(targets, g.Status().Target)
	}
	if !slices.Contains(targets, "Statue") || !slices.Contains(targets, "Ferry") {
		t.Errorf("targets: %q", targets)
	}
}

func TestFixedGoesThroughTheLevelsCameras(t *testing.T) {
	g := start(t, game.Options{Level: yard})
	send(g, mode(game.ModeFixed))
	if wantCamera(t, g, game.ModeFixed, "Overview"); g.Pose().Eye.Dist(geom.V(0, 4, 9)) > 1e-6 || !g.Pose().Cut {
		t.Errorf("pose %+v", g.Pose())
	}
	send(g, mode(game.ModeFixed))
	wantCamera(t, g, game.ModeFixed, "fixed")
	send(g, mode(game.ModeFixed))
	wantCamera(t, g, game.ModeFixed, "Overview")
}

func TestOpeningFiles(t *testing.T) {
	g := start(t, game.Options{Camera: "follow-behind"})
	before := g.Scene()
	broken := write(t, filepath.Join(t.TempDir(), "broken.glb"), "glTF")
	played := send(g, game.Command{Do: game.OpenLevel, Name: broken}, game.Command{Do: game.OpenHero, Name: "notes.txt"})
	if g.Scene() != before || !hasError(g, "broken.glb") || !hasError(g, "notes.txt") || len(played.Commands) > 0 {
		t.Fatalf("played %+v; notices: %v", played, g.Notices())
	}
	send(g, game.Command{Do: game.OpenLevel, Name: yard}, game.Command{Do: game.OpenHero, Name: giant})
	wantCamera(t, g, game.ModeAPF, "follow-behind")
	if _, ok := g.Scene().Subject("Statue"); !ok || g.Status().Hero != "giant" || g.Pose().Eye.Len() > 6 {
		t.Errorf("status %+v, pose %+v", g.Status(), g.Pose())
	}
}
