package robot_test

import (
	"math"
	"testing"

	"camon/cmd/camon-demo/internal/game/robot"
	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
)

const tick = 1.0 / 60

func heroAt(x, z float64) walker.Pillar {
	return walker.Pillar{Feet: geom.V(x, 0, z), Radius: 0.3, Height: 1.8}
}

func TestPatrolsThereAndBackFacingItsWay(t *testing.T) {
	a, b := geom.V(1, 0, 2), geom.V(7, 0, 2)
	r := robot.Patrol(a, b)
	goal, legs := b, 0
	for range 60 * 60 {
		feet, yaw := r.Feet(), r.Yaw()
		r.Step(tick, nil)
		move := r.Feet().Sub(feet)
		if move.Len() > robot.PatrolSpeed*tick+1e-9 || math.Abs(geom.WrapAngle(r.Yaw()-yaw)) > 2*geom.Degree {
			t.Fatalf("jumped at %v", feet)
		}
		if move.Len() > 0 && move.Angle(geom.Heading(r.Yaw())) > geom.Degree {
			t.Fatalf("walks crabwise at %v", feet)
		}
		if r.Feet().Dist(goal) < 0.02 {
			goal, legs = a.Add(b).Sub(goal), legs+1
		}
	}
	if legs < 7 {
		t.Errorf("walked %d legs in a minute", legs)
	}
}

func TestWaitsForTheHeroToStepAside(t *testing.T) {
	r, hero := robot.Patrol(geom.Vec{}, geom.V(0, 0, 9)), heroAt(0.2, 3)
	for range 600 {
		if r.Step(tick, []walker.Pillar{hero}); hero.Overlap(r.Pillar()) > 0 {
			t.Fatalf("walked into the hero at %v", r.Feet())
		}
	}
	for range 300 {
		r.Step(tick, []walker.Pillar{heroAt(1, 3)})
	}
	if r.Feet().Z < 6 {
		t.Errorf("still waits at %v", r.Feet())
	}
}

func TestSeesByConeAndSightLine(t *testing.T) {
	wall := geom.StandingBox(geom.V(2, 0, 3), geom.V(2, 3, 0.2), 0)
	hedge := geom.StandingBox(geom.V(-2, 0, 3), geom.V(2, 1.3, 0.2), 0)
	level := geom.NewBVH(append(wall.Triangles(), hedge.Triangles()...))
	for name, c := range map[string]struct {
		hero walker.Pillar
		seen bool
	}{
		"ahead":          {heroAt(0, 5), true},
		"behind":         {heroAt(0, -2), false},
		"beside":         {heroAt(3, 1), false},
		"far":            {heroAt(0, 12), false},
		"behind a wall":  {heroAt(2.5, 4), false},
		"behind a hedge": {heroAt(-2.5, 4), true},
	} {
		if seen := robot.Post(geom.Vec{}, 0).Watch(tick, c.hero, level, geom.Filter{}); seen != c.seen {
			t.Errorf("%s: seen is %v", name, seen)
		}
	}
}

func TestCountsOneSightingUntilItCalmsDown(t *testing.T) {
	r, level, sightings := robot.Post(geom.Vec{}, 0), geom.NewBVH(nil), 0
	watch := func(steps int, hero walker.Pillar) {
		for range steps {
			if r.Watch(tick, hero, level, geom.Filter{}) {
				sightings++
			}
		}
	}
	ahead, behind := heroAt(0, 4), heroAt(0, -4)
	watch(30, ahead)
	watch(20, behind)
	watch(30, ahead)
	if sightings != 1 || r.Alarm() != 1 {
		t.Errorf("%d sightings and alarm %v after a short gap", sightings, r.Alarm())
	}
	if watch(120, behind); r.Alert() || r.Alarm() != 0 {
		t.Errorf("still alarmed: %v", r.Alarm())
	}
	if watch(1, ahead); sightings != 2 {
		t.Errorf("%d sightings after a long gap", sightings)
	}
}
