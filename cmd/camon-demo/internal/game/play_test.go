package game_test

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
)

var (
	playTime = flag.Duration("play", 4*time.Minute, "how much game time the random play lasts, such as 1h")
	playArm  = flag.Bool("arm", false, "play it under the spring arm")
)

// session is a scored spell of random play.
type session struct {
	game   *game.Game
	counts map[string]int // of steps: in each state, and with each fault

	lift, feet geom.Vec
}

func (s *session) count(what string, holds bool) {
	if holds {
		s.counts[what]++
	}
}

func (s *session) judge(gamer *gamer) {
	verdict, row, profile := s.game.Verdict(), s.game.Row(), s.game.Status().Profile
	s.count("clipped", verdict.Clipped)
	s.count("lost", !verdict.Seen)
	s.count("jolt", verdict.Jolt)
	s.count("cut", verdict.Cut)
	lift := gamer.at("Lift")
	s.count(profile, true)
	s.count("under half in view", verdict.Visible < 0.5)
	s.count("jumping", row.Hero.Y > s.feet.Y+0.08 && profile != game.VehicleProfile)
	s.count("on the moving lift", lift != s.lift && lift.Sub(row.Hero).Flat().Len() < 2)
	s.count("in the doorway", gamer.at("Door1").Lerp(gamer.at("Door2"), 0.5).Dist(row.Hero) < 0.5)
	s.count("on a ledge", gamer.at("Ledge3").Dist(row.Hero) < 1)
	if below := lift.Sub(row.Hero); below.Y > 0.5 && max(math.Abs(below.X), math.Abs(below.Z)) < 2 {
		gamer.t.Fatalf("at %.2f s the hero is under the lift, at %.2f", row.Time, row.Hero)
	}
	s.lift, s.feet = lift, row.Hero
}

// For the hour: go test ./cmd/camon-demo/internal/game -run RandomPlay -v -play 1h -seed 1
func TestRandomPlayReachesEveryState(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	t.Parallel()
	g := start(t, game.Options{Camera: game.PlayerProfile})
	if *playArm {
		send(g, game.Command{Do: game.SwapArm})
	}
	s, gamer := &session{game: g, counts: map[string]int{}}, newGamer(t, g, *seed)
	states := strings.Split("jumping,in the doorway,on the moving lift,on a ledge,aim,lock-on,vehicle", ",")
	unreached := func(state string) bool { return s.counts[state] == 0 }
	// Where he goes is chance, so he may play on for what he has missed.
	steps := 0
	for least := int(playTime.Seconds() * game.Rate); steps < least || steps < 5*least && slices.ContainsFunc(states, unreached); steps++ {
		g.Step(gamer.input())
		s.judge(gamer)
	}
	t.Logf("seed %d, %d steps: %v", *seed, steps, s.counts)
	for _, state := range states {
		if unreached(state) {
			t.Errorf("the play never came to this: %s", state)
		}
	}
}
