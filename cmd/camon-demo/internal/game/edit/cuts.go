// Package edit puts the world before the library's directors: it gives them their
// cues, lists their cuts, and has them edit the latest play into a film.
package edit

import (
	"cmp"
	"strings"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/cmd/internal/onair"
	"camon/director"
	"camon/scene"
)

// The directors that cover the hero on the move, and in a talk.
const (
	Auto     = "auto"
	Dialogue = "dialogue"
)

// Cut is the opening of a shot that a director chose.
type Cut struct {
	Time float64 // seconds
	Shot string  // its name, and after "of" whom it favours
	Why  string  // completes "cut to the close-up"
}

// Log lists the cuts of whichever director is filming.
type Log struct {
	Cuts []Cut

	by     *director.Director
	number int
}

// Note adds the cut that a driver has just made, if it is or plays a director.
func (l *Log) Note(driver camera.Driver, now float64, hero, target string) {
	d, directed := onair.Find[*director.Director](driver)
	if !directed {
		l.by = nil
		return
	}
	cut := d.LastCut()
	if cut.Number == 0 || d == l.by && cut.Number == l.number {
		return
	}
	shot := strings.NewReplacer(":", " of ", director.Hero, hero, director.Target, target).Replace(cut.Shot)
	l.Cuts, l.by, l.number = append(l.Cuts, Cut{now, shot, cut.Reason.String()}), d, cut.Number
}

// Cue gives the floor to whoever says a line: in the scene, and for a driver that is or plays a director.
func Cue(s *scene.Scene, driver camera.Driver, line world.Line) {
	s.Alias(director.Focus, cmp.Or(line.Speaker, director.Hero))
	if d, directed := onair.Find[*director.Director](driver); directed {
		d.Focus(line.Speaker)
	}
}
