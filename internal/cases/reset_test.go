package cases_test

import (
	"testing"

	"camon/camera"
)

func TestAResetRigFilmsAsANewOneDoes(t *testing.T) {
	eachShipped(t, func(t *testing.T, k kind) {
		p := newTroupe(courtyard())
		used := k.make(p.Stage, camera.Lens{})
		p.film(used, 0, 35+p.IntN(60)) // the user has had a hand on it, and may still
		used.Reset()
		if err := p.repeats(used, 0, p.film(k.make(p.Stage, camera.Lens{}), 0, 90)); err != nil {
			t.Error(err)
		}
	})
}
