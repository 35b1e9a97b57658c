package probe_test

import (
	"fmt"
	"math"
	"testing"

	"camon/camera/internal/probe"
	pt "camon/camera/internal/probe/probetest"
	"camon/geom"
	"camon/internal/calc"
)

var (
	still = pt.Person(geom.Vec{}, geom.Vec{})
	eye   = geom.V(0, 0.9, 4)
	wall  = pt.Block(-5, 0, 2, 5, 3, 2.2)
)

func post(width float64) geom.Box { return pt.Block(-width/2, 0, 2, width/2, 3, 2+width) }

func TestReachStopsShortOfAWallAndPassesAPost(t *testing.T) {
	for name, c := range map[string]struct {
		boxes []geom.Box
		z     float64
		roomy bool
	}{
		"open":   {nil, 4, true},
		"wall":   {[]geom.Box{wall}, 2 - pt.Clearance, true},
		"pillar": {[]geom.Box{post(0.5)}, 2 - pt.Clearance, true},
		"post":   {[]geom.Box{post(0.05)}, 4, false},
	} {
		level, _ := pt.New(c.boxes...)
		if place, roomy := level.Reach(still, still.Box.Center, eye); math.Abs(place.Z-c.z) > 0.01 || roomy != c.roomy {
			t.Errorf("%s: reaches %.2f, roomy %v", name, place, roomy)
		}
	}
}

