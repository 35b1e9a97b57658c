package draco_test

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"camon/internal/gltf"
	"camon/scene"
)

// compressedFile is a glTF file of one stream with positions, normals and texture coordinates.
const compressedFile = `{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
	"buffers":[{"byteLength":%[1]d,"uri":"mesh.drc"}],"bufferViews":[{"buffer":0,"byteLength":%[1]d}],
	"accessors":[{"componentType":5126,"count":1,"type":"VEC3"},{"componentType":5126,"count":1,"type":"VEC3"},{"componentType":5126,"count":1,"type":"VEC2"}],
	"meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1,"TEXCOORD_0":2},
		"extensions":{"KHR_draco_mesh_compression":{"bufferView":0,"attributes":{"POSITION":0,"NORMAL":1,"TEXCOORD_0":2}}}}]}]}`

func plainFile(b *testing.B, s sample) []byte {
	f, attributes := gltf.NewBuilder(), map[string]int{}
	for i, name := range [...]string{"POSITION", "NORMAL", "TEXCOORD_0"} {
		var values []float32
		for _, v := range s.Mesh.Attributes[i].Values {
			values = append(values, float32(v))
		}
		attributes[name] = f.AddFloats([...]gltf.Type{gltf.Vec3, gltf.Vec3, gltf.Vec2}[i], values, gltf.ForVertices)
	}
	primitive := gltf.Primitive{Attributes: attributes, Indices: new(f.AddIndices(s.Mesh.Indices))}
	f.AddRoot(gltf.Node{Mesh: new(gltf.Append(&f.Meshes, gltf.Mesh{Primitives: []gltf.Primitive{primitive}}))})
	var data bytes.Buffer
	if err := f.WriteGLB(&data); err != nil {
		b.Fatal(err)
	}
	return data.Bytes()
}

// BenchmarkLoad sets the largest of the streams against the same mesh uncompressed, from
// a file's bytes to a scene that answers queries. scripts/check-draco runs it on a large one.
func BenchmarkLoad(b *testing.B) {
	whole := slices.DeleteFunc(samples(b), func(s sample) bool { return len(s.Mesh.Attributes) != 3 })
	s := slices.MaxFunc(whole, func(a, b sample) int { return cmp.Compare(len(a.Mesh.Indices), len(b.Mesh.Indices)) })
	files := fstest.MapFS{"mesh.drc": {Data: s.Stream}, "draco.gltf": {Data: fmt.Appendf(nil, compressedFile, len(s.Stream))}, "plain.glb": {Data: plainFile(b, s)}}
	var spent [2]time.Duration
	for b.Loop() {
		for i, name := range [...]string{"draco.gltf", "plain.glb"} {
			start := time.Now()
			model, err := scene.LoadFS(files, name, scene.Options{})
			if err != nil {
				b.Fatal(err)
			}
			new(scene.Scene).AddLevel(model)
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(float64(len(s.Mesh.Indices)/3), "triangles")
	b.ReportMetric(spent[0].Seconds()/spent[1].Seconds(), "draco/plain")
}
