// Package meshopt decodes the buffer views of KHR_meshopt_compression, and so
// those of EXT_meshopt_compression, whose format is a part of it.
package meshopt

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// Mode says how a stream is coded.
type Mode string

// The modes of a stream.
const (
	Attributes Mode = "ATTRIBUTES"
	Triangles  Mode = "TRIANGLES"
	Indices    Mode = "INDICES"
)

// Layout describes what a stream decodes to.
type Layout struct {
	Count  int    `json:"count"`
	Stride int    `json:"byteStride"`
	Mode   Mode   `json:"mode"`
	Filter Filter `json:"filter,omitempty"`
}

const (
	word      = 4   // bytes
	maxStride = 256 // bytes
)

// Check reports whether the layout is one that the format allows, for a view of that many bytes.
func (l Layout) Check(length int) error {
	switch {
	case l.Mode != Attributes && l.Mode != Triangles && l.Mode != Indices:
		return fmt.Errorf("the mode %q is unknown", l.Mode)
	case l.Mode == Attributes && (l.Stride < word || l.Stride > maxStride || l.Stride%word != 0):
		return fmt.Errorf("the byteStride %d is not a multiple of %d up to %d", l.Stride, word, maxStride)
	case l.Mode != Attributes && l.Stride != 2 && l.Stride != word:
		return fmt.Errorf("the byteStride %d of indices is neither 2 nor 4", l.Stride)
	case length%l.Stride != 0 || length/l.Stride != l.Count:
		return fmt.Errorf("%d elements of %d bytes are not the view's %d bytes", l.Count, l.Stride, length)
	case l.Mode == Triangles && l.Count%3 != 0:
		return fmt.Errorf("%d indices are not whole triangles", l.Count)
	}
	return l.checkFilter()
}

// Decode fills out from a stream.
func (l Layout) Decode(out, stream []byte) error {
	if err := l.Check(len(out)); err != nil {
		return err
	}
	r := &reader{data: stream}
	switch l.Mode {
	case Attributes:
		decodeAttributes(out, l.Stride, r)
		l.unfilter(out)
	case Triangles:
		decodeTriangles(out, l.Stride, r)
	case Indices:
		decodeIndices(out, l.Stride, r)
	}
	if len(r.data) > 0 {
		r.fail(fmt.Errorf("%d bytes of the stream are left over", len(r.data)))
	}
	return r.err
}

var errShort = errors.New("the stream is cut short")

// reader keeps its first error, and gives zeros from then on.
type reader struct {
	data []byte
	err  error
}

func (r *reader) fail(err error) {
	if r.data = nil; r.err == nil {
		r.err = err
	}
}

func (r *reader) take(count int) []byte {
	if count > len(r.data) {
		r.fail(errShort)
		return make([]byte, count)
	}
	taken := r.data[:count]
	r.data = r.data[count:]
	return taken
}

// tail takes bytes from the end.
func (r *reader) tail(count int) []byte {
	front := r.take(max(len(r.data)-count, 0))
	taken := r.take(count)
	r.data = front
	return taken
}

func (r *reader) next() byte { return r.take(1)[0] }

// header reads the first byte, which is the mode's mark plus a version up to latest.
func (r *reader) header(mark, latest byte) (version byte) {
	first := r.next()
	if version = first - mark; version > latest {
		r.fail(fmt.Errorf("the stream starts with %#x, which is not its mode's or is a later version's", first))
		return 0
	}
	return version
}

func (r *reader) varint() uint32 {
	value, length := binary.Uvarint(r.data[:min(len(r.data), binary.MaxVarintLen32)])
	if length <= 0 {
		r.fail(errors.New("a number in the stream has no end"))
		return 0
	}
	r.data = r.data[length:]
	return uint32(value)
}

// unzigzag turns 0, 1, 2, 3… into 0, −1, 1, −2…
func unzigzag[T uint8 | uint16 | uint32](v T) T { return v>>1 ^ -(v & 1) }
