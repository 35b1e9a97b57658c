package geom

// item is a facet, a stretch of a sliver or a piece, while the tree is being built.
type item struct {
	bounds  cell
	child   ref
	sliver  bool
	partial bool // a stretch
}

// gatherFacets keeps the triangles that count, and appends an item for each.
func (b *BVH) gatherFacets(items []item, triangles []Triangle, surfaces []Surface, pace pacer) []item {
	b.facets = make([]facet, 0, len(triangles))
	for i, t := range triangles {
		if pace.did(1); !t.hasArea() {
			continue
		}
		surface := Surface{Layers: Solid | Opaque}
		if i < len(surfaces) {
			surface = surfaces[i]
		}
		it := b.admit(newRef(facetKind, len(b.facets)), t.Bounds(), contents{surface.Tag, surface.Tag, surface.Layers})
		b.facets = append(b.facets, newFacet(t, surface))
		it.sliver = b.facets[len(b.facets)-1].isSliver(&it.bounds)
		items = append(items, it)
	}
	return items
}

// gatherPieces does the same for pieces.
func (b *BVH) gatherPieces(items []item, pieces []Piece) []item {
	b.pieces = make([]piece, 0, len(pieces))
	for i := range pieces {
		var p piece
		if bounds, ok := p.set(&pieces[i]); ok {
			held, added := p.mesh.contents, p.tag+p.mesh.tag
			items = append(items, b.admit(newRef(pieceKind, len(b.pieces)), bounds, contents{held.first + added, held.last + added, held.layers}))
			b.pieces = append(b.pieces, p)
		}
	}
	return items
}

// admit counts a child into the BVH's bounds and contents. The first one sets the origin.
func (b *BVH) admit(child ref, bounds Bounds, held contents) item {
	if b.bounds.Empty() {
		b.origin = originNear(bounds.Center())
	}
	b.bounds = b.bounds.Union(bounds)
	b.contents.add(held)
	return item{bounds: newCell(bounds, b.origin), child: child}
}
