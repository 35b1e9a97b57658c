package main

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
)

// How fast the controls move the camera. Moves along a line are shares of the
// distance to what it looks at, so that they suit a cup as well as a tower.
const (
	turnRate  = 80.0 // degrees a second, by key or stick
	lensRate  = 35.0 // degrees a second of roll or zoom
	moveRate  = 0.9  // distances a second
	hurry     = 3.0  // times as fast, when flying with Shift
	dragTurn  = 0.25 // degrees for each unit of the mouse's travel
	dragSlide = 0.002
	wheelMove = 0.1 // distances for each notch
)

// A camera drops input that is faster than it may move, so a flick of the mouse
// is handed over at rates that every camera follows.
const (
	flickTurn    = 150.0 // degrees a second
	flickMove    = 2.0   // distances a second
	longestFlick = 0.4   // seconds; the rest is dropped, so that the camera stops soon after the hand
)

var keyCommands = map[glfw.Key]game.Command{
	glfw.KeyC:            {Do: game.CycleMode},
	glfw.KeyI:            {Do: game.SetMode, Mode: game.ModeIntro},
	glfw.KeyT:            {Do: game.StartTour},
	glfw.KeyP:            {Do: game.TogglePause},
	glfw.KeyPeriod:       {Do: game.StepOnce},
	glfw.KeyTab:          {Do: game.NextTarget},
	glfw.KeyHome:         {Do: game.Respawn},
	glfw.KeyLeftBracket:  {Do: game.TurnPage, Number: -1},
	glfw.KeyRightBracket: {Do: game.TurnPage, Number: 1},
}

// commandOf returns what a key asks of the game, if anything.
func commandOf(key glfw.Key) (game.Command, bool) {
	switch rigs := game.Rigs(); {
	case key >= glfw.KeyF1 && int(key-glfw.KeyF1) < len(rigs):
		return game.Command{Do: game.SetMode, Mode: rigs[key-glfw.KeyF1]}, true
	case key >= glfw.Key0 && key <= glfw.Key9:
		return game.Command{Do: game.PressKey, Number: int(key - glfw.Key0)}, true
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		return game.Command{Do: game.PressKey, Number: int(key - glfw.KeyKP0)}, true
	}
	command, ok := keyCommands[key]
	return command, ok
}

// controls turns the devices into the game's input. What happens in a frame
// waits here for the steps that use it, of which a frame can have none or many.
type controls struct {
	*devices
	commands          []game.Command
	orbit, aim, slide hud.Point // the mouse's travel that no step has used yet
	notches           float64
}

func (c *controls) send(commands ...game.Command) { c.commands = append(c.commands, commands...) }

// steer gives a frame's drags and wheel to the camera.
func (c *controls) steer(happened events) {
	for button, total := range []*hud.Point{&c.orbit, &c.aim, &c.slide} {
		total.X += happened.drags[button].X
		total.Y += happened.drags[button].Y
	}
	c.notches += happened.wheel
}

// next returns the input of the first of stepsLeft steps, which share the mouse's
// travel evenly. The camera is distance metres from what it looks at.
func (c *controls) next(stepsLeft int, mode game.Mode, distance float64) game.Input {
	in := game.Input{Commands: c.commands, Camera: c.heldCamera(distance)}
	c.spendMouse(&in.Camera, 1/float64(stepsLeft), distance)

	forward := min(max(c.axis(glfw.KeyS, glfw.KeyW)+c.pad.move.up, -1), 1)
	right := min(max(c.axis(glfw.KeyA, glfw.KeyD)+c.pad.move.right, -1), 1)
	run := c.down(glfw.KeyLeftShift, glfw.KeyRightShift) || c.pad.run
	if mode == game.ModeFree && c.buttons[glfw.MouseButtonRight] {
		stride := moveRate * distance * game.Tick
		if run {
			stride *= hurry
		}
		in.Camera.Dolly += forward * stride
		in.Camera.SlideRight += right * stride
	} else {
		in.Walk, in.Turn, in.Run = forward, 0-right, run // 0-right is never the −0 that -right can be
	}
	c.commands, c.tapped = nil, c.tapped[:0]
	return in
}

func (c *controls) heldCamera(distance float64) game.CameraInput {
	stride := moveRate * distance * game.Tick
	in := game.CameraInput{
		Dolly:      (c.axis(glfw.KeyPageDown, glfw.KeyPageUp) + c.pad.dolly) * stride,
		SlideRight: c.axis(glfw.KeyJ, glfw.KeyL) * stride,
		SlideUp:    c.axis(glfw.KeyF, glfw.KeyR) * stride,
		Roll:       c.axis(glfw.KeyQ, glfw.KeyE) * lensRate * game.Tick,
		Zoom:       c.axis(glfw.KeyX, glfw.KeyZ) * lensRate * game.Tick,
	}
	right := (c.axis(glfw.KeyLeft, glfw.KeyRight) - c.pad.look.right) * turnRate * game.Tick
	up := (c.axis(glfw.KeyDown, glfw.KeyUp) - c.pad.look.up) * turnRate * game.Tick
	if c.down(glfw.KeyLeftControl, glfw.KeyRightControl, glfw.KeyLeftSuper, glfw.KeyRightSuper) {
		in.AimRight, in.AimUp = right, up
	} else {
		in.OrbitRight, in.OrbitUp = right, up
	}
	return in
}

// spendMouse adds a share of the mouse's travel. The eye goes against a drag,
// so that the world seems to follow the hand.
func (c *controls) spendMouse(in *game.CameraInput, share, distance float64) {
	take := func(total *float64, perUnit, fastest float64) float64 {
		limit := func(amount, seconds float64) float64 { return min(max(amount, -fastest*seconds), fastest*seconds) }
		waiting := limit(*total*perUnit, longestFlick)
		part := limit(waiting*share, game.Tick)
		*total = (waiting - part) / perUnit
		return part
	}
	in.OrbitRight -= take(&c.orbit.X, dragTurn, flickTurn)
	in.OrbitUp += take(&c.orbit.Y, dragTurn, flickTurn)
	in.AimRight += take(&c.aim.X, dragTurn, flickTurn)
	in.AimUp -= take(&c.aim.Y, dragTurn, flickTurn)
	in.SlideRight -= take(&c.slide.X, dragSlide, flickMove) * distance
	in.SlideUp += take(&c.slide.Y, dragSlide, flickMove) * distance
	in.Dolly += take(&c.notches, wheelMove, flickMove) * distance
}
