package hud

import (
	"fmt"
	"slices"

	"camon/cmd/camon-demo/internal/game"
)

// cutList says why a director made each of its latest cuts, the newest first, at the
// top right of area. It returns the space left under it.
func (p pen) cutList(area Rect, status game.Status) Rect {
	const width, clock = 372.0, 44.0
	card := Rect{area.right() - width, area.Y, width, float64(len(status.Cuts))*row + 2*gap}
	p.fill(card, glass)
	inside, y := card.inset(padding), card.Y+gap+row/2
	shot, why := heading, body.in(amber)
	for _, cut := range slices.Backward(status.Cuts) {
		p.right(inside.X+clock-gap, y, small, fmt.Sprintf("%.1f s", cut.Time))
		p.left(inside.X+clock, y, shot, p.shorten(shot, cut.Shot, inside.W-clock-gap-p.width(why, cut.Why)))
		p.right(inside.right(), y, why, cut.Why)
		y, shot, why = y+row, quiet, quiet
	}
	return Rect{area.X, card.bottom() + gap, area.W, area.H - card.H - gap}
}

// subtitle writes what is being said at the bottom of area, and returns the space left above.
func (p pen) subtitle(area Rect, status game.Status) Rect {
	if status.Line.Text == "" {
		return area
	}
	look, voice := style{titleText, white, false}, title.in(amber)
	if status.Line.Speaker == status.Hero {
		voice = title.in(accent)
	}
	name := p.shorten(voice, status.Line.Speaker, area.W/4)
	indent, leading := p.width(voice, name)+padding, look.size+gap
	lines, width := p.wrap(look, status.Line.Text, area.W-indent-2*padding), 0.0
	for _, line := range lines {
		width = max(width, p.width(look, line))
	}
	height := float64(len(lines))*leading + 2*gap
	card := centered(Point{area.center().X, area.bottom() - height/2}, indent+width+2*padding, height)
	p.fill(card, glass)
	y := card.Y + gap + leading/2
	p.left(card.X+padding, y, voice, name)
	for i, line := range lines {
		p.left(card.X+padding+indent, y+float64(i)*leading, look, line)
	}
	area.H -= height + gap
	return area
}

// talkHints offers the talk, or the way out of it, if there is either.
func talkHints(status game.Status) []choice {
	hint := choice{key: "Y", name: "talk to " + status.Listener, command: game.TalkCommand}
	if status.Line.Robot != "" {
		hint.name = "take your leave"
	} else if status.Listener == "" {
		return nil
	}
	return []choice{hint}
}
