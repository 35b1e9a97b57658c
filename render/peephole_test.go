package render

import (
	"image"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

func TestAPeepholeOpensOnlyWhatIsListedAndBeforeTheSubjectAndAboveTheFloor(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		world := &scene.Scene{}
		world.AddLevel(loadAsset(t, "dojo.glb"))
		platform, _ := world.Subject("Dojo")
		feet := platform.Box.Center.Add(geom.Vec{Y: platform.Box.Half.Y})
		ninja := addActor(world, "Ninja", loadAsset(t, "ninja.glb"), feet)
		hero, _ := world.Subject("Ninja")
		view := View{Scene: world, Pose: camera.Pose{Eye: feet.Add(geom.V(0, 9, 5)), Look: hero.Box.Center}}
		through := func(name string, weight float64, hide ...*scene.Instance) *image.RGBA {
			node, _ := world.Subject(name)
			view.Hide = hide
			view.Peephole = Peephole{Occluders: []camera.Occluder{{Tag: node.Tags.First, Weight: weight}}, Subject: hero.Box, Floor: feet.Y}
			return shoot(r, view)
		}
		plain := shoot(r, view)
		opened := through("DojoRoof", 1)
		hole := changed(plain, opened)
		if seen := changed(opened, through("DojoRoof", 1, ninja)); seen < 20 {
			t.Errorf("%d pixels of him show through the roof", seen)
		}
		wantSame(t, "with the roof whole", plain, through("DojoRoof", 0, ninja), 0)
		wantSame(t, "as it starts to fade", through("DojoRoof", 0.001), plain, hole/10)
		wantSame(t, "with the floor listed", through("Dojo", 1), plain, 0)
		wantSame(t, "with what is beyond him listed", through("Crawl", 1), plain, 0)
	})
}
