package gltf

// Buffer is a block of bytes: a side file, a data URI or, with no URI, the
// binary chunk of a .glb file.
type Buffer struct {
	URI        string `json:"uri,omitempty"`
	ByteLength int    `json:"byteLength"`

	Extensions Compressions `json:"extensions,omitzero"`
}

// BufferView is a part of a buffer.
type BufferView struct {
	Buffer     int    `json:"buffer"`
	ByteOffset int    `json:"byteOffset,omitempty"`
	ByteLength int    `json:"byteLength"`
	ByteStride int    `json:"byteStride,omitempty"`
	Target     Target `json:"target,omitempty"`

	Extensions Compressions `json:"extensions,omitzero"`
}

// Target tells what a buffer view is for.
type Target int

// The uses of a buffer view.
const (
	ForData     Target = 0 // animation keys, matrices, instances and images
	ForVertices Target = 34962
	ForIndices  Target = 34963
)

// Accessor is a typed array in a buffer view. With no view it holds zeros.
type Accessor struct {
	BufferView    *int      `json:"bufferView,omitempty"`
	ByteOffset    int       `json:"byteOffset,omitempty"`
	ComponentType Component `json:"componentType"`
	Normalized    bool      `json:"normalized,omitempty"`
	Count         int       `json:"count"`
	Type          Type      `json:"type"`
	Min           []float64 `json:"min,omitempty"`
	Max           []float64 `json:"max,omitempty"`
	Sparse        *Sparse   `json:"sparse,omitempty"`
}

// Sparse replaces some of an accessor's elements.
type Sparse struct {
	Count   int         `json:"count"`
	Indices SparseArray `json:"indices"`
	Values  SparseArray `json:"values"`
}

// SparseArray locates the indices or the values of a sparse accessor. Only the
// indices have a component type of their own.
type SparseArray struct {
	BufferView    int       `json:"bufferView"`
	ByteOffset    int       `json:"byteOffset,omitempty"`
	ComponentType Component `json:"componentType,omitempty"`
}

// Component is the type of an accessor's numbers.
type Component int

// The component types.
const (
	Int8    Component = 5120
	Uint8   Component = 5121
	Int16   Component = 5122
	Uint16  Component = 5123
	Uint32  Component = 5125
	Float32 Component = 5126
)

// size returns the bytes in one number, or 0 for an unknown type.
func (c Component) size() int {
	switch c {
	case Int8, Uint8:
		return 1
	case Int16, Uint16:
		return 2
	case Uint32, Float32:
		return 4
	}
	return 0
}

// Type is the shape of an accessor's elements.
type Type string

// The element types.
const (
	Scalar Type = "SCALAR"
	Vec2   Type = "VEC2"
	Vec3   Type = "VEC3"
	Vec4   Type = "VEC4"
	Mat2   Type = "MAT2"
	Mat3   Type = "MAT3"
	Mat4   Type = "MAT4"
)

// Width returns the numbers in one element, or 0 for an unknown type.
func (t Type) Width() int {
	switch t {
	case Scalar:
		return 1
	case Vec2:
		return 2
	case Vec3:
		return 3
	case Vec4, Mat2:
		return 4
	case Mat3:
		return 9
	case Mat4:
		return 16
	}
	return 0
}
