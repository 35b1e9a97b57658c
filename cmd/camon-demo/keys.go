package main

import (
	"context"
	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/game"
)

var keyCommands = map[glfw.Key]game.Command{
	glfw.KeyF7:           {Do: game.PickProfile, Name: game.PlayerProfile},
	glfw.KeyF8:           {Do: game.PickProfile, Name: game.AutoDirector},
	glfw.KeyY:            game.TalkCommand,
	glfw.KeyB:            {Do: game.SwapRival},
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

// keyName is the user's layout as [hud.KeyNames]. GLFW numbers these keys by their US characters.
func keyName(us byte) string {
	if glfw.GetKeyScancode(glfw.Key(us)) < 0 {
		return "" // the keyboard has no such key, and asking for its name is an error
	}
	return glfw.GetKeyName(glfw.Key(us), 0)
}

// press does what a key asks of the window and the overlay.
func (d *demo) press(ctx context.Context, key glfw.Key) {
	views := &d.painter.overlay.Show
	switches := map[glfw.Key]*bool{
		glfw.KeyV: &views.Field, glfw.KeyG: &views.Guides, glfw.KeyH: &views.Help, glfw.KeyU: &views.Status,
	}
	hasGame := d.play != nil && !d.play.planned
	if hasGame {
		switches[glfw.KeyM], switches[glfw.KeyO] = &views.Map, &views.Sliders
	}
	if hasGame && (key == glfw.KeyM || key == glfw.KeyO) {
		d.play.endRerun() // these work on the game
	}
	switch on := switches[key]; {
	case on != nil:
		*on = !*on
	case hasGame && (key == glfw.KeyF9 || key == glfw.KeyEscape && d.rerunning()):
		d.toggleRerun(ctx)
	case key == glfw.KeyEscape && d.controls.captured:
		d.freed = true
		d.capture(false)
	case key == glfw.KeyEscape:
		d.window.SetShouldClose(true)
	case key == glfw.KeyF10 && hasGame:
		d.nextNavigator()
	case key == glfw.KeyF11:
		d.window.toggleFullScreen()
	case key == glfw.KeyF12:
		d.screenshot()
	case key == glfw.KeyK && d.play != nil && !d.rerunning():
		d.play.Capture()
	case (key == glfw.KeyEnter || key == glfw.KeyKPEnter) && views.Sliders && d.play != nil:
		d.play.SaveSettings()
	case (key == glfw.KeyDelete || key == glfw.KeyBackspace) && views.Map:
		d.controls.send(game.Command{Do: game.ClearStops})
	default:
		d.pressOnTimeline(key)
	}
}
