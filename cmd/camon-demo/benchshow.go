package main

import (
	"cmp"
	"fmt"
	"slices"

	"camon/apf"
	"camon/camera"
	"camon/cmd/camon-demo/internal/fieldview"
	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
	"camon/cmd/internal/bench"
	"camon/geom"
	"camon/internal/scenario"
	"camon/render"
	"camon/scene"
)

// noticeSteps is how long the show keeps a notice.
const noticeSteps = 4 * game.Rate

// benchShow is a scenario of the benchmark as a show: the first take that `camon
// bench` scores. C goes on to the next camera, at the same moment of the take.
type benchShow struct {
	play   *bench.Play
	camera string
	scene  *scene.Scene
	before camera.Pose
	boxes  []geom.Box // of the actors, at that pose
	paused bool
	steps  int

	notice      game.Notice
	noticeUntil int
}

func startBenchShow(name, cameraName string) (*benchShow, error) {
	defaults := bench.DefaultOptions()
	take, err := scenario.New(name, defaults.Seed, defaults.Seconds)
	if err != nil {
		return nil, err
	}
	b := &benchShow{}
	if b.scene, err = buildBenchScene(take); err != nil {
		return nil, err
	}
	return b, b.shoot(take, cmp.Or(cameraName, bench.Ours), 0)
}

// shoot plays the take from its start up to a frame.
func (b *benchShow) shoot(take *scenario.Scenario, cameraName string, frame int) error {
	play, err := bench.NewPlay(take, cameraName)
	if err != nil {
		return err
	}
	for range frame {
		play.Step()
	}
	b.play, b.camera = play, cameraName
	b.remember()
	return nil
}

func (b *benchShow) step(in game.Input) bool {
	once := false
	for _, command := range in.Commands {
		switch cameras := bench.CamerasFor(b.play.Scenario.Name, bench.Cameras()); command.Do {
		case game.CycleMode:
			next := cameras[(slices.Index(cameras, b.camera)+1)%len(cameras)]
			b.report("Now filmed by "+next, b.shoot(b.play.Scenario, next, b.play.Frame))
		case game.TogglePause:
			b.paused = !b.paused
		case game.StepOnce:
			b.paused, once = true, true
		}
	}
	b.remember()
	if (once || !b.paused) && !b.play.Step() {
		return false
	}
	b.steps++
	return true
}

// remember keeps the present frame, to show the way from it to the next.
func (b *benchShow) remember() {
	b.before, b.boxes = b.play.Pose, b.boxes[:0]
	for _, actor := range b.play.Scenario.Actors {
		b.boxes = append(b.boxes, b.play.Box(actor.Name))
	}
}

func (b *benchShow) length() int { return b.play.Scenario.Frames }

func (b *benchShow) row() game.Row {
	box := b.play.Box(b.play.Scenario.Actors[0].Name)
	return game.Row{
		Time: float64(b.steps) / game.Rate, Pose: b.play.Pose, Mode: game.Mode(b.camera), Shot: b.camera,
		Hero: box.Point(geom.V(0, -1, 0)), HeroYaw: box.Forward().Yaw() / geom.Degree,
	}
}

func (b *benchShow) stage() *scene.Scene {
	b.placeActors(1)
	return b.scene
}

func (b *benchShow) moment(share float64, _ hud.Views) moment {
	take, score := b.play.Scenario, b.play.Score.Summary
	if b.paused {
		share = 1
	}
	b.placeActors(share)
	m := moment{
		view: render.View{Scene: b.scene, Pose: camera.Blend(b.before, b.play.Pose, share)},
		overlay: hud.State{
			Game:     game.Status{Mode: game.Mode(b.camera), Profile: take.Name, Paused: b.paused},
			Watching: true,
			Badges: []string{
				"C  next camera",
				fmt.Sprintf("%d jolts", score.Jolts),
				fmt.Sprintf("%d frames clipped", score.Clipped),
				fmt.Sprintf("seen %.1f%%", score.Percent(score.Seen)),
			},
		},
		filmed: take.Actors[0].Name, world: b.scene,
	}
	if driver, ok := b.play.Driver.(interface{ Status() camera.Status }); ok {
		m.overlay.Camera = driver.Status()
	}
	if b.steps < b.noticeUntil {
		m.overlay.Notices = []game.Notice{b.notice}
	}
	m.gauge, _ = b.play.Driver.(*apf.Controller)
	m.field, _ = b.play.Driver.(fieldview.Field)
	return m
}

func (b *benchShow) report(success string, err error) {
	b.notice, b.noticeUntil = game.Notice{Text: success}, b.steps+noticeSteps
	if err != nil {
		b.notice = game.Notice{Text: err.Error(), Error: true}
	}
}

func (b *benchShow) finish() error { return nil }
