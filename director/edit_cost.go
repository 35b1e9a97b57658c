package director

import (
	"math"
	"math/rand/v2"

	"camon/camera"
)

// What it costs, for each second, not to show what matters. The unit is the potential's.
const (
	faceCost      = 8.0  // the speaker's face
	firstWordCost = 20.0 // likewise, as a line begins
	fightCost     = 12.0 // both people of a fight or a chase, or one who falls
	moveCost      = 3.0  // someone on the move, in a silence
	masterCost    = 8.0  // where everyone is, when that is called for
	reactionGain  = 1.0  // of the listener, when that is called for
	misfitCost    = 1.5  // of a shot whose conditions do not hold
	varietyCost   = 0.25 // the most by which one shot is liked less than another, from line to line
)

// What a cut costs.
const (
	idleCutCost   = 0.4  // with nothing in the story to call for it
	brokenCutCost = 60.0 // against the rules of continuity
)

// judge finds the cost of a frame, whose setup has been weighed.
func (e *editor) judge(d *Director, s *setup, slice int, f *frame, pose camera.Pose) {
	b, v := &e.beats[slice], view{d, pose, e.figures[slice], e.sizes}
	f.cost, f.blind = ownCost(s)+varietyCost*e.whim(s, b), !s.Fit
	if !e.applies(f.angle, slice) {
		f.cost += misfitCost + max(s.Priority, 0)
	}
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
		f.cost += weight * (1 - shown)
	}
	if b.master {
		f.cost += masterCost * (1 - v.everyone(e.company(slice)))
	}
	switch next := e.at(slice + 1).speaker; {
	case next != nobody && next != b.speaker: // the line begins somewhere within this slice
		f.cost += firstWordCost * (1 - v.face(next))
	case b.speaker == nobody:
	case b.master: // which is too far to read a face, but need not hide it
		f.cost += faceCost * max(distant-v.face(b.speaker), 0) / distant
	case b.reaction && s.Covers == Reaction:
		f.cost -= reactionGain
	default:
		// Just before the next line, its speaker's face will do nearly as well.
		const nearly = 0.9
		weight, shown := faceCost, v.face(b.speaker)
		if next := e.at(slice + cueLead).speaker; next != nobody && next != b.speaker {
			shown = max(shown, nearly*v.face(next))
		} else if b.line < firstWords {
			weight = firstWordCost
		}
		f.cost += weight * (1 - shown)
	}
}

// ownCost returns a weighed setup's cost. A high potential is flattened, since a shot that is
// badly framed and shows what matters is better than one that is well framed and does not.
func ownCost(s *setup) float64 {
	const knee, worst = 2.0, 1e3
	potential := min(s.Cost+s.Priority, worst)
	if potential > knee {
		potential = knee * (1 + math.Log(potential/knee))
	}
	if !s.Fit {
		return potential - min(s.Priority, knee)
	}
	return potential - s.Priority
}

// firstWords is the seconds for which a line is new.
const firstWords = 0.5

// whim returns how little a candidate is liked, from 0 to 1. It changes with each line and at the pace, so that the same few shots do not always win.
func (e *editor) whim(s *setup, b *beat) float64 {
	key := uint64(b.turn)<<16 + uint64(min(b.line/e.rules.settings.Pace, math.MaxUint16))
	for _, letter := range s.Name {
		key = 31*key + uint64(letter)
	}
	var random rand.PCG
	random.Seed(e.rules.settings.Seed, key)
	return float64(random.Uint64()) / (1 << 64)
}

func (e *editor) frame(slice, camera int) *frame {
	if frames := e.footage[slice]; camera < len(frames) {
		return frames[camera]
	}
	return nil
}

// puzzle puts the edit into numbers.
func (e *editor) puzzle() *puzzle {
	const paceWeight, longest = 0.4, 60.0 // of the law of lengths; the seconds past which its cost is a straight line
	pace, shortest := e.rules.settings.Pace, e.shortest()
	lengthCost := func(length int) float64 {
		deviations := math.Log(float64(length)*sliceTime/max(pace, float64(shortest)*sliceTime)) / lengthSpread
		return paceWeight * deviations * deviations / 2
	}
	p := &puzzle{slices: e.slices, shots: e.cameras, unfinished: brokenCutCost, cut: e.cutCost, open: e.openingCost}
	for length := range max(inSlices(min(2*pace, longest)), 2*shortest) + 1 {
		if p.lengths = append(p.lengths, lengthCost(length)); length < shortest {
			p.lengths[length] = math.Inf(1)
		}
	}
	p.overrun = max(2*(lengthCost(len(p.lengths))-lengthCost(len(p.lengths)-1)), 0)
	p.show = func(slice, camera int) float64 {
		if f := e.frame(slice, camera); f != nil {
			return f.cost * sliceTime
		}
		return math.Inf(1)
	}
	return p
}

