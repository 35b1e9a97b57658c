package scenario

import (
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
)

const (
	lookGain     = 3.0   // per second, of the angle between the view and the way ahead
	fastestLook  = 180.0 // °/s
	likedPitch   = -15 * geom.Degree
	lookDeadZone = 10 * geom.Degree // within which the mouse rests
	arrived      = 0.35             // m from a corner of the way
	keyAngle     = math.Pi / 4      // W, A, S and D give eight directions
)

// player plays a script with a mouse and four keys, by what the camera shows him.
type player struct {
	*script
	hero hero
	next int // the corner of the way that he makes for

	// retreat is where he has backed off his way, which is how he gets on to it again.
	retreat []geom.Vec
}

func newPlayer(s *Scenario) *player {
	start := s.Actors[0]
	return &player{
		script: s.script, next: 1, retreat: make([]geom.Vec, 0, s.Frames),
		hero: hero{level: s.Obstacles, floor: start.feet[0].Y, feet: start.feet[0], yaw: start.yaws[0]},
	}
}

// play moves the hero by one frame, and returns what the mouse asks of the camera.
func (p *player) play(frame int, seen camera.Pose) camera.Input {
	beat, view := p.beats[frame], seen.Look.Sub(seen.Eye)
	ahead := p.goal(beat.deed).Sub(p.hero.feet).Flat()
	aside := geom.WrapAngle(ahead.Yaw() - view.Yaw())
	keys := math.Round(aside/keyAngle) * keyAngle
	var in camera.Input
	switch beat.deed {
	case running:
		in.OrbitRight, in.OrbitUp = lookRate(aside), lookRate(view.Pitch()-likedPitch)
	case flicking:
		in.OrbitRight, in.OrbitUp = -beat.right*FPS, -beat.up*FPS
	case watching:
	case backing:
		keys, p.retreat = math.Pi, append(p.retreat, p.hero.feet)
	}
	p.hero.step(geom.Heading(view.Yaw()+keys), beat.jump)
	return in
}

// goal returns the next place to make for.
func (p *player) goal(doing deed) geom.Vec {
	reached := func(place geom.Vec) bool { return place.Sub(p.hero.feet).Flat().Len() < arrived }
	if i := slices.IndexFunc(p.retreat, reached); i >= 0 && doing != backing {
		p.retreat = p.retreat[:i]
	}
	if len(p.retreat) > 0 {
		return p.retreat[len(p.retreat)-1]
	}
	if reached(p.way[p.next]) && p.next+1 < len(p.way) {
		p.next++
	}
	return p.way[p.next]
}

// lookRate returns the rate in °/s at which a hand takes up an error in radians.
func lookRate(off float64) float64 {
	if math.Abs(off) < lookDeadZone {
		return 0
	}
	return min(max(lookGain*off/geom.Degree, -fastestLook), fastestLook)
}
