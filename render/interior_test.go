package render

import (
	"image/color"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

// hall is 12 m long and 4 m wide, and open at its north end, away from the sun.
func hall() *scene.Model {
	return scene.NewModel(
		block(geom.V(0, -0.1, 0), geom.V(4, 0.1, 12)), block(geom.V(0, 3, 0), geom.V(4, 0.1, 12)),
		block(geom.V(-2, 0, 0), geom.V(0.1, 3, 12)), block(geom.V(2, 0, 0), geom.V(0.1, 3, 12)),
		block(geom.V(0, 0, 6), geom.V(4, 3, 0.1)))
}

func TestARoomIsBrighterByItsOpeningAndDimmerInItsCorners(t *testing.T) {
	world := levelScene(hall())
	eachQuality(t, func(t *testing.T, r *Renderer) {
		floor := func(x, z float64) color.RGBA {
			pose := camera.Pose{Eye: geom.V(x, 2, z), Look: geom.V(x, 0, z), Lens: camera.Lens{FOV: 10}}
			return shoot(r, View{Scene: world, Pose: pose}).RGBAAt(80, 60)
		}
		door, middle, corner := floor(0, -5.5), floor(0, 2), floor(1.85, 5.85)
		if door.B < middle.B+20 || middle.G < corner.G+15 || middle.R < middle.B+10 {
			t.Errorf("the floor is %v by the door, %v in the middle and %v in a corner", door, middle, corner)
		}
	})
}

func TestTheOpenAirNeedsNoGrid(t *testing.T) {
	r := open(t, Low)
	shoot(r, View{Scene: levelScene(scene.NewModel(yard{scale: 1}.floor(), block(geom.Vec{}, geom.V(1, 3, 1)))), Pose: headOn})
	if r.stage.scenery.interior.texture != 0 {
		t.Error("a floor with a post on it is lit as a room")
	}
}

func TestDaylightDoesNotSeepThroughSlantedWalls(t *testing.T) {
	world := levelScene(scene.NewModel(block(geom.Vec{}, geom.V(9, 9, 9))))
	world.Instances()[0].Place(geom.Vec{}, geom.Quat{X: 0.2, Y: 0.3, Z: 0.1, W: 0.9})
	world.Update(0)
	v := newVoxels(levelsOf(world.Instances()), world.Bounds())
	middle, stride := world.Bounds().Center().Sub(v.origin).Mul(1/v.side), v.strides()
	if sky := v.outlooks()[int(middle.X)+stride[1]*int(middle.Y)+stride[2]*int(middle.Z)].sky; sky > 0.001 {
		t.Errorf("a closed room sees %v of the sky", sky)
	}
}
