package filming

// axis is one dimension of the lattice. A view may move one step along each in
// a slice, and the costs add, so the best move is found one axis at a time.
type axis struct {
	stride, count int
	wraps         bool
	cost          float32
	shift         uint // of its two bits in a recorded move
}

// Where a view came from, along one axis.
const (
	fromBelow = 1 + iota
	fromAbove
	moveMask
)

func (l *lattice) axes() []axis {
	const least = 1e-3 // with movement free, a view still stays put rather than wander among equals
	weight := float32(max(l.brief.Movement, least))
	axes := []axis{
		{stride: 1, count: l.ranges, cost: weight * dollyCost},
		{stride: l.ranges, count: bearings, wraps: true, cost: weight, shift: 2},
	}
	if len(l.pitches) > 1 {
		axes = append(axes, axis{stride: l.ranges * bearings, count: len(l.pitches), cost: weight * craneCost, shift: 4})
	}
	return axes
}

// relax gives each view the least total among itself and its two neighbours, and records which.
func (a axis) relax(next, totals []float32, moves []uint8) {
	copy(next, totals)
	offer := func(to, from, length int, move uint8) {
		into, record := next[to:to+length], moves[to:to+length]
		for i, total := range totals[from : from+length] {
			if total += a.cost; total < into[i] {
				into[i], record[i] = total, record[i]&^(moveMask<<a.shift)|move<<a.shift
			}
		}
	}
	span := a.stride * (a.count - 1)
	for block := 0; block < len(totals); block += a.stride * a.count {
		offer(block+a.stride, block, span, fromBelow)
		offer(block, block+a.stride, span, fromAbove)
		if a.wraps {
			offer(block, block+span, a.stride, fromBelow)
			offer(block+span, block, a.stride, fromAbove)
		}
	}
}

// origin returns the state that a recorded move came from.
func (a axis) origin(state int, move uint8) int {
	index := state / a.stride % a.count
	switch move >> a.shift & moveMask {
	case fromBelow:
		return state + ((index+a.count-1)%a.count-index)*a.stride
	case fromAbove:
		return state + ((index+1)%a.count-index)*a.stride
	}
	return state
}
