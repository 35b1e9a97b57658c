package main

import (
	"camon/apf"
	"camon/camera"
	"camon/cmd/camon-demo/internal/fieldview"
	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
	"camon/render"
	"camon/scene"
)

// show is what the window presents: the game, or a scenario of the benchmark.
type show interface {
	// step plays 1/60 s. It reports false, and plays nothing, once the show is over.
	step(in game.Input) bool
	// row returns the track's row for the last step.
	row() game.Row
	// stage returns the scene as the last step left it.
	stage() *scene.Scene
	// moment returns what there is to see a share of the way through the last step.
	moment(share float64, views hud.Views) moment
	// length returns how many steps the show has in all.
	length() int
	// report tells the user that something worked, or why it did not.
	report(success string, err error)
	// finish saves what the show has to save.
	finish() error
}

// moment is all that one frame shows.
type moment struct {
	view    render.View
	overlay hud.State
	gauge   *apf.Controller // gives the readings and guides; nil for a camera that has no profile
	field   fieldview.Field // nil for a camera that has none
	filmed  string          // the subject of a camera that has no gauge
	world   camera.Subjects
}
