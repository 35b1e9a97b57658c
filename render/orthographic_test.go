package render

import (
	"image/color"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

func TestAnOrthographicPictureIsWhereItsPoseSays(t *testing.T) {
	world := levelScene(plainSquare([4]float32{0, 0, 1, 1}))
	addActor(world, "Near", plainSquare([4]float32{1, 0, 0, 1}), geom.V(4, 2, 9))
	pose := camera.Pose{Eye: geom.V(0, 0, 10), Lens: camera.Lens{Height: 6, Shift: [2]float64{0.2, 0.1}}}
	picture := shoot(open(t, Low), View{Scene: world, Pose: pose})
	wantColor(t, "the far square's corner", seenAt(picture, pose, geom.V(-0.85, -0.85, 0)), color.NRGBA{B: 255, A: 255})
	wantColor(t, "the near square's corner", seenAt(picture, pose, geom.V(4.85, 2.85, 9)), color.NRGBA{R: 255, A: 255})
	if beside := seenAt(picture, pose, geom.V(2.85, 2, 9)); beside.G == 0 {
		t.Errorf("beside the near square it is %v, and not the sky", beside)
	}
}

func TestAnOrthographicPictureIsShadedAlikeFromAnyDistance(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		world := levelScene(scene.NewModel(block(geom.V(0, -1, 0), geom.V(40, 1, 40)), block(geom.V(2, 0, 0), geom.V(2, 3, 2))))
		from := func(away float64) View {
			return View{Scene: world, Pose: camera.Pose{Eye: geom.V(-away, away, away), Lens: camera.Lens{Height: 8}}}
		}
		wantSame(t, "from 30 times as far", shoot(r, from(300)), shoot(r, from(10)), 20)
	})
}
