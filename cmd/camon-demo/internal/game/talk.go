package game

import (
	"camon/camera"
	"camon/cmd/camon-demo/internal/game/edit"
)

// AutoDirector is the director that covers the hero on the move.
const AutoDirector = edit.Auto

// listedCuts is how many of a director's latest cuts a [Status] holds.
const listedCuts = 4

// toggleTalk starts a talk or breaks it off. If it is to be filmed, the camera goes to it.
func (g *Game) toggleTalk(filmed bool) error {
	if err := g.world.ToggleTalk(); err != nil || g.world.Line().Robot == "" {
		return err
	}
	g.setTarget(g.world.Line().Robot)
	back := g.chosen.name
	if g.chosen.rig == nil || g.chosen.mode == ModeIntro || g.chosen.inPlayersHands() {
		back = g.home
	}
	if filmed && back != edit.Dialogue && g.attempt(g.pick(edit.Dialogue)) {
		g.chosen.afterTalk = back
	}
	return nil
}

// followTalk gives the floor to whoever speaks, and the camera back once a talk is over.
// That is a cut, since no camera should start from a close-up.
func (g *Game) followTalk() {
	line := g.world.Line()
	if back := g.chosen.afterTalk; back != "" && line.Robot == "" {
		if g.chosen.afterTalk = ""; g.attempt(g.pick(back)) {
			g.director.Switch(g.director.Driver(), camera.Cut)
		}
	}
	edit.Cue(g.world.Scene, g.chosen.rig, line)
}

func latest(cuts []edit.Cut) []edit.Cut { return cuts[max(len(cuts)-listedCuts, 0):] }
