package cases_test

import (
	"fmt"
	"testing"

	"camon/camera"
	"camon/geom"
)

// wantShifted shifts a rig and its world after some frames, and wants it to film on as a twin that was left alone,
// to within some metres: rounding differs with the place, and may tip a search.
func wantShifted(t *testing.T, k kind, at, frames int, tolerance float64) {
	t.Helper()
	offset := geom.V(64, 16, -32)
	p, twin := newTroupe(nil), newTroupe(nil)
	rig, poses := k.make(p.Stage, camera.Lens{}), twin.film(k.make(twin.Stage, camera.Lens{}), 0, frames)
	p.film(rig, 0, at)
	p.origin = offset
	rig.Shift(offset)
	for i := at; i < frames && !t.Failed(); i++ {
		atMost(t, fmt.Sprint("the eye's error in frame ", i), p.play(rig, i).Eye.Sub(offset).Dist(poses[i].Eye), tolerance)
	}
}

func TestAShiftedRigKeepsItsPicture(t *testing.T) {
	eachShipped(t, func(t *testing.T, k kind) { wantShifted(t, k, 15, 30, 0.01) })
}
