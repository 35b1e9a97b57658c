package anatomy

import (
	"math"

	"camon/geom"
	"camon/scene/internal/spatial"
)

// Lengths of time, in seconds.
const (
	// calmReach is how far before and after a moment its posture is averaged:
	// a little over one step of a walk, so that no bob is left.
	calmReach    = 0.6
	longestCycle = 2.0 // a clip that closes and is no longer is one movement, such as a stride
	longestLoop  = 6.0 // and up to this it is taken to be played round and round
)

// span filters the postures of a clip over time.
type span struct {
	postures    []posture
	reach       int // steps
	cycle, loop bool
}

func newSpan(postures []posture, duration float64, closes bool) span {
	steps := float64(len(postures) - 1)
	reach := int(min(math.Ceil(calmReach*steps/duration), steps))
	return span{postures, reach, closes && duration <= longestCycle, closes && duration <= longestLoop}
}

func (s span) signal(k int) []geom.Vec {
	values := make([]geom.Vec, len(s.postures))
	for i := range values {
		values[i] = s.postures[i][k]
	}
	return values
}

func (s span) fill(k int, value geom.Vec) {
	for i := range s.postures {
		s.postures[i][k] = value
	}
}

func (s span) extremes(k int) geom.Bounds {
	bounds := geom.EmptyBounds()
	for i := range s.postures {
		bounds = bounds.With(s.postures[i][k])
	}
	return bounds
}

func (s span) spread(k int) float64 { return spatial.Longest(s.extremes(k).Size()) }

// calm takes the shake out of a signal, and leaves steady motion as it is. What
// then varies by less than a tolerance is made constant, which it reports.
func (s span) calm(k int, tolerance float64) (constant bool) {
	values, last := s.signal(k), len(s.postures)-1
	drift, mean := values[last].Sub(values[0]), geom.Vec{}
	for i, v := range values[:last] {
		mean = mean.AddScaled(v.AddScaled(drift, -float64(i)/float64(last)), 1/float64(last))
	}
	for i := range values {
		if s.cycle {
			s.postures[i][k] = mean.AddScaled(drift, float64(i)/float64(last))
		} else {
			s.postures[i][k] = s.average(values, i)
		}
	}
	if constant = s.spread(k) <= tolerance; constant {
		s.fill(k, s.extremes(k).Center())
	}
	return constant
}

// average weighs the values near one. Past the ends they go on as they were
// going, so the first and the last stay as they are.
func (s span) average(values []geom.Vec, middle int) (sum geom.Vec) {
	last := len(values) - 1
	for i := middle - s.reach + 1; i < middle+s.reach; i++ {
		end := min(max(i, 0), last)
		value := values[end].Mul(2).Sub(values[2*end-i])
		sum = sum.AddScaled(value, float64(s.reach-max(i-middle, middle-i))/float64(s.reach*s.reach))
	}
	return sum
}

// envelop turns the bounds of each moment into bounds that hold the moments
// round it too, and that change smoothly. A face that would move by less than a
// tolerance stays still.
func (s span) envelop(tolerance float64) {
	if s.loop {
		tolerance *= 2 // it will be seen over and over
	}
	for k := boundsAt; k < signals; k++ {
		outer, all := geom.Vec.Min, s.extremes(k)
		if (k-boundsAt)%2 == 1 {
			outer = geom.Vec.Max
		}
		if s.cycle {
			s.fill(k, outer(all.Min, all.Max))
			continue
		}
		s.slide(k, s.reach, func(so, next geom.Vec, _ int) geom.Vec { return outer(so, next) })
		s.slide(k, s.reach/2, func(so, next geom.Vec, count int) geom.Vec { return so.Lerp(next, 1/float64(count)) })
		all = s.extremes(k)
		for i := range s.postures {
			at, still, size := &s.postures[i][k], outer(all.Min, all.Max), all.Size()
			for _, axis := range [...]geom.Vec{{X: 1}, {Y: 1}, {Z: 1}} {
				if size.Dot(axis) <= tolerance {
					*at = spatial.Flatten(*at, axis).Add(still.Times(axis))
				}
			}
		}
	}
}

// slide folds the values within reach of each one into it. Unless the clip
// loops, the reach shrinks towards the end, since the last pose will be held.
func (s span) slide(k, reach int, fold func(soFar, next geom.Vec, count int) geom.Vec) {
	values, last := s.signal(k), len(s.postures)-1
	for middle := range values {
		within := reach
		if !s.loop {
			within = min(reach, (last-middle)*reach/s.reach)
		}
		result, count := values[middle], 0
		for i := middle - within; i <= middle+within; i++ {
			at := max(i, 0)
			if s.loop {
				at = (i + last) % last
			}
			count++
			result = fold(result, values[at], count)
		}
		s.postures[middle][k] = result
	}
}
