package cases_test

import (
	"testing"

	"camon/camera"
	"camon/geom"
)

// fadeOf returns how far a camera asks for the box named Thing to be faded.
func (s *set) fadeOf(r camera.Rig) float64 {
	body, _ := s.Subject("Thing")
	for _, occluder := range r.Status().Occluders {
		if occluder.Tag == body.Tags.First {
			return occluder.Weight
		}
	}
	return 0
}

// stays returns a check that the eye keeps its present place relative to the hero.
func (s *set) stays(metres float64) func() {
	offset := s.offset()
	return func() {
		if moved := s.offset().Dist(offset); !(moved <= metres) {
			s.t.Fatalf("at %.2f s the eye is %.2f m from its place, want at most %v", s.now, moved, metres)
		}
	}
}

func TestWhatIsInTheWayIsListedAndLookedThrough(t *testing.T) {
	for name, c := range map[string]struct {
		kind
		thing geom.Box
	}{
		"a pole": {player, block(-0.06, 0, -2.06, 0.06, 4, -1.94)},
		"a roof": {shipped("top-down"), block(-6, 3, -6, 6, 3.2, 6)},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			s.Put("Bystander", block(8, 0, 8, 9, 2, 9), geom.Vec{})
			r := s.play(c.kind)
			stays, weight := s.stays(0.05), 0.0
			eases := func() {
				about(t, "the change in the weight", s.fadeOf(r), weight, 0.2)
				weight = s.fadeOf(r)
			}
			s.Put("Thing", c.thing, geom.Vec{})
			s.run(2, stays, eases)
			about(t, "the weight while it is in the way", weight, 1, 0.01)
			about(t, "the number listed", float64(len(r.Status().Occluders)), 1, 0)
			s.Put("Thing", block(40, 0, 40, 41, 1, 41), geom.Vec{})
			s.run(2, stays, eases)
			about(t, "the number listed once it has gone", float64(len(r.Status().Occluders)), 0, 0)
		})
	}
}

func TestAnActorsLayersSayWhetherItStopsOrHides(t *testing.T) {
	wall := block(-9, 0, -9, 9, 9, -2) // takes in the eye's place
	film := func(t *testing.T, put func(s *set)) (*set, camera.Rig) {
		s := newSet(t)
		put(s)
		r := s.play(player)
		s.run(1)
		return s, r
	}
	t.Run("a zone does neither, and is a subject", func(t *testing.T) {
		s, r := film(t, func(s *set) { s.Put("Thing", wall, geom.Vec{}); s.PutZone("Thing", wall) })
		atLeast(t, "the eye's distance", s.offset().Len(), 3.6)
		atMost(t, "its weight", s.fadeOf(r), 0)
		if body, found := s.Subject("Thing"); !found || body.Box != wall {
			t.Errorf("the zone is %+v", body)
		}
	})
	t.Run("glass stops the eye", func(t *testing.T) {
		s, r := film(t, func(s *set) { s.PutLayered("Thing", wall, geom.Vec{}, geom.Solid) })
		atMost(t, "how far back the eye is", -s.pose.Eye.Z, 2)
		atMost(t, "its weight", s.fadeOf(r), 0)
	})
	t.Run("a companion who passes is looked through and listed", func(t *testing.T) {
		s, r := film(t, func(*set) {})
		start, velocity, most := s.now, geom.Vec{X: 3}, 0.0
		s.run(3, s.stays(0.05), func() {
			s.PutLayered("Thing", geom.StandingBox(geom.V(-4, 0, -0.8).AddScaled(velocity, s.now-start), personSize, 0), velocity, geom.Opaque)
			most = max(most, s.fadeOf(r))
		})
		atLeast(t, "its greatest weight", most, 0.5)
	})
}
