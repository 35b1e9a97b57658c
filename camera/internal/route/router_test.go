package route_test

import (
	"math"
	"slices"
	"testing"

	"camon/camera/internal/probe"
	pt "camon/camera/internal/probe/probetest"
	"camon/camera/internal/route"
	"camon/geom"
	"camon/internal/calc"
)

// journey is a router, and an eye that does just what it says.
type journey struct {
	route.Router
	level  *probe.Level
	brief  route.Brief
	states []route.State // that it has been in
}

// newJourney has a lead at the origin, and a vantage 3 m along −Z from him.
func newJourney(eye geom.Vec, boxes ...geom.Box) *journey {
	level, _ := pt.New(boxes...)
	j := &journey{level: level, brief: route.Brief{
		Eye: eye, Goal: geom.V(0, 1.5, -3), Lead: pt.Person(geom.Vec{}, geom.Vec{}), Distance: 3, Rate: 3.4, Speed: 16, Patience: 3,
	}}
	j.Reserve()
	return j
}

// run goes on for some seconds, or until a cut. It returns when that came, or +Inf.
func (j *journey) run(t *testing.T, seconds float64) (cut float64) {
	t.Helper()
	const budget = 160 // queries
	for now := calc.Tick; now < seconds+calc.Tick/2; now += calc.Tick {
		j.level.Queries = 0
		leg := j.Step(j.level, &j.brief)
		if j.states = slices.Compact(append(j.states, j.State)); j.level.Queries > budget {
			t.Fatalf("a tick took %d queries", j.level.Queries)
		}
		if leg.Cut {
			return now
		}
		next := j.brief.Eye.AddScaled(leg.Velocity, calc.Tick)
		if !j.level.Passes(j.brief.Eye, next, pt.CollisionRadius, j.level.Solid()) {
			t.Fatalf("led into a wall at %.2f", next)
		}
		j.brief.Eye, j.brief.Velocity = next, leg.Velocity
	}
	return math.Inf(1)
}

func (j *journey) sees() bool { return !j.level.Hides(j.brief.Eye, j.brief.Lead.Box.Center) }

// hut returns a roofed room round the origin, with a door of some width in its wall along +X.
func hut(door float64) []geom.Box {
	return []geom.Box{
		pt.Block(-4.2, 0, -4, -4, 3, 4), pt.Block(-4.2, 0, 4, 4.2, 3, 4.2), pt.Block(-4.2, 0, -4.2, 4.2, 3, -4), pt.Block(-4.2, 3, -4.2, 4.2, 3.2, 4.2),
		pt.Block(4, 0, -4, 4.2, 3, 2), pt.Block(4, 0, 2+door, 4.2, 3, 4),
	}
}

func TestAnEyeThatSeesItsLeadIsLeftToTheField(t *testing.T) {
	j := newJourney(geom.V(3, 1.5, 0))
	if cut := j.run(t, 3); !math.IsInf(cut, 1) || !slices.Equal(j.states, []route.State{route.Direct}) {
		t.Errorf("cut at %v s, through the states %v", cut, j.states)
	}
}

func TestAWayIsFoundThroughADoorOfAnyWidthThatTheEyeFits(t *testing.T) {
	for _, door := range []float64{1.2, 0.55} {
		for z := 0.0; z < 0.7; z += 0.1 { // the lattice starts at the eye
			j := newJourney(geom.V(8, 1.5, z-3), hut(door)...)
			if cut := j.run(t, 6); !math.IsInf(cut, 1) || !j.sees() || !slices.Contains(j.states, route.Following) {
				t.Errorf("a door of %v m, from %.1f: cut at %v s, ends at %.2f, through the states %v", door, z, cut, j.brief.Eye, j.states)
			}
		}
	}
}

func TestWithNoWayThereIsACutAndThenARest(t *testing.T) {
	j := newJourney(geom.V(8, 1.5, 0), hut(0)...)
	j.brief.Patience = 0.5
	pt.Between(t, "the time of the cut", j.run(t, 5), 0.5, 0.55)
	j.Rest()
	pt.Between(t, "the time of the next", j.run(t, 5), 2.4, 2.6)
}

func TestAnEyeInASolidOrFarAwayCutsAtOnce(t *testing.T) {
	pt.Near(t, "in a solid, the time of the cut", newJourney(geom.V(8, 1.5, 0), pt.Block(6, 0, -2, 10, 4, 2)).run(t, 1), calc.Tick, 0)
	pt.Near(t, "far away, it", newJourney(geom.V(400, 1.5, 0)).run(t, 1), calc.Tick, 0)
}

