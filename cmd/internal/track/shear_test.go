package track_test

import (
	"bytes"
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"camon/camera"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

// distorted returns a scene of a triangle that is turned within a scaled parent: a still one, and one that spins and grows from nothing.
func distorted(t *testing.T, scale [3]float64, skinned bool) *scene.Scene {
	t.Helper()
	b := gltf.NewBuilder()
	attributes := map[string]int{"POSITION": b.AddFloats(gltf.Vec3, []float32{1, 0, 0, 0, 1, 0, 0, 0, 1}, gltf.ForVertices)}
	attributes["JOINTS_0"], attributes["WEIGHTS_0"] = b.AddBytes(make([]byte, 12), false), b.AddBytes(bytes.Repeat([]byte{255, 0, 0, 0}, 3), true)
	mesh := gltf.Append(&b.Meshes, gltf.Mesh{Primitives: []gltf.Primitive{{Attributes: attributes}}})
	parent := b.AddRoot(gltf.Node{Scale: &scale, Rotation: &[4]float64{0, 0.6, 0, 0.8}, Translation: [3]float64{1, 2, 3}})
	b.AddChild(parent, gltf.Node{Mesh: &mesh})
	b.AddChild(parent, gltf.Node{Mesh: &mesh, Rotation: &[4]float64{0.1, 0.5, 0.5, 0.7}})
	spinner := b.AddChild(parent, gltf.Node{Mesh: &mesh})
	if skinned {
		b.Nodes[spinner].Mesh = nil
		b.AddRoot(gltf.Node{Mesh: &mesh, Skin: new(gltf.Append(&b.Skins, gltf.Skin{Joints: []int{spinner}}))})
	}
	var a gltf.Animation
	b.AddChannel(&a, spinner, gltf.Rotation, gltf.Linear, []float32{0.2, 1}, []float32{0, 0, 0, 1, 0.5, 0.5, 0.7, 0.1})
	b.AddChannel(&a, spinner, gltf.Scale, gltf.Linear, []float32{0, 0.2}, []float32{0, 0, 0, 1, 1, 1})
	gltf.Append(&b.Animations, a)
	var data bytes.Buffer
	must(t, b.WriteGLB(&data))
	model, err := scene.LoadFS(fstest.MapFS{"f.glb": {Data: data.Bytes()}}, "f.glb", scene.Options{})
	must(t, err)
	world := new(scene.Scene)
	world.AddLevel(model)
	return world
}

// framesAt returns the transform of each part, or of its joint.
func framesAt(world *scene.Scene, seconds float64) (frames []geom.Affine) {
	world.Play(seconds)
	world.Update(0)
	for _, part := range slices.Concat(world.Instances()[0].StaticParts(), world.Instances()[0].MovingParts()) {
		frames = append(frames, append(part.AppendJoints(nil), part.World())[0])
	}
	return frames
}

func TestAnExportKeepsShearedAndFlattenedShapes(t *testing.T) {
	const fps = 30
	for _, scale := range [][3]float64{{3, 1, 1}, {-3, 2, 1}, {1, 0, 1}, {0, 2, 0}, {0, 0, 0}, {1, -1, 1}} {
		for _, skinned := range []bool{false, true} {
			played := distorted(t, scale, skinned)
			export := reopen(t, track.Options{}, func(w *track.Writer) {
				for frame := range fps + 1 {
					framesAt(played, float64(frame)/fps)
					w.Observe(played)
					must(t, w.Add(float64(frame)/fps, camera.Pose{Eye: geom.V(0, 2, 9)}))
				}
			})
			for half := range 2*fps + 1 {
				if half == 1 {
					continue // a key of no size cannot tell how it is turned
				}
				seconds, slack := float64(half)/2/fps, 1e-4+0.1*math.Mod(float64(half), 2) // m: more between keys
				if got, want := framesAt(export, seconds), framesAt(played, seconds); !slices.EqualFunc(got, want, func(a, b geom.Affine) bool {
					return max(a.X.Dist(b.X), a.Y.Dist(b.Y), a.Z.Dist(b.Z), a.Origin.Dist(b.Origin)) < slack
				}) {
					t.Errorf("scale %v, skinned %v, at %.3f s:\n%.3f, want\n%.3f", scale, skinned, seconds, got, want)
					break
				}
			}
		}
	}
}
