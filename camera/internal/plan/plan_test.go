package plan

import (
	"math"
	"testing"

	"camon/camera/internal/probe"
	"camon/camera/internal/shot"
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

// moveCost is that of going from one state to another in a slice.
func moveCost(from, to int) float64 {
	apart := func(a axis) int {
		return max(from/a.stride%a.count-to/a.stride%a.count, to/a.stride%a.count-from/a.stride%a.count)
	}
	in, round, up := apart(axes[0]), min(apart(axes[2]), bearings-apart(axes[2])), apart(axes[3])
	if in > 2 || round > 1 || up > 1 {
		return math.Inf(1)
	}
	return float64([...]float32{0, axes[0].cost, axes[0].cost + axes[1].cost}[in] + float32(round)*axes[2].cost + float32(up)*axes[3].cost)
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
		s.add(&film[i])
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

func TestASecondSearchKeepsAwayFromWhereTheFirstClipped(t *testing.T) {
	level := &probe.Level{World: geom.NewBVH(nil), Memory: probe.Memory{Scale: probe.NewScale(1.8, 4, 0.15)}}
	person := geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0)
	s := &shot.Snapshot{Level: level, Subjects: []probe.Target{{Box: person, Whole: person, Present: true, Watched: true}}, Watched: 1, MindsSight: true}
	s.Lead = &s.Subjects[0]
	orbit := geom.Orbit{Yaw: math.Pi, Pitch: 0.2, Distance: 4}
	s.Wish = shot.Wish{Pivot: s.Lead.Box.Center, Orbit: orbit, Guess: orbit}
	searched := func(snags []Snag) *Path {
		p := &Path{Workers: 1, Calm: 1, Snags: snags}
		for range 60 {
			p.Add(s)
		}
		p.Close(false)
		return p
	}
	first := searched(nil)
	first.moments[30].clips = true
	snags, anew := first.Snagged()
	if way := searched(snags).Eye(30).Dist(first.Eye(30)); !anew || way < 0.7 {
		t.Errorf("with the snags %v it passes within %.2f m", snags, way)
	}
}
