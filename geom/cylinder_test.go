package geom_test

import (
	"math"
	"testing"

	"camon/geom"
)

func TestCylinderSizeIsTheFarthestThatATurningBoxReaches(t *testing.T) {
	for _, half := range []geom.Vec{{X: 0.9, Y: 0.6, Z: 2.1}, {X: 0.3, Y: 0.9, Z: 0.2}, {X: 1, Y: 0.01, Z: 1}} {
		for _, pitch := range []float64{-0.4, 0, 0.26, 1.2} {
			for _, tan := range [][2]float64{{0.64, 0.36}, {0.2, 0.36}} {
				frame, want := geom.NewFrame(geom.Direction(0, pitch).Mul(-6), 0, pitch, tan), 0.0
				for degrees := range 360 {
					for _, corner := range (geom.Box{Half: half, Rotation: geom.YawRotation(float64(degrees) * geom.Degree)}).Corners() {
						to := corner.Sub(frame.Eye)
						want = max(want, max(math.Abs(to.Dot(frame.Right))/tan[0], math.Abs(to.Dot(frame.Up))/tan[1])/to.Dot(frame.Forward))
					}
				}
				if got := frame.CylinderSize(geom.Box{Half: half, Rotation: geom.YawRotation(1)}); math.Abs(got/want-1) > 0.01 {
					t.Errorf("%v at a pitch of %g in %v: got %.3f, want %.3f", half, pitch, tan, got, want)
				}
			}
		}
	}
}
