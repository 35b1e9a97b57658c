package world

import (
	"slices"

	"camon/cmd/camon-demo/internal/game/figure"
)

// remembered is how many steps the world keeps: twenty seconds of the game's.
const remembered = 20 * 60

// Past is how the world looked during one step.
type Past struct {
	Characters []Character // the hero and the robots
	Line       Line

	before, now float64 // s on the clock
	jumped      bool    // something got to its place at the start of the step without travelling
	figures     []figure.Figure
	props       []prop
}

// history is a ring of the latest steps.
type history struct {
	steps  []Past
	oldest int
	whole  bool // it forgets nothing
}

// RememberAll starts the history afresh, and lets it grow with no limit.
func (w *World) RememberAll() { w.history = history{whole: true} }

// remember adds the step that was just taken.
func (w *World) remember() {
	p := Past{
		Characters: w.Characters()[:1+len(w.guards)], Line: w.Line(), before: w.before, now: w.now, jumped: w.jumped,
		figures: append(make([]figure.Figure, 0, 1+len(w.guards)), *w.Hero.figure), props: slices.Clone(w.machinery.props),
	}
	for _, g := range w.guards {
		p.figures = append(p.figures, *g.figure)
	}
	if h := &w.history; h.whole || len(h.steps) < remembered {
		h.steps = append(h.steps, p)
	} else {
		h.steps[h.oldest], h.oldest = p, (h.oldest+1)%remembered
	}
	w.jumped = false
}

// History returns the latest steps in which time passed, the oldest first.
func (w *World) History() []Past {
	h := &w.history
	return slices.Concat(h.steps[h.oldest:], h.steps[:h.oldest])
}

// Relive takes the scene through a past step, so that a camera sees all move as it did.
// A step that does not follow the one shown last needs afresh. It changes nothing of
// play, which goes on after [World.Return].
func (w *World) Relive(p *Past, afresh bool) {
	if afresh || p.jumped {
		w.Recall(p, 0)
	}
	w.showPast(p, 1, p.now-p.before)
}

// Recall poses the scene a share of the way through a past step, for drawing.
func (w *World) Recall(p *Past, share float64) { w.showPast(p, share, 0) }

// Return brings the scene back to the present.
func (w *World) Return() {
	w.hideGuide(false)
	w.retake()
}

func (w *World) showPast(p *Past, share, dt float64) {
	w.hideGuide(true) // it comes and goes with its tours, so it is not remembered
	w.showClock(p.before, p.now, share)
	for i := range p.figures {
		p.figures[i].Show(share)
	}
	for i := range p.props {
		p.props[i].show(share)
	}
	w.Scene.Update(dt)
}

func (w *World) hideGuide(hidden bool) {
	if w.Leader.figure != nil {
		w.Scene.Actor(GuideName).SetHidden(hidden)
	}
}
