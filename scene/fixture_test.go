package scene_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
	"camon/scene"
)

// file builds a test's glTF. Its mesh 0 is a cube from −1 to 1.
type file struct{ *gltf.Builder }

func newFile() file {
	f := file{gltf.NewBuilder()}
	f.addMesh(cube(geom.Vec{}, geom.V(1, 1, 1)))
	return f
}

func cube(center, half geom.Vec) (positions []float32) {
	for _, t := range (geom.Box{Center: center, Half: half}).Triangles() {
		for _, v := range []geom.Vec{t.A, t.B, t.C} {
			positions = append(positions, float32(v.X), float32(v.Y), float32(v.Z))
		}
	}
	return positions
}

func (f file) addMesh(positions []float32) *int {
	attributes := map[string]int{"POSITION": f.AddFloats(gltf.Vec3, positions, gltf.ForVertices)}
	return new(gltf.Append(&f.Meshes, gltf.Mesh{Primitives: []gltf.Primitive{{Attributes: attributes}}}))
}

// box returns a node that draws the cube at a place and a half size.
func box(name string, center, half geom.Vec) gltf.Node {
	return gltf.Node{Name: name, Mesh: new(0), Translation: triple(center), Scale: new(triple(half))}
}

func triple(v geom.Vec) [3]float64 { return [3]float64{v.X, v.Y, v.Z} }

func quadruple(q geom.Quat) *[4]float64 { return &[4]float64{q.X, q.Y, q.Z, q.W} }

// turn returns two keys, from no rotation to one about an axis.
func turn(axis geom.Vec, degrees float64) []float32 {
	q := geom.AxisAngle(axis, degrees*geom.Degree)
	return []float32{0, 0, 0, 1, float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)}
}

// animate adds a clip of one second, with two keys on one channel.
func (f file) animate(name string, node int, path gltf.Path, values ...float32) {
	a := gltf.Animation{Name: name}
	f.AddChannel(&a, node, path, gltf.Linear, []float32{0, 1}, values)
	gltf.Append(&f.Animations, a)
}

// addPerson adds Ann, a skinned figure 0.6 × 1.8 × 0.4 m with a head of 0.3 m, as a
// Z-up program exports it: lying on its face, in centimetres. It returns the hips.
func (f file) addPerson() (hips int) {
	const name = "Ann"
	lying := geom.AxisAngle(geom.Vec{X: 1}, math.Pi/2)
	armature := f.AddRoot(gltf.Node{Name: name, Rotation: quadruple(lying), Scale: &[3]float64{0.01, 0.01, 0.01}})
	hips = f.AddChild(armature, gltf.Node{Name: "rig:Hips", Translation: [3]float64{0, 0, -100}, Rotation: quadruple(lying.Inverse())})
	head := f.AddChild(hips, gltf.Node{Name: "rig:Head", Translation: [3]float64{0, 50, 0}})
	inverseBind := func(height float32) []float32 {
		return []float32{100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, -100 * height, 0, 1}
	}
	skin := gltf.Skin{Joints: []int{hips, head}, InverseBindMatrices: new(f.AddFloats(gltf.Mat4, append(inverseBind(1), inverseBind(1.5)...), gltf.ForData))}
	mesh := f.addMesh(append(cube(geom.Vec{Y: 0.75}, geom.V(0.3, 0.75, 0.2)), cube(geom.Vec{Y: 1.65}, geom.V(0.15, 0.15, 0.15))...))
	attributes := f.Meshes[*mesh].Primitives[0].Attributes
	attributes["JOINTS_0"] = f.AddBytes(append(bytes.Repeat([]byte{9, 0, 0, 0}, 36), bytes.Repeat([]byte{9, 1, 0, 0}, 36)...), false)
	attributes["WEIGHTS_0"] = f.AddBytes(bytes.Repeat([]byte{0, 100, 0, 0}, 72), true) // not normalised
	f.AddRoot(gltf.Node{Name: name + "Mesh", Mesh: mesh, Skin: new(gltf.Append(&f.Skins, skin)), Translation: [3]float64{50, 0, 0}})
	return hips
}

func (f file) bytes(t testing.TB) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := f.WriteGLB(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func loadBytes(data []byte, options scene.Options) (*scene.Model, error) {
	return scene.LoadFS(fstest.MapFS{"f.glb": {Data: data}}, "f.glb", options)
}

func (f file) load(t testing.TB, options scene.Options) *scene.Model {
	t.Helper()
	m, err := loadBytes(f.bytes(t), options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func (f file) level(t testing.TB) (*scene.Scene, *scene.Instance) {
	t.Helper()
	s := new(scene.Scene)
	return s, s.AddLevel(f.load(t, scene.Options{}))
}

func playTo(s *scene.Scene, seconds float64) {
	s.Play(seconds)
	s.Update(0)
}

func body(t testing.TB, s *scene.Scene, name string) geom.Body {
	t.Helper()
	b, ok := s.Subject(name)
	if !ok {
		t.Fatalf("no subject %q", name)
	}
	return b
}

const tolerance = 1e-4

func wantVec(t *testing.T, what string, got, want geom.Vec) {
	t.Helper()
	if !(got.Dist(want) <= tolerance) {
		t.Errorf("%s is %.5f, want %.5f", what, got, want)
	}
}

func wantBox(t *testing.T, s *scene.Scene, name string, center, size, forward geom.Vec) {
	t.Helper()
	b := body(t, s, name).Box
	wantVec(t, name+"'s centre", b.Center, center)
	wantVec(t, name+"'s size", b.Half.Mul(2), size)
	wantVec(t, name+"'s facing", b.Forward(), forward)
}

// drawn returns the triangles as a renderer would draw them.
func drawn(parts []scene.Part) (triangles []geom.Triangle) {
	for _, part := range parts {
		joints := part.AppendJoints(nil)
		for _, p := range part.Mesh.Primitives {
			for i := 0; p.Mode == graphics.Triangles && i < len(p.Indices); i += 3 {
				corner := func(k int) geom.Vec { return drawnVertex(part, p, joints, int(p.Indices[i+k])) }
				triangles = append(triangles, geom.Triangle{A: corner(0), B: corner(1), C: corner(2)})
			}
		}
	}
	return triangles
}

func drawnVertex(part scene.Part, p *graphics.Primitive, joints []geom.Affine, i int) (sum geom.Vec) {
	at := func(v []float32) geom.Vec { return geom.V(float64(v[3*i]), float64(v[3*i+1]), float64(v[3*i+2])) }
	local := at(p.Positions)
	for k, target := range p.Targets {
		if target.Positions != nil {
			local = local.AddScaled(at(target.Positions), float64(part.Weights()[k]))
		}
	}
	if !part.Skinned() || p.Joints == nil {
		return part.World().Point(local)
	}
	for k := 4 * i; k < 4*i+4; k++ {
		sum = sum.AddScaled(joints[p.Joints[k]].Point(local), float64(p.Weights[k]))
	}
	return sum
}

func boundsOf(triangles []geom.Triangle) geom.Bounds {
	bounds := geom.EmptyBounds()
	for _, t := range triangles {
		bounds = bounds.With(t.A).With(t.B).With(t.C)
	}
	return bounds
}

// sample returns the path of a public sample file, or skips the test.
func sample(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join("..", "..", "shared", "data", name)
	if _, err := os.Stat(path); err != nil {
		t.Skip("the public sample files are not beside the checkout:", err)
	}
	return path
}
