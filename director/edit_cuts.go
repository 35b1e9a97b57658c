package director

import (
	"math"
	"slices"

	"camon/camera"
)

// What a cut costs.
const (
	idleCutCost   = 0.8  // with nothing in the story to call for it
	brokenCutCost = 60.0 // against the rules of continuity
)

func (e *editor) frame(slice, camera int) *frame {
	if frames := e.footage[slice]; camera < len(frames) {
		return frames[camera]
	}
	return nil
}

// puzzle puts the edit into numbers.
func (e *editor) puzzle() *puzzle {
	p := &puzzle{slices: e.slices, shots: len(e.cameras), cut: e.cutCost, open: e.openingCost}
	laws := map[Coverage]*law{}
	for _, covers := range e.cameras {
		if laws[covers] == nil {
			laws[covers] = e.lawOf(e.pace(covers))
		}
		p.laws = append(p.laws, laws[covers])
	}
	p.show = func(slice, camera int) float64 {
		if f := e.frame(slice, camera); f != nil {
			return f.cost * sliceTime
		}
		return math.Inf(1)
	}
	return p
}

// pace returns the seconds that a shot usually lasts.
func (e *editor) pace(covers Coverage) float64 {
	const brisk = 0.6 // of the pace, in action
	pace := e.rules.settings.Pace
	if covers == Action {
		pace *= brisk
	}
	return max(pace, float64(e.shortest())*sliceTime)
}

// lawOf returns the costs of a shot's lengths at a pace.
func (e *editor) lawOf(pace float64) *law {
	const paceWeight, longest = 0.4, 60.0 // of the law of lengths; the seconds past which its cost is a straight line
	lengthCost := func(length int) float64 {
		deviations := math.Log(float64(length)*sliceTime/pace) / lengthSpread
		return paceWeight * deviations * deviations / 2
	}
	l := &law{unfinished: brokenCutCost}
	for length := range max(inSlices(min(2*pace, longest)), 2*e.shortest()) + 1 {
		if l.lengths = append(l.lengths, lengthCost(length)); length < e.shortest() {
			l.lengths[length] = math.Inf(1)
		}
	}
	l.overrun = max(2*(lengthCost(len(l.lengths))-lengthCost(len(l.lengths)-1)), 0)
	return l
}

func (e *editor) openingCost(camera int) float64 {
	const enough = 4.0 // m, for a person: the height of a picture that shows where people stand
	f := e.frame(0, camera)
	if f == nil {
		return math.Inf(1)
	}
	height := breadth(f.pose, f.pose.Look)
	if e.cameras[camera] != Leads {
		height = min(height, enough*e.sizes[0])
	}
	return -widthGain * math.Log(max(height, math.SmallestNonzeroFloat64))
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
		kept, cost = e.keepsRules(slice, from, to, false), cost+e.doubt
	}
	if !kept {
		cost += brokenCutCost
	}
	return cost
}

// keepsRules judges a cut by the live director's rules. One that comes within a second before a line keeps that pair's line too.
func (e *editor) keepsRules(slice, from, to int, rehearsed bool) bool {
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
		return d.setups[f.setup].Covers == Group && !f.tripod.Stands() && coming.Paired && coming.pairLine().sideOf(pose.Eye, margin*coming.size()) == 0
	}
	if astride(before, *before.closing) || astride(after, after.pose) {
		return false
	}
	// A camera that travels will not be just where its scout was.
	margin := 1.0
	if travels := !before.tripod.Stands() || !after.tripod.Stands(); travels && !rehearsed {
		margin = 1.4
	}
	if d.mem.Actors.jumps(*before.closing, after.pose, margin) || d.mem.Pair.jumps(*before.closing, after.pose, margin) {
		return false
	}
	if pair := e.calls[min(slice+cueLead, e.slices-1)].pair; d.setups[before.setup].Covers == Action && !e.films(before.angle, pair) {
		return true // after a cutaway, either side of the line will do
	}
	return d.continuous(d.setups[after.setup], *before.closing, after.pose) && !coming.crossesLine(*before.closing, after.pose)
}

// films reports whether an angle's pair has either of two people.
func (e *editor) films(a *angle, people [2]int) bool {
	return slices.Contains(people[:], e.person(a.of.Pair[0])) || slices.Contains(people[:], e.person(a.of.Pair[1]))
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
