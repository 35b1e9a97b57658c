package scene_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

// spoil gives a primitive an attribute whose first vertex is 0 ÷ 0.
func (f file) spoil(attributes map[string]int, name string, t gltf.Type, value ...float32) {
	values := slices.Repeat(value, f.Accessors[attributes["POSITION"]].Count)
	attributes[name] = f.AddFloats(t, values, gltf.ForVertices)
	f.Accessors[attributes[name]].Min, f.Accessors[attributes[name]].Max = nil, nil
	nan := f.AddFloats(t, slices.Repeat([]float32{float32(math.NaN())}, len(value)), gltf.ForData)
	f.Accessors[nan].Min, f.Accessors[nan].Max = nil, nil
	sparse := &gltf.Sparse{Count: 1}
	sparse.Indices.BufferView, sparse.Indices.ComponentType = *f.Accessors[f.AddIndices([]uint32{0})].BufferView, gltf.Uint16
	sparse.Values.BufferView = *f.Accessors[nan].BufferView
	f.Accessors[attributes[name]].Sparse = sparse
}

func TestAVertexThatAConverterSpoiltIsMended(t *testing.T) {
	f := newFile()
	f.addRig(knight(), geom.Quat{})
	clean, _ := f.level(t)
	attributes := f.Meshes[1].Primitives[0].Attributes
	f.spoil(attributes, "WEIGHTS_0", gltf.Vec4, 1, 0, 0, 0)
	f.spoil(attributes, "NORMAL", gltf.Vec3, 0, 1, 0)
	f.spoil(attributes, "COLOR_0", gltf.Vec3, 1, 1, 1)
	s, level := f.level(t)
	want := body(t, clean, "Rig").Box
	wantBox(t, s, "Rig", want.Center, want.Half.Mul(2), ahead)
	part := level.MovingParts()[0]
	n, face := part.Mesh.Primitives[0].Normals, drawn([]scene.Part{part})[0]
	wantVec(t, "the normal", geom.V(float64(n[0]), float64(n[1]), float64(n[2])), face.B.Sub(face.A).Cross(face.C.Sub(face.A)).Unit())
	if warnings := level.Model().Warnings(); len(warnings) != 3 {
		t.Errorf("the warnings are %q", warnings)
	}
	f.spoil(attributes, "POSITION", gltf.Vec3, 0, 0, 0)
	if _, err := loadBytes(f.bytes(t), scene.Options{}); err == nil || !strings.Contains(err.Error(), "not a finite number") {
		t.Errorf("a vertex that is nowhere gives %v", err)
	}
}

func TestAClipLastsAsLongAsChannelsThatAreNotPlayed(t *testing.T) {
	for _, pointer := range []string{"/extensions/KHR_lights_punctual/lights/0/intensity", "/materials/0/alphaCutoff"} {
		f := newFile()
		var a gltf.Animation
		f.AddChannel(&a, f.AddRoot(box("Box", geom.Vec{}, geom.V(1, 1, 1))), gltf.Scale, gltf.Linear, []float32{0, 4}, make([]float32, 6))
		target := gltf.ChannelTarget{Path: gltf.PointerPath}
		target.Extensions.Pointer = &gltf.Pointer{Pointer: pointer}
		a.Channels[0].Target = target
		gltf.Append(&f.Animations, a)
		if s, _ := f.level(t); s.Duration() != 4 {
			t.Errorf("%s lasts %g s", pointer, s.Duration())
		}
	}
}
