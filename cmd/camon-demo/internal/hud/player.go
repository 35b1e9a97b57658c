package hud

import (
	"fmt"

	"camon/cmd/camon-demo/internal/game"
)

// playerHints are a player's controls.
func playerHints(s *State, sliders bool) []choice {
	pointer := choice{key: "Click", name: "look with the mouse"}
	if s.Captured {
		pointer = choice{key: "Esc", name: "free the pointer"}
	} else if sliders {
		pointer.key = "O"
	}
	hints := []choice{
		{key: "W A S D", name: "run"}, {key: "Space", name: "jump"}, {key: "X", name: "crouch"},
		{key: "Right button", name: "aim"}, {key: "Q", name: "lock on", active: s.Game.Profile == game.LockOnProfile, command: game.Command{Do: game.LockOn}},
	}
	switch s.Game.Profile {
	case game.AimProfile:
		hints[len(hints)-1] = choice{key: "E", name: "other shoulder"}
	case game.VehicleProfile:
		hints = []choice{{key: "Space", name: "jump off"}}
	}
	arm := choice{"B", "spring arm", s.Game.SpringArm, game.Command{Do: game.SwapRival}}
	return append(hints, arm, pointer)
}

// scoreboard sets our camera's faults beside the spring arm's, at the top right
// of area. It returns the space left under it.
func (p pen) scoreboard(area Rect, status game.Status) Rect {
	const width, column = 236.0, 46.0
	card := Rect{area.right() - width, area.Y, width, 3*row + 2*gap}
	p.fill(card, glass)
	inside := card.inset(padding)
	line := func(index float64, look style, cells ...string) {
		y := card.Y + gap + (index+0.5)*row
		p.left(inside.X, y, look, cells[0])
		for i, cell := range cells[1:] {
			p.right(inside.right()-float64(len(cells)-2-i)*column, y, look, cell)
		}
	}
	tally := func(index float64, name string, t game.Tally, filming bool) {
		look := quiet
		if filming {
			look = heading.in(accent)
		}
		line(index, look, name, fmt.Sprintf("%.0f s", t.Seconds), fmt.Sprint(t.Jolts), fmt.Sprint(t.Lost))
	}
	line(0, small, "", "played", "jolts", "lost")
	tally(1, "CamOn", status.Ours, !status.SpringArm)
	tally(2, "Spring arm", status.Arm, status.SpringArm)
	return Rect{area.X, card.bottom() + gap, area.W, area.H - card.H - gap}
}

// sights draws the crosshair while the player aims, and a mark over the robot that he is locked on to.
func (p pen) sights(picture Rect, s *State) {
	switch s.Game.Profile {
	case game.AimProfile:
		p.crosshair(picture.center(), s.Game.Aim)
	case game.LockOnProfile:
		for _, guide := range s.Guides {
			if box, ok := place(guide.Present, picture); ok && guide.InFront && s.nameOf(guide.Subject) == s.Game.Target {
				const half, height = 8.0, 13.0
				x, tip := box.center().X, max(box.Y-gap, picture.Y+height)
				p.Triangle(x-half-2, tip-height-1.5, x+half+2, tip-height-1.5, x, tip+2.5, faded(ink, 0.6))
				p.Triangle(x-half, tip-height, x+half, tip-height, x, tip, amber)
			}
		}
	}
}

func (p pen) crosshair(at Point, aim game.Aim) {
	const inner, outer = 5.0, 13.0
	c := white
	if aim.Robot != "" {
		c = red
	}
	for _, way := range []Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		x0, y0, x1, y1 := at.X+inner*way.X, at.Y+inner*way.Y, at.X+outer*way.X, at.Y+outer*way.Y
		p.Line(x0, y0, x1, y1, 4, faded(ink, 0.5))
		p.Line(x0, y0, x1, y1, 2, c)
	}
	if aim.Robot != "" {
		p.label(Point{at.X, at.Y + outer + row}, small.in(white), fmt.Sprintf("%s, %.1f m", aim.Robot, aim.Distance))
	}
}
