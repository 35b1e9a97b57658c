package gltf

import (
	"encoding/binary"
	"encoding/json"
	"io"
	"math"
	"slices"
)

// Builder makes a .glb file. Its methods store binary data and return the new
// object's index; the rest of the Document is filled in directly.
type Builder struct {
	Document
	bin []byte

	base           *File    // what it amends, if anything
	baseAnimations []string // the names of its animations
	references     []Buffer // that are not in the binary chunk, which is buffer 0
}

// NewBuilder returns a builder whose file has one empty scene.
func NewBuilder() *Builder {
	return &Builder{Document: Document{
		Asset:  Asset{Version: "2.0", Generator: "CamOn"},
		Scene:  new(0),
		Scenes: []Scene{{}},
	}}
}

// Append adds an object to one of a document's lists, and returns its index.
func Append[T any](list *[]T, item T) int {
	*list = append(*list, item)
	return len(*list) - 1
}

// AddRoot adds a node at the top of the scene.
func (b *Builder) AddRoot(node Node) int {
	index := Append(&b.Nodes, node)
	Append(&b.Scenes[*b.Scene].Nodes, index)
	return index
}

// AddChild adds a node under another.
func (b *Builder) AddChild(parent int, node Node) int {
	index := Append(&b.Nodes, node)
	b.Nodes[parent].Children = append(b.Nodes[parent].Children, index)
	return index
}

// AddFloats adds an accessor, with the bounds that positions and times must have.
func (b *Builder) AddFloats(t Type, values []float32, target Target) int {
	width := t.Width()
	least := slices.Repeat([]float64{math.Inf(1)}, width)
	most := slices.Repeat([]float64{math.Inf(-1)}, width)
	data := make([]byte, 0, 4*len(values))
	for i, v := range values {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(v))
		least[i%width], most[i%width] = min(least[i%width], float64(v)), max(most[i%width], float64(v))
	}
	return b.addAccessor(Accessor{ComponentType: Float32, Type: t, Min: least, Max: most}, data, target)
}

// AddBytes adds a vertex attribute of four bytes a vertex: joints or, if
// normalized so that 255 is 1, colours or weights.
func (b *Builder) AddBytes(values []uint8, normalized bool) int {
	return b.addAccessor(Accessor{ComponentType: Uint8, Type: Vec4, Normalized: normalized}, values, ForVertices)
}

// AddShorts is AddBytes with 16 bits a number, for a Vec2 or a Vec4.
func (b *Builder) AddShorts(t Type, values []uint16, normalized bool) int {
	data := make([]byte, 0, 2*len(values))
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, v)
	}
	return b.addAccessor(Accessor{ComponentType: Uint16, Type: t, Normalized: normalized}, data, ForVertices)
}

// AddIndices adds a primitive's indices, in 16 bits where they fit.
func (b *Builder) AddIndices(indices []uint32) int {
	component := Uint16
	if slices.ContainsFunc(indices, func(i uint32) bool { return i >= math.MaxUint16 }) {
		component = Uint32
	}
	size := component.size()
	data := make([]byte, 0, size*len(indices)+2)
	for _, index := range indices {
		data = binary.LittleEndian.AppendUint32(data, index)[:len(data)+size]
	}
	return b.addAccessor(Accessor{ComponentType: component, Type: Scalar}, data, ForIndices)
}

// AddImage adds an encoded image of a type such as "image/png".
func (b *Builder) AddImage(name, mimeType string, data []byte) int {
	return Append(&b.Images, Image{Name: name, MimeType: mimeType, BufferView: new(b.addView(data, ForData))})
}

// AddChannel adds keys for one property of a node to an animation.
func (b *Builder) AddChannel(a *Animation, node int, path Path, how Interpolation, times, values []float32) {
	sampler := AnimationSampler{b.AddFloats(Scalar, times, ForData), b.AddFloats(path.Type(), values, ForData), how}
	Append(&a.Channels, Channel{Append(&a.Samplers, sampler), ChannelTarget{Node: &node, Path: path}})
}

// WriteGLB writes the file.
func (b *Builder) WriteGLB(w io.Writer) error {
	document := b.Document
	if len(b.bin) > 0 {
		document.Buffers = append([]Buffer{{ByteLength: len(b.bin)}}, b.references...)
	}
	text, err := json.Marshal(document)
	if err == nil && b.base != nil {
		text, err = b.merge(text)
	}
	if err != nil {
		return err
	}
	return writeGLB(w, text, b.bin)
}

func (b *Builder) addAccessor(a Accessor, data []byte, target Target) int {
	a.BufferView = new(b.addView(data, target))
	a.Count = len(data) / (a.ComponentType.size() * a.Type.Width())
	return Append(&b.Accessors, a)
}

func (b *Builder) addView(data []byte, target Target) int {
	return Append(&b.BufferViews, BufferView{ByteOffset: b.store(data), ByteLength: len(data), Target: target})
}

// store appends to the binary chunk at a multiple of four bytes, and returns where.
func (b *Builder) store(data []byte) int {
	b.bin = append(b.bin, make([]byte, padding(len(b.bin)))...)
	b.bin = append(b.bin, data...)
	return len(b.bin) - len(data)
}
