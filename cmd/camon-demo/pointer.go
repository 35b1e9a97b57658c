package main

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/hud"
)

// steered describes the camera to the controls. In a replay the user has no hero to play.
func (d *demo) steered() steered {
	last := d.show.row()
	return steered{
		mode:     last.Mode,
		noHero:   d.play != nil && d.play.Spectated(),
		players:  d.play != nil && d.options.replay == "" && !d.rerunning() && d.play.InPlayersHands(),
		distance: last.Pose.Eye.Dist(last.Pose.Look),
	}
}

// tendPointer captures the pointer or frees it, and returns the frame's events as they
// then stand. It is captured only once the user moves it over the picture, so that an
// intro that ends unwatched takes nothing from another window; and after Esc, only by a click.
func (d *demo) tendPointer(on sheet, happened events) events {
	views, c := d.painter.overlay.Show, &d.controls
	talking := c.captured && d.play.Status().Line.Robot != "" && !d.rerunning() // so that play goes on as it left off
	wanted := (d.steered().players || talking) && !views.Map && !views.Sliders
	onPicture := func(p hud.Point) bool { return !d.painter.overlay.Covers(d.inPoints(on, p)) }
	switch focused := d.window.GetAttrib(glfw.Focused) == glfw.True; {
	case !wanted:
		d.freed = false
		d.capture(false)
	case !focused:
		d.freed = d.freed || c.captured
		d.capture(false)
	case c.captured:
	case slices.ContainsFunc(happened.presses, onPicture):
		d.capture(true)
		return events{keys: happened.keys}
	case len(happened.presses) > 0:
		d.freed = true // to go on using the overlay
	case !d.freed && happened.roam != hud.Point{} && onPicture(c.cursor) && !c.buttons[glfw.MouseButtonLeft]:
		d.capture(true)
		return events{keys: happened.keys, glance: happened.roam, wheel: happened.wheel}
	}
	return happened
}

// capture hides the pointer and takes the mouse's raw motion, or gives the pointer back.
func (d *demo) capture(on bool) {
	if on == d.controls.captured {
		return
	}
	mode := glfw.CursorNormal
	if on {
		mode = glfw.CursorDisabled
		if glfw.RawMouseMotionSupported() {
			d.window.SetInputMode(glfw.RawMouseMotion, glfw.True) // heeded only while the cursor is disabled
		}
	}
	d.window.SetInputMode(glfw.CursorMode, mode)
	d.controls.captured = on
	d.controls.cursor.X, d.controls.cursor.Y = d.window.GetCursorPos()
}

// inPoints returns a place in the window's units as the overlay has it.
func (d *demo) inPoints(on sheet, p hud.Point) hud.Point {
	factor := d.window.cursorScale() / on.scale
	return hud.Point{X: p.X * factor, Y: p.Y * factor}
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
	if d.aimAt(pointer.At); d.gripped {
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
