package hud

import (
	"slices"

	"camon/cmd/camon-demo/internal/game"
)

// notices stacks messages up from the bottom of area, the newest lowest.
func (p pen) notices(area Rect, notices []game.Notice) {
	const widest, mostLines, stripe = 620.0, 6, 4.0
	bottom := area.bottom()
	for _, notice := range slices.Backward(notices) {
		lines := p.wrap(body, notice.Text, widest)
		if len(lines) > mostLines {
			lines = append(lines[:mostLines-1], "…")
		}
		width := 0.0
		for _, line := range lines {
			width = max(width, p.width(body, line))
		}
		height := float64(len(lines))*row + 2*gap
		card := centered(Point{area.center().X, bottom - height/2}, width+2*padding+stripe+gap, height)
		if card.Y < area.Y {
			return
		}
		mark := accent
		if notice.Error {
			mark = red
		}
		p.fill(card, slate)
		p.fill(Rect{card.X + gap, card.Y + gap, stripe, card.H - 2*gap}, mark)
		for i, line := range lines {
			p.left(card.X+padding+stripe+gap, card.Y+gap+(float64(i)+0.5)*row, body, line)
		}
		bottom = card.Y - gap
	}
}

// progress shows how far some work has come, at the top of area.
func (p pen) progress(area Rect, what string, share float64) {
	card := Rect{area.center().X - 110, area.Y, 220, 2 * row}
	p.fill(card, slate)
	p.middle(Point{card.center().X, card.Y + row*0.7}, body, what)
	p.bar(Rect{card.X + padding, card.bottom() - padding, card.W - 2*padding, 4}, share, accent)
}

// caption writes the intro's words at the bottom of area, and returns the space left above.
func (p pen) caption(area Rect, text string) Rect {
	const hint = "Press W to play, H for help"
	look := style{22, white, true}
	y := area.bottom() - row/2
	p.label(Point{area.center().X, y}, small.in(white), p.keys.spell(hint))
	if text != "" {
		y -= 2 * row
		text = p.shorten(look, text, area.W-4*padding)
		p.fill(centered(Point{area.center().X, y}, p.width(look, text)+4*padding, look.size+2*padding), glass)
		p.middle(Point{area.center().X, y}, look, text)
	}
	area.H = y - 2*row - area.Y
	return area
}
