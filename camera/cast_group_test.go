package camera

import (
	"testing"

	"camon/camera/internal/probe"
	"camon/geom"
)

func TestOnlyAGroupOnTheMoveOverlooksAPillar(t *testing.T) {
	train := geom.V(0, 0, 20)
	for speed, want := range map[float64]float64{0: 0, 1.5: 1} {
		c := cast{targets: []probe.Target{
			{Box: geom.StandingBox(geom.V(-1, 0, 0), geom.V(0.6, 1.8, 0.4), 0), Watched: true, Velocity: train},
			{Box: geom.StandingBox(geom.V(1, 0, 0), geom.V(0.6, 1.8, 0.4), 0), Watched: true, Velocity: train.Add(geom.Vec{X: speed})},
		}}
		if c.overlook(geom.Vec{X: 1}, train); c.targets[0].Overlooked != want {
			t.Errorf("beside one who moves at %v m/s, %v m is overlooked, want %v", speed, c.targets[0].Overlooked, want)
		}
	}
}
