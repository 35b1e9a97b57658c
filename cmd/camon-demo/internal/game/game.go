// Package game is the whole demo but its window: a world, and the cameras that film it.
//
// It moves in fixed steps, each driven by one [Input], and reads no clock that
// affects play. Files that it reads and plans that arrive from other goroutines
// are written into the input that [Game.Step] returns, so that [Game.Redo] can
// repeat a step exactly.
package game

import (
	"slices"
	"time"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game/catalog"
	"camon/cmd/camon-demo/internal/game/planner"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/geom"
	"camon/internal/calc"
	"camon/internal/score"
	"camon/scene"
)

// Rate is the number of steps in a second, and Tick the seconds in a step.
const (
	Rate = 60
	Tick = 1.0 / Rate
)

// Game is a running demo. It belongs to one goroutine.
type Game struct {
	setup        Setup
	waitForPlans bool
	steps        int
	redoing      bool      // this step is a recording's
	queued       []Command // of the game's own, for the next step
	notices      notices

	source   world.Source
	world    *world.World
	paused   bool
	stepOnce bool

	planner *planner.Planner
	stops   []geom.Vec
	touring touring

	catalog      *catalog.Catalog
	profilePaths []string
	saveFolder   string
	saved        []string // files written there that profilePaths do not hold
	page         int

	director     *camera.Director
	chosen       choice
	target       string
	aspect       float64
	home         string // the camera that an intro or a tour ends in
	controlled   bool   // the last step's input moved the hero or the camera
	before, pose camera.Pose
	jumped       bool // the timeline has moved in this step
	cameraTime   time.Duration

	player  player
	rival   rival
	verdict score.Frame
}

// Step plays one step. It returns the input as it was played: cleaned, less the
// commands that failed, and with all that [Game.Redo] needs.
func (g *Game) Step(in Input) Input {
	in.Commands, g.queued = slices.Concat(g.queued, in.Commands), nil
	if g.planner.Busy() && (g.waitForPlans || g.planner.Ready()) {
		in.Commands = slices.Insert(in.Commands, 0, Command{Do: TourReady, Mode: ModeTour})
	}
	in = g.resolve(g.obey(in))
	g.play(in)
	return in
}

// Redo plays one step of a recording. Where that says a plan arrived, it waits for the plan.
func (g *Game) Redo(played Input) {
	g.redoing = true
	g.play(g.obey(played))
	g.redoing = false
}

// Look moves the camera by one step and leaves the world as it is.
func (g *Game) Look(in Input) {
	in = g.obey(in)
	g.world.Hold()
	g.film(in.Camera)
}

func (g *Game) play(in Input) {
	if g.paused && !g.stepOnce {
		g.world.Hold()
	} else {
		g.world.Step(Tick, in.intent())
	}
	g.stepOnce = false
	g.notices.add(g.world.Notes()...)
	g.film(in.Camera)
}

// obey starts a step: it carries out the commands, and ends the intro on any control.
func (g *Game) obey(in Input) Input {
	g.steps++
	g.notices.age(Tick)
	in = in.cleaned()
	moves := in.MovesHero() || in.Camera.Moves()
	rig, controlled := g.chosen.rig, moves && !g.controlled
	g.controlled = moves

	var done []Command
	for _, c := range in.Commands {
		if g.attempt(g.do(&c)) {
			done, controlled = append(done, c), controlled || c.Do.endsIntro()
		}
	}
	in.Commands = done
	if g.chosen.mode == ModeIntro && g.chosen.rig == rig && controlled {
		g.skipIntro()
	}
	return in
}

// skipIntro goes to play at once. The player's camera would keep the bearing of
// whichever shot it took over from, so it cuts, and the stick is read by its first pose.
func (g *Game) skipIntro() {
	if g.attempt(g.pick(g.home)) && g.chosen.inPlayersHands() {
		g.director.Switch(g.chosen.driver(), camera.Cut)
		g.pose = g.director.Update(0, camera.Input{Aspect: g.aspect})
		g.director.Switch(g.chosen.driver(), camera.Cut) // so that this step's pose is flagged
	}
}

// attempt shows an error, if there is one, and reports whether there was none.
func (g *Game) attempt(err error) bool {
	if err != nil {
		g.notices.fail(err)
	}
	return err == nil
}

// Close stops any planning that is under way.
func (g *Game) Close() { g.planner.Close() }

// Scene returns what there is to draw. It is another one after a file was opened.
func (g *Game) Scene() *scene.Scene { return g.world.Scene }

// Pose returns the camera after the last step.
func (g *Game) Pose() camera.Pose { return g.pose }

// Between poses the scene a share of the way through the last step, and returns
// the camera at that moment: for a display that is not in step with the game.
func (g *Game) Between(share float64) camera.Pose {
	share = calc.Clamp(share, 0, 1)
	if g.pose.Cut {
		share = 1
	}
	g.world.Between(share)
	return camera.Blend(g.before, g.pose, share)
}
