package geom

// A long, thin triangle that lies aslant has bounds full of air. Where many such
// bounds overlap, no sorting keeps a query from meeting them all, so the builder
// cuts the slivers into stretches, each with bounds of its own.
const (
	// sliverWaste is how many times larger a sliver's bounds are than they would be in small stretches.
	sliverWaste = 4
	// tangleDepth is how many slivers' bounds a ray must meet, on average, for cutting to pay.
	tangleDepth = 16
	// stretchesPerSliver and maxStretches bound the memory, at about 110 bytes a stretch.
	stretchesPerSliver, maxStretches = 24, 1 << 19
)

func (f *facet) isSliver(bounds *cell) bool {
	return float64(bounds.area()) > sliverWaste*f.area*magnitude(f.normal)
}

func spareFor(slivers int) int { return min(slivers*stretchesPerSliver, maxStretches) }

// tangled reports whether a span's slivers are worth cutting, and may all be cut.
func (s *span) tangled() bool {
	return s.sliverArea > tangleDepth*s.bounds.area() && s.spare >= s.slivers
}

// untangle sets the slivers apart from the other items or, if there are none,
// cuts them by the middle of their bounds.
func (b *BVH) untangle(s *span, pace pacer) (front, back []item) {
	if s.slivers < len(s.items) {
		return partition(s.items, pace, func(it *item) bool { return it.sliver })
	}
	axis := s.bounds.longestAxis()
	at := s.bounds.middle(axis)
	if !(s.bounds[axis] < at && at < -s.bounds[axis+3]) {
		return nil, nil
	}
	front, back = make([]item, 0, len(s.items)), make([]item, 0, len(s.items))
	for _, it := range s.items {
		switch pace.did(1); {
		case -it.bounds[axis+3] <= at:
			front = append(front, it)
		case it.bounds[axis] >= at:
			back = append(back, it)
		default:
			before, after := b.facets[it.child.index()].cut(b.origin, axis, float64(at))
			front, back = appendStretch(front, it, before), appendStretch(back, it, after)
		}
	}
	return front, back
}

// appendStretch appends what lies within bounds of an item, if anything does.
func appendStretch(items []item, it item, bounds Bounds) []item {
	within := newCell(bounds, Vec{})
	if it.bounds.trim(&within); bounds.Empty() || min(it.bounds.extent(0), it.bounds.extent(1), it.bounds.extent(2)) < 0 {
		return items
	}
	it.partial = true
	return append(items, it)
}

// cut returns the bounds of the facet before and after a plane across an axis,
// all measured from an origin.
func (f *facet) cut(origin Vec, axis int, at float64) (before, after Bounds) {
	corner, across := f.corner.Sub(origin), [...]Vec{{X: 1}, {Y: 1}, {Z: 1}}[axis]
	before, after = EmptyBounds(), EmptyBounds()
	last := corner.Add(f.ac)
	for _, next := range [...]Vec{corner, corner.Add(f.ab), last} {
		from, to := last.Dot(across)-at, next.Dot(across)-at
		if to <= 0 {
			before = before.With(next)
		}
		if to >= 0 {
			after = after.With(next)
		}
		if from*to < 0 {
			crossing := last.Lerp(next, from/(from-to))
			before, after = before.With(crossing), after.With(crossing)
		}
		last = next
	}
	return before, after
}
