package main

import (
	"math"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
)

func TestAPansStepsFollowThePointerFromWhereItWasPressed(t *testing.T) {
	for mode, button := range map[game.Mode]glfw.MouseButton{game.ModeStrategy: glfw.MouseButtonLeft, game.ModeViewer: glfw.MouseButtonRight} {
		c := newControls()
		c.aimed.window, c.cursor = hud.Point{X: 800, Y: 600}, hud.Point{X: 400, Y: 300}
		c.onButton(button, glfw.Press)
		c.onMove(hud.Point{X: 700, Y: 150})
		c.steer(c.fresh)
		for step := 1.0; step <= 3; step++ {
			in := c.next(4-int(step), steered{mode: mode}).Camera
			n := in.Navigation
			if !in.Held || math.Abs(n.PointerX-step/4)+math.Abs(n.PointerY-step/6)+math.Abs(n.DragRight-0.25)+math.Abs(n.DragUp-1.0/6) > 1e-9 {
				t.Errorf("%s, step %v: %+v", mode, step, in)
			}
		}
	}
}
