package render

import (
	"camon/geom"
)

// scenery is a layout on the GPU.
type scenery struct {
	*layout
	tree tree
}

// newScenery uploads what has not been yet.
func newScenery(l *layout, poses *poseTable, s *store) *scenery {
	l.interior.upload()
	var items []item
	for _, part := range l.loose {
		items = part.appendItems(items, poses, s)
	}
	for _, c := range l.chunks {
		items = append(items, c.item())
	}
	return &scenery{l, newTree(items)}
}

func (p *loosePart) appendItems(items []item, poses *poseTable, s *store) []item {
	first := len(items)
	items = poses.appendItems(items, p.owner, p.Part, p.primitives, s)
	for i := range items[first:] {
		items[first+i].still = true
	}
	return items
}

// item moves the chunk's geometry to the GPU, the first time.
func (c *chunk) item() item {
	if c.mesh == nil {
		c.mesh, c.geometry = newMesh(c.geometry), nil
	}
	it := item{mesh: c.mesh, owner: c.owner, nodes: c.nodes, place: geom.Identity(), bounds: c.bounds, scenery: true, still: true}
	it.place.Origin = c.origin
	return it
}

// close frees its chunks and its interior. The store holds the rest.
func (l *layout) close() {
	l.interior.close()
	for _, c := range l.chunks {
		if c.mesh != nil {
			c.mesh.close()
		}
	}
}
