package render

import (
	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

// layout is the static parts of some levels, arranged for drawing: merged into
// chunks, or left loose where that would multiply them. Making one needs no GPU.
type layout struct {
	levels   []level
	loose    []loosePart
	chunks   []*chunk
	interior interior
}

// level is a shown instance with static parts. Placing it makes it another level.
type level struct {
	*scene.Instance
	firstPlace geom.Affine
}

// loosePart is those of a part's primitives that are drawn as they are.
type loosePart struct {
	scene.Part
	owner      *scene.Instance
	primitives []*graphics.Primitive
}

func levelsOf(instances []*scene.Instance) (levels []level) {
	for _, in := range instances {
		if parts := in.StaticParts(); len(parts) > 0 && !in.Hidden() {
			levels = append(levels, level{in, parts[0].World()})
		}
	}
	return levels
}

func newLayout(levels []level) *layout {
	l, bounds := &layout{levels: levels}, geom.EmptyBounds()
	for _, level := range levels {
		for _, part := range level.StaticParts() {
			bounds = bounds.Union(part.Bounds())
		}
	}
	l.interior = newInterior(levels, bounds)
	walls := l.interior.dicer()
	for _, level := range levels {
		l.add(level.Instance, &walls)
	}
	return l
}

func (l *layout) add(in *scene.Instance, walls *dicer) {
	uses := map[*graphics.Mesh]int{}
	for _, part := range in.StaticParts() {
		uses[part.Mesh]++
	}
	var mergers []*merger // in a fixed order, so that every run draws the same picture
	byKey := map[mergeKey]*merger{}
	for _, part := range in.StaticParts() {
		loose := loosePart{Part: part, owner: in}
		for _, p := range part.Mesh.Primitives {
			if !worthMerging(p, uses[part.Mesh]) {
				loose.primitives = append(loose.primitives, p)
				continue
			}
			key := mergeKeyOf(p)
			if byKey[key] == nil {
				byKey[key] = &merger{owner: in}
				mergers = append(mergers, byKey[key])
			}
			byKey[key].add(walls.dice(p, part.World()), part.World(), part.Tag())
		}
		if len(loose.primitives) > 0 {
			l.loose = append(l.loose, loose)
		}
	}
	for _, m := range mergers {
		l.chunks = m.appendChunks(l.chunks, m.faces)
	}
}

// worthMerging leaves out what bends, what is sorted back to front, and what
// is repeated so often that instancing serves it better.
func worthMerging(p *graphics.Primitive, uses int) bool {
	const mostCopiedTriangles = 4 * chunkTriangles
	rigid := len(p.Joints) == 0 && len(p.Targets) == 0
	return rigid && p.Mode == graphics.Triangles && p.Material.Alpha != graphics.AlphaBlend &&
		(uses-1)*len(p.Indices)/3 <= mostCopiedTriangles
}
