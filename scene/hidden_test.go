package scene_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

// point adds a clip of one second that drives a property by its pointer.
func (f file) point(pointer string, shape gltf.Type, values ...float32) {
	sampler := gltf.AnimationSampler{Input: f.AddFloats(gltf.Scalar, []float32{0, 1}, gltf.ForData), Output: f.AddFloats(shape, values, gltf.ForData)}
	target := gltf.ChannelTarget{Path: gltf.PointerPath, Extensions: gltf.TargetExtensions{Pointer: &gltf.Pointer{Pointer: pointer}}}
	gltf.Append(&f.Animations, gltf.Animation{Channels: []gltf.Channel{{Target: target}}, Samplers: []gltf.AnimationSampler{sampler}})
}

func blocks(s *scene.Scene, x float64, layers geom.Layers) bool {
	_, hit := s.Cast(geom.V(x, 0.1, 5), geom.V(x, 0.1, -5), geom.Filter{Layers: layers})
	return hit
}

func TestTrimThatHidesNothingIsStillPictured(t *testing.T) {
	f := newFile()
	f.AddRoot(box("Bush", geom.Vec{}, unit))
	f.AddRoot(box("Roof", geom.Vec{X: 5}, unit))
	var s scene.Scene
	s.AddLevel(f.load(t, scene.Options{NoCollide: []string{"*"}, NoOcclude: []string{"*"}, Hide: []string{"Roof"}}))
	meets := func(obstacles geom.Obstacles, x float64) bool {
		_, hit := obstacles.Cast(geom.V(x, 0.1, 5), geom.V(x, 0.1, -5), geom.Filter{Layers: geom.Opaque})
		return hit
	}
	if meets(s.Static(), 0) || !meets(s.Pictured(), 0) || meets(s.Pictured(), 5) {
		t.Error("the bush should be in a picture and in nobody's way, and the hidden roof in neither")
	}
}

// halves adds a texture whose left half is one colour, and whose right half another.
func (f file) halves(t *testing.T, left, right color.NRGBA) *gltf.TextureInfo {
	picture := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	picture.SetNRGBA(0, 0, left)
	picture.SetNRGBA(1, 0, right)
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	return &gltf.TextureInfo{Index: gltf.Append(&f.Textures, gltf.Texture{Source: new(f.AddImage("", "image/png", data.Bytes()))})}
}

func TestWhatCanBeSeenThrough(t *testing.T) {
	f := newFile()
	white := color.NRGBA{255, 255, 255, 255}
	clearLeft, blackLeft := f.halves(t, color.NRGBA{A: 20}, white), f.halves(t, color.NRGBA{A: 255}, white)
	glass := func(texture *gltf.TextureInfo) gltf.MaterialExtensions {
		return gltf.MaterialExtensions{Transmission: &gltf.Transmission{Factor: 1, Texture: texture}}
	}
	// One primitive of two triangles, at x = ∓1, which take the two halves of a texture.
	mesh := f.addMesh([]float32{-2, 0, 0, 0, 0, 0, -1, 1, 0, 0, 0, 0, 2, 0, 0, 1, 1, 0})
	primitive := &f.Meshes[*mesh].Primitives[0]
	primitive.Material = new(0)
	primitive.Attributes["TEXCOORD_0"] = f.AddFloats(gltf.Vec2, []float32{0, 0, .4, 0, 0, 1, 1.6, 0, 2, 0, 2, 1}, gltf.ForVertices)
	f.AddRoot(gltf.Node{Mesh: mesh})
	for name, c := range map[string]struct {
		material gltf.Material
		hides    [2]bool
	}{
		"opaque ignores alpha": {gltf.Material{PBR: gltf.PBR{BaseColorTexture: clearLeft}}, [2]bool{true, true}},
		"blended texture":      {gltf.Material{AlphaMode: "BLEND", PBR: gltf.PBR{BaseColorTexture: clearLeft}}, [2]bool{false, true}},
		"masked texture":       {gltf.Material{AlphaMode: "MASK", PBR: gltf.PBR{BaseColorTexture: clearLeft}}, [2]bool{false, true}},
		"low cutoff":           {gltf.Material{AlphaMode: "MASK", AlphaCutoff: new(0.01), PBR: gltf.PBR{BaseColorTexture: clearLeft}}, [2]bool{true, true}},
		"masked factor":        {gltf.Material{AlphaMode: "MASK", PBR: gltf.PBR{BaseColorFactor: &[4]float64{1, 1, 1, 0}}}, [2]bool{false, false}},
		"metal":                {gltf.Material{Extensions: glass(nil)}, [2]bool{true, true}},
		"metal frame":          {gltf.Material{Extensions: glass(nil), PBR: gltf.PBR{MetallicRoughnessTexture: blackLeft}}, [2]bool{false, true}},
		"painted glass":        {gltf.Material{Extensions: glass(blackLeft), PBR: gltf.PBR{MetallicFactor: new(0.0)}}, [2]bool{true, false}},
	} {
		f.Materials = []gltf.Material{c.material}
		for _, noTextures := range []bool{false, true} {
			var s scene.Scene
			m := s.AddLevel(f.load(t, scene.Options{NoTextures: noTextures})).Model()
			if got := [2]bool{blocks(&s, -1, geom.Opaque), blocks(&s, 1, geom.Opaque)}; got != c.hides {
				t.Errorf("%s: the triangles hide %v, want %v", name, got, c.hides)
			}
			if !blocks(&s, -1, geom.Solid) || !blocks(&s, 1, geom.Solid) || m.Triangles() != 2 {
				t.Errorf("%s: both triangles should be there, and solid", name)
			}
		}
	}
}

