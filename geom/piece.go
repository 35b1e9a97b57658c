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

	spread       Vec     // how far a sphere of 1 m reaches along each of the mesh's axes
	widestSpread float64 // and along any direction, at most

	stretch      [3]float32 // metres for each unit along an axis, less what a shear can take away
	leastStretch float32    // 1 ÷ widestSpread
}

// unmoved is the world's own frame. It is known by its address, and never written.
var unmoved = placement{
	toWorld: Identity(), fromWorld: Identity(),
	spread: Vec{1, 1, 1}, widestSpread: 1, stretch: [3]float32{1, 1, 1}, leastStretch: 1,
}

// set reports false for a transform that cannot be undone.
func (f *placement) set(toWorld Affine) bool {
	back, ok := toWorld.Inverse()
	x, y, z := Vec{back.X.X, back.Y.X, back.Z.X}, Vec{back.X.Y, back.Y.Y, back.Z.Y}, Vec{back.X.Z, back.Y.Z, back.Z.Z}
	f.toWorld, f.fromWorld, f.mirrored = toWorld, back, toWorld.Determinant() < 0
	f.spread = Vec{x.Len(), y.Len(), z.Len()}
	// Gershgorin's bound on how much the rows, at length 1, can lengthen a vector together.
	xy, yz, zx := math.Abs(x.Dot(y))/(f.spread.X*f.spread.Y), math.Abs(y.Dot(z))/(f.spread.Y*f.spread.Z), math.Abs(z.Dot(x))/(f.spread.Z*f.spread.X)
	shear := math.Sqrt(1 + max(xy+yz, yz+zx, zx+xy))
	f.widestSpread = shear * max(f.spread.X, f.spread.Y, f.spread.Z)
	f.stretch = [3]float32{float32(1 / (shear * f.spread.X)), float32(1 / (shear * f.spread.Y)), float32(1 / (shear * f.spread.Z))}
	f.leastStretch = float32(1 / f.widestSpread)
	return ok && f.widestSpread < farthest
}

// place returns a facet of the mesh as it is in the world, with its front still outwards.
func (f *placement) place(own *facet) facet {
	t := Triangle{f.toWorld.Point(own.corner), f.toWorld.Point(own.corner.Add(own.ab)), f.toWorld.Point(own.corner.Add(own.ac))}
	if f.mirrored {
		t.B, t.C = t.C, t.B
	}
	return newFacet(t, own.Surface)
}
