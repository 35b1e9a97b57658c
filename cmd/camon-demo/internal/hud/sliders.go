package hud

import (
	"math"
	"path/filepath"

	"camon/cmd/camon-demo/internal/game"
	"camon/internal/calc"
)

const (
	slidersWidth = 290.0
	sliderHeight = 34.0
	knobRadius   = 6.0
)

// sliders is the panel of the active profile's or rig's settings.
type sliders struct {
	dragged string  // the setting whose knob the mouse holds
	scroll  float64 // rows out of sight above
}

func (p *sliders) draw(f *frame, area Rect, s *State) {
	const header, footer = 34.0, chip + row + padding
	rows := min(len(s.Settings), int((area.H-header-footer-gap)/sliderHeight))
	card := Rect{area.right() - slidersWidth, area.Y, slidersWidth, header + float64(rows)*sliderHeight + gap + footer}
	if rows <= 0 {
		card.H = header + gap
		f.card(card, slate)
		f.middle(card.center(), quiet, "This camera has no settings")
		return
	}
	f.card(card, slate)
	inside := card.inset(padding)
	f.left(inside.X, inside.Y+gap, heading, "Settings")
	f.right(inside.right(), inside.Y+gap, small, f.keys.spell("O closes"))

	list := Rect{inside.X, card.Y + header, inside.W, float64(rows) * sliderHeight}
	first := p.scrolled(f, card, list, rows, len(s.Settings))
	for i, setting := range s.Settings[first : first+rows] {
		p.slider(f, Rect{list.X, list.Y + float64(i)*sliderHeight, list.W, sliderHeight}, setting)
	}
	if !f.pointer.Down {
		p.dragged = ""
	}

	f.Save = f.button(Rect{inside.X, list.bottom() + gap, inside.W, chip}, "Enter", "Save")
	note, look := filepath.Base(s.Game.Source), small
	if s.Game.Unsaved {
		note, look = "Not saved: "+note, small.in(amber)
	}
	f.middle(Point{inside.center().X, inside.bottom() - gap/2}, look, f.shorten(look, note, inside.W))
}

// scrolled follows the wheel, draws the scroll bar, and returns the first row in sight.
func (p *sliders) scrolled(f *frame, card, list Rect, shown, total int) int {
	if card.Contains(f.pointer.At) {
		p.scroll -= f.pointer.Wheel
	}
	p.scroll = min(max(p.scroll, 0), float64(total-shown))
	if shown < total {
		each := list.H / float64(total)
		f.fill(Rect{card.right() - gap, list.Y + p.scroll*each, 3, float64(shown) * each}, grey)
	}
	return int(p.scroll)
}

func (p *sliders) slider(f *frame, r Rect, setting game.Setting) {
	track := Rect{r.X + knobRadius, r.bottom() - 12, r.W - 2*knobRadius, 4}
	if f.clicked(r) {
		p.dragged = setting.Name
	}
	look := body
	if p.dragged == setting.Name {
		look = body.in(accent)
		if value := valueAt(setting, (f.pointer.Grip.X-track.X)/track.W); value != setting.Value {
			setting.Value = value
			f.send(game.Command{Do: game.SetSetting, Name: setting.Name, Value: value})
		}
	}
	value := number(setting.Value, decimalsOf(setting))
	if setting.Unit != "" && setting.Unit != "°" {
		value += " "
	}
	value += setting.Unit
	f.right(r.right(), r.Y+gap+2, look, value)
	f.left(r.X, r.Y+gap+2, quiet, f.shorten(quiet, setting.Label, r.W-f.width(look, value)-gap))

	share := calc.Clamp((setting.Value-setting.Min)/(setting.Max-setting.Min), 0, 1)
	f.bar(track, share, accent)
	f.Circle(track.X+share*track.W, track.center().Y, knobRadius, white)
}

func decimalsOf(setting game.Setting) int {
	const rounding = 1e-9
	return max(0, int(math.Ceil(-math.Log10(setting.Step)-rounding)))
}

// valueAt rounds to the setting's step, so that the file gets a short number.
func valueAt(setting game.Setting, share float64) float64 {
	scale := math.Pow10(decimalsOf(setting))
	steps := math.Round((setting.Min + share*(setting.Max-setting.Min)) / setting.Step)
	return min(max(math.Round(steps*setting.Step*scale)/scale, setting.Min), setting.Max)
}
