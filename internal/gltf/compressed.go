package gltf

import (
	"cmp"

	"camon/internal/gltf/meshopt"
)

// There are two extensions for one compression.
const meshoptEXT, meshoptKHR = "EXT_meshopt_compression", "KHR_meshopt_compression"

var meshoptNames = []string{meshoptEXT, meshoptKHR}

// Compressions holds the extensions of a buffer or of a view that are understood.
type Compressions struct {
	EXT *Compressed `json:"EXT_meshopt_compression,omitempty"`
	KHR *Compressed `json:"KHR_meshopt_compression,omitempty"`
}

func (c Compressions) either() *Compressed { return cmp.Or(c.KHR, c.EXT) }

// Compressed locates the stream that a view's bytes can be decoded from. On a
// buffer it has only Fallback, which says that all its views have such a stream.
type Compressed struct {
	meshopt.Layout
	Buffer     int  `json:"buffer"`
	ByteOffset int  `json:"byteOffset,omitempty"`
	ByteLength int  `json:"byteLength"`
	Fallback   bool `json:"fallback,omitempty"`
}

// placeholders marks the buffers that are not read, but filled by decoding their views.
func (f *File) placeholders(hasChunk bool) []bool {
	marked := make([]bool, len(f.Buffers))
	for _, view := range f.BufferViews {
		buffer := f.Buffers[view.Buffer]
		absent, own := buffer.URI == "" && (view.Buffer > 0 || !hasChunk), buffer.Extensions.either()
		if view.Extensions.either() != nil && (absent || own != nil && own.Fallback) {
			marked[view.Buffer] = true
		}
	}
	return marked
}

func (f *File) decompress(placeholders []bool) error {
	c := &checker{Document: &f.Document}
	work := 0 // bytes; views can overlap, and share a stream
	checkEach(c, "bufferViews", f.BufferViews, func(view *BufferView) {
		switch source := view.Extensions.either(); {
		case !placeholders[view.Buffer]:
		case source == nil:
			c.failf("it is not compressed, but its buffer %d only stands in for compressed views", view.Buffer)
		case !c.within(source.Buffer, source.ByteOffset, source.ByteLength):
		case placeholders[source.Buffer]:
			c.failf("its compressed bytes are in buffer %d, which has none", source.Buffer)
		case view.ByteLength > MaxBytes-work:
			c.failf("%w", OverLimit("bytes to decompress", MaxBytes))
		default:
			work += view.ByteLength
			if err := source.Decode(f.view(c.index), f.buffers[source.Buffer][source.ByteOffset:][:source.ByteLength]); err != nil {
				c.failf("its meshopt compression: %w", err)
			}
		}
	})
	return c.err
}
