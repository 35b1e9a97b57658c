package game

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/cmd/internal/onair"
	"camon/director"
	"camon/geom"
	"camon/scene"
)

// The names by which profiles call the hero and the picked subject.
const (
	heroAlias   = director.Hero
	targetAlias = director.Target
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
	if err := g.catalog.CheckSubjects(name, g.world.Scene, append(g.world.Targets(), heroAlias, targetAlias, director.Focus)); err != nil {
		return fmt.Errorf("%s cannot film this scene: %w", name, err)
	}
	return nil
}

func (g *Game) setTarget(target string) {
	g.target = target
	g.world.Scene.Alias(targetAlias, target)
}

// film moves the camera by one step, after the world has moved.
func (g *Game) film(user CameraInput) {
	if g.chosenIsOver() {
		g.attempt(g.pick(g.home))
	}
	if _, present := g.world.Scene.Subject(g.target); !present {
		g.setTarget(g.world.Star()) // it was the guide
	}
	g.followTalk()
	g.followPlay(user.Aiming)
	dt, in := g.keepTime(), user.rates(g.pose, g.chosen.mode == ModeFree)
	g.before = g.pose
	g.update(dt, in)
	g.pose.Cut, g.jumped = g.pose.Cut || g.jumped, false
	g.judge(in)
	g.watchTour()
}

func (g *Game) update(dt float64, in camera.Input) {
	in.Aspect = g.aspect
	start := time.Now()
	g.pose = g.director.Update(dt, in)
	g.cameraTime = time.Since(start)
	g.world.Hero.SetHidden(g.world.Spectated() || g.insideHero() || g.walkingThrough())
	g.noteOpening()
	g.chosen.log.Note(g.chosen.rig, float64(g.steps)/Rate, g.world.Star(), g.target)
	g.chosen.log.Cuts = latest(g.chosen.log.Cuts)
}

func (g *Game) chosenIsOver() bool {
	if sequence, ok := g.chosen.rig.(*camera.Sequence); ok {
		return g.chosen.mode == ModeIntro && sequence.Done() && !g.world.Spectated()
	}
	return g.chosen.mode == ModeTour && !g.world.Leader.Leading()
}

// insideHero reports whether the eye is in the hero, or on its way in or out.
func (g *Game) insideHero() bool {
	const margin = 0.3 // m
	if _, firstPerson := g.playing().(*camera.FirstPerson); !firstPerson && !g.world.Hero.Hidden() {
		return false
	}
	body, _ := g.world.Scene.Subject(heroAlias)
	return body.Box.Dist(g.pose.Eye) < margin
}

// playing returns the chosen rig, the present shot of a sequence or a director, or a rival.
func (g *Game) playing() camera.Driver {
	if rival := g.rival.driver(); rival != nil {
		return rival
	}
	if g.zone() != "" {
		return g.chosen.stack.Driver()
	}
	return onair.Innermost(g.chosen.rig)
}
