package place

import "camon/camera/internal/shot"

// station has no freedom: the eye goes to the wish's station, unless the user has it elsewhere.
type station struct{ Asks shot.Mount }

func (s *station) Mount() shot.Mount { return s.Asks }

func (s *station) Start(*Brief) {}

func (s *station) Goal(b *Brief) shot.Goal {
	w, h := &b.Wish, &b.Hand
	if h.Dolly.Firm() {
		return b.GoalAt(w.Pivot.AddScaled(b.View.Eye.Sub(w.Pivot).Unit(), w.Distances.Clamp(h.Orbit.Distance)))
	}
	goal := b.GoalAt(w.Station)
	if goal.Pull = (1 - h.Circle.Share()) * (1 - h.Dolly.Share()); s.Asks.Embodied {
		goal.Range = 0
	}
	return goal
}
