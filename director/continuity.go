package director

import (
	"math"

	"camon/camera"
	"camon/geom"
)

// A cut must turn the view or change the size by this much: 30° and a factor of 1.4, and a little for rounding.
const (
	leastTurn   = 31 * geom.Degree
	leastResize = 1.45
)

// continuous reports whether a cut to a setup's pose keeps the rules, for the pair of the moment and for the director's own.
func (d *Director) continuous(s *setup, from, to camera.Pose) bool {
	own := &d.mem.Actors
	return d.mem.Pair.continuous(from, to) && !own.jumps(from, to, 1) && (s.Covers != Leads || !own.reverses(from, to))
}

// continuous reports whether a cut between two poses keeps the rules.
func (a *actors) continuous(from, to camera.Pose) bool {
	return !a.crossesLine(from, to) && !a.reverses(from, to) && !a.jumps(from, to, 1)
}

// reverses reports whether the hero would turn round on screen: as he goes now, or as he will if he is swerving or setting off.
func (a *actors) reverses(from, to camera.Pose) bool {
	for _, velocity := range [...]geom.Vec{a.Velocity, a.Travel.Lerp(a.Velocity, 2)} {
		if a.screenDirection(from, velocity)*a.screenDirection(to, velocity) < 0 {
			return true
		}
	}
	return false
}

func (a *actors) crossesLine(from, to camera.Pose) bool {
	l, margin := a.pairLine(), onLine*a.size()
	return l.sideOf(from.Eye, margin)*l.sideOf(to.Eye, margin) < 0
}

// screenDirection returns 1 if a velocity of the hero's goes to the right of a picture, −1 to the left, and 0 if hardly.
func (a *actors) screenDirection(pose camera.Pose, velocity geom.Vec) float64 {
	const neutral = 0.35 // m/s
	right, _, _ := pose.Axes()
	return sign(velocity.Dot(right), neutral*a.size())
}

// jumps reports whether two pictures are so alike that an actor would seem to jump. They must differ by some times the least.
func (a *actors) jumps(from, to camera.Pose, margin float64) bool {
	if from.Look.Sub(from.Eye).Angle(to.Look.Sub(to.Eye)) >= margin*leastTurn {
		return false
	}
	alike := func(place geom.Vec) bool {
		return math.Abs(math.Log(breadth(from, place)/breadth(to, place))) < margin*math.Log(leastResize)
	}
	if !a.Present {
		return alike(from.Look)
	}
	return alike(a.Hero.Box.Center) || a.Paired && alike(a.Target.Box.Center)
}
