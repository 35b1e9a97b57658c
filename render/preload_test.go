package render

import (
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

func TestAPreloadLeavesItsFirstFrameNothingToDoAndChangesNoPicture(t *testing.T) {
	furnished := func() *scene.Scene {
		world := levelScene(hall(), plainSquare([4]float32{1, 0, 0, 1}))
		addActor(world, "Ninja", loadAsset(t, "ninja.glb"), geom.V(1, 0, 1))
		return world
	}
	pose := camera.Pose{Eye: geom.V(0, 1.5, 5), Look: geom.V(0, 1, 0)}
	eachQuality(t, func(t *testing.T, r *Renderer) {
		shown, next := View{Scene: levelScene(hall()), Pose: pose}, View{Scene: furnished(), Pose: pose}
		want, before := shoot(r, View{Scene: furnished(), Pose: pose}), shoot(r, shown)
		preload, frames := NewPreload(next.Scene), 0
		ready := preload.layout
		for ; !r.Upload(preload, 0); frames++ {
			shown.Scene.Remove(shown.Scene.AddActor("Visitor", hall())) // has the store swept
			wantSame(t, "the scene that is still shown", shoot(r, shown), before, 0)
		}
		uploaded := len(r.stage.store.meshes)
		wantSame(t, "the preloaded scene", shoot(r, next), want, 0)
		if frames < 3 || r.stage.scenery.layout != ready || len(r.stage.store.meshes) != uploaded {
			t.Errorf("after %d frames and %d meshes, its first frame has %d meshes or was laid out again", frames, uploaded, len(r.stage.store.meshes))
		}
	})
}

func TestAPreloadThatIsOutOfDateIsDropped(t *testing.T) {
	r, world := open(t, Low), levelScene(plainSquare([4]float32{1, 0, 0, 1}))
	for preload := NewPreload(world); !r.Upload(preload, 0); {
		shoot(r, View{Pose: headOn})
	}
	world.Instances()[0].Place(geom.V(1.5, 0, 0), geom.Quat{})
	world.Update(0)
	wantColor(t, "the square's new place", seenAt(shoot(r, View{Scene: world, Pose: headOn}), headOn, geom.V(2, 0, 0)), red)
	if r.stage.next != nil {
		t.Error("the preload is still held")
	}
}
