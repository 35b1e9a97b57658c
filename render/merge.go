package render

import (
	"cmp"
	"slices"

	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

// chunkTriangles bounds a merged mesh. Fewer cull and sort better; more take
// fewer draw calls.
const chunkTriangles = 1024

// mergeKey is what primitives must have in common to become one.
type mergeKey struct {
	material        *graphics.Material
	normals, colors bool
	coordinates     [mapCount]bool
}

func mergeKeyOf(p *graphics.Primitive) mergeKey {
	key := mergeKey{material: p.Material, normals: len(p.Normals) > 0, colors: len(p.Colors) > 0}
	for slot, set := range coordinatesOf(p) {
		key.coordinates[slot] = len(*set) > 0
	}
	return key
}

// merger regroups the triangles of placed primitives by where they are, which
// joins small meshes and cuts large ones up.
type merger struct {
	owner   *scene.Instance
	sources []mergeSource
	faces   []mergeFace
}

type mergeSource struct {
	*graphics.Primitive
	place    geom.Affine
	normals  geom.Affine
	mirrored bool
	tag      geom.Tag
}

type mergeFace struct {
	center        geom.Vec
	source, first uint32 // first counts indices
}

// chunk is merged geometry, whose positions are relative to origin.
type chunk struct {
	geometry *graphics.Primitive // until it is uploaded
	mesh     *mesh               // from then on
	owner    *scene.Instance
	nodes    []tagRun
	origin   geom.Vec
	bounds   geom.Bounds
}

func (m *merger) add(p *graphics.Primitive, place geom.Affine, tag geom.Tag) {
	source := mergeSource{Primitive: p, place: place, tag: tag, mirrored: place.Determinant() < 0}
	source.normals = geom.Affine{X: place.Y.Cross(place.Z), Y: place.Z.Cross(place.X), Z: place.X.Cross(place.Y)}
	for first := 0; first < len(p.Indices); first += 3 {
		var sum geom.Vec
		for _, index := range p.Indices[first : first+3] {
			sum = sum.Add(vectorAt(p.Positions, index))
		}
		m.faces = append(m.faces, mergeFace{place.Point(sum.Mul(1.0 / 3)), uint32(len(m.sources)), uint32(first)})
	}
	m.sources = append(m.sources, source)
}

func (m *merger) appendChunks(chunks []*chunk, faces []mergeFace) []*chunk {
	if len(faces) > chunkTriangles {
		half := divide(faces, func(f *mergeFace) geom.Vec { return f.center })
		return m.appendChunks(m.appendChunks(chunks, faces[:half]), faces[half:])
	}
	// Cameras mostly look down, so higher faces are nearer, and drawn first they save shading.
	// Each node's stay together, so that it can fade alone.
	slices.SortFunc(faces, func(a, b mergeFace) int {
		return cmp.Or(cmp.Compare(m.sources[a.source].tag, m.sources[b.source].tag), cmp.Compare(b.center.Y, a.center.Y))
	})
	c := &chunk{geometry: &graphics.Primitive{Material: m.sources[0].Material}, owner: m.owner, origin: faces[0].center, bounds: geom.EmptyBounds()}
	renumbered := make(map[[2]uint32]uint32, len(faces))
	for _, face := range faces {
		source := &m.sources[face.source]
		if len(c.nodes) == 0 || c.nodes[len(c.nodes)-1].tag != source.tag {
			c.nodes = append(c.nodes, tagRun{tag: source.tag, first: int32(len(c.geometry.Indices))})
		}
		c.nodes[len(c.nodes)-1].count += 3
		corners := [3]uint32(source.Indices[face.first:])
		if source.mirrored {
			corners[1], corners[2] = corners[2], corners[1]
		}
		for _, corner := range corners {
			index, known := renumbered[[2]uint32{face.source, corner}]
			if !known {
				index = c.addVertex(source, corner)
				renumbered[[2]uint32{face.source, corner}] = index
			}
			c.geometry.Indices = append(c.geometry.Indices, index)
		}
	}
	return append(chunks, c)
}

func (c *chunk) addVertex(source *mergeSource, index uint32) uint32 {
	into, position := c.geometry, source.place.Point(vectorAt(source.Positions, index))
	c.bounds = c.bounds.With(position)
	into.Positions = appendVector(into.Positions, position.Sub(c.origin))
	if len(source.Normals) > 0 {
		normal := source.normals.Vector(vectorAt(source.Normals, index)).Unit()
		if source.mirrored {
			normal = normal.Mul(-1)
		}
		into.Normals = appendVector(into.Normals, normal)
	}
	into.Colors = appendElement(into.Colors, source.Colors, index, 4)
	from := coordinatesOf(source.Primitive)
	for slot, to := range coordinatesOf(into) {
		*to = appendElement(*to, *from[slot], index, 2)
	}
	return uint32(len(into.Positions)/3 - 1)
}

func vectorAt(values []float32, index uint32) geom.Vec {
	v := values[3*index:][:3]
	return geom.V(float64(v[0]), float64(v[1]), float64(v[2]))
}

func appendVector(values []float32, v geom.Vec) []float32 {
	return append(values, float32(v.X), float32(v.Y), float32(v.Z))
}

// appendElement copies one vertex's values, if the source has any.
func appendElement(to, from []float32, index, size uint32) []float32 {
	if len(from) == 0 {
		return to
	}
	return append(to, from[size*index:][:size]...)
}
