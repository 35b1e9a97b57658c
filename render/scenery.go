package render

import (
	"camon/geom"
	"camon/scene"
)

// scenery is the static parts of a scene, arranged for drawing: merged into
// chunks, or kept as instances where that would multiply them.
type scenery struct {
	tree     tree
	chunks   []*mesh
	interior interior
}

// level is a shown instance with static parts. Placing it makes it another level.
type level struct {
	*scene.Instance
	firstPlace geom.Affine
}

func levelsOf(instances []*scene.Instance) (levels []level) {
	for _, in := range instances {
		if parts := in.StaticParts(); len(parts) > 0 && !in.Hidden() {
			levels = append(levels, level{in, parts[0].World()})
		}
	}
	return levels
}

func newScenery(levels []level, poses *poseTable, s *store) *scenery {
	arranged := &scenery{}
	var items []item
	for _, l := range levels {
		items = arranged.appendItems(items, l.Instance, poses, s)
	}
	for i := range items {
		items[i].still = true
	}
	arranged.tree = newTree(items)
	arranged.interior = newInterior(levels, arranged.tree.bounds)
	return arranged
}

func (sc *scenery) appendItems(items []item, in *scene.Instance, poses *poseTable, s *store) []item {
	uses := map[*scene.Mesh]int{}
	for _, part := range in.StaticParts() {
		uses[part.Mesh]++
	}
	var mergers []*merger // in a fixed order, so that every run draws the same picture
	byKey := map[mergeKey]*merger{}
	for _, part := range in.StaticParts() {
		var loose []*scene.Primitive
		for _, p := range part.Mesh.Primitives {
			if !worthMerging(p, uses[part.Mesh]) {
				loose = append(loose, p)
				continue
			}
			key := mergeKeyOf(p)
			if byKey[key] == nil {
				byKey[key] = &merger{}
				mergers = append(mergers, byKey[key])
			}
			byKey[key].add(p, part.World())
		}
		items = poses.appendItems(items, in, part, loose, s)
	}
	for _, m := range mergers {
		m.chunks(m.faces, func(c *chunk) { items = append(items, sc.upload(c, in)) })
	}
	return items
}

// worthMerging leaves out what bends, what is sorted back to front, and what
// is repeated so often that instancing serves it better.
func worthMerging(p *scene.Primitive, uses int) bool {
	const mostCopiedTriangles = 4 * chunkTriangles
	rigid := len(p.Joints) == 0 && len(p.Targets) == 0
	return rigid && p.Mode == scene.Triangles && p.Material.Alpha != scene.AlphaBlend &&
		(uses-1)*len(p.Indices)/3 <= mostCopiedTriangles
}

func (sc *scenery) upload(c *chunk, owner *scene.Instance) item {
	it := item{mesh: newMesh(&c.Primitive), owner: owner, place: geom.Identity(), bounds: c.bounds, scenery: true}
	it.place.Origin = c.origin
	sc.chunks = append(sc.chunks, it.mesh)
	return it
}

func (sc *scenery) close() {
	sc.interior.close()
	for _, m := range sc.chunks {
		m.close()
	}
}
