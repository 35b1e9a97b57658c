package hud

import (
	"fmt"

	"camon/cmd/camon-demo/internal/game"
)

// badges lines short facts up along the top of area, from the right. It
// returns the space that is left under it.
func (p pen) badges(area Rect, s *State) Rect {
	x := area.right()
	pill := func(text string, look style, alarm bool) {
		ground := glass
		if alarm {
			ground, look = red, look.in(ink)
		}
		r := Rect{0, area.Y, p.width(look, text) + 2*padding, chip}
		r.X = x - r.W
		p.fill(r, ground)
		p.middle(r.center(), look, text)
		x = r.X - gap
	}
	pill(p.keys.spell("H  help"), small, false)
	if s.FrameRate > 0 {
		pill(fmt.Sprintf("%.0f fps", s.FrameRate), small, false)
	}
	if s.Robots && s.Game.Mode != game.ModeIntro {
		pill(fmt.Sprintf("Spotted %d×", s.Game.Sightings), keycap.in(white), s.Game.Watching > 0)
	}
	if s.Game.BellsTaken > 0 || s.Game.Bells > 0 && s.Game.InPlayersHands {
		pill(fmt.Sprintf("Bells %d of %d", s.Game.BellsTaken, s.Game.Bells), keycap.in(amber), false)
	}
	if s.Game.Zone != "" {
		pill("Zone: "+s.Game.Zone, keycap.in(accent), false)
	}
	if s.Game.Paused {
		pill("Paused", keycap.in(amber), false)
	}
	for _, text := range s.Badges {
		pill(p.keys.spellBadge(text), keycap, false)
	}
	return Rect{area.X, area.Y + chip + gap, area.W, area.H - chip - gap}
}
