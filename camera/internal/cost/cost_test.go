package cost_test

import (
	"math"
	"testing"

	"camon/camera/internal/cost"
	"camon/camera/internal/probe"
	pt "camon/camera/internal/probe/probetest"
	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/seeded"
)

// among returns a snapshot of someone who is wanted from 4 m behind, among some boxes.
func among(boxes ...geom.Box) *shot.Snapshot {
	level, _ := pt.New(boxes...)
	s := &shot.Snapshot{Level: level, Subjects: []probe.Target{*pt.Person(geom.Vec{}, geom.Vec{})}, Watched: 1, MindsSight: true}
	s.Lead = &s.Subjects[0]
	s.Wish = shot.Wish{Pivot: s.Lead.Box.Center, Guess: geom.Orbit{Yaw: math.Pi, Pitch: 0.2, Distance: 4}}
	return s
}

func TestWhatASearchFindsIsTheCostOfItsPlaceInAnyOrder(t *testing.T) {
	for _, seed := range seeded.Seeds(40) {
		random := seeded.Rand(seed)
		var boxes []geom.Box
		for range 8 {
			at := geom.Heading(7 * random.Float64()).Mul(1.5 + 3*random.Float64())
			boxes = append(boxes, geom.StandingBox(at, geom.V(0.6+2*random.Float64(), 4, 0.6), 7*random.Float64()))
		}
		s := among(boxes...)
		s.Onward = geom.V(0.2*random.Float64(), 0, 0)
		for range 30 {
			far := s.Wish.Pivot.AddScaled(geom.Direction(7*random.Float64(), 0.6*random.Float64()), 4)
			best := cost.Toward(s, far, math.Inf(1))
			pt.Near(t, "the cost of the place that was found", cost.At(s, best.Place).Total(), best.Total(), 1e-3)
			if bar := best.Total() / 2; cost.Toward(s, far, bar).Total() < bar {
				t.Errorf("a search that gives up at %v comes in under it", bar)
			}
			if again := cost.Toward(s, far, math.Inf(1)); again != best {
				t.Fatalf("asked again, it is %+v and not %+v", again, best)
			}
		}
	}
}

func TestRoomOutranksSightAndThatTheLineAndThatTheShot(t *testing.T) {
	s := among(pt.Block(-5, 0, 2, 5, 5, 2.5))
	s.Side = shot.Side{Point: geom.Vec{X: -2}, Normal: geom.Vec{X: 1}}
	last := -1.0
	for _, eye := range []geom.Vec{s.Wish.Pivot.Add(s.Wish.Guess.Offset()), {X: 4, Y: 1}, {X: -4, Y: 1}, {Y: 1, Z: 4}, {Y: 1, Z: 1.95}} {
		total := cost.At(s, eye).Total()
		if total <= last {
			t.Errorf("%v costs %.2f, after %.2f", eye, total, last)
		}
		last = total
	}
}

func TestALaterSnapshotMindsWhatTheLeadIsAboutToPass(t *testing.T) {
	s := among(pt.Block(1, 0, -2.5, 9, 5, -2))
	eye := s.Wish.Pivot.Add(s.Wish.Guess.Offset())
	pt.Near(t, "the cost now", cost.At(s, eye).Total(), 0, 1e-9)
	s.Onward.X = 2
	pt.Between(t, "the cost of what hides him later", cost.At(s, eye).Hidden, cost.LeadWeight, 2*cost.LeadWeight)
}