func TestAnObstacleIsNegligibleIfItHidesLittleOrBriefly(t *testing.T) {
	for _, c := range []struct {
		width, threshold, passing float64
		want                      bool
	}{
		{0.05, 0.5, 0, true}, {0.25, 0.5, 0, false}, {0.05, 0.05, 0, false},
		{0.25, 0.5, 6, true}, {0.15, 0.5, 1.4, true}, {1, 0.5, 6, false},
	} {
		level, _ := pt.New(post(c.width))
		target := pt.Person(geom.Vec{}, geom.Vec{X: c.passing})
		target.Threshold, target.Passing = c.threshold, c.passing
		hit, _ := level.Cast(target.Box.Center, eye, level.Opaque())
		hit.Point.X = -c.width / 2 // a line that comes from the side meets its edge first
		if level.Negligible(target, eye, hit) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestABriskPasserByIsNegligibleAndALoitererIsNot(t *testing.T) {
	for speed, want := range map[float64]bool{0.5: false, 4: true} {
		level, stage := pt.New()
		stage.Put("Walker", post(0.5), geom.Vec{X: speed})
		if hit, _ := level.Cast(still.Box.Center, eye, level.Opaque()); level.Negligible(still, eye, hit) != want {
			t.Errorf("at %v m/s: want %v", speed, want)
		}
	}
}

func TestWhatIsHiddenGrowsAsAnEdgeComesAcross(t *testing.T) {
	last := 0.0
	for edge := -0.5; edge < 0.5; edge += 0.02 {
		level, _ := pt.New(pt.Block(-5, 0, 2, edge, 3, 2.01))
		obstruction := level.Graze(still, eye, level.Look(still, eye))
		if obstruction < last-1e-9 || obstruction > last+0.7 {
			t.Errorf("with the edge at %.2f the obstruction goes from %.2f to %.2f", edge, last, obstruction)
		}
		last = obstruction
	}
	pt.Near(t, "the obstruction of a wall", last, 1, 0)
	for edge, want := range map[float64]float64{-0.5: 0, -0.05: 1.0 / 3, 0.05: 2.0 / 3, 0.5: 1} {
		level, _ := pt.New(pt.Block(-5, 0, 2, edge, 3, 2.01))
		pt.Near(t, fmt.Sprint("the share hidden by an edge at ", edge), level.Hidden(still, eye), want, 1e-9)
		if level.Glimpses(still, eye) != (want == 0) {
			t.Errorf("with an edge at %v, Glimpses is wrong", edge)
		}
	}
}

func TestWhatLiesInsideATargetHidesNothingUnlessItGoesOnOutside(t *testing.T) {
	for name, c := range map[string]struct {
		box    geom.Box
		hidden float64
	}{
		"a coat":            {pt.Block(-0.28, 0, -0.15, 0.28, 1.7, 0.15), 0},
		"a wall through it": {pt.Block(-5, 0, 0.1, 5, 3, 0.15), 1},
	} {
		level, _ := pt.New(c.box)
		pt.Near(t, "the share hidden by "+name, level.Hidden(still, eye), c.hidden, 0)
	}
}

func TestOnwardIsTheLevelWayAheadAndStopsHalfwayToAWall(t *testing.T) {
	level, _ := pt.New(wall)
	onward := func(velocity geom.Vec) geom.Vec { return level.Onward(pt.Person(geom.Vec{}, velocity), 0.5) }
	pt.Near(t, "in the open, the error", onward(geom.V(4, 3, 0)).Dist(geom.Vec{X: 2}), 0, 1e-9)
	pt.Near(t, "towards the wall, the way", onward(geom.Vec{Z: 4}).Z, (2-pt.Clearance)/2, 0.01)
	pt.Near(t, "for a shuffle, the way", onward(geom.Vec{X: 0.05}).Len(), 0, 0)
	level.Platform = geom.Vec{X: 4}
	pt.Near(t, "for a rider, the way", onward(level.Platform).Len(), 0, 0)
}

func TestRoomRoundAPlace(t *testing.T) {
	level, _ := pt.New(wall, pt.Block(1, 0, -5, 1.2, 3, 2), pt.Block(20, 0, 20, 24, 4, 24))
	before := func(gap float64) geom.Vec { return geom.V(0, 1, 2-gap) }
	pt.Near(t, "the crowding at a passage's radius", level.Crowding(before(pt.PassageRadius+0.001)), 0, 0)
	pt.Between(t, "the crowding between", level.Crowding(before(0.19)), 0.3, 0.7)
	pt.Near(t, "the crowding at the guard", level.Crowding(before(pt.CollisionRadius)), 1, 1e-6)
	pt.Near(t, "the error of a place pushed out of a corner", level.PushedClear(geom.V(0.9, 0.1, 1.9)).Dist(geom.V(1-pt.Clearance, pt.Clearance, 2-pt.Clearance)), 0, 1e-6)
	if level.Touches(before(pt.CollisionRadius)) || !level.Touches(before(0.14)) {
		t.Error("Touches does not change at the guard")
	}
	if !level.Enclosed(geom.V(22, 2, 22)) || level.Enclosed(before(0.5)) {
		t.Error("Enclosed does not tell a solid from a corner")
	}
}

func TestQueriesAreAnsweredForTheTicksTime(t *testing.T) {
	level, stage := pt.New()
	velocity := geom.Vec{Z: 30}
	stage.Put("Cabin", wall, velocity)
	level.Ahead, level.Platform = calc.Tick, velocity
	hit, _ := level.Nearest(geom.V(0, 1.5, 1.5+30*calc.Tick), 1, level.Solid())
	pt.Near(t, "the gap to a wall that rides along", hit.Distance, 0.5, 1e-6)
	pt.Near(t, "its place", hit.Point.Z, 2+30*calc.Tick, 1e-6)
}

type broken struct{ geom.Obstacles }

func (broken) Cast(geom.Vec, geom.Vec, geom.Filter) (geom.Hit, bool) {
	return geom.Hit{Point: geom.Vec{X: math.NaN()}}, true
}

func TestAHitThatIsNotFiniteIsNoHit(t *testing.T) {
	if level := (probe.Level{World: broken{}}); level.Hides(geom.Vec{}, eye) || level.Queries != 1 {
		t.Errorf("it hides, or %d queries were counted", level.Queries)
	}
}

func TestScaleFitsACupAndATower(t *testing.T) {
	person, cup, tower := probe.NewScale(1.8, 4, 0.1), probe.NewScale(0.1, 0.25, 0.01), probe.NewScale(40, 100, 0.1)
	if person != (probe.Scale{Length: 1, Size: 1, Speed: 1, Force: 1, Gap: 0.12, CollisionRadius: 0.1}) || cup.Clearance() > 0.03 || cup.Speed != 1 ||
		tower.Length != 10 || tower.Speed < 3 || tower.Force > 2.5 {
		t.Errorf("person %+v, cup %+v, tower %+v", person, cup, tower)
	}
}
