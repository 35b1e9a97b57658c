package geom

import "math"

// maxBins is the number of slices along each axis, between which a split may fall.
const maxBins = 16

// span is the items of a subtree.
type span struct {
	items   []item
	bounds  cell
	middles cell // the bounds of the items' centres
	pieces  int

	slivers    int
	sliverArea float32 // the sum over their bounds
	spare      int     // how many more items cutting them may make
}

func measure(items []item, pace pacer) span {
	s := span{items: items, bounds: emptyCell(), middles: emptyCell()}
	for i := range items {
		pace.at(i)
		it := &items[i]
		s.bounds.grow(&it.bounds)
		s.middles.growToMiddle(&it.bounds)
		if it.sliver {
			s.slivers, s.sliverArea = s.slivers+1, s.sliverArea+it.bounds.area()
		} else if it.child.kind() == pieceKind {
			s.pieces++
		}
	}
	return s
}

// settled reports whether a span is one piece, or no more facets than a leaf holds.
func (s *span) settled() bool { return len(s.items) == 1 || len(s.items) <= width && s.pieces == 0 }

// split parts a span in two.
func (b *BVH) split(s *span, pace pacer) (left, right span) {
	var front, back []item
	if s.tangled() {
		front, back = b.untangle(s, pace)
	}
	if len(front) == 0 || len(back) == 0 {
		front, back = s.sort(pace)
	}
	left, right = measure(front, pace), measure(back, pace)
	if slivers := left.slivers + right.slivers; slivers > 0 {
		spare := s.spare - (len(front) + len(back) - len(s.items))
		left.spare = int(int64(spare) * int64(left.slivers) / int64(slivers))
		right.spare = spare - left.spare
	}
	return left, right
}

// slicing sorts items into bins by their centres along one axis.
type slicing struct {
	axis, bins   int
	start, scale float32
}

func (s *slicing) bin(it *item) int {
	return min(int(uint32((it.bounds.middle(s.axis)-s.start)*s.scale)), s.bins-1)
}

// sort parts the items where the surface area heuristic is least. Those that no
// plane separates are halved as they lie.
func (s *span) sort(pace pacer) (front, back []item) {
	var best slicing
	cut, least := 0, float32(math.Inf(1))
	for axis := range 3 {
		bins := min(maxBins, len(s.items))
		along := slicing{axis, bins, s.middles[axis], float32(bins) / s.middles.extent(axis)}
		if !(along.scale > 0 && along.scale <= math.MaxFloat32) {
			continue
		}
		if bin, cost := along.cheapestCut(s.items, pace); cost < least {
			best, cut, least = along, bin, cost
		}
	}
	if cut == 0 {
		return s.items[:len(s.items)/2], s.items[len(s.items)/2:]
	}
	return partition(s.items, pace, func(it *item) bool { return best.bin(it) < cut })
}

// cheapestCut returns the first bin of the right side, and the sum over both
// sides of area times the leaves that its items need.
func (s *slicing) cheapestCut(items []item, pace pacer) (cut int, least float32) {
	var bounds [maxBins]cell
	var counts [maxBins]int
	for bin := range s.bins {
		bounds[bin] = emptyCell()
	}
	for i := range items {
		pace.at(i)
		bin := s.bin(&items[i])
		bounds[bin].grow(&items[i].bounds)
		counts[bin]++
	}
	var rightCosts [maxBins]float32
	side, count := emptyCell(), 0
	for bin := s.bins - 1; bin > 0; bin-- {
		side.grow(&bounds[bin])
		count += counts[bin]
		rightCosts[bin] = side.area() * leavesFor(count)
	}
	side, count, least = emptyCell(), 0, float32(math.Inf(1))
	for bin := 1; bin < s.bins; bin++ {
		side.grow(&bounds[bin-1])
		count += counts[bin-1]
		if cost := side.area()*leavesFor(count) + rightCosts[bin]; cost < least && count > 0 && count < len(items) {
			cut, least = bin, cost
		}
	}
	return cut, least
}

func leavesFor(items int) float32 { return float32((items + width - 1) / width) }

// partition moves the chosen items to the front.
func partition(items []item, pace pacer, chosen func(*item) bool) (front, back []item) {
	count := 0
	for i := range items {
		if pace.at(i); chosen(&items[i]) {
			items[i], items[count] = items[count], items[i]
			count++
		}
	}
	return items[:count], items[count:]
}
