package main

import (
	"context"
	"slices"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/cmd/internal/progress"
)

const planning = "Planning the film"

// awaitFilm plans a film and starts it. Meanwhile it shows the progress: in the window, or for a video in the terminal.
func (d *demo) awaitFilm(ctx context.Context, order edit.Order, plan func(context.Context, edit.Order) (*game.Rerun, error)) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if d.options.video == "" {
		if order.Progress, err = d.windowBar(cancel); err != nil {
			return err
		}
	} else {
		bar := progress.Begin(d.stderr, planning)
		defer bar.End()
		order.Progress = bar.Show
	}
	d.play.rerun, err = plan(ctx, order)
	return err
}

// windowBar returns what keeps the window alive during planning. Since the planner
// moves the scene, the bar is drawn over a still of the last picture.
func (d *demo) windowBar(cancel func()) (func(done float64), error) {
	const redraw = time.Second / 10
	still, err := d.picture(d.sheet(), 0)
	var drawn time.Time
	return func(done float64) {
		if time.Since(drawn) < redraw {
			return
		}
		keys := d.controls.poll().keys
		if d.window.ShouldClose() || slices.Contains(keys, glfw.KeyEscape) || slices.Contains(keys, glfw.KeyF9) {
			cancel()
		}
		on, p := d.sheet(), &d.painter
		p.Begin(on.pixels.X, on.pixels.Y)
		p.canvas.Reset(on.scale)
		p.canvas.Image(still, 0, 0, on.points().X, on.points().Y)
		p.overlay.DrawWait(&p.canvas, on.points(), planning, done)
		p.DrawCanvas(&p.canvas)
		d.window.SwapBuffers()
		drawn = time.Now()
	}, err
}
