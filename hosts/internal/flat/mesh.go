package flat

import (
	"slices"
	"sync"

	"camon/geom"
)

type mesh struct {
	sync.Mutex
	building *geom.Builder // until it is finished
	bvh      *geom.BVH
	lastTag  int32 // the highest of its parts'
}

func (*mesh) kind() string { return "mesh" }

func (m *mesh) release() {
	m.Lock()
	defer m.Unlock()
	if m.building != nil {
		m.building.Stop()
		m.building = nil
	}
}

// work builds one slice, and reports whether there is more.
func (m *mesh) work() bool {
	m.Lock()
	defer m.Unlock()
	if m.building != nil {
		if m.bvh = m.building.Step(); m.bvh != nil {
			m.building = nil
		}
	}
	return m.building != nil
}

func (m *mesh) finished() *geom.BVH {
	for m.work() {
		continue
	}
	return m.bvh
}

// MeshNew is camon_mesh_new.
func MeshNew(vertices []float32, indices []uint32, parts []int32) int32 {
	triangles := trianglesOf(vertices, indices)
	surfaces, highest := surfacesOf(parts, len(triangles))
	return issue(&mesh{bvh: geom.NewTaggedBVH(triangles, surfaces), lastTag: highest})
}

// MeshBegin is camon_mesh_begin.
func MeshBegin(vertices []float32, indices []uint32, parts []int32) int32 {
	triangles := trianglesOf(vertices, indices)
	surfaces, highest := surfacesOf(parts, len(triangles))
	return issue(&mesh{building: geom.NewBuilder(triangles, surfaces), lastTag: highest})
}

// MeshWork is camon_mesh_work.
func MeshWork(handle int32) int32 { return int32(flag(find[*mesh](handle).work())) }

// MeshAssemble is camon_mesh_assemble.
func MeshAssemble(blocks []float64) int32 {
	checkMultiple("pieces", len(blocks), PieceLen)
	pieces, highest := make([]geom.Piece, 0, len(blocks)/PieceLen), int32(0)
	for b := range slices.Chunk(blocks, PieceLen) {
		m := find[*mesh](whole("a piece's mesh", b[PieceMesh], lastTag))
		tag := whole("a piece's tag", b[PieceTag], lastTag-m.lastTag)
		pieces = append(pieces, geom.Piece{Place: affineOf(b[PieceMatrix:]), Mesh: m.finished(), Tag: geom.Tag(tag)})
		highest = max(highest, m.lastTag+tag)
	}
	return issue(&mesh{bvh: geom.AssembleBVH(nil, nil, pieces), lastTag: highest})
}

func trianglesOf(vertices []float32, indices []uint32) []geom.Triangle {
	checkMultiple("vertices", len(vertices), 3)
	corners := len(indices)
	if checkMultiple("indices", corners, 3); corners == 0 {
		checkMultiple("vertices", len(vertices), 9)
		corners = len(vertices) / 3
	}
	corner := func(i int) geom.Vec {
		if len(indices) > 0 {
			if int64(indices[i]) >= int64(len(vertices)/3) {
				Refuse(BadNumber, "indices[%d] is %d, but there are %d vertices", i, indices[i], len(vertices)/3)
			}
			i = int(indices[i])
		}
		v := geom.V(float64(vertices[3*i]), float64(vertices[3*i+1]), float64(vertices[3*i+2]))
		if !v.Finite() {
			Refuse(BadNumber, "vertex %d is %v", i, v)
		}
		return v
	}
	triangles := make([]geom.Triangle, corners/3)
	for i := range triangles {
		triangles[i] = geom.Triangle{A: corner(3 * i), B: corner(3*i + 1), C: corner(3*i + 2)}
	}
	return triangles
}

func surfacesOf(parts []int32, triangles int) (surfaces []geom.Surface, highest int32) {
	checkMultiple("parts", len(parts), PartLen)
	for part := range slices.Chunk(parts, PartLen) {
		count := whole("a part's count of triangles", float64(part[PartTriangles]), int32(triangles-len(surfaces)))
		tag := whole("a part's tag", float64(part[PartTag]), lastTag)
		surface := geom.Surface{Tag: geom.Tag(tag), Layers: layersOf(part[PartLayers])}
		for range count {
			surfaces = append(surfaces, surface)
		}
		highest = max(highest, tag)
	}
	return surfaces, highest
}
