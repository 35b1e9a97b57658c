package camera_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"camon/camera"
	"camon/geom"
)

func TestFocalLength(t *testing.T) {
	if fov := camera.FOVOf(12, camera.FullFrame); math.Abs(fov-90) > 1e-9 {
		t.Errorf("half the sensor's height away it fills %g°, want 90", fov)
	}
	if mm := (camera.Lens{FOV: camera.FOVOf(85, 18.66)}).FocalLength(18.66); math.Abs(mm-85) > 1e-9 {
		t.Errorf("85 mm came back as %g", mm)
	}
}

func TestAShiftedLensDrawsWhereItsMatrixDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	within := func(most float64) float64 { return most * (2*random.Float64() - 1) }
	view := camera.Viewport{X: 10, Y: 20, Width: 900, Height: 400}
	for range 100 {
		lens := camera.Lens{FOV: 70 + within(50), Shift: [2]float64{within(0.5), within(0.5)}}
		pose := camera.Pose{Eye: geom.V(within(9), within(9), within(9)), Lens: lens}.Roll(within(180))
		pixel := geom.V(450+within(400), 200+within(150), 5+within(4))
		point := pose.FromWindow(pixel, view)
		clip := lens.Frustum(view.Width/view.Height, 100).Matrix().Mul4(pose.View()).Mul4x1(point.Mgl().Vec4(1))
		drawn := geom.V(view.X+view.Width*(1+clip[0]/clip[3])/2, view.Y+view.Height*(1-clip[1]/clip[3])/2, clip[3])
		if back, _ := pose.ToWindow(point, view); back.Dist(pixel) > 1e-6 || drawn.Dist(pixel) > 1e-6 {
			t.Fatalf("%+v: the point under %v comes back at %v, and is drawn at %v", lens, pixel, back, drawn)
		}
	}
	raised := camera.Pose{Look: geom.V(0, 0, -1), Lens: camera.Lens{Shift: [2]float64{0.1, 0.25}}}
	if at, _ := raised.ToWindow(raised.Look, view); at.Dist(geom.V(370, 320, 1)) > 1e-9 {
		t.Errorf("shifted right and up, the line of view is at %v, want left of and below the middle", at)
	}
}

func TestLeanUndoesRoll(t *testing.T) {
	level := camera.Pose{Eye: geom.V(1, 5, 2), Look: geom.V(4, 1, -2)}
	for _, degrees := range []float64{0, 12, -90, 179} {
		if got := level.Roll(degrees).Lean(); math.Abs(got-degrees) > 1e-9 {
			t.Errorf("rolled by %g°, it leans %g°", degrees, got)
		}
	}
}

func TestBlendMixesTheWholeLens(t *testing.T) {
	a := camera.Pose{Look: geom.V(0, 0, 1), Lens: camera.Lens{FOV: 40, Near: 1, Roll: 170}}
	b := camera.Pose{Look: a.Look, Lens: camera.Lens{FOV: 80, Near: 1, Roll: -170, Shift: [2]float64{0.5, -0.25}}}
	if got, want := camera.Blend(a, b, 0.25).Lens, (camera.Lens{FOV: 50, Near: 1, Roll: 175, Shift: [2]float64{0.125, -0.0625}}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
