package route

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"camon/geom"
)

func scatter(r *rand.Rand, stops int) table {
	t, places := newTable(stops+1), make([]geom.Vec, stops+1)
	for i := range places {
		places[i] = geom.V(r.Float64(), 0, r.Float64())
		for j := range i {
			t.offer(i, j, math.Round(1e4*places[i].Dist(places[j])))
		}
	}
	return t
}

func lengthOf(t *testing.T, costs table, order []int) float64 {
	t.Helper()
	walk := append([]int{0}, order...)
	if sorted := slices.Compact(slices.Sorted(slices.Values(walk))); len(sorted) != len(costs) || len(walk) != len(costs) {
		t.Fatalf("%v is not an order of %d stops", order, len(costs)-1)
	}
	return costs.length(walk)
}

// shortest tries every order of a walk's places from an index on.
func shortest(costs table, walk []int, from int) float64 {
	least := costs.length(walk)
	for i := from; i < len(walk); i++ {
		walk[from], walk[i] = walk[i], walk[from]
		least = min(least, shortest(costs, walk, from+1))
		walk[from], walk[i] = walk[i], walk[from]
	}
	return least
}

func TestExactOrderAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for i := range 40 {
		costs := scatter(r, 1+i%7)
		if i%2 == 1 {
			costs.closeLoop()
		}
		if got, want := lengthOf(t, costs, bestOrder(costs)), shortest(costs, greedyWalk(costs, 1), 1); got != want {
			t.Errorf("length %g, want %g", got, want)
		}
	}
}

func TestGoodOrderIsNearlyTheBest(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 30 {
		costs := scatter(r, 14)
		if got, best := lengthOf(t, costs, goodOrder(costs)), lengthOf(t, costs, exactOrder(costs)); got > 1.03*best {
			t.Errorf("length %g, and the best is %g", got, best)
		}
	}
	costs := scatter(r, 200)
	if got, greedy := lengthOf(t, costs, goodOrder(costs)), costs.length(greedyWalk(costs, 1)); got > 0.88*greedy {
		t.Errorf("200 stops: length %g, and the greedy walk's is %g", got, greedy)
	}
}
