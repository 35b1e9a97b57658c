package main

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/hud"
)

// events is what the keyboard and the mouse did in one frame. Positions are in
// the window's units.
type events struct {
	keys    []glfw.Key // pressed, in order
	presses []hud.Point
	drags   [glfw.MouseButtonMiddle + 1]hud.Point // how far the mouse went with each button held
	glance  hud.Point                             // how far it went while captured
	roam    hud.Point                             // how far it went while free
	wheel   float64
	dropped []string
}

// devices gathers events from GLFW's callbacks. Polling would lose a key that
// is pressed and released between two frames.
type devices struct {
	fresh    events
	held     map[glfw.Key]bool
	tapped   []glfw.Key // pressed since the last step, and so held for the next even if released
	buttons  [glfw.MouseButtonMiddle + 1]bool
	cursor   hud.Point
	grip     hud.Point // where the cursor last was with the left button held
	entering bool      // the pointer has just come into the window, so its next place is no move
	captured bool      // the pointer is hidden, and the mouse turns the view
	pad      gamepad
}

func listen(w *window) *devices {
	d := &devices{held: map[glfw.Key]bool{}}
	w.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, _ glfw.ModifierKey) {
		d.onKey(key, action)
	})
	w.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		d.onButton(button, action)
	})
	w.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { d.onMove(hud.Point{X: x, Y: y}) })
	w.SetScrollCallback(func(_ *glfw.Window, _, y float64) { d.fresh.wheel += y })
	w.SetDropCallback(func(_ *glfw.Window, paths []string) { d.fresh.dropped = append(d.fresh.dropped, paths...) })
	w.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) { d.entering = entered && !d.captured })
	d.cursor.X, d.cursor.Y = w.GetCursorPos()
	return d
}

// poll returns what has happened since the last call.
func (d *devices) poll() events {
	glfw.PollEvents()
	d.onPad(firstGamepad())
	happened := d.fresh
	d.fresh = events{}
	return happened
}

func (d *devices) onKey(key glfw.Key, action glfw.Action) {
	d.held[key] = action != glfw.Release
	if action == glfw.Press || action == glfw.Repeat && (key == glfw.KeyPeriod || key == glfw.KeyComma) {
		d.tap(key)
	}
}

func (d *devices) onPad(state *glfw.GamepadState) { d.tap(d.pad.update(state)...) }

func (d *devices) tap(keys ...glfw.Key) {
	d.fresh.keys, d.tapped = append(d.fresh.keys, keys...), append(d.tapped, keys...)
}

func (d *devices) onButton(button glfw.MouseButton, action glfw.Action) {
	if int(button) >= len(d.buttons) {
		return
	}
	d.buttons[button] = action == glfw.Press
	switch {
	case action != glfw.Press:
	case d.captured && button == glfw.MouseButtonMiddle:
		d.tap(glfw.KeyQ)
	case !d.captured && button == glfw.MouseButtonLeft:
		d.fresh.presses = append(d.fresh.presses, d.cursor)
		d.grip = d.cursor
	}
}

func (d *devices) onMove(to hud.Point) {
	travel := hud.Point{X: to.X - d.cursor.X, Y: to.Y - d.cursor.Y}
	if d.cursor = to; d.captured {
		d.fresh.glance = d.fresh.glance.Add(travel)
		return
	}
	if !d.entering {
		d.fresh.roam = d.fresh.roam.Add(travel)
	}
	d.entering = false
	for button, held := range d.buttons {
		if held {
			d.fresh.drags[button] = d.fresh.drags[button].Add(travel)
		}
	}
	if d.buttons[glfw.MouseButtonLeft] {
		d.grip = to
	}
}

// down reports whether any of the keys counts as held in this step.
func (d *devices) down(keys ...glfw.Key) bool {
	return slices.ContainsFunc(keys, func(key glfw.Key) bool { return d.held[key] || slices.Contains(d.tapped, key) })
}

// axis returns −1, 0 or 1 from a pair of keys.
func (d *devices) axis(less, more glfw.Key) (value float64) {
	if d.down(less) {
		value--
	}
	if d.down(more) {
		value++
	}
	return value
}
