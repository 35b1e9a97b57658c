package geom

// Surface says whose a triangle is, and what it is in the way of.
type Surface struct {
	Tag    Tag
	Layers Layers
}

// BVH is a bounding volume hierarchy: fixed triangles as [Obstacles]. It never
// changes, so any number of goroutines can query it. The zero value is empty.
type BVH struct {
	nodes  []node  // the root is first
	facets []facet // in the order of the leaves
	origin Vec     // nodes are measured from here, so that float32 serves far from the world's origin
	bounds Bounds
}

// NewBVH returns triangles as solid, opaque scenery. It leaves out those that
// have no area or are not finite, and keeps no reference to the slice. It works
// on all processors, and gives the same tree on any number of them.
func NewBVH(triangles []Triangle) *BVH { return NewTaggedBVH(triangles, nil) }

// NewTaggedBVH is like [NewBVH], with a surface for each triangle. Triangles
// past the end of surfaces are solid, opaque scenery.
func NewTaggedBVH(triangles []Triangle, surfaces []Surface) *BVH {
	b := &BVH{}
	items := b.gather(triangles)
	if len(items) == 0 {
		return b
	}
	b.facets = make([]facet, len(items))
	tree := builder{triangles: triangles, surfaces: surfaces, items: items, facets: b.facets}
	tree.grow(tree.measure(0, len(items)))
	b.nodes = tree.appendTo(make([]node, 0, tree.size()))
	return b
}

// gather lists the triangles that count, and sets the origin and the bounds.
func (b *BVH) gather(triangles []Triangle) []item {
	items := make([]item, 0, len(triangles))
	b.bounds = EmptyBounds()
	for i, t := range triangles {
		if !t.hasArea() {
			continue
		}
		if len(items) == 0 {
			b.origin = t.A
		}
		bounds := t.Bounds()
		b.bounds = b.bounds.Union(bounds)
		items = append(items, item{newCell(bounds.Min.Sub(b.origin), bounds.Max.Sub(b.origin)), uint32(i)})
	}
	return items
}

// Bounds returns the bounds of the triangles, which are empty if there are none.
func (b *BVH) Bounds() Bounds {
	if len(b.nodes) == 0 {
		return EmptyBounds()
	}
	return b.bounds
}

// Cast implements [Obstacles]. A segment without length hits nothing.
func (b *BVH) Cast(from, to Vec, filter Filter) (Hit, bool) { return b.Sweep(from, to, 0, filter) }

// Sweep implements [Obstacles]. With a radius of 0 or less it is [BVH.Cast].
// A sphere that slides along a surface does not catch on the seams in it.
func (b *BVH) Sweep(from, to Vec, radius float64, filter Filter) (Hit, bool) {
	var s pathSearch
	if !s.path.set(from, to, max(radius, 0)) || len(b.nodes) == 0 {
		return Hit{}, false
	}
	s.start(b, filter)
	s.visit(&b.nodes[0])
	if s.found == nil {
		return Hit{}, false
	}
	return s.hit(), true
}

// Nearest implements [Obstacles]. The reach may be infinite. Near a closed mesh
// that faces outwards, Behind tells that the point is inside it.
func (b *BVH) Nearest(p Vec, reach float64, filter Filter) (Hit, bool) {
	if len(b.nodes) == 0 || !p.Finite() || !(reach >= 0) {
		return Hit{}, false
	}
	var s pointSearch
	s.start(b, filter, p, reach)
	s.visit(&b.nodes[0])
	if s.found == nil {
		return Hit{}, false
	}
	return s.found.hit(p, s.away, s.distance), true
}
