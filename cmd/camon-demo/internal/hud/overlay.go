package hud

import (
	"slices"

	"camon/apf"
	"camon/camera"
	"camon/cmd/camon-demo/internal/game"
	"camon/internal/alias"
)

// State is what the overlay shows in one frame.
type State struct {
	Game      game.Status
	Timeline  game.Timeline
	Camera    camera.Status
	Readings  []apf.Reading
	Guides    []apf.Guide
	Notices   []game.Notice
	Settings  []game.Setting // only needed while the sliders show
	Map       Map            // only needed while the map shows
	Field     Field          // only needed while the field view shows
	Robots    bool           // there is someone to spot the hero
	Badges    []string       // short facts for the top right corner
	Watching  bool           // the user is a spectator, who cannot choose cameras
	Driving   bool           // the user has the hero
	Playing   bool           // the user has the hero and the player's camera
	Captured  bool           // the pointer is hidden, and the mouse turns the view
	FrameRate float64        // frames a second, or 0 to leave it out
}

// nameOf puts the character's name for an alias.
func (s *State) nameOf(subject string) string {
	return alias.Cast{Hero: s.Game.Hero, Target: s.Game.Target}.Recast(subject)
}

// Views says which parts of the overlay are on.
type Views struct {
	Status, Help, Guides, Field, Map, Sliders bool
}

// Requests is what the user's clicks on the overlay ask for.
type Requests struct {
	Commands []game.Command
	Save     bool // write the sliders' values to their file
	Scrub    *Scrub
}

// Overlay draws over the picture, and answers the mouse. The zero value shows only errors.
type Overlay struct {
	Show Views
	Keys KeyNames

	sliders  sliders
	timeline timeline
	cards    []Rect // what the last frame drew that takes the mouse
	placer   cardPlacer
}

// DrawWait shows only how far some work has come, which the user can cancel.
func (o *Overlay) DrawWait(canvas Canvas, size Point, what string, share float64) {
	p := pen{canvas, o.Keys}
	p.progress(Rect{0, size.Y/2 - row, size.X, size.Y / 2}, what, share)
	p.label(Point{size.X / 2, size.Y/2 + 2*row}, small.in(white), "Esc cancels")
}

// Covers reports whether the mouse at p belongs to the overlay, and not to the camera.
func (o *Overlay) Covers(p Point) bool {
	return slices.ContainsFunc(o.cards, func(r Rect) bool { return r.Contains(p) })
}

// Draw lays the overlay out on a canvas of the given size.
func (o *Overlay) Draw(canvas Canvas, size Point, s *State, pointer Pointer) Requests {
	f := frame{pen: pen{canvas, o.Keys}, pointer: pointer, cards: o.cards[:0]}
	screen := Rect{0, 0, size.X, size.Y}
	area, picture := screen.inset(margin), screen
	if o.Show.Field {
		picture = Inset(size)
		f.fieldView(picture, s.Field)
	}
	f.matte(picture, s.Timeline.Aspect)
	if o.Show.Guides {
		f.guides(picture, s)
	}
	f.sights(picture, s)
	right := area
	if o.Show.Status {
		area, right = f.status(area, s, o.Show, &o.timeline)
		o.statusCard(f.pen, area, right, picture, s)
	}
	mapArea := area
	if o.Show.Sliders {
		if o.Show.Field {
			right.W -= picture.W + gap
		}
		o.sliders.draw(&f, right, s)
		mapArea.W = right.right() - slidersWidth - gap - area.X
	}
	if o.Show.Map {
		f.tourMap(mapArea, s)
	} else if s.Game.Planning {
		f.progress(Rect{area.X, area.Y + chip + gap, area.W, area.H}, "Planning the tour", s.Map.Progress)
	}
	if o.Show.Help {
		f.help(screen)
	}
	f.notices(area, o.noticesOf(s))
	o.cards = f.cards
	return f.Requests
}

// noticesOf keeps errors on show when the rest of the overlay is off.
func (o *Overlay) noticesOf(s *State) []game.Notice {
	if o.Show.Status {
		return s.Notices
	}
	return slices.DeleteFunc(slices.Clone(s.Notices), func(n game.Notice) bool { return !n.Error })
}

// status draws what is always there. It returns the space that it leaves above
// the bottom bar, and the part of that under the top right corner.
func (f *frame) status(area Rect, s *State, show Views, film *timeline) (above, right Rect) {
	switch {
	case s.Game.Mode == game.ModeIntro && !show.Map:
		area = f.caption(area, s.Game.Caption)
	case s.Game.Mode == game.ModeRerun:
		leave := choice{key: "F9", name: "back to the game"}
		if s.Watching {
			leave = choice{key: "Esc", name: "quit"}
		}
		area = f.hintRow(area, leave, choice{"P", "pause", s.Game.Paused, game.Command{Do: game.TogglePause}},
			choice{key: "-  =", name: "previous, next shot"})
	case show.Help && !s.Watching:
		area = f.cameraRows(area, s.Game)
	default:
		area = f.keyBar(area, s, show)
	}
	if !show.Map {
		area = film.draw(f, area, s)
	}
	area = f.subtitle(area, s.Game)
	right = f.badges(area, s)
	switch {
	case show.Map || show.Field || show.Sliders:
	case s.Game.InPlayersHands:
		right = f.scoreboard(right, s.Game)
	case len(s.Game.Cuts) > 0:
		right = f.cutList(right, s.Game)
	}
	return area, right
}

// statusCard draws the card where it covers no subject. The intro and a player
// get only its header, unless they ask for the guides or the field. So does
// a director always, whose shots each have a cast of their own.
func (o *Overlay) statusCard(p pen, left, right, picture Rect, s *State) {
	if o.Show.Map {
		return
	}
	var groups [][]apf.Reading
	if asked := o.Show.Guides || o.Show.Field; len(s.Game.Cuts) == 0 && (asked || s.Game.Mode != game.ModeIntro && !s.Game.InPlayersHands) {
		groups = groupBySubject(s.Readings)
	}
	if o.Show.Field || o.Show.Sliders || s.Game.InPlayersHands || len(s.Game.Cuts) > 0 {
		right = Rect{}
	}
	p.statusCard(o.placer.choose(cardLayouts(left, right, groups), picture, s), groups, s)
}
