package geom

import (
	"cmp"
	"slices"
)

// Surface says whose a triangle is, and what it is in the way of.
type Surface struct {
	Tag    Tag
	Layers Layers
}

// BVH is a bounding volume hierarchy: fixed triangles as [Obstacles].
type BVH struct {
	nodes  []node
	facets []facet
}

type node struct {
	bounds      Bounds
	first, size int // a leaf's facets, or the second child and 0
}

// NewBVH returns triangles as solid, opaque scenery.
func NewBVH(triangles []Triangle) *BVH { return NewTaggedBVH(triangles, nil) }

// NewTaggedBVH is like [NewBVH], with a surface for each triangle. Triangles
// past the end of surfaces are solid, opaque scenery.
func NewTaggedBVH(triangles []Triangle, surfaces []Surface) *BVH {
	b := &BVH{}
	for i, t := range triangles {
		surface := Surface{Layers: Solid | Opaque}
		if i < len(surfaces) {
			surface = surfaces[i]
		}
		if f, ok := newFacet(t, surface); ok {
			b.facets = append(b.facets, f)
		}
	}
	if len(b.facets) > 0 {
		b.split(0, len(b.facets))
	}
	return b
}

func (b *BVH) split(first, end int) {
	bounds := EmptyBounds()
	for _, f := range b.facets[first:end] {
		bounds = bounds.With(f.corner).With(f.corner.Add(f.ab)).With(f.corner.Add(f.ac))
	}
	index := len(b.nodes)
	b.nodes = append(b.nodes, node{bounds, first, end - first})
	if end-first <= 4 {
		return
	}
	size, axis := bounds.Size(), Vec{Z: 1}
	if size.X >= max(size.Y, size.Z) {
		axis = Vec{X: 1}
	} else if size.Y >= size.Z {
		axis = Vec{Y: 1}
	}
	key := func(f *facet) float64 { return f.corner.AddScaled(f.ab.Add(f.ac), 1.0/3).Dot(axis) }
	slices.SortFunc(b.facets[first:end], func(f, g facet) int { return cmp.Compare(key(&f), key(&g)) })
	b.split(first, (first+end)/2)
	b.nodes[index].first, b.nodes[index].size = len(b.nodes), 0
	b.split((first+end)/2, end)
}

// Bounds returns the bounds of the triangles.
func (b *BVH) Bounds() Bounds {
	if len(b.nodes) == 0 {
		return EmptyBounds()
	}
	return b.nodes[0].bounds
}

func (b *BVH) visit(index int, p *path, filter Filter, each func(*facet)) {
	if index >= len(b.nodes) {
		return
	}
	n := &b.nodes[index]
	r := p.radius + skin
	low, high := n.bounds.Min.Sub(p.from).Sub(Vec{r, r, r}), n.bounds.Max.Sub(p.from).Add(Vec{r, r, r})
	inverse := Vec{1 / p.direction.X, 1 / p.direction.Y, 1 / p.direction.Z}
	low, high = low.Times(inverse), high.Times(inverse)
	near, far := low.Min(high), low.Max(high)
	if max(near.X, near.Y, near.Z, 0) > min(far.X, far.Y, far.Z, p.length) {
		return
	}
	if n.size == 0 {
		b.visit(index+1, p, filter, each)
		b.visit(n.first, p, filter, each)
	}
	for i := range n.size {
		if f := &b.facets[n.first+i]; filter.Takes(f.Tag, f.Layers) {
			each(f)
		}
	}
}

// Cast implements [Obstacles].
func (b *BVH) Cast(from, to Vec, filter Filter) (hit Hit, found bool) {
	p, ok := newPath(from, to, 0)
	if !ok {
		return Hit{}, false
	}
	b.visit(0, &p, filter, func(f *facet) {
		if distance, ok := f.cast(&p, p.length); ok {
			hit, found, p.length = Hit{Point: p.at(distance), Normal: f.normal, Distance: distance}, true, distance
			if f.normal.Dot(p.direction) > 0 {
				hit.Normal, hit.Behind = f.normal.Mul(-1), true
			}
		}
	})
	return hit, found
}

// Sweep implements [Obstacles].
func (b *BVH) Sweep(from, to Vec, radius float64, filter Filter) (hit Hit, found bool) {
	if radius <= 0 {
		return b.Cast(from, to, filter)
	}
	p, ok := newPath(from, to, radius)
	if !ok {
		return Hit{}, false
	}
	limit := p.length
	b.visit(0, &p, filter, func(f *facet) {
		if distance, away, ok := f.sweep(&p, limit); ok {
			hit, found, limit = f.hit(p.at(distance), away, distance), true, distance
		}
	})
	return hit, found
}

// Nearest implements [Obstacles].
func (b *BVH) Nearest(point Vec, reach float64, filter Filter) (hit Hit, found bool) {
	p := path{from: point, direction: Vec{1, 1, 1}, radius: reach}
	b.visit(0, &p, filter, func(f *facet) {
		away := f.away(point.Sub(f.corner))
		if distance := away.Len(); distance <= p.radius {
			hit, found, p.radius = f.hit(point, away, distance), true, distance
		}
	})
	return hit, found
}
