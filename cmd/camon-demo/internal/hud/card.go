package hud

import (
	"slices"

	"camon/apf"
)

const (
	statusWidth  = 262.0
	statusHeight = 58.0 // of its header

	// cardPatience is how long, in seconds, a better layout must stay clear of
	// the subjects before the card goes back to it. Else it would flicker as they move.
	cardPatience = 2.0
)

// detail is how much the status card tells.
type detail int

const (
	everyReading detail = iota
	eachSubject
	headerOnly
)

// cardLayout is one way to show the status card.
type cardLayout struct {
	Rect
	detail detail
}

// cardLayouts lists those that fit, the best first: on the left or on the right, in ever less detail.
func cardLayouts(left, right Rect, groups [][]apf.Reading) (layouts []cardLayout) {
	rows := [...]int{eachSubject: len(groups), headerOnly: 0}
	for i, group := range groups {
		rows[everyReading] += rowsOf(group, i == 0)
	}
	for detail := everyReading; detail <= headerOnly; detail++ {
		height := statusHeight
		if rows[detail] > 0 {
			height += float64(rows[detail])*row + gap
		}
		if height <= left.H || detail == headerOnly {
			layouts = append(layouts, cardLayout{Rect{left.X, left.Y, statusWidth, height}, detail})
		}
		if height <= right.H {
			layouts = append(layouts, cardLayout{Rect{right.right() - statusWidth, right.Y, statusWidth, height}, detail})
		}
	}
	return layouts
}

// cardPlacer keeps the status card off the subjects. It gives way at once, and comes back slowly.
type cardPlacer struct {
	profile string
	index   int     // of the layout in use
	since   float64 // the game's time when no better one was last clear
}

func (c *cardPlacer) choose(layouts []cardLayout, picture Rect, s *State) cardLayout {
	uncovering := func(layout cardLayout) bool {
		return !slices.ContainsFunc(s.Guides, func(guide apf.Guide) bool {
			box, shown := place(guide.Present, picture)
			return shown && guide.InFront && box.overlaps(layout.Rect)
		})
	}
	best := slices.IndexFunc(layouts, uncovering)
	if best < 0 {
		best = slices.IndexFunc(layouts, func(l cardLayout) bool { return l.detail == headerOnly })
	}
	stays := c.profile == s.Game.Profile && c.index < len(layouts) && uncovering(layouts[c.index])
	if !stays || best == c.index || s.Game.Time-c.since > cardPatience {
		*c = cardPlacer{s.Game.Profile, best, s.Game.Time}
	}
	return layouts[c.index]
}
