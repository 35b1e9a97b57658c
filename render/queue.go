package render

import (
	"cmp"
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/geom"
)

// queue puts items in the order of drawing, and gives the GPU their instances.
type queue struct {
	entries   []entry
	instances []instance
	buffer    uint32
	opaque    int // entries before the first blended one
}

type entry struct {
	*item
	distance float64
}

// instance is what shaders/pose.glsl knows of an item.
type instance struct {
	place [3][4]float32
	color [4]float32
	glow  [4]float32
	pose  [4]float32
}

const instanceAttributes = 6

// fill sorts opaque items near to far, which saves shading what is hidden, but
// with those of one mesh together, to be drawn at once. Blended items follow,
// far to near.
func (q *queue) fill(items []*item, from *viewpoint, paints []Paint) {
	apex := from.apex()
	q.entries, q.instances = q.entries[:0], q.instances[:0]
	for _, it := range items {
		it.mesh.nearest = math.Inf(1)
	}
	for _, it := range items {
		if it.mesh.features&blended == 0 {
			// By its far side, so that hills all round come after what they surround.
			distance := it.bounds.Center().Dist(apex) + it.bounds.Size().Len()/2
			it.mesh.nearest = min(it.mesh.nearest, distance)
			q.entries = append(q.entries, entry{it, distance})
		}
	}
	q.opaque = len(q.entries)
	for _, it := range items {
		if it.mesh.features&blended != 0 {
			q.entries = append(q.entries, entry{it, it.bounds.Center().Dist(apex)})
		}
	}
	slices.SortFunc(q.entries[:q.opaque], compareOpaque)
	slices.SortStableFunc(q.entries[q.opaque:], func(a, b entry) int { return cmp.Compare(b.distance, a.distance) })
	for _, e := range q.entries {
		q.instances = append(q.instances, instanceOf(e.item, from.position, paints))
	}
	if q.buffer == 0 {
		gl.GenBuffers(1, &q.buffer)
	}
	fillBuffer(gl.ARRAY_BUFFER, q.buffer, q.instances, gl.STREAM_DRAW)
}

func compareOpaque(a, b entry) int {
	switch {
	case a.mesh != b.mesh:
		return cmp.Or(cmp.Compare(a.mesh.nearest, b.mesh.nearest), cmp.Compare(a.mesh.array, b.mesh.array))
	case a.mirrored == b.mirrored:
		return cmp.Compare(a.distance, b.distance)
	case a.mirrored:
		return 1
	default:
		return -1
	}
}

func instanceOf(it *item, origin geom.Vec, paints []Paint) instance {
	material := it.mesh.material
	in := instance{place: rowsOf(it.place, origin), color: material.BaseColor}
	copy(in.glow[:], material.Emissive[:])
	copy(in.pose[:], it.pose[:])
	for _, paint := range paints {
		if paint.Instance == it.owner && (paint.Material == "" || paint.Material == material.Name) {
			copy(in.color[:], paint.Color[:])
			copy(in.glow[:], paint.Glow[:])
		}
	}
	return in
}

// run counts the entries from first, and before end, that one call can draw.
func (q *queue) run(first, end int) int {
	head, next := q.entries[first], first+1
	for ; next < end; next++ {
		e := q.entries[next]
		if e.mesh != head.mesh || e.mirrored != head.mirrored || e.scenery != head.scenery || e.still != head.still || e.features() != head.features() ||
			e.pierced != head.pierced || e.run.first != head.run.first {
			break
		}
	}
	return next - first
}

// draw draws a run with the current program.
func (q *queue) draw(first, count int) {
	const stride, vector = unsafe.Sizeof(instance{}), unsafe.Sizeof([4]float32{})
	const indexBytes = 4
	m, run := q.entries[first].mesh, q.entries[first].run
	gl.BindVertexArray(m.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, q.buffer)
	// OpenGL 3.3 cannot start at a given instance, so the attributes do.
	for i := range uintptr(instanceAttributes) {
		describe(instanceLocation+uint32(i), stride, attribute{size: 4, kind: gl.FLOAT, offset: uintptr(first)*stride + i*vector})
	}
	gl.VertexAttrib4f(colorLocation, 1, 1, 1, 1)       // for a mesh without colours
	start := gl.PtrOffset(indexBytes * int(run.first)) //nolint:staticcheck // the instanced call has no form that takes an offset
	gl.DrawElementsInstanced(m.mode, cmp.Or(run.count, m.indices), gl.UNSIGNED_INT, start, int32(count))
}
