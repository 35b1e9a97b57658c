package subject_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
	"camon/profiles"
)

// ripple follows a hero up a long stair, or down it if the riser is negative. It returns
// the range of the eye's height about the stair's slope, once the shot has settled.
func ripple(t *testing.T, riser, speed float64) float64 {
	t.Helper()
	const tread, settling, seconds = 0.3, 14, 20
	triangles := geom.StandingBox(geom.V(0, -5, -10), geom.V(4, 5, 20), 0).Triangles()
	for i := range int(seconds * speed / tread) {
		step := geom.StandingBox(geom.V(0, riser*float64(i+1)-5, tread*(float64(i)+0.5)), geom.V(4, 5, tread), 0)
		triangles = append(triangles, step.Triangles()...)
	}
	stage := camera.NewStage(geom.NewBVH(triangles))
	rig, err := profiles.Shipped().Driver("follow-behind", stage)
	if err != nil {
		t.Fatal(err)
	}
	low, high := math.Inf(1), math.Inf(-1)
	for now := calc.Tick / 2; now < seconds; now += calc.Tick {
		along := speed*now - 2
		feet := geom.V(0, riser*max(math.Floor(along/tread)+1, 0), along)
		stage.Put("@hero", geom.StandingBox(feet, geom.V(0.5, 1.8, 0.4), 0), geom.Vec{})
		if height := rig.Update(calc.Tick, camera.Input{}).Eye.Y - riser/tread*along; now > settling {
			low, high = min(low, height), max(high, height)
		}
	}
	return high - low
}

func TestTheEyeDoesNotRideOverTheStepsOfAStair(t *testing.T) {
	for _, riser := range []float64{-0.12, -0.15, -0.18, -0.22, 0.12, 0.18, 0.22} {
		for _, speed := range []float64{0.6, 1, 2, 3} {
			if got := ripple(t, riser, speed); got > math.Abs(riser)/10 {
				t.Errorf("risers of %g m at %g m/s: %.4f m of ripple", riser, speed, got)
			}
		}
	}
}