func TestInvisibleNodesAreNotThere(t *testing.T) {
	f := newFile()
	f.ExtensionsRequired = []string{"KHR_node_visibility", "KHR_animation_pointer"}
	invisible := gltf.NodeExtensions{Visibility: &gltf.Visibility{Visible: new(false)}}
	f.AddChild(f.AddRoot(gltf.Node{Extensions: invisible}), box("Never", geom.Vec{X: -3}, unit))
	group := f.AddRoot(gltf.Node{Extensions: invisible})
	f.AddChild(group, box("Later", geom.Vec{X: 3}, unit))
	f.point(fmt.Sprintf("/nodes/%d/extensions/KHR_node_visibility/visible", group), gltf.Scalar, 0, 1)
	s, level := f.level(t)
	for _, seconds := range []int{0, 1, 0} {
		want := seconds == 1
		playTo(s, float64(seconds))
		size := boundsOf(drawn(slices.Concat(level.StaticParts(), level.MovingParts()))).Size()
		if blocks(s, -3, 0) || blocks(s, 3, 0) != want || (size == unit.Mul(2)) != want {
			t.Errorf("at %d s the wrong walls are there, and what is drawn measures %v", seconds, size)
		}
	}
}

func TestHideLeavesOutEverything(t *testing.T) {
	f := newFile()
	f.Cameras, f.Materials = []gltf.Camera{{}}, []gltf.Material{{Name: "Sky"}}
	roof := f.AddRoot(box("Roof", geom.Vec{X: 3}, unit))
	f.AddChild(roof, gltf.Node{Name: "Vane", Mesh: new(0), Camera: new(0), Extras: []byte(`{"camon.place":1}`)})
	f.AddRoot(box("", geom.Vec{X: 6}, unit))
	dome := f.addMesh(cube(geom.Vec{}, unit.Mul(50)))
	f.Meshes[*dome].Primitives[0].Material = new(0)
	f.AddRoot(gltf.Node{Mesh: dome})
	f.AddRoot(box("Floor", geom.Vec{}, unit))
	var s scene.Scene
	m := s.AddLevel(f.load(t, scene.Options{Hide: []string{"roo*", "#2", "sky"}})).Model()
	_, found := s.Subject("#1")
	if found || blocks(&s, 3, 0) || m.Bounds().Max != unit || m.Triangles() != 12 || s.Views() != nil || s.Places() != nil || m.Warnings() != nil {
		t.Errorf("more than the floor is left: %v, %q", s.Nodes(), m.Warnings())
	}
}

func TestPointersDriveNodesAndLenses(t *testing.T) {
	f := newFile()
	f.Cameras = []gltf.Camera{{}, {Perspective: &gltf.Perspective{YFov: math.Pi / 2, ZNear: 0.1, AspectRatio: 2}}}
	f.AddRoot(box("Cart", geom.Vec{}, unit))
	f.AddRoot(gltf.Node{Camera: new(1)})
	f.point("/nodes/0/translation", gltf.Vec3, 0, 0, 0, 0, 0, 4)
	f.point("/cameras/1/perspective/yfov", gltf.Scalar, math.Pi/2, math.Pi/6)
	s, _ := f.level(t)
	view := s.Views()[0]
	for aspect, want := range map[float64]float64{3: 90, 2: 90, 1: 2 * math.Atan(2) / geom.Degree} {
		if got := view.Update(0, camera.Input{Aspect: aspect}).Lens.FOV; math.Abs(got-want) > tolerance {
			t.Errorf("a frame of 2:1 in a window of %g:1 takes %g°, want %g°", aspect, got, want)
		}
	}
	playTo(s, 0.5)
	wantBox(t, s, "Cart", geom.Vec{Z: 2}, unit.Mul(2), ahead)
	if got := view.Pose().Lens.FOV; math.Abs(got-60) > tolerance {
		t.Errorf("half way through the zoom the lens has %g°", got)
	}
	f.point("/nodes/9/scale", gltf.Vec3, 0, 0, 0, 0, 0, 4)
	if _, err := loadBytes(f.bytes(t), scene.Options{}); err == nil {
		t.Error("a pointer to no node was taken")
	}
}

func TestEveryNodeHasAName(t *testing.T) {
	f := newFile()
	for i, name := range []string{"Tree", "Tree", "", ""} {
		f.AddRoot(box(name, geom.Vec{X: float64(i)}, unit))
	}
	f.animate("", 3, gltf.Translation, 3, 0, 0, 3, 0, 1)
	s, level := f.level(t)
	if got, want := s.Subjects(), []scene.Listing{{"Tree", scene.Still}, {"Tree#1", scene.Still}, {"#3", scene.Moving}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	for i, subject := range s.Nodes() {
		wantBox(t, s, subject.Name, geom.Vec{X: float64(i)}, unit.Mul(2), ahead)
	}
	if _, ok := level.Model().Split("#2"); !ok || len(s.Nodes()) != 4 {
		t.Errorf("the nodes are %v, or one cannot be split off", s.Nodes())
	}
	for _, name := range []string{"#4", "Bush#1", "#", "#-1", "#+1", "#99999999999999999999"} {
		if _, ok := s.Subject(name); ok {
			t.Errorf("%q should be unknown", name)
		}
	}
}
