package game_test

import (
	"math"
	"slices"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/internal/bench/baseline"
	"camon/geom"
	"camon/profiles"
)

var swapRival = game.Command{Do: game.SwapRival}

func profileNamed(name string) game.Command { return game.Command{Do: game.PickProfile, Name: name} }

func startProfile(t *testing.T, name string) *game.Game {
	t.Helper()
	g := start(t, game.Options{Camera: name, NoIntro: true})
	wait(g, 0.5)
	return g
}

func TestThePapersSolverIsTheBenchmarksAndHandsBack(t *testing.T) {
	g := startProfile(t, "follow-behind")
	twin := baseline.NewPaper(g.Scene(), g.Controller().Profile(), g.Pose())
	in := game.Input{Walk: 1, Commands: []game.Command{swapRival}}
	for step := range 2 * game.Rate {
		g.Step(in)
		if want := twin.Update(game.Tick, camera.Input{}); g.Pose().Eye != want.Eye || g.Pose().Look != want.Look {
			t.Fatalf("step %d: %+v, but the baseline has %+v", step, g.Pose(), want)
		}
		in.Commands = nil
	}
	if s := g.Status(); !s.Paper || s.SpringArm || g.Controller() != nil {
		t.Errorf("under the paper's solver: %+v", s)
	}
	left := g.Pose()
	if send(g, swapRival); g.Status().Paper || g.Controller() == nil || g.Pose().Cut || g.Pose().Eye.Dist(left.Eye) > 0.2 {
		t.Errorf("ours takes over at %+v from %+v", g.Pose(), left)
	}
	wantCamera(t, g, game.ModeAPF, "follow-behind")
}

func TestThePapersSolverFilmsEveryProfileAndNoOtherCamera(t *testing.T) {
	g := startProfile(t, "follow-behind")
	for _, entry := range profiles.Shipped().Entries() {
		if send(g, profileNamed("follow-behind")); !g.Status().Paper {
			send(g, swapRival)
		}
		send(g, profileNamed(entry.Name))
		if s := g.Status(); s.Profile != entry.Name || s.Paper != (s.Mode == game.ModeAPF && !s.InPlayersHands) || s.Paper != (g.Paper() != nil) {
			t.Fatalf("%s: %+v", entry.Name, s)
		}
		if !g.Status().Paper {
			continue
		}
		cut := g.Pose().Cut
		wait(g, 1)
		pose := g.Pose()
		if eye, aim := g.Paper().PositionPotential(pose.Eye), g.Paper().AimPotential(pose.Look); cut || !(eye <= 1 && aim <= 1) {
			t.Errorf("%s: cut %v, potentials %g and %g at %+v", entry.Name, cut, eye, aim, pose)
		}
	}
}

// The release's recordings hold SwapArm for every press of B.
func TestTheSpringArmKeepsItsPlace(t *testing.T) {
	for name, command := range map[string]game.Command{"player": swapRival, "chase": swapRival, "follow-behind": swapArm} {
		g := startProfile(t, name)
		if send(g, command); !g.Status().SpringArm || g.Status().Paper {
			t.Errorf("%s under %s: %+v", command.Do, name, g.Status())
		}
	}
}

func TestTheStatusNamesWhatThePaperIgnores(t *testing.T) {
	g := startProfile(t, "long")
	send(g, swapRival)
	for name, want := range map[string][]string{
		"right-profile": nil, "follow-behind": {"screenPosition"},
		"turntable": {"cylinder", "arm", "change"}, "push-in": {"part", "screenPosition", "change"},
	} {
		if send(g, profileNamed(name)); !slices.Equal(g.Status().Ignored, want) {
			t.Errorf("%s: %q, want %q", name, g.Status().Ignored, want)
		}
	}
}

func TestThePapersParticlesRestWhereTheirFieldsAreLightestAndHeedTheSliders(t *testing.T) {
	const size = 0.6
	g := startProfile(t, "follow-behind")
	send(g, swapRival)
	hold(g, 2, game.Input{Walk: 1}) // away from the gate
	settings := g.Settings()
	slider := settings[slices.IndexFunc(settings, func(s game.Setting) bool { return s.Value == 0.42 })]
	for _, want := range []float64{slider.Value, size} {
		send(g, game.Command{Do: game.SetSetting, Name: slider.Name, Value: want})
		wait(g, 4)
		gauge := g.Gauge()
		fresh, err := apf.Evaluate(g.Scene(), gauge.Profile(), g.Pose(), camera.DefaultAspect)
		if err != nil {
			t.Fatal(err)
		}
		for _, readings := range [][]apf.Reading{gauge.Readings(), fresh} {
			got := readings[slices.IndexFunc(readings, func(r apf.Reading) bool { return r.Kind == apf.KindSize })]
			if got.Wanted != want || math.Abs(got.Present/want-1) > 0.1 {
				t.Errorf("for a size of %g: %+v", want, got)
			}
		}
	}
	paper, pose := g.Paper(), g.Pose()
	right, _, _ := pose.Axes()
	for name, field := range map[string]func(offset geom.Vec) float64{
		"position": func(offset geom.Vec) float64 { return paper.PositionPotential(pose.Eye.Add(offset)) },
		"aim":      func(offset geom.Vec) float64 { return paper.AimPotential(pose.Look.Add(offset)) },
	} {
		if here, aside := field(geom.Vec{}), field(right.Mul(8)); here > 0.05 || aside < 0.5 {
			t.Errorf("the %s field is %g at its particle, and %g far from it", name, here, aside)
		}
	}
}
