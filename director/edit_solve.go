package director

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// puzzle is an edit as numbers alone. Time is in slices. An infinite cost forbids a thing.
type puzzle struct {
	slices, shots int

	show func(slice, shot int) float64 // of having a shot on air for a slice
	open func(shot int) float64        // of beginning the film with it

	// cut is the cost of going from one shot to another as a slice begins. It is never negative.
	cut func(slice, from, to int) float64

	laws []*law // by shot
}

// law is what the length of a shot costs.
type law struct {
	// lengths has the cost of a shot of each number of slices, from 0. Each slice past the last adds overrun.
	// The film's end may cut a shot short, which then costs as the cheapest that it could have grown into, plus unfinished.
	lengths             []float64
	overrun, unfinished float64
}

// span is a shot and the slice at which it opens. It lasts until the next.
type span struct{ shot, start int }

// step is the cheapest edit up to a slice that opens a shot there, or closes one.
type step struct {
	cost float64
	back int32 // the shot before one that opens, or the slice at which one that closes began
}

// solver is a dynamic programme over (shot, start, end). Its tables are indexed by slice and then by shot.
type solver struct {
	*puzzle
	opens, closes []step
	shown         []float64 // what show said
	long          []step    // for each shot, the cheapest close that has outrun the lengths
	order         []int
}

// solve returns the cheapest edit and its cost, which is infinite if there is none. Time and memory are linear in the slices.
func (p *puzzle) solve(ctx context.Context) ([]span, float64, error) {
	cells := (p.slices + 1) * p.shots
	s := solver{puzzle: p, opens: make([]step, cells), closes: make([]step, cells), shown: make([]float64, cells)}
	for shot := range p.shots {
		s.opens[shot].cost = p.open(shot)
		s.long, s.order = append(s.long, step{cost: math.Inf(1)}), append(s.order, shot)
	}
	for slice := 1; slice <= p.slices; slice++ {
		if err := ctx.Err(); err != nil {
			return nil, 0, err
		}
		for shot, law := range p.laws {
			lengths := law.lengths
			if slice == p.slices {
				lengths = law.lastLengths()
			}
			s.shown[(slice-1)*p.shots+shot] = p.show(slice-1, shot)
			s.closeAt(slice, shot, lengths)
		}
		if slice < p.slices {
			s.openAt(slice)
		}
	}
	spans, cost := s.trace()
	return spans, cost, nil
}

// lastLengths returns the costs of the lengths of the film's last shot.
func (l *law) lastLengths() []float64 {
	lengths := slices.Clone(l.lengths)
	for n := len(lengths) - 2; n > 0; n-- {
		lengths[n] = min(lengths[n], lengths[n+1])
	}
	for n, cost := range l.lengths {
		if math.IsInf(cost, 1) {
			lengths[n] += l.unfinished
		}
	}
	return lengths
}

// closeAt finds the best start for a shot that ends as a slice begins.
func (s *solver) closeAt(end, shot int, lengths []float64) {
	long, longest := &s.long[shot], len(lengths)-1
	long.cost += s.shown[(end-1)*s.shots+shot] + s.laws[shot].overrun
	best, sum := *long, 0.0
	for length := 1; length <= min(longest, end) && !math.IsInf(sum, 1); length++ {
		cell := (end-length)*s.shots + shot
		sum += s.shown[cell]
		this := step{s.opens[cell].cost + sum + lengths[length], int32(end - length)}
		if this.cost < best.cost {
			best = this
		}
		if length == longest && this.cost < long.cost {
			*long = this
		}
	}
	s.closes[end*s.shots+shot] = best
}

// openAt finds the best shot to cut from, for each that opens at a slice. It tries the cheapest first, so it judges few cuts.
func (s *solver) openAt(slice int) {
	closes := s.closes[slice*s.shots:][:s.shots]
	slices.SortFunc(s.order, func(a, b int) int { return cmp.Or(cmp.Compare(closes[a].cost, closes[b].cost), a-b) })
	for to := range s.shots {
		best := step{cost: math.Inf(1)}
		if !math.IsInf(s.show(slice, to), 1) {
			for _, from := range s.order {
				if closes[from].cost >= best.cost {
					break
				}
				if cost := closes[from].cost + s.cut(slice, from, to); cost < best.cost {
					best = step{cost, int32(from)}
				}
			}
		}
		s.opens[slice*s.shots+to] = best
	}
}

// trace walks back from the cheapest end.
func (s *solver) trace() (spans []span, cost float64) {
	last, shot := s.closes[s.slices*s.shots:], 0
	for i := range last {
		if last[i].cost < last[shot].cost {
			shot = i
		}
	}
	cost = last[shot].cost
	for end := s.slices; end > 0 && !math.IsInf(cost, 1); {
		end = int(s.closes[end*s.shots+shot].back)
		spans = append(spans, span{shot, end})
		shot = int(s.opens[end*s.shots+shot].back)
	}
	slices.Reverse(spans)
	return spans, cost
}

// price adds up an edit's costs one by one.
func (p *puzzle) price(spans []span) float64 {
	cost := p.open(spans[0].shot)
	for i, s := range spans {
		law := p.laws[s.shot]
		end, lengths := p.slices, law.lastLengths()
		if i+1 < len(spans) {
			end, lengths = spans[i+1].start, law.lengths
			cost += p.cut(end, s.shot, spans[i+1].shot)
		}
		for slice := s.start; slice < end; slice++ {
			cost += p.show(slice, s.shot)
		}
		listed := min(end-s.start, len(lengths)-1)
		cost += lengths[listed] + law.overrun*float64(end-s.start-listed)
	}
	return cost
}
