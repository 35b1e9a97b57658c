package main

import (
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// deadZone is the share of a stick's travel that counts as rest. Worn sticks drift by about a tenth.
const deadZone = 0.18

// triggerPress is the share of its travel at which a trigger counts as a button that is down.
const triggerPress = 0.3

// padKeys gives the key that each button stands for.
var padKeys = [...]glfw.Key{
	glfw.ButtonB:           glfw.KeyT,
	glfw.ButtonX:           glfw.KeyTab,
	glfw.ButtonY:           glfw.KeyC,
	glfw.ButtonBack:        glfw.KeyH,
	glfw.ButtonStart:       glfw.KeyP,
	glfw.ButtonLeftBumper:  glfw.KeyG,
	glfw.ButtonRightBumper: glfw.KeyV,
	glfw.ButtonLeftThumb:   glfw.KeyF7,
	glfw.ButtonRightThumb:  glfw.KeyQ,
	glfw.ButtonDpadUp:      glfw.Key1,
	glfw.ButtonDpadRight:   glfw.Key2,
	glfw.ButtonDpadLeft:    glfw.Key3,
	glfw.ButtonDpadDown:    glfw.Key4,
}

// stick is a stick's deflection, each way from −1 to 1.
type stick struct{ right, up float64 }

// gamepad is the state of a pad, which is all at rest where there is none.
type gamepad struct {
	move, look                stick
	leftTrigger, rightTrigger float64 // from 0 to 1
	south                     bool    // the button A is down
	buttons                   [len(padKeys)]glfw.Action
}

// firstGamepad returns nil if no pad is connected.
func firstGamepad() *glfw.GamepadState {
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		if state := joystick.GetGamepadState(); state != nil {
			return state
		}
	}
	return nil
}

// update takes a new state, and returns the keys of the buttons that went down.
func (g *gamepad) update(state *glfw.GamepadState) (pressed []glfw.Key) {
	if state == nil {
		*g = gamepad{}
		return nil
	}
	g.move = readStick(state.Axes[glfw.AxisLeftX], state.Axes[glfw.AxisLeftY])
	g.look = readStick(state.Axes[glfw.AxisRightX], state.Axes[glfw.AxisRightY])
	g.leftTrigger, g.rightTrigger = readTrigger(state.Axes[glfw.AxisLeftTrigger]), readTrigger(state.Axes[glfw.AxisRightTrigger])
	g.south = state.Buttons[glfw.ButtonA] == glfw.Press
	for button, key := range padKeys {
		if key != 0 && state.Buttons[button] == glfw.Press && g.buttons[button] != glfw.Press {
			pressed = append(pressed, key)
		}
		g.buttons[button] = state.Buttons[button]
	}
	return pressed
}

// dolly returns the triggers as one axis.
func (g *gamepad) dolly() float64 { return readStick(float32(g.rightTrigger-g.leftTrigger), 0).right }

// readTrigger returns the share of its travel. GLFW gives a trigger from −1 to 1, but
// leaves one that the pad lacks at exactly 0. A real one has an even number of
// steps, such as 256, and so none in the very middle.
func readTrigger(axis float32) float64 {
	if axis == 0 {
		return 0
	}
	return float64(axis+1) / 2
}

// readStick takes out a round dead zone, and rises from zero at its edge.
func readStick(right, down float32) stick {
	length := math.Hypot(float64(right), float64(down))
	if length <= deadZone {
		return stick{}
	}
	gain := (min(length, 1) - deadZone) / (1 - deadZone) / length
	return stick{float64(right) * gain, -float64(down) * gain}
}
