package cases_test

import (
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
	rig, alone := k.make(p.Stage, camera.Lens{}), k.make(twin.Stage, camera.Lens{})
	twin.film(alone, 0, at)
	p.film(rig, 0, at)
	p.origin = offset
	rig.Shift(offset)
	for i, want := range twin.film(alone, at, frames) {
		if gap := p.play(rig, at+i).Eye.Sub(offset).Dist(want.Eye); !(gap <= tolerance) {
			t.Fatalf("in frame %d the eye is %.3g m from the twin's", at+i, gap)
		}
	}
}

func TestAShiftedRigKeepsItsPicture(t *testing.T) {
	eachShipped(t, func(t *testing.T, k kind) { wantShifted(t, k, 15, 30, 0.01) })
}

func TestAShiftOfASequenceMovesItsLaterShots(t *testing.T) {
	each(t, shippedKinds(), func(t *testing.T, k kind) {
		wantShifted(t, kind{make: func(w camera.World, lens camera.Lens) camera.Rig {
			return threeShots(w, k.make(w, lens), camera.Cut)
		}}, 15, 60, 1)
	})
}
