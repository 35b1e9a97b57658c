package hud

import (
	"image/color"
	"slices"

	"camon/cmd/camon-demo/internal/game"
)

// frame is one drawing of the overlay.
type frame struct {
	pen
	Requests
	pointer Pointer
	cards   []Rect
}

// card fills a rectangle that keeps the mouse from the camera.
func (f *frame) card(r Rect, c color.NRGBA) {
	f.fill(r, c)
	f.cards = append(f.cards, r)
}

// press takes the first press inside r, so that nothing else answers it.
func (f *frame) press(r Rect) (Point, bool) {
	i := slices.IndexFunc(f.pointer.Presses, r.Contains)
	if i < 0 {
		return Point{}, false
	}
	at := f.pointer.Presses[i]
	f.pointer.Presses = slices.Concat(f.pointer.Presses[:i], f.pointer.Presses[i+1:])
	return at, true
}

func (f *frame) clicked(r Rect) bool {
	_, ok := f.press(r)
	return ok
}

// button draws a button with its key, and reports whether it was clicked.
func (f *frame) button(r Rect, key, text string) bool {
	ground := faint
	if r.Contains(f.pointer.At) {
		ground = faded(accent, 0.3)
	}
	f.fill(r, ground)
	f.left(r.X+padding, r.center().Y, body, text)
	f.right(r.right()-padding, r.center().Y, keycap, f.keys.spell(key))
	return f.clicked(r)
}

func (f *frame) send(command game.Command) { f.Commands = append(f.Commands, command) }
