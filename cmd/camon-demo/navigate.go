package main

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
)

const wheelZoom = 0.15 // e-folds of distance for each notch

// aimed is the pointer, for the cameras that are moved with it.
type aimed struct {
	window    hud.Point // its size, in the units of the pointer
	onPicture bool
}

// navigate reads the keys and a share of the mouse's travel, under the viewer or the strategy camera.
// The left button does what the camera is mostly for, and the others do the rest.
func (c *controls) navigate(in *game.Input, share float64, camera steered) {
	n := &in.Camera.Navigation
	left, others := takeShare(&c.orbit, share), takeShare(&c.aim, share).Add(takeShare(&c.slide, share))
	turn, drag, undragged := left, others, c.aim.Add(c.slide)
	right, up := c.axis(glfw.KeyLeft, glfw.KeyRight), c.axis(glfw.KeyDown, glfw.KeyUp)
	strategy := camera.mode == game.ModeStrategy
	if strategy {
		turn, drag, undragged = others, left, c.orbit
	}
	if strategy != c.down(glfw.KeyLeftControl, glfw.KeyRightControl) {
		n.PanRight, n.PanUp, right, up = right, up, 0, 0
	}
	if camera.noHero {
		n.PanRight, n.PanUp, in.Stick = n.PanRight+in.Stick.Right, n.PanUp+in.Stick.Forward, game.Stick{}
	}
	in.Camera.OrbitRight = (right + c.axis(glfw.KeyE, glfw.KeyQ) - c.pad.look.right) * turnRate * game.Tick
	in.Camera.OrbitUp = (up - c.pad.look.up) * turnRate * game.Tick
	in.Camera.Dolly = (c.axis(glfw.KeyPageDown, glfw.KeyPageUp) + c.pad.dolly()) * moveRate * camera.distance * game.Tick
	n.LookRight, n.LookUp, n.Fit = turn.X*dragTurn, 0-turn.Y*dragTurn, slices.Contains(c.tapped, glfw.KeyF)
	n.Wheel = c.takeNotches() * wheelZoom
	in.Camera.Held = c.dragging || c.buttons[glfw.MouseButtonMiddle] || left != hud.Point{} || others != hud.Point{}
	if size := c.aimed.window; size.X > 0 && size.Y > 0 && (c.aimed.onPicture || in.Camera.Held) {
		n.PointerX, n.PointerY = 2*(c.cursor.X-undragged.X)/size.X-1, 1-2*(c.cursor.Y-undragged.Y)/size.Y
		n.DragRight, n.DragUp = 2*drag.X/size.X, 0-2*drag.Y/size.Y
	}
	c.glance = hud.Point{}
}

func takeShare(total *hud.Point, share float64) hud.Point {
	return hud.Point{X: take(&total.X, share), Y: take(&total.Y, share)}
}

// aimAt notes whether the pointer is on the picture. A scripted run owes nothing to where it happens to lie.
func (d *demo) aimAt(at hud.Point) {
	width, height := d.window.GetSize()
	d.controls.aimed = aimed{
		window:    hud.Point{X: float64(width), Y: float64(height)},
		onPicture: d.window.GetAttrib(glfw.Hovered) == glfw.True && !d.painter.overlay.Covers(at) && !d.options.scripted(),
	}
}

// nextNavigator goes to the viewer, or from that to the strategy camera.
func (d *demo) nextNavigator() {
	next := game.ModeViewer
	if d.show.row().Mode == next {
		next = game.ModeStrategy
	}
	d.send(game.Command{Do: game.PickProfile, Name: string(next)})
}
