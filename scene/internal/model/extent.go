package model

import (
	"iter"
	"math"
	"sync"

	"camon/geom"
	"camon/internal/graphics"
	"camon/scene/internal/spatial"
)

// extents holds, for each node that has been asked about, the bounds of what
// stays fixed in its frame. Each is made from those of the node's children, so
// that measuring all the nodes takes a time in proportion to their number.
type extents struct {
	sync.Mutex
	nodes  map[int]extent
	hulls  map[int][]geom.Vec // of nodes, in their bones' frames
	meshes map[*graphics.Mesh][]geom.Vec
}

type extent struct {
	bounds geom.Bounds
	levels int // of nodes, from it down
}

// FixedBounds returns the bounds, in a node's frame, of the meshes at and below
// it that no clip moves against it, characters aside.
func (m *Model) FixedBounds(index int) geom.Bounds {
	m.extents.Lock()
	defer m.extents.Unlock()
	if m.extents.nodes == nil {
		m.extents.nodes, m.extents.hulls, m.extents.meshes = map[int]extent{}, map[int][]geom.Vec{}, map[*graphics.Mesh][]geom.Vec{}
	}
	return m.extent(index).bounds
}

func (m *Model) extent(index int) extent {
	// A turned subtree is measured vertex by vertex up to this depth, and beyond it by its hull.
	const exactLevels = 8
	e, ok := m.extents.nodes[index]
	if ok {
		return e
	}
	n := &m.Nodes[index]
	e.bounds = m.ownBounds(index)
	fromBone, invertible := n.Offset.Inverse()
	for child := range m.fixedChildren(index) {
		below, local := m.extent(child), m.Nodes[child].local()
		switch e.levels = max(e.levels, below.levels+1); {
		case isSquare(local) || !invertible:
			e.bounds = e.bounds.Union(below.bounds.Placed(local))
		case below.levels < exactLevels:
			e.bounds = e.bounds.Union(m.restBounds(m.fixedParts(child, m.Nodes[child].End), spatial.Undo(m.Rest.Transform(n))))
		default:
			for _, point := range m.hull(child) {
				e.bounds = e.bounds.With(fromBone.Point(point))
			}
		}
	}
	m.extents.nodes[index] = e
	return e
}

// ownBounds measures a node's own mesh, with its copies.
func (m *Model) ownBounds(index int) geom.Bounds {
	n, parts := &m.Nodes[index], m.fixedParts(index, index+1)
	if len(parts) > 0 && n.Copies == nil && n.Weights == nil {
		return n.Mesh.Bounds
	}
	return m.restBounds(parts, spatial.Undo(m.Rest.Transform(n)))
}

// restBounds returns the bounds of parts' vertices, after a transform from the
// world. It reads only those parts that can stick out of what the others fill.
func (m *Model) restBounds(parts []*Part, fromWorld geom.Affine) geom.Bounds {
	const rounding = 1e-9 // of the size
	bounds := geom.EmptyBounds()
	for _, p := range parts {
		first := p.Mesh.Primitives[0]
		bounds = bounds.With(fromWorld.Point(m.Rest.Position(Vertex{p, first, first.Indices[0]})))
	}
	for i, p := range parts {
		if p.Skin == nil {
			toFrame := fromWorld.Mul(m.Rest.World[p.Bone]).Mul(p.Placement)
			grown := bounds.Union(p.Mesh.Bounds.Placed(toFrame))
			if p.Weights == nil && (isSquare(toFrame) || grown.Size().Dist(bounds.Size()) <= rounding*spatial.Longest(bounds.Size())) {
				bounds = grown
				continue
			}
		}
		for v := range Vertices(parts[i : i+1]) {
			bounds = bounds.With(fromWorld.Point(m.Rest.Position(v)))
		}
	}
	return bounds
}

// hull returns the outermost of a node's fixed vertices. All nodes on one bone
// pick them in the same directions, so nothing is lost from level to level.
func (m *Model) hull(index int) []geom.Vec {
	points, ok := m.extents.hulls[index]
	if ok {
		return points
	}
	for _, p := range m.fixedParts(index, index+1) {
		if m.extents.meshes[p.Mesh] == nil {
			for _, v := range m.Outermost([]*Part{p}) {
				m.extents.meshes[p.Mesh] = append(m.extents.meshes[p.Mesh], v.primitive.Position(v.index, p.Weights))
			}
		}
		for _, point := range m.extents.meshes[p.Mesh] {
			points = append(points, p.Placement.Point(point))
		}
	}
	for child := range m.fixedChildren(index) {
		points = append(points, m.hull(child)...)
	}
	m.extents.hulls[index] = outermostPoints(points)
	return m.extents.hulls[index]
}

func (m *Model) fixedChildren(index int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for child := index + 1; child < m.Nodes[index].End; child = m.Nodes[child].End {
			if m.Nodes[child].Bone == m.Nodes[index].Bone && !yield(child) {
				return
			}
		}
	}
}

// fixedParts returns those of some nodes' parts that are on the first one's bone, and of no character.
func (m *Model) fixedParts(first, end int) (parts []*Part) {
	for _, p := range m.partsOf(first, end) {
		if p.Owner == None && p.Bone == m.Nodes[first].Bone {
			parts = append(parts, p)
		}
	}
	return parts
}

// isSquare reports whether a transform takes each axis to an axis, and so bounds to bounds.
func isSquare(a geom.Affine) bool {
	const tolerance = 1e-6 // float32's rounding
	for _, v := range [...]geom.Vec{a.X, a.Y, a.Z} {
		if math.Abs(v.X)+math.Abs(v.Y)+math.Abs(v.Z) > (1+tolerance)*v.Len() {
			return false
		}
	}
	return true
}
