package main

import (
	"cmp"
	"fmt"
	"slices"

	"camon/apf"
	"camon/camera"
	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
	"camon/geom"
	"camon/internal/bench"
	"camon/internal/bench/scenario"
	"camon/render"
	"camon/scene"
)

// noticeSteps is how long a trial shows a notice.
const noticeSteps = 4 * game.Rate

// trial is a scenario of the benchmark as a show: the first take that `camon
// bench` scores. C goes on to the next camera, at the same moment of the take.
type trial struct {
	play   *bench.Play
	camera string
	scene  *scene.Scene
	before camera.Pose
	paused bool
	steps  int

	notice      game.Notice
	noticeUntil int
}

func startTrial(name, cameraName string) (*trial, error) {
	defaults := bench.DefaultOptions()
	take, err := scenario.New(name, defaults.Seed, defaults.Seconds)
	if err != nil {
		return nil, err
	}
	t := &trial{}
	if t.scene, err = buildSet(take); err != nil {
		return nil, err
	}
	return t, t.shoot(take, cmp.Or(cameraName, bench.Ours), 0)
}

// shoot plays the take from its start up to a frame.
func (t *trial) shoot(take *scenario.Scenario, cameraName string, frame int) error {
	play, err := bench.NewPlay(take, cameraName)
	if err != nil {
		return err
	}
	for range frame {
		play.Step()
	}
	t.play, t.camera, t.before = play, cameraName, play.Pose
	return nil
}

func (t *trial) step(in game.Input) bool {
	once := false
	for _, command := range in.Commands {
		switch cameras := bench.Cameras(); command.Do {
		case game.CycleMode:
			next := cameras[(slices.Index(cameras, t.camera)+1)%len(cameras)]
			t.report("Now filmed by "+next, t.shoot(t.play.Scenario, next, t.play.Frame))
		case game.TogglePause:
			t.paused = !t.paused
		case game.StepOnce:
			t.paused, once = true, true
		}
	}
	t.before = t.play.Pose
	if (once || !t.paused) && !t.play.Step() {
		return false
	}
	t.steps++
	return true
}

func (t *trial) length() int { return t.play.Scenario.Frames }

func (t *trial) row() game.Row {
	box := t.play.Scenario.Actors[0].Box(t.play.Frame)
	return game.Row{
		Time: float64(t.steps) / game.Rate, Pose: t.play.Pose, Mode: game.Mode(t.camera),
		Hero: box.Point(geom.V(0, -1, 0)), HeroYaw: box.Forward().Yaw() / geom.Degree,
	}
}

func (t *trial) moment(share float64, _ hud.Views) moment {
	take, score := t.play.Scenario, t.play.Score.Summary
	if t.paused {
		share = 1
	}
	placeActors(t.scene, take, t.play.Frame, share)
	m := moment{
		view: render.View{Scene: t.scene, Pose: camera.Blend(t.before, t.play.Pose, share)},
		overlay: hud.State{
			Game:     game.Status{Mode: game.Mode(t.camera), Profile: take.Name, Paused: t.paused},
			Watching: true,
			Badges: []string{
				"C  next camera",
				fmt.Sprintf("%d jolts", score.Jolts),
				fmt.Sprintf("%d frames clipped", score.Clipped),
				fmt.Sprintf("seen %.1f%%", score.Percent(score.Seen)),
			},
		},
		filmed: take.Actors[0].Name, world: t.scene,
	}
	if rig, ok := t.play.Driver.(camera.Rig); ok {
		m.overlay.Camera = rig.Status()
	}
	if t.steps < t.noticeUntil {
		m.overlay.Notices = []game.Notice{t.notice}
	}
	m.controller, _ = t.play.Driver.(*apf.Controller)
	return m
}

func (t *trial) report(success string, err error) {
	t.notice, t.noticeUntil = game.Notice{Text: success}, t.steps+noticeSteps
	if err != nil {
		t.notice = game.Notice{Text: err.Error(), Error: true}
	}
}

func (t *trial) finish() error { return nil }
