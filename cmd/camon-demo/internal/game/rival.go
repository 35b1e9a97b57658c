package game

import (
	"camon/camera"
	"camon/cmd/internal/bench/baseline"
	"camon/internal/alias"
	"camon/internal/score"
)

// Tally is a camera's faults in a player's hands, so far.
type Tally struct {
	Seconds float64 // for which it has filmed
	Jolts   int     // frames
	Lost    int     // frames in which the hero was hidden, out of frame or faded away
}

// leastOpacity is that below which the hero has faded away.
const leastOpacity = 0.5

// contender is the score of one camera.
type contender struct {
	score.Hand
	lost int // frames
}

func (c *contender) tally() Tally { return Tally{c.Seconds, c.Jolts, c.lost} }

// rival is what can stand in for our cameras: the paper's solver for a profile, and a plain
// spring arm for the player's, with the score of each.
type rival struct {
	arm          *baseline.OrbitArm // nil unless it is filming
	paper        *paperSolver       // likewise
	ours, theirs contender
}

// driver returns the rival that is filming, or nil.
func (r *rival) driver() camera.Driver {
	switch {
	case r.arm != nil:
		return r.arm
	case r.paper != nil:
		return r.paper.Paper
	}
	return nil
}

// swapArm hands the camera to the spring arm, or takes it back.
func (g *Game) swapArm() error {
	if g.rival.arm != nil {
		g.rival.arm = nil
		g.director.Switch(g.chosen.driver(), camera.Move)
		return nil
	}
	if !g.chosen.inPlayersHands() {
		if err := g.pick(PlayerProfile); err != nil {
			return err
		}
	}
	g.rival.arm = baseline.NewOrbitArm(g.world.Scene, alias.Hero, g.pose)
	g.director.Switch(g.rival.arm, camera.Cut)
	return nil
}

// judge adds the last pose to the score of the camera that gave it.
func (g *Game) judge(in camera.Input) {
	filming, resting := &g.rival.ours, &g.rival.theirs
	if g.rival.arm != nil {
		filming, resting = resting, filming
	}
	if resting.Restart(); !g.chosen.inPlayersHands() {
		filming.Restart()
		return
	}
	if g.steps <= g.player.aimUntil {
		filming.Restart() // he asked for this quick move, so it is no jolt
	}
	filming.World, filming.Hero, filming.Aspect = g.world.Scene, alias.Hero, g.aspect
	g.verdict = filming.Add(Tick, g.pose, in)
	if !g.verdict.Seen || g.HeroOpacity() < leastOpacity {
		filming.lost++
	}
}

// Verdict returns the judgement of the last pose that one of the player's cameras, or the spring arm, gave.
func (g *Game) Verdict() score.Frame { return g.verdict }
