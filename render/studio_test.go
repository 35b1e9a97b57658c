package render

import (
	"testing"

	"camon/camera"
	"camon/geom"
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
