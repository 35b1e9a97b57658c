package draco

import (
	"encoding/binary"
	"fmt"
	"math"
)

// reader takes numbers off the front of a stream. It keeps its first fault, and gives zeros from then on.
type reader struct {
	data []byte
	room int // the numbers that the mesh may still hold
	err  error
}

func (r *reader) failf(format string, args ...any) {
	if r.err == nil {
		r.data, r.err = nil, fmt.Errorf(format, args...)
	}
}

// holds reports whether all is well, and there is room for some numbers.
func (r *reader) holds(numbers int) bool {
	if numbers > r.room {
		r.failf("%w", ErrTooLarge)
	}
	return r.err == nil
}

// claim takes the room for count elements of a width, and reports whether all is well.
func (r *reader) claim(count, width int) bool {
	if count > r.room/width {
		r.failf("%w", ErrTooLarge)
	} else {
		r.room -= count * width
	}
	return r.err == nil
}

// has reports whether all is well, and count elements of a size in bytes are left.
func (r *reader) has(count, size int) bool {
	if count > len(r.data)/size {
		r.failf("it ends too soon")
	}
	return r.err == nil
}

func (r *reader) bytes(count int) (taken []byte) {
	if r.has(count, 1) {
		taken, r.data = r.data[:count], r.data[count:]
	}
	return taken
}

func littleEndian(data []byte) (value uint32) {
	for i, b := range data {
		value |= uint32(b) << (8 * i)
	}
	return value
}

func (r *reader) fixed(size int) uint32 { return littleEndian(r.bytes(size)) }
func (r *reader) byte() int             { return int(r.fixed(1)) }
func (r *reader) float() float32        { return math.Float32frombits(r.fixed(4)) }

// integers reads count numbers of a size in bytes.
func (r *reader) integers(count, size int) []uint32 {
	if !r.has(count, size) {
		return nil
	}
	values := make([]uint32, count)
	for i := range values {
		values[i] = r.fixed(size)
	}
	return values
}

// count reads a number of variable length.
func (r *reader) count() int {
	value, size := binary.Uvarint(r.data)
	if size < 0 || value > math.MaxInt32 {
		r.failf("a count is out of range")
	}
	if r.bytes(max(size, 1)) == nil || size == 0 {
		r.failf("it ends too soon")
		return 0
	}
	return int(value)
}

// block reads bytes that follow their count.
func (r *reader) block() []byte { return r.bytes(r.count()) }

// bitReader reads fields of bits, the lowest first. Past the end they are zeros.
type bitReader struct {
	data []byte
	at   int64 // bits
}

func (b *bitReader) read(width uint32) uint32 {
	var window [8]byte
	copy(window[:], b.data[min(b.at/8, int64(len(b.data))):])
	value := binary.LittleEndian.Uint64(window[:]) >> (b.at % 8) & (1<<width - 1)
	b.at += int64(width)
	return uint32(value)
}

// bytesRead counts a byte that is begun as whole.
func (b *bitReader) bytesRead() int { return int(min((b.at+7)/8, math.MaxInt32)) }
