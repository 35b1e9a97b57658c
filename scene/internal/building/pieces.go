package building

import (
	"slices"

	"camon/geom"
	"camon/internal/graphics"
	"camon/scene/internal/model"
)

// face is a triangle of a mesh.
type face struct{ primitive, first int } // first is its place among the primitive's indices

// piece is faces of a part that hang together. Exporters often join all the doors of a house in one mesh.
type piece struct {
	part  *model.Part
	faces []face
}

func (p piece) triangles(yield func(geom.Triangle) bool) {
	for _, f := range p.faces {
		primitive := p.part.Mesh.Primitives[f.primitive]
		corner := func(i int) geom.Vec {
			return p.part.Placement.Point(primitive.Position(primitive.Indices[f.first+i], p.part.Weights))
		}
		if !yield(geom.Triangle{A: corner(0), B: corner(1), C: corner(2)}) {
			return
		}
	}
}

// splitter takes parts to pieces, and each mesh only once.
type splitter map[*graphics.Mesh][][]face

func (s splitter) pieces(part *model.Part) (pieces []piece) {
	if _, known := s[part.Mesh]; !known {
		for i, p := range part.Mesh.Primitives {
			s[part.Mesh] = append(s[part.Mesh], connectedFaces(i, p)...)
		}
	}
	for _, faces := range s[part.Mesh] {
		pieces = append(pieces, piece{part, faces})
	}
	return pieces
}

func (s splitter) whole(part *model.Part) piece {
	s.pieces(part)
	return piece{part, slices.Concat(s[part.Mesh]...)}
}

// connectedFaces groups the triangles that share corners, by position.
func connectedFaces(index int, p *graphics.Primitive) (groups [][]face) {
	indices := p.Indices[:3*p.TriangleCount()]
	parents, firstAt := make([]uint32, len(p.Positions)/3), map[[3]float32]uint32{}
	for i := range parents {
		at := [3]float32(p.Positions[3*i:])
		if _, seen := firstAt[at]; !seen {
			firstAt[at] = uint32(i)
		}
		parents[i] = firstAt[at]
	}
	root := func(i uint32) uint32 {
		for ; parents[i] != i; i = parents[i] {
			parents[i] = parents[parents[i]]
		}
		return i
	}
	for corners := range slices.Chunk(indices, 3) {
		for _, corner := range corners[1:] {
			parents[root(corner)] = root(corners[0])
		}
	}
	groupOf := map[uint32]int{}
	for first := 0; first < len(indices); first += 3 {
		r := root(indices[first])
		if _, seen := groupOf[r]; !seen {
			groupOf[r], groups = len(groups), append(groups, nil)
		}
		groups[groupOf[r]] = append(groups[groupOf[r]], face{index, first})
	}
	return groups
}

// Remains is what is left of a node's mesh: the indices of each primitive's vertices.
type Remains [][]uint32

// remove returns the model without some pieces, and notes what remains of their nodes, by their indices in the file.
func remove(m *model.Model, pieces []piece, remains map[int]Remains) *model.Model {
	if len(pieces) == 0 {
		return m
	}
	gone := map[int]map[face]bool{}
	for _, p := range pieces {
		if gone[p.part.Index] == nil {
			gone[p.part.Index] = map[face]bool{}
		}
		for _, f := range p.faces {
			gone[p.part.Index][f] = true
		}
	}
	meshes := map[int]*graphics.Mesh{}
	for index, faces := range gone {
		n := &m.Nodes[index]
		meshes[index], remains[n.Serial-1] = withoutFaces(n.Mesh, faces)
	}
	return m.WithMeshes(meshes)
}

// withoutFaces returns nil for a mesh of which nothing is left.
func withoutFaces(mesh *graphics.Mesh, gone map[face]bool) (*graphics.Mesh, Remains) {
	rest, remains := &graphics.Mesh{Name: mesh.Name, Bounds: geom.EmptyBounds()}, make(Remains, len(mesh.Primitives))
	for i, p := range mesh.Primitives {
		for at, index := range p.Indices {
			if !gone[face{i, at - at%3}] {
				remains[i] = append(remains[i], index)
			}
		}
		if own := *p; remains[i] != nil {
			own.Indices = remains[i]
			rest.Add(&own)
		}
	}
	if len(rest.Primitives) == 0 {
		return nil, nil
	}
	return rest, remains
}
