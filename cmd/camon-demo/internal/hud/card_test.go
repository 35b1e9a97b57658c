package hud

import (
	"slices"
	"strings"
	"testing"

	"camon/apf"
	"camon/cmd/camon-demo/internal/game"
)

func TestTheStatusCardKeepsOffTheSubjectsWithoutFlickering(t *testing.T) {
	o := &Overlay{Show: Views{Status: true}}
	s := &State{Game: game.Status{Mode: game.ModeAPF, Profile: "pair"}, Readings: make([]apf.Reading, 8)}
	left, right := apf.Rect{Left: 0.1, Top: 0.3, Right: 0.3, Bottom: 1}, apf.Rect{Left: 0.7, Top: 0.3, Right: 0.9, Bottom: 1}
	for _, c := range []struct {
		time           float64
		subjects       []apf.Rect
		onLeft, inFull bool
	}{
		{0, nil, true, true}, {0.1, []apf.Rect{left}, false, true}, {0.2, []apf.Rect{left, right}, true, false},
		{1, nil, true, false}, {3, nil, true, true},
	} {
		s.Game.Time, s.Guides = c.time, nil
		for _, subject := range c.subjects {
			s.Guides = append(s.Guides, apf.Guide{InFront: true, Present: subject})
		}
		p, _ := draw(o, s, Pointer{})
		if onLeft, inFull := p.find(t, "pair").X < screenSize.X/2, strings.Contains(p.String(), "wanted"); onLeft != c.onLeft || inFull != c.inFull {
			t.Errorf("at %v s it is on the left: %v, and in full: %v", c.time, onLeft, inFull)
		}
	}
}

func TestTheStatusCardCoversNobodyInTheGroupShotsOfTheDemo(t *testing.T) {
	for _, name := range []string{"two-shot", "over-the-shoulder", "all-seven"} {
		g, err := game.New(game.Options{Camera: name})
		if err != nil {
			t.Fatal(err)
		}
		defer g.Close()
		o, covered := &Overlay{Show: Views{Status: true}}, 0
		for range 12 * game.Rate {
			g.Step(game.Input{})
			s := &State{Game: g.Status(), Readings: g.Controller().Readings(), Guides: g.Controller().Guides()}
			p, _ := draw(o, s, Pointer{})
			card := p.panels[slices.IndexFunc(p.panels, func(r Rect) bool { return r.W == statusWidth })]
			for _, guide := range s.Guides {
				if box, shown := place(guide.Present, Rect{W: screenSize.X, H: screenSize.Y}); shown && guide.InFront && box.overlaps(card) {
					covered++
				}
			}
		}
		if covered > 0 {
			t.Errorf("%s: it covered a subject %d times", name, covered)
		}
	}
}
