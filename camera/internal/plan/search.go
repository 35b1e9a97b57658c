package plan

import "slices"

// The lattice is pitches × bearings × ranges.
const (
	pitches, bearings, ranges = 6, 48, 10
	rays                      = pitches * bearings
	states                    = rays * ranges
)

// costs has one for each view of the lattice.
type costs [states]float32

// axis is one dimension of the lattice. A view may move one step along each in
// a slice, and the costs add, so the best move is found one axis at a time.
type axis struct {
	stride, count int
	wraps         bool
	cost          float32 // of a step
	shift         uint    // of its two bits in a recorded move
}

// The range comes twice, since walls may need the eye in faster than it may turn. So does the
// bearing, to keep up with a lead who turns a corner, at a cost that only a much better view is worth.
var axes = [...]axis{
	{stride: 1, count: ranges, cost: 0.1},
	{stride: 1, count: ranges, cost: 0.6, shift: 2},
	{stride: ranges * bearings, count: pitches, cost: 0.5, shift: 4},
	{stride: ranges, count: bearings, wraps: true, cost: 0.25, shift: 6},
	{stride: ranges, count: bearings, wraps: true, cost: 4, shift: 8},
}

// A long move could hop over a post, so it must also be clear of walls on its way: before its
// second bearing, or in a careful search before each step across the line of sight.
const checkedFrom, carefullyFrom = 4, 2 // indices of axes

// Where a view came from, along one axis.
const (
	fromBelow = 1 + iota
	fromAbove
	moveMask
)

// relax lowers each view's next total, a copy of its present one, to that by way of either neighbour, and records which.
func (a axis) relax(next, totals *costs, moves *[states]uint16, calm float32) {
	offer := func(to, from, length int, move uint16) {
		into, record := next[to:to+length], moves[to:to+length]
		for i, total := range totals[from : from+length] {
			if total += calm * a.cost; total < into[i] {
				into[i], record[i] = total, record[i]&^(moveMask<<a.shift)|move<<a.shift
			}
		}
	}
	span := a.stride * (a.count - 1)
	for block := 0; block < states; block += a.stride * a.count {
		offer(block+a.stride, block, span, fromBelow)
		offer(block, block+a.stride, span, fromAbove)
		if a.wraps {
			offer(block, block+span, a.stride, fromBelow)
			offer(block+span, block, a.stride, fromAbove)
		}
	}
}

// origin returns the state that a recorded move came from.
func (a axis) origin(state int, move uint16) int {
	index := state / a.stride % a.count
	switch move >> a.shift & moveMask {
	case fromBelow:
		return state + ((index+a.count-1)%a.count-index)*a.stride
	case fromAbove:
		return state + ((index+1)%a.count-index)*a.stride
	}
	return state
}

// search finds the cheapest path through slices of costs, by dynamic programming.
type search struct {
	calm          float32 // a factor on the cost of every step
	checkedFrom   int     // the first axis whose step must start from a clear view
	totals, spare costs
	moves         [][states]uint16 // into each slice that is still open
	path          []int            // the states of the slices before those
}

// horizon is the slices that stay open. No choice depends on what comes a minute later, and this bounds the memory.
const horizon = 600

// add goes on by a slice. Its walls are the part of its costs that is for having no room.
func (s *search) add(slice, walls *costs) {
	s.moves = append(s.moves, [states]uint16{})
	if len(s.path)+len(s.moves) > 1 {
		for i, a := range axes {
			if i >= s.checkedFrom {
				for state, wall := range walls {
					s.totals[state] += wall
				}
			}
			s.spare = s.totals
			a.relax(&s.totals, &s.spare, &s.moves[len(s.moves)-1], s.calm)
		}
	}
	floor := s.totals[s.cheapest()] // keeps the totals small
	for i, cost := range slice {
		s.totals[i] += cost - floor
	}
	if len(s.moves) == 2*horizon {
		s.path = append(s.path, s.open(s.cheapest())[:horizon]...)
		s.moves = slices.Delete(s.moves, 0, horizon)
	}
}

func (s *search) cheapest() (best int) {
	for i, total := range &s.totals {
		if total < s.totals[best] {
			best = i
		}
	}
	return best
}

// open returns the path through the open slices that ends in a state.
func (s *search) open(state int) []int {
	path := make([]int, len(s.moves))
	for i := len(path) - 1; i >= 0; i-- {
		path[i] = state
		for _, a := range slices.Backward(axes[:]) {
			state = a.origin(state, s.moves[i][state])
		}
	}
	return path
}

// finish returns the state of every slice, on the path that ends in one.
func (s *search) finish(state int) []int { return append(s.path, s.open(state)...) }
