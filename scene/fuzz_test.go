package scene_test

import (
	"bytes"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

// FuzzLoad takes the JSON and the binary chunk apart, so that a change in the
// length of either still makes a file. With no chunk, the text is the whole file.
func FuzzLoad(f *testing.F) {
	person := newFile()
	person.animate("walk", person.addPerson(), gltf.Translation, 0, 0, -100, 0, 2000, -100)
	forms := newFile()
	forms.Cameras = []gltf.Camera{{Perspective: &gltf.Perspective{YFov: 1}}}
	forms.Meshes[0].Primitives[0].Mode = new(gltf.TriangleStrip)
	forms.Meshes[0].Primitives[0].Indices = new(forms.AddIndices([]uint32{0, 1, 2, 3}))
	forms.Meshes[0].Primitives[0].Targets = []map[string]int{{"POSITION": 0}}
	forms.Accessors[0].Sparse = &gltf.Sparse{Count: 1, Indices: gltf.SparseArray{BufferView: 1, ComponentType: gltf.Uint16}}
	forms.AddRoot(gltf.Node{
		Name: "A", Mesh: new(0), Camera: new(0), Matrix: &[16]float64{0: 1, 5: 2, 10: -1, 15: 1}, Extras: []byte(`{"camon":{"place":true}}`),
		Extensions: gltf.NodeExtensions{Instancing: &gltf.Instancing{Attributes: map[string]int{"SCALE": 0}}},
	})
	forms.Animations = []gltf.Animation{{}}
	forms.AddChannel(&forms.Animations[0], 0, gltf.Weights, gltf.CubicSpline, []float32{0, 1}, []float32{0, 0, 1, 1, 1, 0})
	rigged := newFile()
	rigged.animate("run", rigged.addRig(knight(), pitched(90))["Hips"], gltf.Rotation, turn(geom.Up(), 120)...)
	rigged.point("/nodes/2/extensions/KHR_node_visibility/visible", gltf.Scalar, 1, 0)
	for _, seed := range []file{person, rigged, forms, busyFile(rand.New(rand.NewPCG(1, 2))), texturedFile(gltf.Image{URI: "data:image/png;base64,iVBORw0KGgo="}, nil)} {
		data := seed.bytes(f)
		end := 20 + binary.LittleEndian.Uint32(data[12:])
		f.Add(data[20:end], data[end+8:])
	}
	f.Add(forms.bytes(f), []byte{})
	f.Fuzz(func(t *testing.T, text, bin []byte) {
		if len(bin) > 0 {
			word := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
			text = bytes.Join([][]byte{[]byte("glTF"), word(2), word(28 + len(text) + len(bin)), word(len(text)), []byte("JSON"), text, word(len(bin)), []byte("BIN\x00"), bin}, nil)
		}
		opened, err := gltf.OpenFS(fstest.MapFS{"f": {Data: text}}, "f")
		// A count within the limits can still take seconds, which the fuzzer calls a hang.
		if err != nil || slices.ContainsFunc(opened.Accessors, func(a gltf.Accessor) bool { return a.Count > 1000 }) ||
			slices.ContainsFunc(opened.Buffers, func(b gltf.Buffer) bool { return b.ByteLength > 1<<20 }) {
			return
		}
		if amended, _, err := opened.Amend(gltf.Export{EmbedOutside: true}); err == nil {
			_ = amended.WriteGLB(io.Discard)
		}
		if m, err := loadBytes(text, scene.Options{}); err == nil {
			useEverything(t, m)
		}
	})
}

func useEverything(t *testing.T, m *scene.Model) {
	var s scene.Scene
	s.AddLevel(m)
	s.AddActor("Actor", m)
	s.Play(s.Duration() / 3)
	s.Update(0.1)
	for i, subject := range s.Nodes() {
		body(t, &s, subject.Name)
		s.Subject(subject.Name + "/Head")
		s.Part(subject.Name, [...]string{"head", "torso", "legs"}[i%3], i%2 == 0)
		if split, ok := m.Split(subject.Name); ok && i < 3 && split.Level.Triangles()+split.Actor.Triangles() != m.Triangles() {
			t.Errorf("splitting off %q changes the count of triangles", subject.Name)
		}
	}
	for _, view := range s.Views() {
		view.Pose()
	}
	for _, in := range s.Instances() {
		drawn(slices.Concat(in.StaticParts(), in.MovingParts()))
	}
	s.Sweep(geom.V(9, 1, 9), geom.Vec{}, 0.3, geom.Filter{})
	s.Nearest(geom.Vec{}, 9, geom.Filter{})
}
