package route_test

import (
	"math"
	"testing"

	"camon/camera/internal/probe"
	pt "camon/camera/internal/probe/probetest"
	"camon/camera/internal/route"
	"camon/geom"
)

// heading returns where an arc has an eye head after a second in one place.
func heading(level *probe.Level, eye, goal geom.Orbit, swing float64) (to geom.Orbit) {
	var arc route.Arc
	for range 60 {
		to = arc.Step(level, pt.Person(geom.Vec{}, geom.Vec{}), eye, goal, swing, 0)
	}
	return to
}

func flat(o geom.Orbit) float64 { return o.Distance * math.Cos(o.Pitch) }

// A pillar stands 2 m from the lead, at a yaw of 45°.
var (
	pillar       = pt.Block(1.1, 0, 1.1, 2, 5, 2)
	front, right = geom.Orbit{Distance: 4}, geom.Orbit{Yaw: math.Pi / 2, Distance: 4}
)

func TestAnArcInTheOpenHeadsForItsGoal(t *testing.T) {
	level, _ := pt.New()
	if to := heading(level, front, right, 0); to != right {
		t.Errorf("heads for %+v", to)
	}
}

func TestAnArcComesInBeforeItGoesRoundAndThenRises(t *testing.T) {
	level, _ := pt.New(pillar)
	afar, near := heading(level, front, right, 0), heading(level, geom.Orbit{Distance: 1.6}, right, 0)
	pt.Between(t, "the level distance that it heads for", flat(afar), 1, 1.9)
	pt.Between(t, "from afar, the share of the turn", afar.Yaw/right.Yaw, 0.05, 0.3)
	pt.Near(t, "from afar, the rise", afar.Offset().Y, 0, 0.01)
	pt.Near(t, "once in, the share of the turn", near.Yaw/right.Yaw, 1, 0.01)
	pt.Between(t, "once in, the rise", near.Offset().Y, 1, 3)
}

func TestAnArcMindsWhatLiesWhereItsGoalIsSwingingTo(t *testing.T) {
	level, _ := pt.New(pillar)
	pt.Between(t, "swinging towards the pillar, the level distance", flat(heading(level, front, front, 3)), 1, 1.9)
	pt.Near(t, "swinging away, it", flat(heading(level, front, front, -3)), 4, 1e-9)
}

func TestAnArmIsShortAtOnceAndLongAgainSlowly(t *testing.T) {
	walled, _ := pt.New(pt.Block(-5, 0, 2, 5, 5, 2.2))
	open, _ := pt.New()
	lead, offset := pt.Person(geom.Vec{}, geom.Vec{}), geom.Vec{Z: 4}
	var arm route.Arm
	end := arm.Step(walled, lead, lead.Box.Center, offset, 0)
	pt.Near(t, "at a wall, the length", end.Z, 2-pt.Clearance, 0.01)
	end = arm.Step(open, lead, lead.Box.Center, offset, 0)
	pt.Near(t, "a tick later, it", end.Z, 2-pt.Clearance, 0.15)
	for range 240 {
		end = arm.Step(open, lead, lead.Box.Center, offset, 0)
	}
	pt.Near(t, "in the end, it", end.Z, 4, 0.01)
}

func TestAnArmComesInBeforeItsLeadCarriesItIntoAWall(t *testing.T) {
	level, _ := pt.New(pt.Block(1, 0, 1.5, 9, 5, 1.7))
	for speed, short := range map[float64]bool{4: true, -4: false} {
		lead := pt.Person(geom.Vec{}, geom.Vec{X: speed})
		var arm route.Arm
		var end geom.Vec
		for range 3 {
			end = arm.Step(level, lead, lead.Box.Center, geom.Vec{Z: 4}, 0)
		}
		if end.Z < 2.5 != short {
			t.Errorf("at %v m/s it ends at %.2f", speed, end)
		}
	}
}

func TestAnArmComesInBeforeTheUserTurnsItIntoAWall(t *testing.T) {
	level, _ := pt.New(pt.Block(0.8, 0, 1.5, 9, 5, 1.7))
	lead := pt.Person(geom.Vec{}, geom.Vec{})
	for spin, short := range map[float64]bool{3: true, -3: false} {
		var arm route.Arm
		var end geom.Vec
		for range 3 {
			end = arm.Step(level, lead, lead.Box.Center, geom.Vec{Z: 4}, spin)
		}
		if end.Z < 3.5 != short {
			t.Errorf("turned at %v radians a second, it ends at %.2f", spin, end)
		}
	}
}

func TestAnArmComesInBeforeItsLeadFallsPastALedge(t *testing.T) {
	level, _ := pt.New(pt.Block(-9, 0, 1, 9, 20, 9))
	for fall, short := range map[float64]bool{4: true, 0: false} {
		lead := pt.Person(geom.Vec{Y: 20}, geom.Vec{Y: -fall})
		lead.Gap, lead.SteadyY = 20, lead.Box.Center.Y
		var arm route.Arm
		var end geom.Vec
		for range 3 {
			end = arm.Step(level, lead, lead.Box.Center, geom.Vec{Z: 4}, 0)
		}
		if end.Z < 2.5 != short {
			t.Errorf("falling at %v m/s it ends at %.2f", fall, end)
		}
	}
}

func TestAnArcComesNoNearerThanItMay(t *testing.T) {
	level, _ := pt.New(pillar)
	var arc route.Arc
	var to geom.Orbit
	for range 120 {
		to = arc.Step(level, pt.Person(geom.Vec{}, geom.Vec{}), front, right, 0, 3)
	}
	pt.Near(t, "the level distance", flat(to), 3, 0.01)
}
