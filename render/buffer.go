package render

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// attribute describes one field of a vertex. Bytes are read as 0 to 1.
type attribute struct {
	size   int32
	kind   uint32
	offset uintptr
}

// describe points consecutive attribute locations into the bound vertex buffer.
func describe(location uint32, stride uintptr, attributes ...attribute) {
	for _, a := range attributes {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointerWithOffset(location, a.size, a.kind, a.kind == gl.UNSIGNED_BYTE, int32(stride), a.offset)
		location++
	}
}

// fillBuffer binds a buffer and replaces its contents.
func fillBuffer[T any](target, buffer uint32, data []T, usage uint32) {
	var element T
	gl.BindBuffer(target, buffer)
	gl.BufferData(target, len(data)*int(unsafe.Sizeof(element)), unsafe.Pointer(unsafe.SliceData(data)), usage)
}

// stream holds vertices that are replaced at every use.
type stream struct{ array, buffer uint32 }

func newStream(stride uintptr, attributes ...attribute) (s stream) {
	gl.GenVertexArrays(1, &s.array)
	gl.GenBuffers(1, &s.buffer)
	gl.BindVertexArray(s.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, s.buffer)
	describe(0, stride, attributes...)
	return s
}

// fillStream makes the vertices the ones that DrawArrays draws.
func fillStream[T any](s stream, vertices []T) {
	gl.BindVertexArray(s.array)
	fillBuffer(gl.ARRAY_BUFFER, s.buffer, vertices, gl.STREAM_DRAW)
}

func (s stream) close() {
	gl.DeleteVertexArrays(1, &s.array)
	gl.DeleteBuffers(1, &s.buffer)
}

// table is an array of vectors that a shader can index freely.
type table struct{ texture, buffer uint32 }

// fill replaces the contents, and binds the table to a texture unit.
func (t *table) fill(unit uint32, vectors [][4]float32, usage uint32) {
	if t.texture == 0 {
		gl.GenTextures(1, &t.texture)
		gl.GenBuffers(1, &t.buffer)
	}
	fillBuffer(gl.TEXTURE_BUFFER, t.buffer, vectors, usage)
	t.bind(unit)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, t.buffer)
}

func (t *table) bind(unit uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_BUFFER, t.texture)
}

func (t *table) close() {
	gl.DeleteTextures(1, &t.texture)
	gl.DeleteBuffers(1, &t.buffer)
}
