package game_test

import (
	"testing"

	"camon/cmd/camon-demo/internal/game"
)

func TestAHeroWhoHasFadedAwayCountsAsLost(t *testing.T) {
	for _, arm := range []bool{false, true} {
		g := startPlayer(t)
		if arm {
			send(g, swapArm)
		}
		faded, lost := 0, 0
		for range 6 * game.Rate { // backs against the gate
			g.Step(game.Input{Stick: game.Stick{Forward: -1}})
			if g.HeroOpacity() < 0.5 {
				faded++
			}
			if g.HeroOpacity() < 0.5 || !g.Verdict().Seen {
				lost++
			}
		}
		filming, resting := g.Status().Ours, g.Status().Arm
		if arm {
			filming, resting = resting, filming
		}
		if faded == 0 || filming.Lost != lost || resting.Lost != 0 {
			t.Errorf("spring arm %v: he is faded in %d frames and lost in %d, but the card has %+v, and %+v for the other", arm, faded, lost, filming, resting)
		}
	}
}
