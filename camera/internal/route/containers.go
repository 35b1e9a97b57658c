package route

import "math"

// The search's two containers. Those of the standard library allocate as they
// are used, and a tick must not.

// edge packs a priority, a node and a step, so that edges order as numbers.
type edge uint64

func newEdge(priority float32, parent, step int) edge {
	return edge(math.Float32bits(priority))<<32 | edge(parent)<<3 | edge(step)
}

func (e edge) parent() int32 { return int32(uint32(e) >> 3) }
func (e edge) step() int     { return int(e & 7) }

// queue is a binary heap with the least edge first.
type queue []edge

func (q *queue) push(e edge) {
	heap := append(*q, e)
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2] > e; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *q = e, heap
}

func (q *queue) pop() edge {
	heap := *q
	least, last := heap[0], heap[len(heap)-1]
	*q = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(*q); i, child = child, 2*child+1 {
		if heap[child+1] < heap[child] {
			child++
		}
		if last <= heap[child] {
			break
		}
		heap[i] = heap[child]
	}
	heap[i] = last
	return least
}

// cellSet is a hash set of 48-bit cells. The other 16 bits of a slot date it,
// so that emptying the set takes no time.
type cellSet struct {
	slots [1 << cellsBits]uint64
	era   uint64
}

const eraShift = 48

func (c *cellSet) clear() {
	if c.era += 1 << eraShift; c.era == 0 {
		clear(c.slots[:])
		c.era = 1 << eraShift
	}
}

func (c *cellSet) has(cell uint64) bool { return *c.slot(cell) == c.era|cell }
func (c *cellSet) add(cell uint64)      { *c.slot(cell) = c.era | cell }

// slot returns the slot that holds a cell, or the free one where it belongs.
func (c *cellSet) slot(cell uint64) *uint64 {
	const golden = 0x9E3779B97F4A7C15 // 2⁶⁴ ÷ φ spreads neighbouring cells evenly
	for i := cell * golden >> (64 - cellsBits); ; i = (i + 1) % (1 << cellsBits) {
		if slot := &c.slots[i]; *slot == c.era|cell || *slot>>eraShift != c.era>>eraShift {
			return slot
		}
	}
}
