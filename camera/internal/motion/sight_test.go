package motion_test

import (
	"testing"

	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	pt "camon/camera/internal/probe/probetest"
	"camon/geom"
	"camon/internal/calc"
)

// An eye at home looks along +Z at someone at the origin. A wall's edge stands just to +X of that line, halfway.
var (
	home = geom.V(0, 0.9, -4)
	jamb = pt.Block(0.3, 0, -2.1, 9, 5, -2)
)

// glimpse returns an eye after one tick at home, as the one whom it watches runs along +X.
func glimpse(speed, reach float64, boxes ...geom.Box) *trip {
	level, _ := pt.New(boxes...)
	eye := start(level, home)
	eye.run(calc.Tick, func(_ float64, c *motion.Course) {
		c.Field, c.Watched, c.Reach = eye.straightTo(home), []probe.Target{*pt.Person(geom.Vec{}, geom.Vec{X: speed})}, reach
	})
	return eye
}

func TestTheEyeUsesMoreAccelerationWhenItIsAboutToLoseSightOrHasLostIt(t *testing.T) {
	pt.Between(t, "for a walker, the acceleration", glimpse(2, 0, jamb).hardest, own/2, own)
	pt.Near(t, "for a sprinter, it", glimpse(8, 0, jamb).hardest, 2*own, 0.01)

	level, _ := pt.New()
	eye := start(level, home)
	eye.run(calc.Tick, func(_ float64, c *motion.Course) { c.Field, c.Lost = eye.straightTo(geom.V(0, 1, 9)), true })
	pt.Near(t, "on a trail, it", eye.hardest, 2*own, 0.01)
}

func TestAnEdgeThatPressesHardBringsTheEyeInButNotPastItsReach(t *testing.T) {
	pt.Near(t, "for a stroller, the push inwards", glimpse(0.5, 1.5, jamb).Push.Z, 0, 0.1)
	pt.Between(t, "for a runner, it", glimpse(5, 1.5, jamb).Push.Z, 2, 6)
	pt.Near(t, "at its reach, it", glimpse(5, 4, jamb).Push.Z, 0, 0.1)
}

func TestAnEdgeCloseToTheSubjectAsksNoMoreThanTheEyeCanGive(t *testing.T) {
	pt.Between(t, "the push", glimpse(5, 0, pt.Block(0.4, 0, -0.7, 9, 5, -0.6)).Push.Len(), 3, 6.01)
}

func TestAFarEdgeGivesUpItsMarginToOneThatPresses(t *testing.T) {
	other := pt.Block(-9, 0, -3.6, -0.3, 5, -3.5)
	pt.Between(t, "the push away from the edge that presses", -glimpse(3, 0, jamb, other).Push.X, 1, 3)
}

func TestASwingTowardsAnEdgeIsBrakedWhereverTheEyeIsSent(t *testing.T) {
	level, _ := pt.New(jamb)
	eye, hero := start(level, geom.V(-0.6, 0.9, -4)), pt.Person(geom.Vec{}, geom.Vec{})
	eye.Velocity = geom.Vec{X: 6}
	eye.run(0.5, func(now float64, c *motion.Course) {
		c.Field, c.Watched = eye.straightTo(geom.V(-0.6, 0.9, -40)), []probe.Target{*hero}
		if level.Hides(eye.At, hero.Box.Center) {
			t.Fatalf("hidden after %.2f s, from %.2f", now, eye.At)
		}
	})
}
