package route

import (
	"math/rand/v2"
	"slices"
	"testing"

	"camon/camera/internal/probe"
)

func TestQueueAgainstASortedSlice(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var heap queue
	var sorted []edge
	for i := range 5000 {
		if len(sorted) == 0 || random.IntN(5) < 3 {
			e := newEdge(100*random.Float32(), i, i%len(probe.Axes))
			if int(e.parent()) != i || e.step() != i%len(probe.Axes) {
				t.Fatalf("edge %d unpacks as %d, %d", i, e.parent(), e.step())
			}
			heap.push(e)
			at, _ := slices.BinarySearch(sorted, e)
			sorted = slices.Insert(sorted, at, e)
			continue
		}
		if got := heap.pop(); got != sorted[0] {
			t.Fatalf("step %d pops %x, want %x", i, got, sorted[0])
		}
		sorted = sorted[1:]
	}
}

func TestCellSetAgainstAMapAsItsErasWrapRound(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	set := cellSet{era: 0xFFFD << eraShift}
	for range 5 {
		set.clear()
		added := map[uint64]bool{}
		for range searchNodes {
			cell := random.Uint64N(30) | random.Uint64N(30)<<16 | random.Uint64N(30)<<32
			if set.has(cell) != added[cell] {
				t.Fatalf("in era %x, has(%x) is %v", set.era, cell, !added[cell])
			}
			set.add(cell)
			added[cell] = true
		}
	}
}
