package hud

import (
	"image/color"

	"camon/apf"
)

// guides draws the thirds of the camera's picture, and each subject's box
// against the one that is wanted.
func (p pen) guides(picture Rect, s *State) {
	thirds := faded(white, 0.4)
	for _, share := range []float64{1.0 / 3, 2.0 / 3} {
		x, y := picture.X+share*picture.W, picture.Y+share*picture.H
		p.Line(x, picture.Y, x, picture.bottom(), 1, thirds)
		p.Line(picture.X, y, picture.right(), y, 1, thirds)
	}
	p.cross(picture.center(), thirds)
	for _, guide := range s.Guides {
		present, seen := place(guide.Present, picture)
		if !guide.InFront {
			continue
		}
		if zone, ok := place(guide.DeadZone, picture); ok {
			p.Panel(zone.X, zone.Y, zone.W, zone.H, 0, faded(amber, 0.22))
		}
		if seen {
			p.Outline(present.X, present.Y, present.W, present.H, 0, 3.5, faded(ink, 0.45))
			p.Outline(present.X, present.Y, present.W, present.H, 0, 1.5, accent)
			p.Circle(present.center().X, present.center().Y, 2.5, accent)
		}
		if seen && len(s.Game.Cuts) == 0 { // a director gives each shot its own @hero and @target
			p.label(Point{present.center().X, max(present.Y-row*0.6, picture.Y+row*0.6)}, keycap, s.nameOf(guide.Subject))
		}
		if wanted, ok := place(guide.Wanted, picture); ok {
			p.brackets(wanted, 5, faded(ink, 0.55))
			p.brackets(wanted, 3, amber)
		}
	}
}

// place maps a share of the frame into the picture, and crops it there.
func place(r apf.Rect, picture Rect) (Rect, bool) {
	left, top, right, bottom := max(r.Left, 0), max(r.Top, 0), min(r.Right, 1), min(r.Bottom, 1)
	placed := Rect{picture.X + left*picture.W, picture.Y + top*picture.H, (right - left) * picture.W, (bottom - top) * picture.H}
	return placed, right > left && bottom > top
}

// brackets marks a rectangle's corners, so that one that is drawn on it still shows.
func (p pen) brackets(r Rect, thickness float64, c color.NRGBA) {
	arm := min(row, r.W/3, r.H/3)
	for _, across := range [][2]float64{{r.X, 1}, {r.right(), -1}} {
		for _, down := range [][2]float64{{r.Y, 1}, {r.bottom(), -1}} {
			x, y := across[0], down[0]
			p.Line(x-across[1]*thickness/2, y, x+across[1]*arm, y, thickness, c)
			p.Line(x, y, x, y+down[1]*arm, thickness, c)
		}
	}
}

func (p pen) cross(at Point, c color.NRGBA) {
	p.Line(at.X-gap, at.Y, at.X+gap, at.Y, 1.5, c)
	p.Line(at.X, at.Y-gap, at.X, at.Y+gap, 1.5, c)
}
