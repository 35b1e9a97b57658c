package hud

import (
	"fmt"
	"slices"
	"strconv"

	"camon/cmd/camon-demo/internal/game"
)

// choice is a key and what it picks, which a click picks too.
type choice struct {
	key, name string
	active    bool
	command   game.Command
}

func rigChoices(status game.Status) (choices []choice) {
	for i, mode := range game.Rigs() {
		choices = append(choices, choice{fmt.Sprint("F", i+1), string(mode), status.Mode == mode, game.Command{Do: game.SetMode, Mode: mode}})
	}
	return append(choices,
		choice{"F7", game.PlayerProfile, status.InPlayersHands, game.Command{Do: game.PickProfile, Name: game.PlayerProfile}},
		choice{"F8", game.AutoDirector, status.Profile == game.AutoDirector, game.Command{Do: game.PickProfile, Name: game.AutoDirector}},
		choice{"I", "intro", status.Mode == game.ModeIntro, game.Command{Do: game.SetMode, Mode: game.ModeIntro}},
		choice{"T", "tour", status.Mode == game.ModeTour, game.Command{Do: game.StartTour}})
}

func profileChoices(status game.Status) (choices []choice) {
	for _, key := range status.Keys {
		choices = append(choices, choice{strconv.Itoa(key.Digit), key.Name, key.Active, game.Command{Do: game.PressKey, Number: key.Digit}})
	}
	if status.Pages > 1 {
		choices = append(choices, pageChoice(status))
	}
	return choices
}

func pageChoice(status game.Status) choice {
	return choice{"[ ]", fmt.Sprintf("%d/%d", status.Page+1, status.Pages), false, game.Command{Do: game.TurnPage, Number: 1}}
}

// cameraHints are the few keys that lead to the other cameras.
func cameraHints(status game.Status) []choice {
	classic := choice{"C", "classic cameras", slices.Contains(game.Rigs(), status.Mode), game.Command{Do: game.CycleMode}}
	if classic.active {
		classic.name = string(status.Mode)
	}
	hints := []choice{{"F7", "play", false, game.Command{Do: game.PickProfile, Name: game.PlayerProfile}}, classic, {key: "1 … 0", name: "profiles"}}
	if status.Pages > 1 {
		hints = append(hints, pageChoice(status))
	}
	return append(hints,
		choice{"F8", "director", status.Profile == game.AutoDirector, game.Command{Do: game.PickProfile, Name: game.AutoDirector}},
		choice{"T", "tour", status.Mode == game.ModeTour, game.Command{Do: game.StartTour}})
}

// keyBar puts the keys that matter now in one row at the bottom of area, and returns the space left above.
func (f *frame) keyBar(area Rect, s *State, show Views) Rect {
	var hints []choice
	switch {
	case s.Watching, s.Game.Line.Robot != "":
	case s.Playing && !show.Map:
		hints = playerHints(s, show.Sliders)
	default:
		hints = cameraHints(s.Game)
	}
	if s.Driving && !show.Map {
		hints = append(hints, talkHints(s.Game)...)
	}
	solvable := s.Game.Solvable && !s.Watching && !s.Playing && !show.Map
	if solvable {
		hints = append(hints, solverHint(s.Game))
	}
	if len(hints) > 0 {
		area = f.hintRow(area, hints...)
	}
	if solvable && s.Game.Paper {
		area = f.ignoredByPaper(area, s.Game)
	}
	return area
}

// cameraRows lists every camera along the bottom of area, and returns the space left above.
func (f *frame) cameraRows(area Rect, status game.Status) Rect {
	for _, choices := range [][]choice{profileChoices(status), rigChoices(status)} {
		if len(choices) > 0 {
			f.choiceRow(Rect{area.X, area.bottom() - chip, area.W, chip}, choices)
			area.H -= chip + gap/2
		}
	}
	area.H -= gap
	return area
}

// hintRow puts a row at the bottom of area, and returns the space left above.
func (f *frame) hintRow(area Rect, hints ...choice) Rect {
	f.choiceRow(Rect{area.X, area.bottom() - chip, area.W, chip}, hints)
	area.H -= chip + gap
	return area
}

func (f *frame) choiceRow(line Rect, choices []choice) {
	const side, longestName = 8.0, 160.0
	name := small.in(white)
	width := func(c choice, limit float64) float64 {
		return f.width(keycap, f.keys.spell(c.key)) + gap + min(f.width(name, c.name), limit) + 2*side
	}
	var total, limit float64
	for limit = longestName; ; limit -= side {
		total = 0
		for _, c := range choices {
			total += width(c, limit)
		}
		if total <= line.W || limit <= 2*side {
			break
		}
	}
	x, y := line.center().X-total/2, line.center().Y
	f.card(Rect{x, line.Y, total, line.H}, glass)
	for _, c := range choices {
		r, keyLook, nameLook := Rect{x, line.Y, width(c, limit), line.H}, keycap, name
		if c.active {
			f.fill(r, accent)
			keyLook, nameLook = keycap.in(ink), name.in(ink)
		}
		if f.clicked(r) && c.command.Do != "" {
			f.send(c.command)
		}
		f.left(f.left(x+side, y, keyLook, f.keys.spell(c.key))+gap, y, nameLook, f.shorten(name, c.name, limit))
		x = r.right()
	}
}
