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
	wheel   float64
	dropped []string
}

// devices gathers events from GLFW's callbacks. Polling would lose a key that
// is pressed and released between two frames.
type devices struct {
	fresh   events
	held    map[glfw.Key]bool
	tapped  []glfw.Key // pressed since the last step, and so held for the next even if released
	buttons [glfw.MouseButtonMiddle + 1]bool
	cursor  hud.Point
	grip    hud.Point // where the cursor last was with the left button held
	pad     gamepad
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
	d.cursor.X, d.cursor.Y = w.GetCursorPos()
	return d
}

// poll returns what has happened since the last call.
func (d *devices) poll() events {
	glfw.PollEvents()
	happened := d.fresh
	d.fresh = events{}
	happened.keys = append(happened.keys, d.pad.update(firstGamepad())...)
	return happened
}

func (d *devices) onKey(key glfw.Key, action glfw.Action) {
	d.held[key] = action != glfw.Release
	if action == glfw.Press || action == glfw.Repeat && (key == glfw.KeyPeriod || key == glfw.KeyComma) {
		d.fresh.keys = append(d.fresh.keys, key)
		d.tapped = append(d.tapped, key)
	}
}

func (d *devices) onButton(button glfw.MouseButton, action glfw.Action) {
	if int(button) >= len(d.buttons) {
		return
	}
	d.buttons[button] = action == glfw.Press
	if button == glfw.MouseButtonLeft && action == glfw.Press {
		d.fresh.presses = append(d.fresh.presses, d.cursor)
		d.grip = d.cursor
	}
}

func (d *devices) onMove(to hud.Point) {
	for button, held := range d.buttons {
		if held {
			d.fresh.drags[button].X += to.X - d.cursor.X
			d.fresh.drags[button].Y += to.Y - d.cursor.Y
		}
	}
	d.cursor = to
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
