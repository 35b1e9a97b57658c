package model

import (
	"slices"
	"sync"

	"camon/geom"
	"camon/internal/graphics"
)

// A query is quicker among plain triangles than among pieces, so copies of a
// mesh are spelled out for as long as that takes little memory.
const (
	smallMesh      = 24      // triangles: a box or two, which is hardly more than a piece
	maxSmallCopies = 500_000 // triangles in all copies of small meshes
	maxLargeCopies = 50_000  // and of the others
)

// solids is a model as obstacles. All its instances share it.
type solids struct {
	once  sync.Once
	bones []*geom.BVH // what each carries at rest, in its frame, tagged by node
}

// Solid returns what a bone carries, or nil.
func (m *Model) Solid(bone int) *geom.BVH {
	m.solids.once.Do(func() {
		shared := m.sharedMeshes()
		m.solids.bones = make([]*geom.BVH, len(m.Bones))
		for i, b := range m.Bones {
			if len(b.Parts) > 0 {
				m.solids.bones[i] = m.assemble(b.Parts, shared)
			}
		}
	})
	return m.solids.bones[bone]
}

// likeness is the same for parts that are the same obstacle, but for their place.
type likeness struct {
	mesh    *graphics.Mesh
	layers  [2]geom.Layers // that its marks make of none, and of both
	weights *float32       // the first of its morph weights, unless all are 0
}

func (p *Part) likeness() likeness {
	l := likeness{mesh: p.Mesh, layers: [2]geom.Layers{p.Marks.Apply(0), p.Marks.Apply(geom.Solid | geom.Opaque)}}
	if slices.ContainsFunc(p.Weights, func(weight float32) bool { return weight != 0 }) {
		l.weights = &p.Weights[0]
	}
	return l
}

// sharedMeshes builds a BVH for each mesh that is placed too often to be spelled out.
func (m *Model) sharedMeshes() map[likeness]*geom.BVH {
	seen, repeated := map[likeness]bool{}, map[likeness]*Part{}
	copies := map[bool]int{} // triangles, by whether their mesh is small
	for _, b := range m.Bones {
		for _, p := range b.Parts {
			l := p.likeness()
			if count := p.Mesh.TriangleCount(); seen[l] {
				repeated[l] = p
				copies[count <= smallMesh] += count
			}
			seen[l] = true
		}
	}
	shared := map[likeness]*geom.BVH{}
	for l, p := range repeated {
		if small := p.Mesh.TriangleCount() <= smallMesh; small && copies[small] > maxSmallCopies || !small && copies[small] > maxLargeCopies {
			var own Soup
			own.add(p, p.Weights, geom.Identity(), 0)
			shared[l] = geom.NewTaggedBVH(own.Triangles, own.Surfaces)
		}
	}
	return shared
}

// assemble builds the BVH of a bone's parts.
func (m *Model) assemble(parts []*Part, shared map[likeness]*geom.BVH) *geom.BVH {
	var plain []*Part
	var pieces []geom.Piece
	for _, p := range parts {
		// A part that its placement flattens is still a surface, but can be no piece.
		if _, roomy := p.Placement.Inverse(); roomy && shared[p.likeness()] != nil {
			pieces = append(pieces, geom.Piece{Mesh: shared[p.likeness()], Place: p.Placement, Tag: geom.Tag(p.Index)})
		} else {
			plain = append(plain, p)
		}
	}
	own := SoupOf(plain, &m.Rest, geom.Identity())
	return geom.AssembleBVH(own.Triangles, own.Surfaces, pieces)
}
