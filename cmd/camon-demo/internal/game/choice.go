package game

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/geom"
	"camon/internal/alias"
	"camon/scene"
)

// choice is the camera that the user chose.
type choice struct {
	mode  Mode
	name  string        // of the entry, or of the level's camera
	rig   camera.Rig    // nil for a tour and for the level's cameras
	stack *camera.Stack // that the rig is in, where the level has a zone
	view  int           // which of the level's cameras, from 1

	openings  []scene.Opening // of its shots so far, if it cannot tell them beforehand
	vantage   geom.Vec        // from which the hero could be seen when it was chosen
	afterTalk string          // the camera to go back to, if it was a talk that chose this one
	log       edit.Log        // of a director's latest cuts
}

func (g *Game) setMode(mode Mode) error {
	views := len(g.world.Scene.Views())
	switch {
	case mode == ModeTour:
		return g.joinTour()
	case mode == ModeFixed && g.chosen.view < views:
		g.showView(g.chosen.view + 1)
		return nil
	}
	return g.pick(string(mode))
}

// pick goes to an entry of the profiles, or to one of the level's cameras.
func (g *Game) pick(name string) error {
	entry, err := g.catalog.Entry(name)
	if err != nil {
		for i, view := range g.world.Scene.Views() {
			if view.Name == name {
				g.showView(i + 1)
				return nil
			}
		}
		return err
	}
	mode := Mode(entry.Mode)
	if mode == ModeSequence && name == string(ModeIntro) {
		mode = ModeIntro
	}
	if err := g.canFilm(name); err != nil {
		if !slices.Contains(Rigs(), mode) && name != string(ModeChase) {
			return err
		}
		g.notices.fail(err) // a rig waits for its target to appear
	}
	rig, err := g.catalog.Driver(name, g.world.Scene)
	if err != nil {
		return err
	}
	next := choice{mode: mode, name: name, rig: rig, vantage: g.world.Vantage()}
	if name == PlayerProfile {
		if next.stack, err = g.zoned(rig); err != nil {
			return err
		}
	}
	g.switchTo(next, next.driver(), entry.Transition)
	g.placeFixed()
	g.suitToLevel()
	return nil
}

// placeFixed gives the shipped fixed camera a place of its own in a level that
// marks none, since the one in its file may well be in a wall there.
func (g *Game) placeFixed() {
	fixed, ok := g.chosen.rig.(*camera.Fixed)
	if entry, _ := g.catalog.Entry(g.chosen.name); ok && entry.File.Shipped && !g.catalog.Edited(entry.File) {
		fixed.Position = g.chosen.vantage
	}
}

func (g *Game) showView(number int) {
	view := g.world.Scene.Views()[number-1]
	name := cmp.Or(view.Name, fmt.Sprintf("camera %d", number))
	g.switchTo(choice{mode: ModeFixed, name: name, view: number}, view, camera.Cut)
}

func (g *Game) switchTo(next choice, driver camera.Driver, how camera.Transition) {
	if g.chosen.mode == "" {
		how = camera.Cut
	}
	if !next.inPlayersHands() {
		g.rival.arm = nil
	}
	if next.profile() == nil {
		g.rival.paper = nil
	}
	switch {
	case g.rival.driver() != nil:
	case how == camera.Move && raisesOrLowersAim(g.chosen, next):
		g.director.MoveTo(driver, aimSeconds)
		g.player.aimUntil = g.steps + int(math.Ceil(aimSeconds*Rate))
	default:
		g.director.Switch(driver, how)
	}
	if next.name == g.chosen.name { // as when a slider remakes it
		next.afterTalk = g.chosen.afterTalk
	}
	if g.chosen = next; g.rival.paper != nil {
		g.attempt(g.briefPaper())
	}
	g.noteChoice()
}

// canFilm returns an error if an entry names a subject that is not in the scene.
func (g *Game) canFilm(name string) error {
	if _, err := g.catalog.Entry(name); err != nil {
		return err
	}
	if err := g.catalog.CheckSubjects(name, g.world.Scene, append(g.world.Targets(), alias.Hero, alias.Target, alias.Focus)); err != nil {
		return fmt.Errorf("%s cannot film this scene: %w", name, err)
	}
	return nil
}

func (g *Game) setTarget(target string) {
	g.target = target
	g.world.Scene.Alias(alias.Target, target)
}
