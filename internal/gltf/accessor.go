package gltf

import (
	"encoding/binary"
	"fmt"
	"math"
)

// Floats returns an accessor's numbers, element after element, whatever their
// component type. It refuses NaN and infinity.
func (f *File) Floats(index int) ([]float32, error) {
	a := &f.Accessors[index]
	values, err := decode(f, index, floatReader(a.ComponentType, a.Normalized))
	for i, v := range values {
		if v-v != 0 {
			return nil, fmt.Errorf("accessors[%d]: element %d is not a finite number", index, i/a.Type.Width())
		}
	}
	return values, err
}

// FloatsOrZeros is [File.Floats] with 0 for each NaN or infinity, and a count of those.
func (f *File) FloatsOrZeros(index int) (values []float32, faults int, err error) {
	a := &f.Accessors[index]
	values, err = decode(f, index, floatReader(a.ComponentType, a.Normalized))
	for i, v := range values {
		if v-v != 0 {
			values[i], faults = 0, faults+1
		}
	}
	return values, faults, err
}

// Indices returns the numbers of an accessor of unsigned integers.
func (f *File) Indices(index int) ([]uint32, error) {
	return decode(f, index, unsignedReader(f.Accessors[index].ComponentType))
}

// decode reads an accessor's view, or zeros if it has none, and then lays its
// sparse elements on top.
func decode[T float32 | uint32](f *File, index int, read func([]byte) T) ([]T, error) {
	a := &f.Accessors[index]
	width, offsets := a.Type.Width(), a.componentOffsets()
	values := make([]T, a.Count*width)
	element := func(i int, data []byte) {
		for k, offset := range offsets {
			values[i*width+k] = read(data[offset:])
		}
	}
	if data, stride := f.elements(index); data != nil {
		for i := range a.Count {
			element(i, data[i*stride:])
		}
	}
	if s := a.Sparse; s != nil {
		places, data := f.view(s.Indices.BufferView)[s.Indices.ByteOffset:], f.view(s.Values.BufferView)[s.Values.ByteOffset:]
		readPlace, placeSize, size := unsignedReader(s.Indices.ComponentType), s.Indices.ComponentType.size(), a.elementSize()
		for i := range s.Count {
			place := readPlace(places[i*placeSize:])
			if place >= uint32(a.Count) {
				return nil, fmt.Errorf("accessors[%d]: the sparse index %d is past its %d elements", index, place, a.Count)
			}
			element(int(place), data[i*size:])
		}
	}
	return values, nil
}

// elements returns an accessor's bytes, or nil if it has none, and the step from one element to the next.
func (f *File) elements(index int) (data []byte, stride int) {
	if a := &f.Accessors[index]; a.BufferView != nil {
		return f.view(*a.BufferView)[a.ByteOffset:], f.stride(a)
	}
	return f.unpacked[index].data, f.unpacked[index].stride
}

func (d *Document) stride(a *Accessor) int {
	if stride := d.BufferViews[*a.BufferView].ByteStride; stride != 0 {
		return stride
	}
	return a.elementSize()
}

// columns returns the numbers in a column of an element, and the bytes from one
// column to the next: those of a matrix start at multiples of four.
func (a *Accessor) columns() (rows, step int) {
	switch rows = a.Type.Width(); a.Type {
	case Mat2, Mat3, Mat4:
		rows = int(math.Sqrt(float64(rows)))
		step = padding(rows * a.ComponentType.size())
	}
	return rows, step + rows*a.ComponentType.size()
}

func (a *Accessor) elementSize() int {
	rows, step := a.columns()
	return a.Type.Width() / rows * step
}

func (a *Accessor) componentOffsets() []int {
	rows, step := a.columns()
	offsets := make([]int, a.Type.Width())
	for i := range offsets {
		offsets[i] = i/rows*step + i%rows*a.ComponentType.size()
	}
	return offsets
}

func (c Component) unsigned() bool { return c == Uint8 || c == Uint16 || c == Uint32 }

func unsignedReader(c Component) func([]byte) uint32 {
	switch c.size() {
	case 1:
		return func(b []byte) uint32 { return uint32(b[0]) }
	case 2:
		return func(b []byte) uint32 { return uint32(binary.LittleEndian.Uint16(b)) }
	}
	return binary.LittleEndian.Uint32
}

func floatReader(c Component, normalized bool) func([]byte) float32 {
	bits := unsignedReader(c)
	if c == Float32 {
		return func(b []byte) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(b)) }
	}
	whole, greatest := func(b []byte) float32 { return float32(bits(b)) }, float32(uint64(1)<<(8*c.size())-1)
	switch c {
	case Int8:
		whole, greatest = func(b []byte) float32 { return float32(int8(bits(b))) }, math.MaxInt8
	case Int16:
		whole, greatest = func(b []byte) float32 { return float32(int16(bits(b))) }, math.MaxInt16
	}
	if !normalized {
		return whole
	}
	return func(b []byte) float32 { return max(whole(b)/greatest, -1) }
}
