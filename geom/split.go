package geom

import "math"

const (
	// leafSize is the most facets in a leaf. Two is a wall's face; to test more
	// costs about as much as to visit another node.
	leafSize = 2
	// maxBins is the number of slices along each axis, between which a split may fall.
	maxBins = 16
)

// span is a run of items.
type span struct {
	first, end int
	bounds     cell
	middles    cell // the bounds of the items' centres
	leaf       bool
}

func (s *span) size() int { return s.end - s.first }

// measure returns the span of the items from first up to end.
func (b *builder) measure(first, end int) span {
	s := span{first, end, emptyCell(), emptyCell(), end-first <= leafSize}
	for i := first; i < end; i++ {
		bounds := &b.items[i].bounds
		x, y, z := bounds.middle(0), bounds.middle(1), bounds.middle(2)
		s.bounds.grow(bounds)
		s.middles.grow(&cell{x, y, z, -x, -y, -z})
	}
	return s
}

// slicing sorts items into bins by their centres along one axis.
type slicing struct {
	axis, bins   int
	start, scale float32
}

func (s *slicing) bin(it *item) int {
	return min(int(uint32((it.bounds.middle(s.axis)-s.start)*s.scale)), s.bins-1)
}

// split parts a span in two where the surface area heuristic is least. Items
// that no plane separates are halved as they lie.
func (b *builder) split(s *span) (left, right span) {
	items := b.items[s.first:s.end]
	var best slicing
	cut, least := 0, float32(math.Inf(1))
	for axis := range 3 {
		bins := min(maxBins, len(items))
		along := slicing{axis, bins, s.middles[axis], float32(bins) / (-s.middles[axis+3] - s.middles[axis])}
		if !(along.scale > 0 && along.scale <= math.MaxFloat32) {
			continue
		}
		if bin, cost := along.cheapestCut(items); cost < least {
			best, cut, least = along, bin, cost
		}
	}
	middle := s.first + len(items)/2
	if cut > 0 {
		middle = s.first + best.partition(items, cut)
	}
	return b.measure(s.first, middle), b.measure(middle, s.end)
}

// cheapestCut returns the first bin of the right side, and the sum over both
// sides of area times number of items.
func (s *slicing) cheapestCut(items []item) (cut int, least float32) {
	var bounds [maxBins]cell
	var counts [maxBins]int
	for bin := range s.bins {
		bounds[bin] = emptyCell()
	}
	for i := range items {
		bin := s.bin(&items[i])
		bounds[bin].grow(&items[i].bounds)
		counts[bin]++
	}
	var rightCosts [maxBins]float32
	side, count := emptyCell(), 0
	for bin := s.bins - 1; bin > 0; bin-- {
		side.grow(&bounds[bin])
		count += counts[bin]
		rightCosts[bin] = side.area() * float32(count)
	}
	side, count, least = emptyCell(), 0, float32(math.Inf(1))
	for bin := 1; bin < s.bins; bin++ {
		side.grow(&bounds[bin-1])
		count += counts[bin-1]
		if cost := side.area()*float32(count) + rightCosts[bin]; cost < least && count > 0 && count < len(items) {
			cut, least = bin, cost
		}
	}
	return cut, least
}

// partition moves the items of the bins before cut to the front, and counts them.
func (s *slicing) partition(items []item, cut int) int {
	front := 0
	for i := range items {
		if s.bin(&items[i]) < cut {
			items[i], items[front] = items[front], items[i]
			front++
		}
	}
	return front
}
