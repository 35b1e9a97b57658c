// Package draco decodes triangle meshes in version 2.2 of the Draco bitstream,
// which is what KHR_draco_mesh_compression holds.
//
// A stream has the triangles first, as a list or as Edgebreaker symbols, and then
// the attributes. Most of those are integers, each a correction to a prediction
// from the values before it.
package draco

import (
	"errors"
	"fmt"
)

// Mesh is a decoded stream.
type Mesh struct {
	Points     int
	Indices    []uint32 // three points for each triangle
	Attributes []Attribute
}

// Attribute is one property of every point.
type Attribute struct {
	ID     int // as the glTF extension names it
	Type   DataType
	Width  int       // numbers for each point
	Values []float64 // point after point; integers are not normalised
}

// ErrTooLarge is the refusal of a mesh that is past the limit given to [Decode].
var ErrTooLarge = errors.New("it holds too many numbers")

const (
	magic        = "DRACO"
	triangleMesh = 1
	hasMetadata  = 0x8000

	methodSequential  = 0
	methodEdgebreaker = 1
)

// Decode reads a mesh. One with more than limit numbers, indices and attributes
// together, is refused before their memory is allocated.
func Decode(data []byte, limit int) (*Mesh, error) {
	r := &reader{data: data, room: min(limit, 1<<30)}
	if string(r.bytes(len(magic))) != magic {
		return nil, errors.New("it does not start as a Draco stream does")
	}
	major, minor, geometry, method, flags := r.byte(), r.byte(), r.byte(), r.byte(), r.fixed(2)
	if geometry != triangleMesh {
		r.failf("it is not a triangle mesh")
	}
	if major != 2 || minor != 2 {
		r.failf("its bitstream is version %d.%d, and only 2.2 can be read", major, minor)
	}
	if flags&hasMetadata != 0 {
		skipMetadata(r)
	}
	mesh := new(Mesh)
	var joined *surface
	switch method {
	case methodSequential:
		mesh.Indices, mesh.Points = readTriangleList(r)
	case methodEdgebreaker:
		if joined = readSurface(r); r.err == nil {
			mesh.Indices, mesh.Points = joined.points()
		}
	default:
		r.failf("its encoding method %d is unknown", method)
	}
	if r.err != nil {
		return nil, r.err
	}
	if readAttributes(r, mesh, joined); r.err != nil {
		return nil, fmt.Errorf("its attributes: %w", r.err)
	}
	return mesh, nil
}

// skipMetadata passes the trees of names and values of some attributes, and then that of the mesh.
func skipMetadata(r *reader) {
	for left := r.count(); left > 0 && r.err == nil; left-- {
		r.count()
		skipMetadataTree(r)
	}
	skipMetadataTree(r)
}

func skipMetadataTree(r *reader) {
	for pending := int64(1); r.err == nil; {
		for entries := r.count(); entries > 0 && r.err == nil; entries-- {
			r.bytes(r.byte())
			r.block()
		}
		if pending += int64(r.count()) - 1; pending == 0 {
			return
		}
		r.bytes(r.byte()) // the name of the next branch
	}
}

// readTriangleList reads the connectivity of the sequential method, which keeps the order of the points.
func readTriangleList(r *reader) (indices []uint32, points int) {
	faces, points, plain := r.count(), r.count(), r.byte() != 0
	if !r.claim(faces, 3) || !r.holds(points) {
		return nil, 0
	}
	if plain {
		indices = readPlainIndices(r, 3*faces, points)
	} else {
		indices = readSymbols(r, 3*faces, 1)
		last := uint32(0)
		for i, step := range indices {
			if step&1 == 0 {
				last += step >> 1
			} else {
				last -= step >> 1
			}
			indices[i] = last
		}
	}
	for _, index := range indices {
		if index >= uint32(points) {
			r.failf("the index %d is past its %d points", index, points)
		}
	}
	return indices, points
}

func readPlainIndices(r *reader, count, points int) []uint32 {
	switch {
	case points < 1<<8:
		return r.integers(count, 1)
	case points < 1<<16:
		return r.integers(count, 2)
	case points >= 1<<21:
		return r.integers(count, 4)
	}
	var indices []uint32
	for len(indices) < count && r.err == nil {
		indices = append(indices, uint32(r.count()))
	}
	return indices
}
