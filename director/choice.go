package director

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"camon/internal/calc"
)

// Costs, in the unit of the potential.
const (
	wearCost    = 0.5  // of the shot that has just been left
	answerGain  = 0.3  // of answering a shot with its like, of someone else
	cueGain     = 1.0  // of answering a cue with a shot that waits for it
	rescueGain  = 2.5  // that a cut must gain, if it has no other motive
	widenedCost = 0.25 // of a wider lens than a shot's own
	spareCost   = 0.7  // of a spare shot
	widthGain   = 1.5  // of an opening shot, for each e-fold of the picture's breadth
	cueLoss     = 2.0  // that a cut on a cue may lose

	// A cut from a stale shot may lose more with each second, but never what a high priority gives.
	staleLoss, staleLossRate, mostStaleLoss = 0.5, 1.0, 5.0
)

// choose returns the setup to cut to and why, going by how each last stood, or nil.
func (d *Director) choose() (best *setup, why Reason) {
	least := math.Inf(1)
	for _, s := range d.setups {
		if s == d.live() || !s.Fit || s.Bar != NoCut || d.needless(s) {
			continue
		}
		if cost, reason := s.Cost+d.cutCost(s), d.motive(s); reason != NoCut && cost < least {
			best, why, least = s, reason, cost
		}
	}
	return best, why
}

// needless reports whether a setup has a wider lens, though its candidate's own does as well.
func (d *Director) needless(s *setup) bool {
	return s.widened && slices.ContainsFunc(d.setups, func(own *setup) bool {
		return own.Candidate == s.Candidate && !own.widened && own.Bar == NoCut && (own.Fit || own == d.live()) && own.Cost <= s.Cost
	})
}

// cutCost keeps the film from bouncing between the same shots.
func (d *Director) cutCost(s *setup) float64 {
	cost := wearCost * s.Wear
	if d.waits(s) {
		cost += mostStaleLoss
	}
	if s.Summons == Cue && s.When.Cue != "" {
		cost -= cueGain
	}
	if live := d.live(); s.Name == live.Name && (s.Candidate != live.Candidate || s.cast.Focus != live.cast.Focus) {
		cost -= answerGain
	}
	return cost
}

// motive returns the reason that there is to cut to a setup, if any.
func (d *Director) motive(s *setup) Reason {
	live := d.live()
	loss, overdue := s.Cost-live.Cost, d.age()-d.mem.Length
	if live.Covers == Talk && live.When.Cue != "" && d.focus != "" {
		// Most lines are over by then, and a cut just before the next cue would make the answer to that late.
		overdue = min(overdue, d.mem.Time-d.mem.Spoke-d.settings.Pace)
	}
	switch {
	case live.Bar != NoCut:
		return live.Bar
	case d.waits(s) && live.Blind-s.Blind < rescueGain:
		return NoCut
	case s.Summons == Cue && s.Priority >= live.Priority && loss < cueLoss, s.Summons != NoCut && s.Priority > live.Priority && loss < 0:
		return s.Summons
	case loss < -rescueGain && live.Blind-s.Blind >= -loss/2:
		return Sight
	case loss < -rescueGain:
		return Framing
	case overdue >= 0 && loss < min(staleLoss+staleLossRate*overdue, mostStaleLoss):
		return cmp.Or(s.Summons, Stale)
	}
	return NoCut
}

// opener returns the widest of the good shots, or nil if there is nobody to film.
func (d *Director) opener() (best *setup) {
	const barCost = 1e3 // of a shot that does not apply, which is still better than none
	least := math.Inf(1)
	for _, s := range d.setups {
		d.scout(s)
		cost := -widthGain * math.Log(s.Breadth)
		if s.Bar != NoCut {
			cost += barCost
		} else if d.waits(s) {
			cost += barCost / 2
		}
		if cost += s.Cost; cost < least {
			best, least = s, cost
		}
	}
	return best
}

// lengthSpread is the deviation of the logarithm of the shots' lengths.
const lengthSpread = 0.35

// drawLength returns the seconds after which a new shot is stale. They follow a log-normal law.
func (d *Director) drawLength() float64 {
	const tails = 0.02 // the share of the law that is left out
	var random rand.PCG
	random.Seed(d.settings.Seed, uint64(d.mem.Shots))
	even := float64(random.Uint64())/(1<<63) - 1
	return d.settings.Pace * calc.Exp(lengthSpread*math.Sqrt2*math.Erfinv(even*(1-tails)))
}
