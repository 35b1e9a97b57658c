package tour_test

import (
	"math"
	"testing"

	"camon/geom"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

func TestTheGuideStepsRoundAnActorOrWaits(t *testing.T) {
	const leaves = 7.0 // s
	for name, c := range map[string]struct {
		width float64
		waits bool
	}{"in a yard": {6, false}, "in a passage": {1.2, true}} {
		z := c.width / 2
		planned := survey(t, testlevel.Yard(14, c.width)).tour(t, request(tour.Settings{}, geom.V(4, 0, z), geom.V(12, 0, z)))
		actors := []tour.Actor{{Feet: geom.V(8, 0, z), Radius: 0.3, Height: 1.8}}
		stroll, clock, nearest := planned.Stroll(actors), 0.0, math.Inf(1)
		for ; !stroll.Done(); clock += frame {
			if clock > leaves {
				actors = nil
			}
			stroll.Step(frame, actors)
			for _, a := range actors {
				nearest = min(nearest, a.Feet.Dist(stroll.Guide(1).Feet))
			}
		}
		if late := clock - planned.Duration(); nearest < 0.65 || (late > 1) != c.waits {
			t.Errorf("%s: comes within %.2f m, and is %.1f s late", name, nearest, late)
		}
	}
}
