package world

import (
	"fmt"
	"math"
	"testing"

	"camon/cmd/camon-demo/internal/game/playground"
	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
)

// visit is a hero in the playground.
type visit struct {
	*testing.T
	*World
}

func newVisit(t *testing.T) visit { return visit{t, load(t, Source{Playground: true})} }

func (v visit) at(name string) geom.Vec {
	node, _ := v.Scene.Locate(name)
	return node.Origin
}

// until plays until something holds, and fails if that takes too long.
func (v visit) until(what string, intent func() walker.Intent, done func() bool) {
	v.Helper()
	for end := v.Time() + 30; !done(); v.Step(tick, intent()) {
		if v.Time() > end {
			v.Fatalf("gave up on %s at %.2f", what, v.Hero.Feet())
		}
	}
}

func still() walker.Intent { return walker.Intent{} }

func (v visit) towards(goal geom.Vec) walker.Intent {
	return walker.Intent{Move: goal.Sub(v.Hero.Feet()).Flat().Mul(2).Limit(1)}
}

func (v visit) runTo(goal geom.Vec) {
	v.Helper()
	v.until(fmt.Sprintf("the way to %.1f", goal), func() walker.Intent { return v.towards(goal) },
		func() bool { return goal.Sub(v.Hero.Feet()).Flat().Len() < 0.1 || v.Hero.Riding() })
}

func (v visit) takeLiftUp() {
	v.Helper()
	v.runTo(v.at("Doorstep"))
	v.runTo(v.at("Lift"))
	v.until("the lift", still, func() bool { return v.at("Lift").Dist(v.at("LiftTop")) < 1e-6 })
}

func (v visit) doorIsShut() bool { return v.at("Door1").Dist(v.at("Door2")) < 1e-6 }

func TestTheDoorOpensForASprintAndShutsBehindIt(t *testing.T) {
	v := newVisit(t)
	v.runTo(v.at("Doorstep").Add(geom.Vec{X: 4}))
	if !v.doorIsShut() {
		t.Error("it is open with nobody near")
	}
	play(v.World, 0.3, walker.Intent{Move: geom.Vec{X: -1}, Run: true})
	for v.Hero.Feet().X > v.at("Lift").X {
		if v.Step(tick, walker.Intent{Move: geom.Vec{X: -1}, Run: true}); v.Hero.walker.Speed() < walker.RunSpeed {
			t.Fatalf("it slowed him at %.2f", v.Hero.Feet())
		}
	}
	v.runTo(v.at("Lift"))
	v.until("the door", still, v.doorIsShut)
}

func TestTheLiftCarriesTheHeroUpAndDownBehindAShutDoor(t *testing.T) {
	v := newVisit(t)
	v.takeLiftUp()
	if play(v.World, 5, still()); v.Hero.Feet().Dist(v.at("LiftTop")) > 0.2 {
		t.Fatalf("he did not stay at the top, but is at %.2f", v.Hero.Feet())
	}
	v.runTo(v.at("Lift").Add(geom.Vec{Z: 1.7}))
	v.runTo(v.at("Lift"))
	v.until("the way down", still, func() bool {
		if gap := v.Hero.Feet().Y - v.at("Lift").Y; math.Abs(gap) > 0.08 || !v.doorIsShut() {
			t.Fatalf("his feet are %.2f m off its floor, and the door is at %.2f", gap, v.at("Door1"))
		}
		return v.machinery.lift.Waiting() && v.Hero.Feet().Y < 1
	})
	v.runTo(v.at("Doorstep"))
}

func TestTheLedgesLeadToTheDeckAndTheLiftComesToMeetHim(t *testing.T) {
	v := newVisit(t)
	v.runTo(v.at("Ledge1").Add(geom.Vec{X: 3}))
	deck := v.at("LiftTop").Add(geom.V(-1, 0, -3))
	for _, top := range []geom.Vec{v.at("Ledge1"), v.at("Ledge2"), v.at("Ledge3"), v.at("Ledge4"), deck} {
		play(v.World, 0.15, v.towards(top))
		v.until("a jump", func() walker.Intent { return walker.Intent{Move: v.towards(top).Move, Jump: true} },
			func() bool { return top.Sub(v.Hero.Feet()).Flat().Len() < 0.1 && v.Hero.Grounded() })
		if play(v.World, 0.4, still()); v.Hero.Feet().Dist(top) > 0.2 {
			t.Fatalf("a jump for %.1f ended at %.2f", top, v.Hero.Feet())
		}
	}
	v.until("the lift", still, func() bool { return v.at("Lift").Dist(v.at("LiftTop")) < 1e-6 })
}

