package gltf

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"camon/internal/gltf/draco"
)

const dracoName = "KHR_draco_mesh_compression"

// PrimitiveExtensions holds the extensions of a primitive that are understood.
type PrimitiveExtensions struct {
	Draco *Draco `json:"KHR_draco_mesh_compression,omitempty"`
}

// Draco locates the stream that a primitive's indices and some of its attributes are decoded from.
type Draco struct {
	BufferView int            `json:"bufferView"`
	Attributes map[string]int `json:"attributes"` // the ID that each has in the stream
}

// dracoPart is an attribute of the stream in a view, or its indices.
type dracoPart struct {
	view, id int
	target   Target
}

// unpacked stands in for the view that an accessor lacks.
type unpacked struct {
	dracoPart
	data   []byte
	stride int
}

// unpacker fills accessors from Draco streams. Its checker names the mesh at fault.
type unpacker struct {
	checker
	file    *File
	meshes  map[int]*draco.Mesh // by view
	numbers int                 // what is left of MaxDracoNumbers
}

func (f *File) unpackDraco() error {
	f.unpacked = map[int]unpacked{}
	u := &unpacker{checker{Document: &f.Document}, f, map[int]*draco.Mesh{}, MaxDracoNumbers}
	checkEach(&u.checker, "meshes", f.Meshes, func(m *Mesh) {
		for i := 0; i < len(m.Primitives) && u.err == nil; i++ {
			if err := u.primitive(&m.Primitives[i]); err != nil {
				u.failf("the Draco compression of primitives[%d]: %w", i, err)
			}
		}
	})
	if u.err != nil || len(u.meshes) == 0 {
		return u.err
	}
	return f.check() // the streams' counts have replaced those that were declared
}

// hasPlainCopy reports whether a compressed primitive also has its data for readers without Draco.
func (d *Document) hasPlainCopy(p *Primitive) bool {
	for _, index := range p.Attributes {
		if d.Accessors[index].BufferView == nil {
			return false
		}
	}
	return p.Indices == nil || d.Accessors[*p.Indices].BufferView != nil
}

func (u *unpacker) primitive(p *Primitive) error {
	source := p.Extensions.Draco
	if source == nil || u.hasPlainCopy(p) {
		return nil
	}
	if p.Mode != nil && *p.Mode != Triangles && *p.Mode != TriangleStrip {
		return fmt.Errorf("it holds triangles, but the mode is %d", *p.Mode)
	}
	mesh, err := u.decode(source.BufferView)
	if err != nil {
		return err
	}
	p.Mode = nil // a stream lists whole triangles
	for _, name := range slices.Sorted(maps.Keys(source.Attributes)) {
		if index, ok := p.Attributes[name]; ok {
			if p.Attributes[name], err = u.attribute(index, mesh, dracoPart{source.BufferView, source.Attributes[name], ForVertices}); err != nil {
				return fmt.Errorf("%q: %w", name, err)
			}
		}
	}
	if p.Indices == nil {
		p.Indices = new(Append(&u.Accessors, Accessor{Type: Scalar, ComponentType: Uint16}))
	}
	*p.Indices, err = u.fill(*p.Indices, dracoPart{view: source.BufferView, target: ForIndices}, len(mesh.Indices), func(i int) float64 { return float64(mesh.Indices[i]) })
	return err
}

func (u *unpacker) decode(view int) (*draco.Mesh, error) {
	if mesh := u.meshes[view]; mesh != nil {
		return mesh, nil
	}
	mesh, err := draco.Decode(u.file.view(view), u.numbers)
	switch {
	case errors.Is(err, draco.ErrTooLarge):
		return nil, OverLimit("numbers in Draco streams", MaxDracoNumbers)
	case err != nil:
		return nil, err
	case len(mesh.Indices) == 0:
		return nil, errors.New("it has no triangles")
	}
	u.meshes[view], u.numbers = mesh, u.numbers-len(mesh.Indices)
	for _, a := range mesh.Attributes {
		u.numbers -= len(a.Values)
	}
	return mesh, nil
}

func (u *unpacker) attribute(index int, mesh *draco.Mesh, part dracoPart) (int, error) {
	place := slices.IndexFunc(mesh.Attributes, func(a draco.Attribute) bool { return a.ID == part.id })
	if place < 0 {
		return 0, fmt.Errorf("the stream has no attribute %d", part.id)
	}
	from, to := mesh.Attributes[place], u.Accessors[index]
	switch {
	case from.Width != to.Type.Width():
		return 0, fmt.Errorf("the stream has %d numbers a vertex, but accessor %d is %s", from.Width, index, to.Type)
	case from.Type != draco.Float32 && to.ComponentType == Float32, from.Type == draco.Float32 && to.Normalized:
		return 0, fmt.Errorf("the stream and accessor %d disagree on whether it is of integers", index)
	}
	return u.fill(index, part, mesh.Points, func(i int) float64 { return from.Values[i] })
}

// fill gives an accessor count elements, and returns its index: that of a copy, if another part has filled it.
func (u *unpacker) fill(index int, part dracoPart, count int, number func(int) float64) (int, error) {
	if old, ok := u.file.unpacked[index]; ok {
		if old.dracoPart == part {
			return index, nil
		}
		index = Append(&u.Accessors, u.Accessors[index])
	}
	a := &u.Accessors[index]
	a.BufferView, a.ByteOffset, a.Count = nil, 0, count
	stride := a.elementSize() + padding(a.elementSize())
	if part.target == ForIndices {
		if points := u.meshes[part.view].Points; !a.ComponentType.holds(float64(points)) { // seams add points
			a.ComponentType = Uint32
		}
		stride = a.elementSize()
	}
	if u.file.room -= int64(count) * int64(stride); u.file.room < 0 {
		return 0, OverLimit("bytes once it is decompressed", MaxBytes)
	}
	data, err := a.pack(stride, number)
	u.file.unpacked[index] = unpacked{part, data, stride}
	return index, err
}

// pack lays out an accessor's numbers. Bounds that it declares are measured again, since quantising moves them.
func (a *Accessor) pack(stride int, number func(int) float64) ([]byte, error) {
	data, offsets := make([]byte, a.Count*stride), a.componentOffsets()
	least, greatest := slices.Repeat([]float64{math.MaxFloat32}, len(offsets)), slices.Repeat([]float64{-math.MaxFloat32}, len(offsets))
	var word [4]byte
	for i := range a.Count {
		for k, offset := range offsets {
			v := number(i*len(offsets) + k)
			bits := math.Float32bits(float32(v))
			if a.ComponentType != Float32 {
				if bits = uint32(int64(v)); !a.ComponentType.holds(v) {
					return nil, fmt.Errorf("%g does not fit the componentType %d", v, a.ComponentType)
				}
			}
			binary.LittleEndian.PutUint32(word[:], bits)
			copy(data[i*stride+offset:], word[:a.ComponentType.size()])
			if v-v == 0 {
				least[k], greatest[k] = min(least[k], v), max(greatest[k], v)
			}
		}
	}
	if a.Min != nil && a.Sparse == nil {
		a.Min, a.Max = least, greatest
	}
	return data, nil
}

// holds reports whether a number is one of those of an integer type.
func (c Component) holds(v float64) bool {
	least, count := 0.0, float64(int64(1)<<(8*c.size()))
	if !c.unsigned() {
		least = -count / 2
	}
	return v == math.Trunc(v) && v >= least && v < least+count
}
