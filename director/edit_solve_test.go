package director

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomPuzzle(random *rand.Rand, slices, shots int) *puzzle {
	table := func(count int, forbidden float64) []float64 {
		costs := make([]float64, count)
		for i := range costs {
			if costs[i] = random.Float64(); random.Float64() < forbidden {
				costs[i] = math.Inf(1)
			}
		}
		return costs
	}
	shown, opened, cuts := table(slices*shots, 0.1), table(shots, 0.1), table(slices*shots*shots, 0.3)
	p := &puzzle{
		slices: slices, shots: shots,
		show: func(slice, shot int) float64 { return shown[slice*shots+shot] },
		open: func(shot int) float64 { return opened[shot] },
		cut:  func(slice, from, to int) float64 { return cuts[(slice*shots+from)*shots+to] },
	}
	for range shots {
		l := &law{lengths: table(3+random.IntN(3), 0), overrun: random.Float64() / 2, unfinished: random.Float64()}
		for n := range 1 + random.IntN(2) {
			l.lengths[n] = math.Inf(1)
		}
		p.laws = append(p.laws, l)
	}
	return p
}

// cheapest tries every edit that begins with some spans.
func (p *puzzle) cheapest(spans []span) float64 {
	least, first, last := math.Inf(1), 0, 0
	if len(spans) > 0 {
		least, first, last = p.price(spans), spans[len(spans)-1].start+1, p.slices-1
	}
	for start := first; start <= last; start++ {
		for shot := range p.shots {
			least = min(least, p.cheapest(append(spans, span{shot, start})))
		}
	}
	return least
}

func TestTheEditIsTheCheapestOfAll(t *testing.T) {
	random, solved := rand.New(rand.NewPCG(1, 2)), 0
	for n := range 300 {
		p := randomPuzzle(random, 1+n%8, 1+n%3)
		spans, cost, err := p.solve(t.Context())
		if want := p.cheapest(nil); err != nil || cost != want && !(math.Abs(cost-want) < 1e-9) {
			t.Fatalf("puzzle %d costs %v, %v; trying every edit gives %v", n, cost, err, want)
		}
		if math.IsInf(cost, 1) {
			continue
		}
		if solved++; spans[0].start != 0 || math.Abs(p.price(spans)-cost) > 1e-9 {
			t.Fatalf("puzzle %d: %v costs %v, not %v", n, spans, p.price(spans), cost)
		}
	}
	if solved < 150 {
		t.Errorf("only %d puzzles had an answer", solved)
	}
}

func TestTheWorkOfAnEditIsLinearInItsLength(t *testing.T) {
	cutsJudged := func(slices int) (count int) {
		p := randomPuzzle(rand.New(rand.NewPCG(3, 4)), slices, 12)
		cut := p.cut
		p.cut = func(slice, from, to int) float64 { count++; return cut(slice, from, to) }
		if _, cost, err := p.solve(t.Context()); err != nil || math.IsInf(cost, 1) {
			t.Fatal(cost, err)
		}
		return count
	}
	if short, long := cutsJudged(200), cutsJudged(2000); long > 12*short {
		t.Errorf("it judges %d cuts, and %d for ten times the length", short, long)
	}
}
