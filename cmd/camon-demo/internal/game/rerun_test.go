package game_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/geom"
)

func rerun(t *testing.T, g *game.Game) *game.Rerun {
	t.Helper()
	r, err := g.Rerun(t.Context(), edit.Order{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func goesOn(r *game.Rerun, in game.Input) bool {
	_, on := r.Step(in)
	return on
}

func TestARerunIsTheLastTwentySecondsCutAtTheMarksOfItsTimeline(t *testing.T) {
	g := start(t, game.Options{Camera: string(game.ModeFirstPerson)})
	approach(t, g, "Robot2")
	var path []geom.Vec
	play := func(seconds float64, in game.Input) {
		for range int(seconds * game.Rate) {
			g.Step(in)
			path = append(path, g.HeroActor().Transform().Origin)
		}
	}
	send(g, game.TalkCommand)
	play(12, game.Input{})
	play(9, game.Input{Stick: game.Stick{Forward: -1, Right: 0.2}})
	path = path[len(path)-20*game.Rate:]

	r := rerun(t, g)
	var cuts, marks []float64
	var directors, speakers []string
	frames, seen := 0, 0
	for on := true; on; on = goesOn(r, game.Input{}) {
		pose, s := r.Between(1), r.Status()
		if at := g.HeroActor().Transform().Origin; at.Dist(path[frames]) > 1e-9 || g.HeroActor().Hidden() {
			t.Fatalf("in frame %d the hero is at %v, hidden: %v; he was at %v", frames, at, g.HeroActor().Hidden(), path[frames])
		}
		if last := s.Cuts[len(s.Cuts)-1]; pose.Cut != (last.Time == s.Time) || last.Why == "" {
			t.Fatalf("at %.2f s, with a cut: %v, the list ends in %+v", s.Time, pose.Cut, last)
		}
		if pose.Cut {
			cuts = append(cuts, s.Time)
		}
		if frames++; inPicture(g, pose, s.Hero) || s.Line.Speaker != "" && inPicture(g, pose, s.Line.Speaker) {
			seen++
		}
		directors, speakers = append(directors, s.Profile), append(speakers, s.Line.Speaker)
	}
	for _, o := range r.Timeline().Openings {
		marks = append(marks, o.Start)
	}
	if frames != len(path) || seen < frames*95/100 || len(cuts) < 5 || !slices.Equal(cuts, marks) {
		t.Errorf("%d frames, %d with their subject; cuts at %.2f, and marks at %.2f", frames, seen, cuts, marks)
	}
	if directors = slices.Compact(directors); !slices.Equal(directors, []string{edit.Dialogue, edit.Auto}) || !slices.Contains(speakers, "Robot2") {
		t.Errorf("filmed by %v, with the speakers %q", directors, slices.Compact(speakers))
	}
	if r.Close(); !g.HeroActor().Hidden() {
		t.Error("the hero is drawn round the first-person camera")
	}
}

func TestARerunDoesNotEndOnAFlash(t *testing.T) {
	g := startPlayer(t)
	for range 6 {
		wait(g, 1)
		r := rerun(t, g)
		film := r.Timeline()
		if last := film.Openings[len(film.Openings)-1]; last.Cut && film.Length-last.Start < 1.4 {
			t.Errorf("a film of %.1f s ends in %+v", film.Length, last)
		}
		r.Close()
	}
}

func TestPlayGoesOnAfterARerunAsIfThereHadBeenNone(t *testing.T) {
	g, twin := startPlayer(t), startPlayer(t)
	hand := newGamer(t, twin, 1)
	for step := 1; step <= 40*game.Rate; step++ {
		g.Redo(twin.Step(hand.input()))
		if a, b := g.Row(), twin.Row(); a.Hero != b.Hero || a.Pose.Eye.Dist(b.Pose.Eye) > 1e-9 {
			t.Fatalf("in step %d: %+v, and with no rerun %+v", step, a, b)
		}
		if step%(9*game.Rate) == 0 {
			r := rerun(t, g)
			r.Between(0.5)
			r.Close()
		}
	}
}

func TestARerunScrubsAndEndsOnWhatIsMeantForTheGame(t *testing.T) {
	g := startPlayer(t)
	if _, err := g.Rerun(t.Context(), edit.Order{}); err == nil {
		t.Error("a game that has not begun has a film")
	}
	hold(g, 3, forward)
	r := rerun(t, g)
	defer r.Close()
	do := func(commands ...game.Command) game.Input { return game.Input{Commands: commands} }
	if !goesOn(r, forward) || !goesOn(r, game.Input{}) || goesOn(r, forward) {
		t.Error("a key that is still held should not end it, and a new press should")
	}
	for _, c := range [][2]float64{{2, 2}, {-1, 0}, {99, 3 - game.Tick}} {
		r.Step(do(game.Command{Do: game.Seek, Value: c[0]}))
		if !goesOn(r, game.Input{}) || math.Abs(r.Timeline().Time-c[1]) > 1e-9 || !r.Status().Paused {
			t.Errorf("a seek to %v s led to %+v", c[0], r.Timeline())
		}
	}
	if others, on := r.Step(do(game.Command{Do: game.SetAspect, Value: 1})); len(others) != 1 || !on {
		t.Errorf("a resized window: %v, %v", others, on)
	}
	if others, on := r.Step(do(key(1))); len(others) != 1 || on {
		t.Errorf("a camera's key: %v, %v", others, on)
	}
}

func TestARerunLeavesOutAToursGuideWhoThenGoesOn(t *testing.T) {
	g := start(t, game.Options{Level: yard, Camera: "tour", WaitForPlans: true})
	wait(g, 2)
	r := rerun(t, g)
	if r.Between(1); !g.Scene().Actor("Guide").Hidden() {
		t.Error("the guide stands in the film")
	}
	r.Close()
	if send(g); g.Scene().Actor("Guide").Hidden() || !inPicture(g, g.Pose(), "Guide") {
		t.Error("the guide did not come back")
	}
}

func TestACancelledRerunGivesTheSceneBack(t *testing.T) {
	g := startPlayer(t)
	hold(g, 3, forward)
	g.Between(1)
	was := g.HeroActor().Transform().Origin
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := g.Rerun(ctx, edit.Order{Progress: func(float64) { cancel() }})
	if g.Between(1); !errors.Is(err, context.Canceled) || g.HeroActor().Transform().Origin != was {
		t.Errorf("%v, with the hero at %v; he was at %v", err, g.HeroActor().Transform().Origin, was)
	}
}

// BenchmarkRerun times the wait for a film, beside playing as many steps.
func BenchmarkRerun(b *testing.B) {
	g, err := game.New(game.Options{Camera: game.PlayerProfile})
	if err != nil {
		b.Fatal(err)
	}
	defer g.Close()
	circle := game.Input{Stick: forward.Stick, Camera: game.CameraInput{OrbitRight: 1}}
	hold(g, 20, circle)
	b.Run("edit", func(b *testing.B) {
		for b.Loop() {
			r, err := g.Rerun(b.Context(), edit.Order{})
			if err != nil {
				b.Fatal(err)
			}
			r.Close()
		}
	})
	b.Run("play", func(b *testing.B) {
		for b.Loop() {
			hold(g, 20, circle)
		}
	})
}
