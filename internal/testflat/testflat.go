// Package testflat builds a flat for tests: three rooms of 4 × 5 m in a row along X, as an architect's tool exports them.
package testflat

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"io"
	"math"

	"camon/geom"
)

// Shape is the blocks of one mesh.
type Shape []geom.Bounds

// Block returns the block between two corners.
func Block(x0, y0, z0, x1, y1, z1 float64) geom.Bounds {
	return geom.Bounds{Min: geom.V(x0, y0, z0), Max: geom.V(x1, y1, z1)}
}

// Shell returns the floor, the ceiling, the outer walls, and two inner walls with a doorway each.
func Shell() []Shape {
	inner := func(x float64) Shape {
		return Shape{Block(x-0.1, 0, 0, x+0.1, 2.6, 2), Block(x-0.1, 2.1, 2, x+0.1, 2.6, 2.9), Block(x-0.1, 0, 2.9, x+0.1, 2.6, 5)}
	}
	return []Shape{
		{Block(-0.2, -0.2, -0.2, 12.2, 0, 5.2)}, {Block(-0.2, 2.6, -0.2, 12.2, 2.8, 5.2)},
		{Block(-0.2, 0, -0.2, 12.2, 2.6, 0), Block(-0.2, 0, 5, 12.2, 2.6, 5.2), Block(-0.2, 0, 0, 0, 2.6, 5), Block(12, 0, 0, 12.2, 2.6, 5)},
		inner(4), inner(8),
	}
}

// Doors returns a leaf and a handle for each doorway.
func Doors() (doors []Shape) {
	for _, x := range [...]float64{4, 8} {
		doors = append(doors, Shape{Block(x-0.02, 0, 2, x+0.02, 2.1, 2.9), Block(x-0.08, 1, 2.05, x+0.08, 1.03, 2.2)})
	}
	return doors
}

// Spaces returns a solid that fills each room.
func Spaces() []Shape {
	return []Shape{{Block(0, 0, 0, 3.9, 2.6, 5)}, {Block(4.1, 0, 0, 7.9, 2.6, 5)}, {Block(8.1, 0, 0, 12, 2.6, 5)}}
}

// In returns the transform to a file whose units are so many metres.
func In(metres float64, zUp bool) geom.Affine {
	turn := geom.Quat{W: 1}
	if zUp {
		turn = geom.AxisAngle(geom.V(1, 0, 0), math.Pi/2)
	}
	return geom.TRS(geom.Vec{}, turn, geom.V(1, 1, 1).Mul(1/metres))
}

// Write writes a .gltf file with a node for each shape. Only the first has a name: Floor.
func Write(w io.Writer, shapes []Shape, toFile geom.Affine) error {
	type object = map[string]any
	const float, vertexSize = 5126, 12 // glTF's code; bytes
	var data []byte
	var nodes, meshes, accessors []object
	for i, shape := range shapes {
		start := len(data)
		for _, block := range shape {
			for _, t := range block.Box(geom.Identity()).Triangles() {
				for _, corner := range [...]geom.Vec{t.A, t.B, t.C} {
					p := toFile.Point(corner)
					data, _ = binary.Append(data, binary.LittleEndian, [...]float32{float32(p.X), float32(p.Y), float32(p.Z)}) // a fixed size cannot fail
				}
			}
		}
		accessors = append(accessors, object{"bufferView": 0, "byteOffset": start, "componentType": float, "type": "VEC3", "count": (len(data) - start) / vertexSize})
		meshes = append(meshes, object{"primitives": []object{{"attributes": object{"POSITION": i}}}})
		nodes = append(nodes, object{"mesh": i})
	}
	nodes[0]["name"] = "Floor"
	return json.NewEncoder(w).Encode(object{
		"asset": object{"version": "2.0"}, "nodes": nodes, "meshes": meshes, "accessors": accessors,
		"bufferViews": []object{{"buffer": 0, "byteLength": len(data), "byteStride": vertexSize}},
		"buffers":     []object{{"byteLength": len(data), "uri": "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(data)}},
	})
}
