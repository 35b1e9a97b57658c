package hud

import (
	"fmt"
	"image/color"

	"camon/cmd/camon-demo/internal/game"
	"camon/internal/calc"
)

// Scrub is a time that the mouse has picked on the timeline.
type Scrub struct {
	Time float64 // seconds
	Held bool    // the button is still down
}

// timeline is the bar of a film, with a band for each shot and a mark at each cut.
type timeline struct{ held bool }

// draw puts it at the bottom of area, and returns the space left above.
func (t *timeline) draw(f *frame, area Rect, s *State) Rect {
	const height, clockWidth = 36.0, 120.0
	film := s.Timeline
	if film.Length <= 0 {
		t.held = false
		return area
	}
	card := Rect{area.X, area.bottom() - height, area.W, height}
	f.card(card, glass)
	f.playButton(Rect{card.X, card.Y, height, height}, s.Game.Paused)
	bar := Rect{card.X + height, card.Y + gap, card.W - height - clockWidth, height - 2*gap}
	if _, pressed := f.press(Rect{bar.X - gap, card.Y, bar.W + 2*gap, card.H}); pressed || t.held {
		t.held = f.pointer.Down
		film.Time = film.Length * calc.Clamp((f.pointer.Grip.X-bar.X)/bar.W, 0, 1)
		f.Scrub = &Scrub{film.Time, t.held}
	}
	f.shotBands(bar, film)
	x := bar.X + bar.W*min(film.Time/film.Length, 1)
	f.Line(x, card.Y+2, x, card.bottom()-2, 2, white)
	f.Triangle(x-gap+1, card.Y, x+gap-1, card.Y, x, card.Y+gap+1, white)
	f.right(card.right()-padding, card.center().Y, small.in(white), fmt.Sprintf("%.2f / %.1f s", min(film.Time, film.Length), film.Length))
	area.H -= height + gap
	return area
}

func (f *frame) playButton(r Rect, paused bool) {
	const size = 6.0
	if c := r.center(); paused {
		f.Triangle(c.X-size+1, c.Y-size, c.X-size+1, c.Y+size, c.X+size, c.Y, white)
	} else {
		f.Line(c.X-size/2, c.Y-size, c.X-size/2, c.Y+size, size/2, white)
		f.Line(c.X+size/2, c.Y-size, c.X+size/2, c.Y+size, size/2, white)
	}
	if f.clicked(r.inset(gap)) {
		f.send(game.Command{Do: game.TogglePause})
	}
}

// shotBands lights the shot that is playing. A cut is an amber mark, and a move a grey one.
func (p pen) shotBands(bar Rect, film game.Timeline) {
	const leastNamed = 30.0 // points; a narrower band has no room for a name
	at := func(seconds float64) float64 { return bar.X + bar.W*calc.Clamp(seconds/film.Length, 0, 1) }
	p.Panel(bar.X, bar.Y, bar.W, bar.H, 0, faint)
	for i, o := range film.Openings {
		end := film.Length + 1
		if i+1 < len(film.Openings) {
			end = film.Openings[i+1].Start
		}
		band, look := Rect{at(o.Start), bar.Y, at(end) - at(o.Start), bar.H}, small
		if now := film.Time + game.Tick/2; o.Start <= now && now < end {
			p.Panel(band.X, band.Y, band.W, band.H, 0, faded(accent, 0.35))
			look = small.in(white)
		}
		if band.W >= leastNamed {
			p.left(band.X+gap, band.center().Y, look, p.shorten(look, o.Shot, band.W-2*gap))
		}
		mark := func(reach, width float64, c color.NRGBA) {
			p.Line(band.X, bar.Y-reach, band.X, bar.bottom()+reach, width, c)
		}
		if o.Cut {
			mark(gap/2, 2, amber)
		} else if o.Start > 0 {
			mark(0, 1, grey)
		}
	}
}
