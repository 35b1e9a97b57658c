package main

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
)

var (
	classic = steered{distance: 5}
	players = steered{players: true, distance: 5}
)

func newControls() *controls {
	return &controls{devices: &devices{held: map[glfw.Key]bool{}}, look: look{sensitivity: 1}}
}

func TestATapBetweenTwoFramesLastsOneStep(t *testing.T) {
	c := newControls()
	c.onKey(glfw.KeyW, glfw.Press)
	c.onKey(glfw.KeyW, glfw.Release)
	c.onKey(glfw.KeyUnknown, glfw.Press)
	if first, second := c.next(2, classic), c.next(1, classic); first.Stick.Forward != 1 || second.Stick.Forward != 0 {
		t.Errorf("walked %v and then %v", first.Stick.Forward, second.Stick.Forward)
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
		turn := c.next(steps-step%steps, classic).Camera.OrbitRight
		turns, total = append(turns, turn), total+turn
	}
	return turns, total
}

func TestAFlickIsHandedOverWholeInItsOwnFrame(t *testing.T) {
	for _, steps := range []int{1, 4, 15} {
		if turns, total := dragged(1440, steps); math.Abs(total-360) > 1e-9 || slices.Max(turns[steps:]) != 0 {
			t.Errorf("at %d steps a frame it turned %v°, and up to %v° in a later step", steps, total, slices.Max(turns[steps:]))
		}
	}
}

func TestASlowDragIsSharedEvenlyByItsFrame(t *testing.T) {
	if turns, _ := dragged(16, 4); !slices.Equal(turns[:5], []float64{1, 1, 1, 1, 0}) {
		t.Errorf("the steps turned %v", turns[:5])
	}
}

func TestACapturedMouseLooksAsTheFlagsSay(t *testing.T) {
	for how, want := range map[look][2]float64{{1, false}: {-12, -6}, {2, true}: {-24, 12}} {
		c := newControls()
		c.look, c.captured = how, true
		c.onButton(glfw.MouseButtonRight, glfw.Press)
		c.onMove(hud.Point{X: 100, Y: -50})
		c.steer(c.fresh)
		if got := c.next(1, players).Camera; got != (game.CameraInput{LookRight: -want[0], LookUp: -want[1], Aiming: true}) {
			t.Errorf("%+v: a move right and up gave %+v", how, got)
		}
	}
}

func TestAGamepadPlays(t *testing.T) {
	c := newControls()
	state := &glfw.GamepadState{Axes: [6]float32{1, 0, 1, 0, -1, 1}}
	state.Buttons[glfw.ButtonA], state.Buttons[glfw.ButtonRightThumb] = glfw.Press, glfw.Press
	c.onPad(state)
	in := c.next(1, players)
	if in.Stick.Right != 1 || !in.Jump || !in.Run || in.Camera.OrbitRight >= 0 || in.Camera.Dolly != 0 || len(in.Commands) != 1 || in.Commands[0].Do != game.LockOn {
		t.Errorf("running: %+v", in)
	}
	c.onPad(&glfw.GamepadState{})
	state.Axes[glfw.AxisLeftTrigger] = 1
	c.onPad(state)
	if in := c.next(1, players); !in.Camera.Aiming || !in.Camera.SwapShoulder || len(in.Commands) > 0 {
		t.Errorf("aiming: %+v", in)
	}
}

func TestTheRightButtonFliesOnlyTheFreeCamera(t *testing.T) {
	c := newControls()
	c.onKey(glfw.KeyW, glfw.Press)
	c.onButton(glfw.MouseButtonRight, glfw.Press)
	if in := c.next(1, steered{mode: game.ModeFree, distance: 5}); in.Stick.Forward != 0 || in.Camera.Dolly <= 0 {
		t.Errorf("free: %+v", in)
	}
	if in := c.next(1, classic); in.Stick.Forward != 1 || in.Camera.Dolly != 0 {
		t.Errorf("chase: %+v", in)
	}
}

func TestAGamepadRestsDrivesAndUnplugs(t *testing.T) {
	c := newControls()
	state := &glfw.GamepadState{Axes: [6]float32{0.1, -0.1, -0.1, 0.1, -1, -1}}
	c.pad.update(state)
	if in := c.next(1, classic); in.Stick.Forward != 0 || in.Stick.Right != 0 || in.Camera != (game.CameraInput{}) {
		t.Errorf("at rest: %+v", in)
	}

	state.Axes = [6]float32{0, -1, 1, 0, -1, 1}
	state.Buttons[glfw.ButtonA], state.Buttons[glfw.ButtonY] = glfw.Press, glfw.Press
	if first, second := c.pad.update(state), c.pad.update(state); !slices.Equal(first, []glfw.Key{glfw.KeyC}) || second != nil {
		t.Errorf("a held button pressed %v and then %v", first, second)
	}
	if in := c.next(1, classic); in.Stick.Forward != 1 || !in.Run || in.Camera.OrbitRight >= 0 || in.Camera.Dolly <= 0 {
		t.Errorf("driving: %+v", in)
	}

	c.pad.update(nil)
	if in := c.next(1, classic); in.Stick.Forward != 0 || in.Run {
		t.Errorf("unplugged: %+v", in)
	}
}
