package main

import (
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
)

func TestATriggerThatThePadLacksIsAtRest(t *testing.T) {
	const absent, released, halfway, pulled = 0, -1, 128/127.5 - 1, 1
	for _, test := range []struct {
		left, right float32
		aims, runs  bool
		dollies     bool
	}{
		{left: absent, right: absent},
		{left: absent, right: released},
		{left: released, right: absent},
		{left: absent, right: pulled, runs: true, dollies: true},
		{left: halfway, right: absent, aims: true, dollies: true},
	} {
		c, state := newControls(), &glfw.GamepadState{}
		state.Axes[glfw.AxisLeftTrigger], state.Axes[glfw.AxisRightTrigger] = test.left, test.right
		c.onPad(state)
		play, dolly := c.next(1, players), c.next(1, classic).Camera.Dolly
		if play.Camera.Aiming != test.aims || play.Run != test.runs || (dolly != 0) != test.dollies {
			t.Errorf("%+v gives %+v, and a dolly of %g", test, play, dolly)
		}
	}
}
