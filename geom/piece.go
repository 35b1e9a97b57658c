package geom

import "math"

// Piece is a mesh in a place. A mesh is stored once however many pieces show
// it, and any transform serves: it may stretch, shear and mirror.
type Piece struct {
	Mesh  *BVH
	Place Affine // from the mesh's frame to the world; one that flattens it, as the zero value does, leaves it out
	Tag   Tag    // is added to the tags of the mesh's surfaces
}

// piece is a [Piece] in the form that queries want.
type piece struct {
	mesh      *BVH
	tag       Tag
	placement placement
}

// set returns the bounds of a piece, or false if it is in nobody's way.
func (p *piece) set(from *Piece) (Bounds, bool) {
	p.mesh, p.tag = from.Mesh, from.Tag
	if p.mesh == nil || p.mesh.root == none || !p.placement.set(from.Place) {
		return Bounds{}, false
	}
	bounds := p.mesh.bounds.Placed(from.Place)
	return bounds, bounds.sane()
}

// placement is where a mesh is. A query goes into its frame to walk the mesh's tree,
// and the facets that it meets come out, since a stretched sphere is no sphere.
type placement struct {
	toWorld, fromWorld Affine
	mirrored           bool

	spread  axes // how many of the mesh's units a sphere of 1 m reaches, at most
	stretch axes // metres for each of the mesh's units, at least
}

// unmoved is the world's own frame. It is known by its address, and never written.
var unmoved = placement{toWorld: Identity(), fromWorld: Identity(), spread: axes{1, 1, 1, 1}, stretch: axes{1, 1, 1, 1}}

// set reports false for a transform that cannot be undone.
func (p *placement) set(toWorld Affine) bool {
	back, ok := toWorld.Inverse()
	p.toWorld, p.fromWorld, p.mirrored = toWorld, back, toWorld.Determinant() < 0
	x, y, z := Vec{back.X.X, back.Y.X, back.Z.X}, Vec{back.X.Y, back.Y.Y, back.Z.Y}, Vec{back.X.Z, back.Y.Z, back.Z.Z}
	spread := Vec{x.Len(), y.Len(), z.Len()}
	// Gershgorin's bound on how much the rows, at length 1, can lengthen a vector together.
	cosines := Vec{x.Dot(y) / (spread.X * spread.Y), y.Dot(z) / (spread.Y * spread.Z), z.Dot(x) / (spread.Z * spread.X)}.abs()
	shear := math.Sqrt(1 + cosines.X + cosines.Y + cosines.Z)
	widest := shear * max(spread.X, spread.Y, spread.Z)
	p.spread = axes{float32(spread.X), float32(spread.Y), float32(spread.Z), float32(widest)}
	p.stretch = axes{float32(1 / (shear * spread.X)), float32(1 / (shear * spread.Y)), float32(1 / (shear * spread.Z)), float32(1 / widest)}
	return ok && widest < farthest
}

// inward returns a query in the mesh's frame. Its direction is then no longer of
// unit length, so that distances along it stay those of the world.
func (p *placement) inward(way *path) path {
	own := path{p.fromWorld.Apply(way.from), way.direction, way.length, way.radius}
	if way.length > 0 {
		own.direction = p.fromWorld.vector(way.direction)
	}
	return own
}

// place returns a facet of the mesh as it is in the world, with its front still outwards.
func (p *placement) place(own *facet) facet {
	a, b, c := p.toWorld.Apply(own.corner), p.toWorld.Apply(own.corner.Add(own.ab)), p.toWorld.Apply(own.corner.Add(own.ac))
	if p.mirrored {
		b, c = c, b
	}
	return newFacet(Triangle{a, b, c}, own.Surface)
}
