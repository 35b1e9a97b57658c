package geom

import "math"

// width is the number of children of a node, and of facets in a leaf: as many
// float32 as one AVX2 instruction takes.
const width = 8

// tree sorts things by their bounds. It only rules things out, in float32 and
// with room for rounding; what is hit is decided in float64, in the world.
type tree struct {
	nodes  []node
	leaves []leaf
	root   ref
	origin Vec // bounds are measured from here, so that float32 serves far from the world's origin
}

// originNear returns the origin for a tree about a point. Neighbours get the
// same one, so that a query measures itself once for all of them.
func originNear(p Vec) Vec {
	const grid = 256 // m; within it, rounding widens a query by under a millimetre
	return Vec{math.Round(p.X / grid), math.Round(p.Y / grid), math.Round(p.Z / grid)}.Mul(grid)
}

// ref names a child: an index, and in the lowest bits the kind of list that it is in.
type ref uint32

// The kinds of child. A walk descends through the first two, and hands over the rest.
const (
	none ref = iota
	nodeKind
	leafKind
	facetKind
	gateKind
	pieceKind
	moverKind

	kindBits = 3
	kindMask = 1<<kindBits - 1
)

func newRef(kind ref, index int) ref { return ref(index)<<kindBits | kind }

func (r ref) kind() ref { return r & kindMask }

func (r ref) index() int { return int(r >> kindBits) }

// lanes holds one number of each child.
type lanes [width]float32

const laneBytes = 4 * width

// node holds its children's bounds, so that one visit decides on them all.
type node struct {
	children [width]ref   // those in use come first
	planes   [3][2]lanes  // least and greatest, along x, y and z
	partial  [width]int32 // −1 for a child that holds only a stretch of some sliver
}

func (n *node) set(lane int, child ref, bounds *cell) {
	n.children[lane] = child
	for axis := range n.planes {
		n.planes[axis][0][lane], n.planes[axis][1][lane] = bounds[axis], -bounds[axis+3]
	}
}

func (n *node) bounds(lane int) (c cell) {
	for axis := range n.planes {
		c[axis], c[axis+3] = n.planes[axis][0][lane], -n.planes[axis][1][lane]
	}
	return c
}

// leaf holds four planes of each facet: its own, and one upright on each edge.
// They fit a slanting or thin facet as closely as any other, which bounds do not.
// From afar, a small facet is better told by its disc.
type leaf struct {
	children [width]ref // those in use come first
	face     plane
	edges    [3]plane // facing outwards
	discs    discs
}

// plane is the points p with normal · p = offset, for each facet of a leaf.
type plane struct{ x, y, z, offset lanes }

func (p *plane) set(lane int, normal Vec, offset float64) {
	p.x[lane], p.y[lane], p.z[lane], p.offset[lane] = float32(normal.X), float32(normal.Y), float32(normal.Z), float32(offset)
}

// along returns the part of a vector that lies along a normal.
func (p *plane) along(lane int, v *axes) float32 {
	return p.x[lane]*v[0] + p.y[lane]*v[1] + p.z[lane]*v[2]
}

func (l *leaf) set(lane int, f *facet, origin Vec) {
	corner, bc := f.corner.Sub(origin), f.ac.Sub(f.ab)
	l.discs.set(lane, f, origin)
	l.face.set(lane, f.normal, f.normal.Dot(corner))
	for i, edge := range [...]struct{ start, way Vec }{{corner, f.ab}, {corner.Add(f.ab), bc}, {corner, f.ac.Mul(-1)}} {
		perLength := 1 / edge.way.Len()
		outwards := edge.way.Cross(f.normal).Mul(perLength)
		l.edges[i].set(lane, outwards, outwards.Dot(edge.start)+overlap*f.area*perLength)
	}
}