func TestAPostIsWaitedForBeforeAnySearch(t *testing.T) {
	j := newJourney(geom.V(0, 0.9, -3), pt.Block(-0.12, 0, -2.5, 0.12, 3, -2.4))
	j.brief.Lead.Velocity, j.brief.Lead.Passing = geom.Vec{X: 5}, 5
	if j.run(t, 0.3); j.Errand != route.None {
		t.Errorf("sets out at once, on errand %v", j.Errand)
	}
	if j.run(t, 1); !j.sees() {
		t.Error("stays behind it")
	}
}

func TestALeadWhoRunsOutOfSightIsTrailed(t *testing.T) {
	j := newJourney(geom.V(0, 1.5, -4), pt.Block(1, 0, -9, 9, 9, -1))
	j.brief.Distance = 6
	for now := 0.0; now < 1.5; now += calc.Tick {
		j.brief.Lead = pt.Person(geom.Vec{X: 4 * now}, geom.Vec{X: 4})
		j.run(t, calc.Tick)
	}
	if j.run(t, 0.5); !j.sees() || j.states[1] != route.Trailing {
		t.Errorf("ends at %.2f, through the states %v", j.brief.Eye, j.states)
	}
}

func TestAnEyeThatBarriersHoldFromItsVantageIsLedThere(t *testing.T) {
	for _, hindered := range []bool{true, false} {
		j := newJourney(geom.V(3, 1.5, 0))
		j.brief.Hindered = hindered
		if j.run(t, 4); j.brief.Eye.Dist(j.brief.Goal) < 0.4 != hindered {
			t.Errorf("hindered %v: ends at %.2f", hindered, j.brief.Eye)
		}
	}
}

func TestOnlyAVantageThatReallyLeavesEndsTheWayToIt(t *testing.T) {
	for shift, want := range map[float64]route.Errand{1: route.Relocate, 3: route.None} {
		j := newJourney(geom.V(3, 1.5, 1))
		j.brief.Hindered = true
		j.run(t, 0.7)
		j.brief.Goal.Z -= shift
		if j.run(t, calc.Tick); j.Errand != want {
			t.Errorf("with a goal %v m farther off, the errand is %v", shift, j.Errand)
		}
	}
}

func TestAStationBehindAWallIsApproached(t *testing.T) {
	j := newJourney(geom.V(0, 1.5, 5), pt.Block(-2, 0, 1, 2, 9, 1.2))
	j.brief.Need = route.NeedsToBeAt
	if j.run(t, 3); !j.level.Passes(j.brief.Eye, j.brief.Goal, pt.CollisionRadius, j.level.Solid()) {
		t.Errorf("ends at %.2f", j.brief.Eye)
	}
}

func TestAFarLeadWhoIsSeenThroughASlitIsApproachedByAWayRound(t *testing.T) {
	j := newJourney(geom.V(0, 0.9, -9), pt.Block(-2, 0, -6.1, -0.1, 9, -6), pt.Block(0.1, 0, -6.1, 2, 9, -6))
	if j.run(t, 3); !slices.Contains(j.states, route.Following) || math.Abs(j.brief.Eye.X) < 1 && j.brief.Eye.Z < -6 {
		t.Errorf("ends at %.2f, through the states %v", j.brief.Eye, j.states)
	}
}

func TestAGlimpseThroughACrackDoesNotEndTheWayToALostLead(t *testing.T) {
	j := newJourney(geom.V(-1, 0.9, -2.5), pt.Block(-9, 0, -1.6, -0.04, 9, -1.5), pt.Block(0.04, 0, -1.6, 2, 9, -1.5))
	if j.run(t, 3); !j.level.Passes(j.brief.Eye, j.brief.Lead.Box.Center, 0.06, j.level.Opaque()) || slices.Index(j.states, route.Direct) != len(j.states)-1 {
		t.Errorf("ends at %.2f, through the states %v", j.brief.Eye, j.states)
	}
}

func TestOnATrailTheEyeIsFasterThanItsLead(t *testing.T) {
	const speed = 12.0 // m/s, more than a route's own
	j := newJourney(geom.V(0, 1.5, -4), pt.Block(1, 0, -9, 90, 9, -1))
	j.brief.Distance = 6
	for now := 0.0; j.State != route.Trailing && now < 1; now += calc.Tick {
		j.brief.Lead = pt.Person(geom.Vec{X: speed * now}, geom.Vec{X: speed})
		j.run(t, calc.Tick)
	}
	pt.Between(t, "the speed", j.brief.Velocity.Len(), speed+1, 16)
}

func TestAnArmThatStaysBlindCutsHoweverWellItsRouteGoes(t *testing.T) {
	for _, onArm := range []bool{false, true} {
		j := newJourney(geom.V(0, 1.5, -2), pt.Block(-7, 0, -1.1, 7, 9, -1))
		j.brief.OnArm, j.brief.Patience = onArm, 1
		if cut := j.run(t, 4); cut < 1.1 != onArm {
			t.Errorf("on an arm %v: cut at %v s", onArm, cut)
		}
	}
}
