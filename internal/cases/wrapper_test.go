package cases_test

import (
	"testing"

	"camon/camera"
)

// wrapper is a user's own rig round one of ours. It has the methods of a Rig, and no others.
type wrapper struct{ camera.Rig }

func TestAWrapperIsAShot(t *testing.T) {
	each(t, shippedKinds(), func(t *testing.T, k kind) {
		p := newTroupe(courtyard())
		shots := func(middle camera.Rig) camera.Rig { return threeShots(p.Stage, middle, camera.Cut) }
		const frames = 75
		bare, wrapped := p.film(shots(k.make(p.Stage, camera.Lens{})), 0, frames), p.film(shots(wrapper{k.make(p.Stage, camera.Lens{})}), 0, frames)
		for i := 0; i < frames && !t.Failed(); i++ {
			const tolerance = 0.1 // m; a bare rig is also told how far into a frame its shot opened
			atMost(t, "the gap to the bare rig's eye", wrapped[i].Eye.Dist(bare[i].Eye), tolerance)
		}
	})
}