func TestTheCloudFliesAClearSmoothLapAndLetsTheHeroOff(t *testing.T) {
	v := newVisit(t)
	v.takeLiftUp()
	mooring := v.at("Cloud")
	v.runTo(mooring)
	play(v.World, 1, still())
	var last, velocity geom.Vec
	fastest, steps := 0.0, 0
	v.until("the lap", still, func() bool {
		feet := v.Hero.Feet()
		now := feet.Sub(last).Mul(1 / tick)
		if steps++; steps > 2 {
			if fastest = max(fastest, now.Len()); now.Dist(velocity) > 0.75 {
				t.Errorf("at %.1f its velocity changes by %.2f m/s in a step", feet, now.Dist(velocity))
			}
		}
		if hit, near := v.Scene.Static().Nearest(feet.Add(geom.Up()), 1.3, geom.Filter{}); near {
			t.Errorf("at %.1f it grazes %.1f", feet, hit.Point)
		}
		last, velocity = feet, now
		return !v.Hero.Riding() || t.Failed()
	})
	if play(v.World, 2, still()); v.Hero.Riding() || v.Hero.Feet().Dist(mooring) > 0.6 || math.Abs(fastest-playground.CloudSpeed) > 0.1 {
		t.Errorf("he ends at %.2f, after reaching %.1f m/s", v.Hero.Feet(), fastest)
	}
}

func TestAJumpOffTheCloudKeepsItsSpeedAndEndsInsideTheWall(t *testing.T) {
	for _, seconds := range []float64{1.5, 2.5, 6, 9.5, 10.5} {
		v := newVisit(t)
		v.takeLiftUp()
		v.runTo(v.at("Cloud"))
		play(v.World, seconds, still())
		speed := v.machinery.cloud.Velocity().Flat().Len()
		if v.Step(tick, walker.Intent{Jump: true}); math.Abs(v.Hero.walker.Speed()-speed) > 1 {
			t.Errorf("after %v s he leaves at %.1f m/s a cloud that makes %.1f", seconds, v.Hero.walker.Speed(), speed)
		}
		play(v.World, 4, walker.Intent{Jump: true})
		if feet := v.Hero.Feet(); v.Hero.Riding() || !v.Hero.Grounded() || max(math.Abs(feet.X), math.Abs(feet.Z)) > 26 {
			t.Errorf("a jump after %v s ends at %.1f", seconds, feet)
		}
	}
}

func TestTheLiftTakesAlongAHeroWhoPressesAgainstItsDoorOrItsWalls(t *testing.T) {
	for side := range 4 {
		v := newVisit(t)
		v.runTo(v.at("Doorstep"))
		v.runTo(v.at("Lift"))
		v.until("the door", still, v.doorIsShut)
		play(v.World, 4, walker.Intent{Move: geom.Heading(float64(side) * math.Pi / 2).Mul(0.5)})
		if gap := v.at("Lift").Y - v.Hero.Feet().Y; gap > 0.1 && v.Hero.Feet().Sub(v.at("Lift")).Flat().Len() < 2.3 {
			t.Errorf("side %d: he is left at %.2f, under the lift", side, v.Hero.Feet())
		}
	}
}

func TestTheLiftAndTheCloudPassThreeBellsAndEveryBellCanBeTaken(t *testing.T) {
	v := newVisit(t)
	v.takeLiftUp()
	v.runTo(v.at("Cloud"))
	v.until("the lap", still, func() bool { return !v.Hero.Riding() })
	if taken, _ := v.Bells(); taken != 3 || !v.Scene.Actor("Bell1").Hidden() || len(v.notes) > 0 {
		t.Errorf("he has %d bells, and was told %q", taken, v.notes)
	}
	for _, b := range v.bells {
		if feet, stands := v.Hero.shape.Drop(b.place, 1.5, v.level()); stands && !b.actor.Hidden() {
			v.Hero.walker.Carry(feet, 0, geom.Vec{})
			v.Step(tick, still())
		}
	}
	if taken, all := v.Bells(); taken != all || !hasNote(v.World, "All 8 bells") {
		t.Errorf("he has %d bells of %d, and was told %q", taken, all, v.notes)
	}
}
