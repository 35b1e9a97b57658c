package render

import (
	"image"
	"image/color"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

func TestAFadedActorIsAMixOfItsPictureAndWhatIsBehind(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		world := levelScene(plainSquare([4]float32{0, 0, 1, 1}))
		// Its arms cross its body, so inner surfaces would show.
		ninja := addActor(world, "Ninja", loadAsset(t, "ninja.glb"), geom.V(0, -1, 0.5))
		view := View{Scene: world, Pose: camera.Pose{Eye: geom.V(1, 0, 1.5), Look: geom.V(0, 0, 0.5)}}
		at := func(opacity float64) *image.RGBA {
			view.Fades = []Fade{{ninja, opacity}}
			return shoot(r, view)
		}
		plain, without := shoot(r, view), shoot(r, View{Scene: world, Pose: view.Pose, Hide: []*scene.Instance{ninja}})
		wantSame(t, "at 1", at(1), plain, 0)
		wantSame(t, "at 0", at(0), without, 0)
		whole, want := at(0.999), image.NewRGBA(plain.Rect)
		for i := range want.Pix {
			want.Pix[i] = uint8((int(whole.Pix[i]) + 3*int(without.Pix[i])) / 4)
		}
		covered := changed(plain, without)
		wantSame(t, "just under 1", whole, plain, covered/10)
		wantSame(t, "at a quarter", at(0.25), want, covered/20)
	})
}

func TestFadedActorsAreDrawnFarToNear(t *testing.T) {
	world := levelScene(plainSquare([4]float32{3: 1}))
	near := addActor(world, "Near", plainSquare([4]float32{1, 0, 0, 1}), geom.V(0, 0, 0.4))
	far := addActor(world, "Far", plainSquare([4]float32{0, 1, 0, 1}), geom.V(0, 0, 0.2))
	picture := shoot(open(t, Low), View{Scene: world, Pose: headOn, Fades: []Fade{{near, 0.5}, {far, 0.5}}})
	wantColor(t, "red over green", picture.At(80, 60), color.NRGBA{R: 128, G: 64, A: 255})
}
