package hand_test

import (
	"math"
	"testing"

	"camon/camera/internal/hand"
	pt "camon/camera/internal/probe/probetest"
	"camon/geom"
	"camon/internal/calc"
)

func TestAGripIsFirmForAWhileAndThenFades(t *testing.T) {
	var h hand.Hand
	h.Circle.Take()
	for last := 1.0; h.Idle < 2; last = h.Circle.Share() {
		h.Age()
		if share := h.Circle.Share(); h.Idle < 0.85 && !h.Circle.Firm() || h.Idle > 1.75 && share > 0 || share > last || share < last-0.05 {
			t.Fatalf("after %.2f s its share goes from %.2f to %.2f", h.Idle, last, share)
		}
	}
}

func TestASwingKeepsToItsPitchesAndShortOfThePole(t *testing.T) {
	for _, c := range []struct{ from, by, most, want float64 }{{0, 20, 60, 20}, {0, 80, 60, 60}, {0, 120, 90, 85}, {70, 5, 60, 70}, {70, -5, 60, 65}} {
		h := hand.Hand{Orbit: geom.Orbit{Pitch: c.from * geom.Degree}}
		yaw, pitch := h.Swing(1, c.by*geom.Degree, geom.Around(0, c.most*geom.Degree))
		if yaw != 1 || math.Abs(c.from+pitch/geom.Degree-c.want) > 1e-9 {
			t.Errorf("%+v: turns by %v and %v°", c, yaw, pitch/geom.Degree)
		}
	}
}

func TestADollyDoesNotWindUpBehindABlockedEye(t *testing.T) {
	h := hand.Hand{Reach: 4}
	h.Approach(0.1, 4)
	pt.Near(t, "the distance", h.Orbit.Distance, 4*math.Exp(-0.1), 1e-9)
	for range 300 {
		h.Approach(-calc.Tick, 4)
	}
	pt.Between(t, "with the eye held at 4 m, it", h.Orbit.Distance, 4, 6)
}

func TestRecentringWaitsAndSparesARunAtTheCamera(t *testing.T) {
	for name, c := range map[string]struct {
		velocity   geom.Vec
		idle, want float64
	}{
		"across": {geom.Vec{X: 4}, 3, -1}, "too soon": {geom.Vec{X: 4}, 0.9, 0}, "a shuffle": {geom.Vec{X: 0.2}, 3, 0},
		"away": {geom.Vec{Z: -4}, 3, 0}, "at the camera": {geom.V(0.5, 0, 4), 3, 0},
	} {
		h := hand.Hand{Idle: c.idle}
		pt.Near(t, name+": the rate", h.Recenter(c.velocity, 1, 1), c.want, 1e-9)
	}
}

func TestAWallShortensASwungArmAndDoesNotBendIt(t *testing.T) {
	lead := pt.Person(geom.Vec{}, geom.Vec{})
	root, from, to := lead.Box.Center, geom.V(0, 0.9, 4), geom.V(4, 0.9, 0)
	level, _ := pt.New(pt.Block(2, 0, -9, 2.2, 5, 9))
	pt.Near(t, "the error", hand.Carry(level, lead, root, from, to, true).Dist(geom.V(2-pt.Clearance, 0.9, 0)), 0, 0.01)
	pt.Near(t, "with no arm, the gap to the wall", 2-hand.Carry(level, nil, root, from, to, true).X, pt.CollisionRadius, 0.01)

	level, _ = pt.New(pt.Block(1.5, 0, 1.5, 2.5, 5, 2.5))
	if end := hand.Carry(level, lead, root, from, to, true); !level.Passes(from, end, pt.CollisionRadius, level.Solid()) || math.Abs(end.Z) > 1e-9 {
		t.Errorf("past a pillar it ends at %.2f", end)
	}

	level, _ = pt.New(pt.Block(0.6, 0, -9, 0.8, 5, 9))
	pt.Between(t, "with no room beside the lead, the height", hand.Carry(level, lead, root, from, to, true).Y, 1.8+pt.CollisionRadius, 2.2)
}

func TestTurnTakesOneBearingToAnother(t *testing.T) {
	from, to := geom.Orbit{Yaw: 1, Pitch: 0.2, Distance: 3}, geom.Orbit{Yaw: -1, Pitch: 0.7, Distance: 3}
	pt.Near(t, "the error", hand.Turn(from, -2, 0.5).Rotate(from.Offset()).Dist(to.Offset()), 0, 1e-9)
}
