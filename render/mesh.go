package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/internal/graphics"
)

// The attribute locations of shaders/pose.glsl.
const (
	positionLocation = iota
	normalLocation
	colorLocation
	colorAndGlowUVLocation
	metalAndNormalUVLocation
	crannyAndClearUVLocation
	jointsLocation
	weightsLocation
	instanceLocation
)

const jointsPerVertex = 4

// mesh is a primitive on the GPU.
type mesh struct {
	material   *graphics.Material
	features   feature
	mode       uint32
	array      uint32
	buffers    []uint32
	indices    int32
	vertices   int
	influences int   // joints to a vertex that are in use
	targets    []int // those that change anything, in the order of deltas
	deltas     table

	nearest float64 // scratch for sorting: the distance to its nearest item
}

func newMesh(p *graphics.Primitive) *mesh {
	m := &mesh{
		material: p.Material, features: featuresOf(p),
		mode:    [...]uint32{graphics.Triangles: gl.TRIANGLES, graphics.Lines: gl.LINES, graphics.Points: gl.POINTS}[p.Mode],
		indices: int32(len(p.Indices)), vertices: len(p.Positions) / 3,
	}
	gl.GenVertexArrays(1, &m.array)
	gl.BindVertexArray(m.array)
	fillBuffer(gl.ELEMENT_ARRAY_BUFFER, m.newBuffer(), p.Indices, gl.STATIC_DRAW)
	for location, values := range [...][]float32{
		positionLocation: p.Positions, normalLocation: p.Normals, colorLocation: p.Colors,
		colorAndGlowUVLocation:   pairUp(p.UV, p.EmissiveUV),
		metalAndNormalUVLocation: pairUp(p.MetallicRoughnessUV, p.NormalUV),
		crannyAndClearUVLocation: pairUp(p.OcclusionUV, p.TransmissionUV),
		weightsLocation:          p.Weights,
	} {
		addAttribute(m, uint32(location), gl.FLOAT, values)
	}
	addAttribute(m, jointsLocation, gl.UNSIGNED_SHORT, p.Joints)
	for i := range instanceAttributes {
		gl.VertexAttribDivisor(uint32(instanceLocation+i), 1)
	}
	for i, weight := range p.Weights {
		if weight != 0 {
			m.influences = max(m.influences, i%jointsPerVertex+1)
		}
	}
	m.addTargets(p.Targets)
	return m
}

func addAttribute[T float32 | uint16](m *mesh, location, kind uint32, values []T) {
	if len(values) > 0 {
		fillBuffer(gl.ARRAY_BUFFER, m.newBuffer(), values, gl.STATIC_DRAW)
		describe(location, 0, attribute{size: int32(len(values) / m.vertices), kind: kind})
	}
}

func (m *mesh) newBuffer() (buffer uint32) {
	gl.GenBuffers(1, &buffer)
	m.buffers = append(m.buffers, buffer)
	return buffer
}

// addTargets lays morph targets out one after another, with a position's and a
// normal's change for each vertex.
func (m *mesh) addTargets(targets []graphics.MorphTarget) {
	var deltas [][4]float32
	for index, target := range targets {
		if len(target.Positions)+len(target.Normals) == 0 {
			continue
		}
		own := make([][4]float32, 2*m.vertices)
		for slot, values := range [2][]float32{target.Positions, target.Normals} {
			for v := range len(values) / 3 {
				copy(own[2*v+slot][:3], values[3*v:])
			}
		}
		m.targets, deltas = append(m.targets, index), append(deltas, own...)
	}
	if len(deltas) > 0 {
		m.deltas.fill(deltaUnit, deltas, gl.STATIC_DRAW)
	}
}

func (m *mesh) close() {
	gl.DeleteVertexArrays(1, &m.array)
	gl.DeleteBuffers(int32(len(m.buffers)), &m.buffers[0])
	m.deltas.close()
}