func (e *editor) openingCost(camera int) float64 {
	if f := e.frame(0, camera); f != nil {
		return -widthGain * math.Log(max(breadth(f.pose, f.pose.Look), math.SmallestNonzeroFloat64))
	}
	return math.Inf(1)
}

// splice is a cut from one camera to another, as a slice begins.
type splice struct{ slice, from, to int }

func (e *editor) cutCost(slice, from, to int) (cost float64) {
	if from == to {
		return math.Inf(1)
	}
	if e.motive(slice) == NoCut {
		cost = idleCutCost
	}
	kept, rehearsed := e.rehearsed[splice{slice, from, to}]
	if !rehearsed {
		kept, cost = e.keepsRules(slice, from, to), cost+e.doubt
	}
	if !kept {
		cost += brokenCutCost
	}
	return cost
}

// keepsRules judges a cut by the live director's rules. One that comes within a second before a line keeps that pair's line too.
func (e *editor) keepsRules(slice, from, to int) bool {
	const anticipation = 1.1 // s
	d, before, after := e.rules, e.footage[slice-1][from], e.footage[slice][to]
	pairIn := func(slices int) actors {
		pair := e.calls[min(slice+slices, e.slices-1)].pair
		return e.actorsAt(slice, pair[0], pair[1])
	}
	d.mem.Pair, d.mem.Actors = pairIn(cueLead), e.actorsAt(slice, e.person(Hero), e.person(Target))
	coming := pairIn(inSlices(anticipation))
	// A master shot is of no one pair, so it may stand on a line, where planning its path could take it to either side.
	astride := func(f *frame, pose camera.Pose) bool {
		const margin = 0.5 // m, for a person
		return d.setups[f.setup].Covers == Group && coming.Paired && coming.pairLine().sideOf(pose.Eye, margin*coming.size()) == 0
	}
	if astride(before, *before.closing) || astride(after, after.pose) {
		return false
	}
	return d.continuous(d.setups[after.setup], *before.closing, after.pose) && !coming.crossesLine(*before.closing, after.pose)
}

// reason returns why the edit cuts from a camera as a slice begins.
func (e *editor) reason(slice, from, to int) Reason {
	const soon = 0.7 // s
	if why := e.motive(slice); why != NoCut {
		return why
	}
	left, taken := e.footage[slice-1][from], e.footage[slice][to]
	later := min(slice+inSlices(soon), e.slices-1)
	for _, bar := range [...]Reason{e.calls[later].bars[left.setup], e.calls[max(slice-inSlices(soon), 0)].bars[taken.setup]} {
		if bar == Zone || bar == Speed || bar == OnAction {
			return bar
		}
	}
	for _, why := range [...]Reason{Sight, Framing} {
		for at := slice; at <= later; at++ {
			if f := e.frame(at, from); f != nil && (f.blind || why == Framing && f.cost > taken.cost+rescueGain) {
				return why
			}
		}
	}
	return Stale
}

// list writes an edit down.
func (e *editor) list(spans []span) CutList {
	const standby = 4 // slices
	var list CutList
	for i, s := range spans {
		first, why := s.start, Opening
		if i > 0 {
			why = e.reason(s.start, spans[i-1].shot, s.shot)
			for first > max(s.start-standby, spans[i-1].start+1) && e.frame(first-1, s.shot) != nil {
				first--
			}
		}
		f := e.footage[first][s.shot]
		next := entry{angle: *f.angle, name: e.rules.setups[f.setup].Name, time: float64(s.start) * sliceTime, reason: why, from: float64(first) * sliceTime, standby: f.pose}
		for slice := first; slice <= s.start; slice++ {
			next.actors = append(next.actors, e.actorsOf(f.angle, slice))
		}
		list.entries = append(list.entries, next)
	}
	for slice := range e.beats {
		var acting pair
		if b := &e.beats[slice]; b.grips() {
			acting = e.acting(b)
		}
		if slice == 0 || acting != list.acts[len(list.acts)-1].pair {
			list.acts = append(list.acts, act{float64(slice) * sliceTime, acting})
		}
	}
	return list
}
