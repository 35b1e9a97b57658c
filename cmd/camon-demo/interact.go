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
		d.frame(dt)
		d.over = d.over || frame == d.options.frames
	}
}

func (d *demo) frame(dt float64) {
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
		d.press(key) // after the steps, so that what is saved holds all that came before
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

// point shares the mouse between the overlay and the camera: a drag belongs to
// where it began, and the wheel to what is under it.
func (d *demo) point(on sheet, happened events) hud.Pointer {
	if d.controls.captured {
		d.controls.dragging = false
		d.controls.steer(happened)
		return hud.Pointer{At: hud.Point{X: -1, Y: -1}}
	}
	convert := func(p hud.Point) hud.Point { return d.inPoints(on, p) }
	pointer := hud.Pointer{
		At: convert(d.controls.cursor), Grip: convert(d.controls.grip),
		Down: d.controls.buttons[glfw.MouseButtonLeft], Wheel: happened.wheel,
	}
	for _, press := range happened.presses {
		pointer.Presses = append(pointer.Presses, convert(press))
		d.gripped = d.painter.overlay.Covers(convert(press))
	}
	if d.gripped {
		happened.drags[glfw.MouseButtonLeft] = hud.Point{}
	}
	if d.painter.overlay.Covers(pointer.At) {
		happened.wheel = 0
	}
	if d.painter.overlay.Show.Field {
		d.painter.observer.Turn(-happened.drags[glfw.MouseButtonMiddle].X * dragTurn)
		happened.drags[glfw.MouseButtonMiddle] = hud.Point{}
	}
	d.controls.dragging = pointer.Down && !d.gripped || d.controls.buttons[glfw.MouseButtonRight]
	d.controls.steer(happened)
	return pointer
}

// press does what a key asks of the window and the overlay.
func (d *demo) press(key glfw.Key) {
	views := &d.painter.overlay.Show
	switches := map[glfw.Key]*bool{
		glfw.KeyV: &views.Field, glfw.KeyG: &views.Guides, glfw.KeyH: &views.Help, glfw.KeyU: &views.Status,
	}
	if d.play != nil {
		switches[glfw.KeyM], switches[glfw.KeyO] = &views.Map, &views.Sliders
	}
	if d.rerunning() && (key == glfw.KeyM || key == glfw.KeyO || key == glfw.KeyK) {
		d.play.endRerun() // these work on the game
	}
	switch on := switches[key]; {
	case on != nil:
		*on = !*on
	case key == glfw.KeyF9 && d.play != nil, key == glfw.KeyEscape && d.rerunning():
		d.toggleRerun()
	case key == glfw.KeyEscape && d.controls.captured:
		d.freed = true
		d.capture(false)
	case key == glfw.KeyEscape:
		d.window.SetShouldClose(true)
	case key == glfw.KeyF11:
		d.window.toggleFullScreen()
	case key == glfw.KeyF12:
		d.screenshot()
	case key == glfw.KeyK && d.play != nil:
		d.play.Capture()
	case (key == glfw.KeyEnter || key == glfw.KeyKPEnter) && views.Sliders && d.play != nil:
		d.play.SaveSettings()
	case (key == glfw.KeyDelete || key == glfw.KeyBackspace) && views.Map:
		d.controls.send(game.Command{Do: game.ClearStops})
	default:
		d.pressOnTimeline(key)
	}
}

func (d *demo) screenshot() {
	var path string
	picture, err := d.picture(d.sheet(), 0)
	if err == nil {
		path, err = saveNumbered(picture)
	}
	d.show.report("Saved "+path, err)
}
