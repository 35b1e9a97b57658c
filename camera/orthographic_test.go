package camera_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
)

func TestAnOrthographicLensDrawsWhereItsMatrixDoesAtAnyDepth(t *testing.T) {
	view := camera.Viewport{Width: 800, Height: 400}
	pose := camera.Pose{Eye: geom.V(3, 4, 5), Lens: camera.Lens{Height: 8, Shift: [2]float64{0.1, -0.2}}}.Roll(20)
	toClip := pose.Lens.Frustum(2, 100).Matrix().Mul4(pose.View())
	for _, depth := range []float64{1, 50} {
		pixel := geom.V(600, 100, depth)
		point := pose.FromWindow(pixel, view)
		clip := toClip.Mul4x1(point.Mgl().Vec4(1))
		if back, _ := pose.ToWindow(point, view); back.Dist(pixel) > 1e-9 || geom.V(clip.X(), clip.Y(), clip.W()).Dist(geom.V(0.5, 0.5, 1)) > 1e-9 {
			t.Errorf("at %g m the pixel comes back as %v, and in clip space as %v", depth, back, clip)
		}
		if metres := pose.FromWindow(geom.V(600, 500, depth), view).Dist(point); math.Abs(metres-8) > 1e-9 {
			t.Errorf("at %g m the picture is %g m high", depth, metres)
		}
	}
}

// chaseThrough returns a chase camera on a hero who stands at the origin of a world in some units.
func chaseThrough(lens camera.Lens, unitsPerMetre float64) (*camera.Stage, camera.Rig) {
	stage := camera.NewStage(nil)
	stage.SetSpace(geom.Space{UnitsPerMetre: unitsPerMetre})
	stage.Put("Hero", geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4).Mul(unitsPerMetre), 0), geom.Vec{})
	settings := camera.DefaultChase("Hero")
	settings.Lens, settings.Height = lens, 4
	return stage, camera.NewChase(stage, settings)
}

func TestAnOrthographicNearRectangleStaysAboveTheGroundInAnyUnits(t *testing.T) {
	for _, units := range []float64{1, 100} {
		_, rig := chaseThrough(camera.Lens{Height: 12}, units)
		for tick := range 400 {
			var in camera.Input
			if tick >= 60 && tick < 120 {
				in.Dolly = -math.Ln2
			}
			pose := rig.Update(1.0/60, in)
			if low := pose.FromWindow(geom.V(0, 9, pose.Lens.Near), camera.Viewport{Width: 16, Height: 9}); low.Y < 1.8*units {
				t.Fatalf("in %g units a metre, at tick %d, its lower edge is at %.2f", units, tick, low.Y)
			}
			if tick == 399 && math.Abs(pose.Lens.Height/units-24) > 0.01 {
				t.Errorf("in %g units a metre the picture is %g high, want 24 m", units, pose.Lens.Height)
			}
		}
	}
}

func TestAChangeOfProjectionKeepsTheSubjectsSize(t *testing.T) {
	flat, deep := camera.Lens{Height: 12}, camera.Lens{FOV: 40}
	for _, lenses := range [][2]camera.Lens{{flat, deep}, {deep, flat}} {
		for _, blended := range []bool{true, false} {
			stage, from := chaseThrough(lenses[0], 1)
			_, to := chaseThrough(lenses[1], 1)
			director := camera.NewDirector(stage, from, to)
			director.Switch(from, camera.Cut)
			pose := director.Update(1.0/60, camera.Input{})
			var next camera.Driver = director
			if blended {
				director.MoveTo(to, 2)
			} else {
				to.Place(pose)
				next = to
			}
			height := func() float64 { return pose.Lens.HeightAt(pose.Eye.Dist(geom.V(0, 0.9, 0))) }
			for tick := range 300 {
				before := height()
				if pose = next.Update(1.0/60, camera.Input{}); !(math.Abs(math.Log(height()/before)) < 0.06) {
					t.Fatalf("%+v, blended %t: at tick %d the picture goes from %.2f m to %.2f m", lenses, blended, tick, before, height())
				}
			}
			if pose.Lens.Height != lenses[1].Height {
				t.Errorf("%+v, blended %t: it ends on %+v", lenses, blended, pose.Lens)
			}
		}
	}
}
