package plan

import (
	"math"
	"testing"

	"camon/geom"
	"camon/internal/calc"
	"camon/internal/seeded"
)

// strain is the sum that a curve minimises.
func strain(c *Curve, values []float64) (sum float64) {
	for i, x := range values {
		f := c.fences[i]
		sum += (x-c.wanted[i])*(x-c.wanted[i]) + f.firmness*(x-f.Clamp(x))*(x-f.Clamp(x))
		if i+1 < len(values) && (i > 0 || c.rests) {
			bend := values[max(i-1, 0)] - 2*x + values[i+1]
			sum += fourth(c.lag/calc.Tick) * bend * bend
		}
	}
	return sum
}

func TestNoNudgeLessensTheStrainOfADrawnCurve(t *testing.T) {
	for _, seed := range seeded.Seeds(30) {
		random := seeded.Rand(seed)
		wanted := make([]float64, 1+random.IntN(80))
		for i := range wanted {
			wanted[i] = 5 + random.NormFloat64()
		}
		c := NewCurve(wanted, 0.1, seed%2 == 0)
		for range 5 {
			c.Fence(random.IntN(len(wanted)), geom.Around(5+random.NormFloat64(), 0.2), 0.04)
		}
		c.Draw()
		least := strain(c, c.Values)
		for i := range wanted {
			for _, by := range []float64{-1e-3, 1e-3} {
				if c.Values[i] += by; strain(c, c.Values) < least {
					t.Fatalf("seed %d: moving value %d of %d by %v lessens the strain", seed, i, len(wanted), by)
				}
				c.Values[i] -= by
			}
		}
	}
}

func TestFencesGiveWayWhereACurveWouldLurch(t *testing.T) {
	const most = 20.0 // a second squared
	sharpest := func(draw func(*Curve)) (bend float64) {
		wanted := make([]float64, 120)
		for tick := 60; tick < len(wanted); tick++ {
			wanted[tick] = 1
		}
		c := NewCurve(wanted, 0.35, false)
		for tick, value := range wanted {
			c.Fence(tick, geom.Around(value, 0.05), 0.05)
		}
		draw(c)
		for tick := 2; tick < len(wanted); tick++ {
			bend = max(bend, math.Abs(c.Values[tick]-2*c.Values[tick-1]+c.Values[tick-2])/(calc.Tick*calc.Tick))
		}
		return bend
	}
	if firm, gentle := sharpest((*Curve).Draw), sharpest(func(c *Curve) { c.DrawGently(most) }); firm < 2*most || gentle > most {
		t.Errorf("its acceleration is %.1f between firm fences, and %.1f when they give way", firm, gentle)
	}
}

// moveCost is that of going from one state to another in a slice.
func moveCost(from, to int) float64 {
	apart := func(a axis) int {
		return max(from/a.stride%a.count-to/a.stride%a.count, to/a.stride%a.count-from/a.stride%a.count)
	}
	in, round, up := apart(axes[0]), min(apart(axes[3]), bearings-apart(axes[3])), apart(axes[2])
	if in > 2 || round > 2 || up > 1 {
		return math.Inf(1)
	}
	twice := func(first, count int) float32 {
		return [...]float32{0, axes[first].cost, axes[first].cost + axes[first+1].cost}[count]
	}
	return float64(twice(0, in) + float32(up)*axes[2].cost + twice(3, round))
}

func TestTheSearchFindsWhatBruteForceDoes(t *testing.T) {
	random, s := seeded.Rand(1), search{calm: 1}
	var film [3]costs
	var totals [states]float64
	for i := range film {
		before := totals
		for to := range states {
			film[i][to] = 5 * random.Float32()
			best := before[to]
			for from := range states {
				if before[from] < best {
					best = min(best, before[from]+moveCost(from, to))
				}
			}
			totals[to] = best + float64(film[i][to])
		}
		s.add(&film[i], new(costs))
	}
	path, sum := s.finish(s.cheapest()), 0.0
	for i, state := range path {
		sum += float64(film[i][state]) + moveCost(path[max(i-1, 0)], state)
	}
	for _, total := range totals {
		if total < sum-1e-4 {
			t.Fatalf("the path %v costs %v, and another %v", path, sum, total)
		}
	}
}

// crossesAPost reports whether a search gets past a post that is at some bearing in each slice, to the better views beyond.
func crossesAPost(s search, post []int) bool {
	for slice, at := range post {
		var l lattice
		for state := range states {
			if bearing := state / ranges % bearings; bearing == at {
				l.costs[state], l.walls[state] = 400, 400
			} else if bearing < at {
				l.costs[state] = 10
			}
		}
		if slice == 0 {
			l.startAt((at - 2) * ranges)
		}
		s.add(&l.costs, &l.walls)
	}
	return s.cheapest()/ranges%bearings > post[len(post)-1]
}

func TestASearchDoesNotHopOverAPost(t *testing.T) {
	still, passing := []int{24, 24, 24, 24, 24}, []int{24, 24, 23, 22, 21}
	if !crossesAPost(search{calm: 1, checkedFrom: len(axes)}, still) || !crossesAPost(search{calm: 1, checkedFrom: checkedFrom}, passing) {
		t.Fatal("the posts tempt no search")
	}
	if crossesAPost(search{calm: 1, checkedFrom: checkedFrom}, still) {
		t.Error("a quick turn hops over a post that stands still")
	}
	if crossesAPost(search{calm: 1, checkedFrom: carefullyFrom}, passing) {
		t.Error("a careful search changes places with a post that passes")
	}
}
