package main

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
)

func newControls() *controls { return &controls{devices: &devices{held: map[glfw.Key]bool{}}} }

func TestATapBetweenTwoFramesLastsOneStep(t *testing.T) {
	c := newControls()
	c.onKey(glfw.KeyW, glfw.Press)
	c.onKey(glfw.KeyW, glfw.Release)
	c.onKey(glfw.KeyUnknown, glfw.Press)
	if first, second := c.next(2, game.ModeChase, 5), c.next(1, game.ModeChase, 5); first.Walk != 1 || second.Walk != 0 {
		t.Errorf("walked %v and then %v", first.Walk, second.Walk)
	}
}

// dragged returns the turn of each step in the second after a drag, with some steps to a frame.
func dragged(travel float64, steps int) (turns []float64, total float64) {
	c := newControls()
	c.onButton(glfw.MouseButtonLeft, glfw.Press)
	c.onButton(glfw.MouseButton8, glfw.Press)
	c.onMove(hud.Point{X: -travel})
	c.steer(c.fresh)
	for step := range game.Rate {
		turn := c.next(steps-step%steps, game.ModeAPF, 5).Camera.OrbitRight
		turns, total = append(turns, turn), total+turn
	}
	return turns, total
}

func TestADragTurnsAsFarAtAnyFrameRate(t *testing.T) {
	for _, steps := range []int{1, 4, 15} {
		turns, total := dragged(120, steps)
		if math.Abs(total-30) > 1e-9 || slices.Max(turns) > 2.5+1e-9 {
			t.Errorf("at %d steps a frame it turned %v°, up to %v° a step; want 30°, up to 2.5°", steps, total, slices.Max(turns))
		}
	}
}

func TestASlowDragIsSharedEvenlyByItsFrame(t *testing.T) {
	if turns, _ := dragged(16, 4); !slices.Equal(turns[:5], []float64{1, 1, 1, 1, 0}) {
		t.Errorf("the steps turned %v", turns[:5])
	}
}

func TestTheCameraStopsSoonAfterAWildFlick(t *testing.T) {
	if turns, total := dragged(5000, 1); math.Abs(total-60) > 1e-9 || turns[25] != 0 {
		t.Errorf("it turned %v° in all, and %v° in step 25", total, turns[25])
	}
}

func TestTheRightButtonFliesOnlyTheFreeCamera(t *testing.T) {
	c := newControls()
	c.onKey(glfw.KeyW, glfw.Press)
	c.onButton(glfw.MouseButtonRight, glfw.Press)
	if in := c.next(1, game.ModeFree, 5); in.Walk != 0 || in.Camera.Dolly <= 0 {
		t.Errorf("free: %+v", in)
	}
	if in := c.next(1, game.ModeChase, 5); in.Walk != 1 || in.Camera.Dolly != 0 {
		t.Errorf("chase: %+v", in)
	}
}

func TestAGamepadRestsDrivesAndUnplugs(t *testing.T) {
	c := newControls()
	state := &glfw.GamepadState{Axes: [6]float32{0.1, -0.1, -0.1, 0.1, -1, -1}}
	c.pad.update(state)
	if in := c.next(1, game.ModeChase, 5); in.Walk != 0 || in.Turn != 0 || in.Camera != (game.CameraInput{}) {
		t.Errorf("at rest: %+v", in)
	}

	state.Axes = [6]float32{0, -1, 1, 0, -1, 1}
	state.Buttons[glfw.ButtonA], state.Buttons[glfw.ButtonY] = glfw.Press, glfw.Press
	if first, second := c.pad.update(state), c.pad.update(state); !slices.Equal(first, []glfw.Key{glfw.KeyC}) || second != nil {
		t.Errorf("a held button pressed %v and then %v", first, second)
	}
	if in := c.next(1, game.ModeChase, 5); in.Walk != 1 || !in.Run || in.Camera.OrbitRight >= 0 || in.Camera.Dolly <= 0 {
		t.Errorf("driving: %+v", in)
	}

	c.pad.update(nil)
	if in := c.next(1, game.ModeChase, 5); in.Walk != 0 || in.Run {
		t.Errorf("unplugged: %+v", in)
	}
}
