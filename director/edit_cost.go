package director

import (
	"math"
	"math/rand/v2"
	"slices"

	"camon/camera"
	"camon/internal/alias"
)

// What it costs, for each second, not to show what matters. The unit is the potential's.
const (
	faceCost      = 8.0  // the speaker's face
	firstWordCost = 20.0 // likewise, as a line begins
	fightCost     = 12.0 // both people of a fight or a chase, or one who falls
	moveCost      = 3.0  // someone on the move, in a silence
	masterCost    = 12.0 // where everyone is, when that is called for
	reactionGain  = 1.0  // of the listener, when that is called for
	misfitCost    = 1.5  // of a shot whose conditions do not hold
	varietyCost   = 0.6  // the most by which one shot is liked less than another, from line to line
)

// judge finds the cost of a frame, whose setup has been weighed. Its flaws stay as they were unless it is looked at afresh.
func (e *editor) judge(d *Director, s *setup, slice int, f *frame, pose camera.Pose, afresh bool) {
	v := e.view(d, slice, pose, asItIs)
	if afresh {
		f.flaws = v.flaws(e.members(s))
	}
	f.cost, f.blind = ownCost(s)+varietyCost*e.whim(s, &e.beats[slice])+f.flaws+e.missed(&v, s.Covers, slice), !s.Fit
	if !e.applies(f.angle, slice) {
		f.cost += misfitCost + max(s.Priority, 0)
	}
}

// members returns the people whom a setup's shot is of.
func (e *editor) members(s *setup) (people []int) {
	for _, name := range s.subjects {
		if other := slices.Index(alias.Others[:], name); other >= 0 {
			name = s.cast.company.Others[other]
		} else if name == Focus {
			name = s.cast.Focus
		}
		if person := e.person(s.cast.ofPair(name)); person != nobody && !slices.Contains(people, person) {
			people = append(people, person)
		}
	}
	return people
}

// missed returns the cost of what matters in a slice and a view does not show.
func (e *editor) missed(v *view, covers Coverage, slice int) (cost float64) {
	b := &e.beats[slice]
	if b.deed != nothing {
		weight, shown := fightCost, v.body(b.of)
		if b.at != b.of {
			shown = min(shown, v.body(b.at))
		}
		if b.deed < falling {
			if weight = moveCost; b.speaker != nobody {
				weight /= 4
			}
		}
		cost += weight * (1 - shown)
	}
	if b.master {
		cost += masterCost * (1 - v.everyone(e.company(slice)))
	}
	switch next := e.at(slice + 1).speaker; {
	case next != nobody && next != b.speaker: // the line begins somewhere within this slice
		cost += firstWordCost * (1 - v.face(next))
	case b.speaker == nobody:
	case b.master: // which is too far to read a face, but need not hide it
		cost += faceCost * max(distant-v.face(b.speaker), 0) / distant
	case b.reaction && covers == Reaction:
		cost -= reactionGain
	default:
		// Just before the next line, its speaker's face will do nearly as well.
		const nearly = 0.9
		weight, shown := faceCost, v.face(b.speaker)
		if next := e.at(slice + cueLead).speaker; next != nobody && next != b.speaker {
			shown = max(shown, nearly*v.face(next))
		} else if b.line < firstWords {
			weight = firstWordCost
		}
		cost += weight * (1 - shown)
	}
	return cost
}

// ownCost returns a weighed setup's cost.
func ownCost(s *setup) float64 {
	potential := flattened(s.Cost + s.Priority)
	if !s.Fit {
		return potential - min(s.Priority, knee)
	}
	return potential - s.Priority
}

// knee is the potential past which it is flattened.
const knee = 2.0

// flattened lessens a high potential, since a shot that is badly framed and
// shows what matters is better than one that is well framed and does not.
func flattened(potential float64) float64 {
	const worst = 1e3
	if potential = min(potential, worst); potential > knee {
		return knee * (1 + math.Log(potential/knee))
	}
	return potential
}

// firstWords is the seconds for which a line is new.
const firstWords = 0.5

// whim returns how little a candidate is liked, from 0 to 1. It changes with each line and at the pace, so that the same few shots do not always win.
func (e *editor) whim(s *setup, b *beat) float64 {
	key := uint64(b.turn)<<16 + uint64(min(b.line/e.pace(s.Covers), math.MaxUint16))
	for _, letter := range s.Name {
		key = 31*key + uint64(letter)
	}
	var random rand.PCG
	random.Seed(e.rules.settings.Seed, key)
	return float64(random.Uint64()) / (1 << 64)
}
