package geom

// Surface says whose a triangle is, and what it is in the way of.
type Surface struct {
	Tag    Tag
	Layers Layers
}

// BVH is a bounding volume hierarchy: fixed triangles, and pieces that show
// other BVHs, as [Obstacles]. It never changes, so any number of goroutines can
// query it. The zero value is empty, and so is nil.
type BVH struct {
	tree
	facets   []facet
	pieces   []piece
	gates    []gate
	tag      Tag // is added to those of all its surfaces
	contents contents
	bounds   Bounds
}

// gate stands before a subtree that is all of one surface, which a filter can
// turn away at once: a filmed statue costs nothing, however fine it is.
type gate struct {
	Surface
	below ref
}

// contents sums up the surfaces of a BVH, before its own tag is added.
type contents struct {
	first, last Tag
	layers      Layers
}

func (c *contents) add(d contents) {
	c.first, c.last, c.layers = min(c.first, d.first), max(c.last, d.last), c.layers|d.layers
}

// refuses reports whether a filter is sure to take none of the contents.
func (f *Filter) refuses(c *contents, added Tag) bool {
	for _, r := range f.Ignore {
		if r.First <= c.first+added && c.last+added < r.End {
			return true
		}
	}
	return c.layers&f.Layers != f.Layers
}

// NewBVH returns triangles as solid, opaque scenery. It leaves out those that
// have no area or are not finite, and keeps no reference to the slice. It works
// on all processors, and gives the same tree on any number of them.
func NewBVH(triangles []Triangle) *BVH { return NewTaggedBVH(triangles, nil) }

// NewTaggedBVH is like [NewBVH], with a surface for each triangle. Triangles
// past the end of surfaces are solid, opaque scenery.
func NewTaggedBVH(triangles []Triangle, surfaces []Surface) *BVH {
	return AssembleBVH(triangles, surfaces, nil)
}

// AssembleBVH is like [NewTaggedBVH], and takes in pieces too. Each costs about
// as much time and memory as two triangles, whatever its mesh holds.
func AssembleBVH(triangles []Triangle, surfaces []Surface, pieces []Piece) *BVH {
	if len(triangles) == 0 && len(pieces) == 1 && pieces[0].Mesh != nil && pieces[0].Place == Identity() {
		alone := *pieces[0].Mesh // shares all its lists, and spares each query a level
		alone.tag += pieces[0].Tag
		return &alone
	}
	return assemble(triangles, surfaces, pieces, nil)
}

func assemble(triangles []Triangle, surfaces []Surface, pieces []Piece, pace pacer) *BVH {
	b := &BVH{bounds: EmptyBounds(), contents: contents{first: ^Tag(0)}}
	items := make([]item, 0, len(triangles)+len(pieces))
	items = b.gatherPieces(b.gatherFacets(items, triangles, surfaces, pace), pieces)
	if len(items) > 0 {
		b.build(items, pace)
	}
	return b
}

// Bounds returns the bounds of the triangles, which are empty if there are
// none. A piece counts with its mesh's bounds, as [Bounds.Placed] gives them.
func (b *BVH) Bounds() Bounds {
	if b == nil || b.root == none {
		return EmptyBounds()
	}
	return b.bounds
}

// Cast implements [Obstacles]. A segment without length hits nothing.
func (b *BVH) Cast(from, to Vec, filter Filter) (Hit, bool) { return b.Sweep(from, to, 0, filter) }

// Sweep implements [Obstacles]. With a radius of 0 or less it is [BVH.Cast].
// A sphere that slides along a surface does not catch on the seams in it.
func (b *BVH) Sweep(from, to Vec, radius float64, filter Filter) (Hit, bool) {
	var s search
	s.level, s.filter = b, filter
	s.along(from, to, radius)
	return s.hit, s.found
}

// Nearest implements [Obstacles]. The reach may be infinite. Near a closed mesh
// that faces outwards, Behind tells that the point is inside it.
func (b *BVH) Nearest(p Vec, reach float64, filter Filter) (Hit, bool) {
	var s search
	s.level, s.filter = b, filter
	s.around(p, reach, measuring)
	return s.hit, s.found
}
