package main

import (
	"context"
	"slices"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
)

const (
	longestFrame = 0.25 // seconds; on a slower machine the game slows down
	restingWait  = 0.1  // seconds between looks at a minimised window
)

// interact is the frame loop: devices, then the game's steps, then the picture.
func (d *demo) interact(ctx context.Context) {
	glfw.SwapInterval(1)
	last := time.Now()
	for frame := 1; !d.over && !d.window.ShouldClose() && ctx.Err() == nil; frame++ {
		dt := game.Tick
		if !d.options.scripted() {
			elapsed := time.Since(last).Seconds()
			dt, last = min(elapsed, longestFrame), time.Now()
			d.frameTime.add(elapsed, elapsed)
		}
		d.frame(ctx, dt)
		d.over = d.over || frame == d.options.frames
	}
}

func (d *demo) frame(ctx context.Context, dt float64) {
	happened := d.controls.poll()
	if d.window.minimised() && !d.options.scripted() {
		glfw.WaitEventsTimeout(restingWait)
		return
	}
	on := d.sheet()
	d.fitCamera(on)
	for _, key := range happened.keys {
		if command, ok := commandOf(key); ok {
			d.send(command)
		}
	}
	pointer := d.point(on, d.tendPointer(on, happened))
	if d.play != nil {
		d.tendFiles(happened.dropped)
	}
	d.catchUp()
	d.advance(dt * game.Rate)
	for _, key := range happened.keys {
		d.press(ctx, key) // after the steps, so that what is saved holds all that came before
	}
	d.draw(on, dt, pointer)
}

func (d *demo) draw(on sheet, dt float64, pointer hud.Pointer) {
	m := d.moment()
	d.window.entitle(m.overlay.Game)
	requests := d.painter.paint(on, m, dt, pointer)
	d.window.SwapBuffers()
	if err := d.painter.Err(); err != nil && !d.faulted {
		d.faulted = true
		d.show.report("", err)
	}
	d.send(requests.Commands...)
	if requests.Scrub != nil {
		d.scrub(*requests.Scrub)
	}
	if requests.Save {
		d.play.SaveSettings()
	}
}

// send passes commands on to the game. A tour closes the map, which would hide it.
func (d *demo) send(commands ...game.Command) {
	if slices.ContainsFunc(commands, func(c game.Command) bool { return c.Do == game.StartTour }) {
		d.painter.overlay.Show.Map = false
	}
	d.controls.send(commands...)
}
