package model

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
)

// An exporter stores meshes in a glTF file.
type exporter struct {
	*gltf.Builder
	materials []Material
	skinned   bool
}

// storedVertex is a vertex as the file has it. Equal ones are stored once.
type storedVertex struct {
	position, normal [3]float32
	color            [4]uint16
	joints, weights  [4]uint8
}

// addMesh stores a primitive for each material.
func (e *exporter) addMesh(name string, mesh Mesh) int {
	stored := gltf.Mesh{Name: name}
	for len(mesh) > 0 {
		material := mesh[0].Material
		same := slices.DeleteFunc(slices.Clone(mesh), func(f Face) bool { return f.Material != material })
		mesh = slices.DeleteFunc(slices.Clone(mesh), func(f Face) bool { return f.Material == material })
		vertices, indices := weld(same)
		stored.Primitives = append(stored.Primitives, gltf.Primitive{
			Attributes: e.addVertices(vertices),
			Indices:    new(e.AddIndices(indices)),
			Material:   new(e.addMaterial(material)),
		})
	}
	return gltf.Append(&e.Meshes, stored)
}

func (e *exporter) addMaterial(m Material) int {
	if index := slices.Index(e.materials, m); index >= 0 {
		return index
	}
	e.materials = append(e.materials, m)
	if m.Name == "" {
		m.Name = "Paint"
	}
	return gltf.Append(&e.Materials, gltf.Material{
		Name:           m.Name,
		PBR:            gltf.PBR{MetallicFactor: new(0.0)},
		EmissiveFactor: [3]float64{m.Glow.R, m.Glow.G, m.Glow.B},
	})
}

func (e *exporter) addVertices(vertices []storedVertex) map[string]int {
	var (
		positions, normals []float32
		colors             []uint16
		joints, weights    []uint8
	)
	for _, v := range vertices {
		positions, normals = append(positions, v.position[:]...), append(normals, v.normal[:]...)
		colors = append(colors, v.color[:]...)
		joints, weights = append(joints, v.joints[:]...), append(weights, v.weights[:]...)
	}
	attributes := map[string]int{
		"POSITION": e.AddFloats(gltf.Vec3, positions, gltf.ForVertices),
		"NORMAL":   e.AddFloats(gltf.Vec3, normals, gltf.ForVertices),
		"COLOR_0":  e.AddShorts(gltf.Vec4, colors, true),
	}
	if e.skinned {
		attributes["JOINTS_0"] = e.AddBytes(joints, false)
		attributes["WEIGHTS_0"] = e.AddBytes(weights, true)
	}
	return attributes
}

// weld returns the distinct vertices of a mesh, and three indices for each triangle.
func weld(mesh Mesh) (vertices []storedVertex, indices []uint32) {
	known := map[storedVertex]int{}
	for _, face := range mesh {
		flat := face.Normal()
		for _, triangle := range (Mesh{face}).Faceted() {
			for _, corner := range triangle.Corners {
				v := store(corner, flat)
				if _, ok := known[v]; !ok {
					known[v] = gltf.Append(&vertices, v)
				}
				indices = append(indices, uint32(known[v]))
			}
		}
	}
	return vertices, indices
}

func store(v Vertex, flat geom.Vec) storedVertex {
	if v.Normal == (geom.Vec{}) {
		v.Normal = flat
	}
	short := func(x float64) uint16 { return uint16(math.Round(x * math.MaxUint16)) }
	stored := storedVertex{
		position: floats(v.At),
		normal:   floats(v.Normal),
		color:    [4]uint16{short(v.Color.R), short(v.Color.G), short(v.Color.B), math.MaxUint16},
	}
	// A slot without weight must name joint 0.
	share := uint8(math.Round(v.Bind.Share * math.MaxUint8))
	stored.weights = [4]uint8{math.MaxUint8 - share, share}
	for slot, joint := range []int{v.Bind.Joint, v.Bind.Other} {
		if stored.weights[slot] > 0 {
			stored.joints[slot] = uint8(joint)
		}
	}
	return stored
}

// floats rounds off the noise of arithmetic, so that points that meet are equal.
func floats(v geom.Vec) [3]float32 {
	const grain = 1.0 / (1 << 16)
	round := func(x float64) float32 { return float32(float64(int64(math.Round(x/grain))) * grain) }
	return [3]float32{round(v.X), round(v.Y), round(v.Z)}
}
