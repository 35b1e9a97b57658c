package main

import (
	"math"
	"slices"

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
	wheelEase = 0.3 // the share of the wheel's travel that a step takes: a notch is a jump, which the eye should not make

	// Under the player's cameras, before --sensitivity.
	lookTurn  = 0.12  // degrees for each count of a captured mouse
	stickTurn = 200.0 // degrees a second, by key or stick
	stickTilt = 120.0
)

// look is how the user likes to turn the player's cameras.
type look struct {
	sensitivity float64 // times the usual rate
	invert      bool    // up looks down
}

// turn returns the degrees that the view turns right and up, for some at the usual rate.
func (l look) turn(right, up float64) (float64, float64) {
	if l.invert {
		up = 0 - up // never the −0 that -up can be
	}
	return right * l.sensitivity, up * l.sensitivity
}

// steered is what the controls need to know of the camera.
type steered struct {
	mode     game.Mode
	noHero   bool
	players  bool    // it is in the player's hands
	distance float64 // m to what it looks at
}

// controls turns the devices into the game's input. What happens in a frame
// waits here for the steps that use it, of which a frame can have none or many.
type controls struct {
	*devices
	look     look
	aimed    aimed
	dragging bool // a button went down on the picture, and is still held

	commands                  []game.Command
	glance, orbit, aim, slide hud.Point // the mouse's travel that no step has used yet
	notches                   float64
}

func (c *controls) send(commands ...game.Command) { c.commands = append(c.commands, commands...) }

// steer gives a frame's motion, drags and wheel to the camera.
func (c *controls) steer(happened events) {
	c.glance = c.glance.Add(happened.glance)
	for button, total := range []*hud.Point{&c.orbit, &c.aim, &c.slide} {
		*total = total.Add(happened.drags[button])
	}
	c.notches += happened.wheel
}

// next returns the input of the first of stepsLeft steps, which share the mouse's travel evenly.
func (c *controls) next(stepsLeft int, camera steered) game.Input {
	in := game.Input{Commands: c.commands, Run: c.down(glfw.KeyLeftShift, glfw.KeyRightShift), Jump: c.down(glfw.KeySpace)}
	in.Stick.Forward = min(max(c.axis(glfw.KeyS, glfw.KeyW)+c.pad.move.up, -1), 1)
	in.Stick.Right = min(max(c.axis(glfw.KeyA, glfw.KeyD)+c.pad.move.right, -1), 1)
	defer func() { c.commands, c.tapped = nil, c.tapped[:0] }()
	if camera.mode.Navigates() {
		c.navigate(&in, 1/float64(stepsLeft), camera)
		return in
	}
	in.Crouch = camera.mode != game.ModeFree && c.down(glfw.KeyX) || camera.players && c.down(glfw.KeyLeftControl)
	if camera.players {
		c.playersButtons(&in)
	} else {
		c.classicButtons(&in, camera)
		c.glance = hud.Point{}
	}
	in.Camera.Dolly += c.axis(glfw.KeyPageDown, glfw.KeyPageUp) * moveRate * camera.distance * game.Tick
	in.Camera.Held = c.dragging
	c.spendMouse(&in.Camera, 1/float64(stepsLeft), camera.distance)
	return in
}

// playersButtons reads the keys, sticks and buttons under one of the player's cameras.
func (c *controls) playersButtons(in *game.Input) {
	in.Run, in.Jump = in.Run || c.pad.rightTrigger > triggerPress, in.Jump || c.pad.south
	in.Camera.Aiming = c.down(glfw.KeyF) || c.captured && c.buttons[glfw.MouseButtonRight] || c.pad.leftTrigger > triggerPress
	in.Camera.SwapShoulder = slices.Contains(c.tapped, glfw.KeyE) || in.Camera.Aiming && slices.Contains(c.tapped, glfw.KeyQ)
	if slices.Contains(c.tapped, glfw.KeyQ) && !in.Camera.Aiming {
		in.Commands = append(in.Commands, game.Command{Do: game.LockOn})
	}
	right, up := c.axis(glfw.KeyLeft, glfw.KeyRight)+c.pad.look.right, c.axis(glfw.KeyDown, glfw.KeyUp)+c.pad.look.up
	right, up = c.look.turn(right*stickTurn*game.Tick, up*stickTilt*game.Tick)
	in.Camera.OrbitRight, in.Camera.OrbitUp = 0-right, 0-up
}

// classicButtons reads them under any other.
func (c *controls) classicButtons(in *game.Input, camera steered) {
	stride := moveRate * camera.distance * game.Tick
	in.Run = in.Run || c.pad.south
	in.Camera = game.CameraInput{
		Dolly:      c.pad.dolly() * stride,
		SlideRight: c.axis(glfw.KeyJ, glfw.KeyL) * stride,
		SlideUp:    c.axis(glfw.KeyF, glfw.KeyR) * stride,
		Roll:       c.axis(glfw.KeyQ, glfw.KeyE) * lensRate * game.Tick,
		Zoom:       c.axis(glfw.KeyX, glfw.KeyZ) * lensRate * game.Tick,
	}
	right := (c.axis(glfw.KeyLeft, glfw.KeyRight) - c.pad.look.right) * turnRate * game.Tick
	up := (c.axis(glfw.KeyDown, glfw.KeyUp) - c.pad.look.up) * turnRate * game.Tick
	if c.down(glfw.KeyLeftControl, glfw.KeyRightControl, glfw.KeyLeftSuper, glfw.KeyRightSuper) {
		in.Camera.AimRight, in.Camera.AimUp = right, up
	} else {
		in.Camera.OrbitRight, in.Camera.OrbitUp = right, up
	}
	if camera.mode == game.ModeFree && c.buttons[glfw.MouseButtonRight] {
		if in.Run {
			stride *= hurry
		}
		in.Camera.Dolly += in.Stick.Forward * stride
		in.Camera.SlideRight += in.Stick.Right * stride
		in.Stick, in.Run = game.Stick{}, false
	}
}

// spendMouse adds a share of the mouse's travel. The eye goes against a drag,
// so that the world seems to follow the hand.
func (c *controls) spendMouse(in *game.CameraInput, share, distance float64) {
	in.LookRight, in.LookUp = c.look.turn(take(&c.glance.X, share)*lookTurn, 0-take(&c.glance.Y, share)*lookTurn)
	in.OrbitRight -= take(&c.orbit.X, share) * dragTurn
	in.OrbitUp += take(&c.orbit.Y, share) * dragTurn
	in.AimRight += take(&c.aim.X, share) * dragTurn
	in.AimUp -= take(&c.aim.Y, share) * dragTurn
	in.SlideRight -= take(&c.slide.X, share) * dragSlide * distance
	in.SlideUp += take(&c.slide.Y, share) * dragSlide * distance
	in.Dolly += c.takeNotches() * wheelMove * distance
}

// takeNotches returns a step's part of the wheel's travel.
func (c *controls) takeNotches() float64 {
	const leastNotch = 0.01
	if math.Abs(c.notches) < leastNotch {
		return take(&c.notches, 1)
	}
	return take(&c.notches, wheelEase)
}

// take moves a share out of a total.
func take(total *float64, share float64) float64 {
	part := *total * share
	*total -= part
	return part
}
