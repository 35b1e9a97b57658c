package render

import (
	"image/color"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

func TestAStudioIsPlainWithASoftShadowUnderTheModel(t *testing.T) {
	var world scene.Scene
	world.AddLevel(scene.NewModel(scene.Shape{Triangles: geom.StandingBox(geom.Vec{}, geom.V(1, 1, 1), 0).Triangles()}))
	pose := camera.Pose{Eye: geom.V(0, 2, 4), Look: geom.Vec{Y: 0.5}, Lens: camera.Lens{FOV: 50}}
	for _, quality := range []Quality{Low, High} {
		r := open(t, quality)
		r.BeginOffscreen(testWidth, testHeight)
		r.Draw(View{Scene: &world, Pose: pose, Studio: true})
		picture, before := r.ReadPixels(), uint8(0)
		for _, x := range []float64{0.6, 0.8, 1.5} {
			at, _ := pose.ToWindow(geom.V(x, 0, 0.3), camera.Viewport{Width: testWidth, Height: testHeight})
			floor := picture.RGBAAt(int(at.X), int(at.Y))
			if floor.R < before+4 {
				t.Errorf("%v: the floor is %d at %g m, and %d nearer", quality, floor.R, x, before)
			}
			before = floor.R
		}
		if top := picture.RGBAAt(2, 2); top.R < 200 || top.B > top.R+8 {
			t.Errorf("%v: the backdrop is %v", quality, top)
		}
	}
}

// boxOf returns a cube of side 1 on the floor, in a material.
func boxOf(material graphics.Material) *scene.Scene {
	world := levelScene(scene.NewModel(block(geom.Vec{}, geom.V(1, 1, 1))))
	world.Instances()[0].StaticParts()[0].Mesh.Primitives[0].Material = &material
	return world
}

func TestAStudioShowsTheShapeOfHardMaterials(t *testing.T) {
	pose := camera.Pose{Eye: geom.V(1.2, 1.6, 3), Look: geom.Vec{Y: 0.5}, Lens: camera.Lens{FOV: 40}}
	front, side := geom.V(0, 0.8, 0.5), geom.V(0.5, 0.8, 0)
	eachQuality(t, func(t *testing.T, r *Renderer) {
		t.Helper()
		for name, material := range map[string]graphics.Material{
			"matte black": {BaseColor: [4]float32{3: 1}, Roughness: 1},
			"clear glass": {BaseColor: [4]float32{1, 1, 1, 0.2}, Alpha: graphics.AlphaBlend},
		} {
			picture := shoot(r, View{Scene: boxOf(material), Pose: pose, Studio: true})
			if a, b := seenAt(picture, pose, front), seenAt(picture, pose, side); difference(a, b) < 15 {
				t.Errorf("%s: its front is %v, and its side %v", name, a, b)
			}
		}
	})
}

func TestAStudioLightsEverySideAlike(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		t.Helper()
		world := boxOf(graphics.Material{BaseColor: [4]float32{0.5, 0.5, 0.5, 1}, Roughness: 1})
		from := func(z float64) color.RGBA {
			pose := camera.Pose{Eye: geom.V(0, 1, 4*z), Look: geom.Vec{Y: 0.5}}
			return seenAt(shoot(r, View{Scene: world, Pose: pose, Studio: true}), pose, geom.V(0, 0.5, z/2))
		}
		wantColor(t, "its back", from(-1), from(1))
	})
}

func TestWhatMovesCastsTheShadowOfItsOwnShape(t *testing.T) {
	var world scene.Scene
	leg := geom.V(0.1, 1, 0.1)
	addActor(&world, "Hero", scene.NewModel(block(geom.Vec{X: -1}, leg), block(geom.Vec{X: 1}, leg)), geom.Vec{})
	model := castersOf(&world)
	for x, want := range map[float64]float32{0: 0, 1: 1} {
		if got := model.stopped(geom.V(x, -0.1, 0), geom.V(x, 2, 0)); got != want {
			t.Errorf("at %g m, %g of the light is stopped", x, got)
		}
	}
}
