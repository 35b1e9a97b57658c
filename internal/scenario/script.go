package scenario

import (
	"math"

	"camon/geom"
)

// What a player does between two stretches of his way, in seconds and degrees.
const (
	shortestRun, longestRun     = 1.0, 3.0
	quickestFlick, slowestFlick = 0.15, 0.3
	leastFlick, greatestFlick   = 45.0, 180.0
	greatestTilt                = 20.0
	backingTime                 = 2.0
	jumpsPerSecond              = 0.4
)

// FlickWatch is how many frames the mouse rests after a flick, so that a late camera can be seen to catch up.
const FlickWatch = FPS / 2

// Flick is one quick, smooth move of the mouse.
type Flick struct {
	First, Frames int
	Right         float64 // degrees that it asks the view to turn
	Up            float64
}

// share returns the part of the flick that falls in one of its frames.
func (f Flick) share(frame int) float64 {
	done := func(frame int) float64 { return (1 - math.Cos(math.Pi*float64(frame-f.First)/float64(f.Frames))) / 2 }
	return done(frame+1) - done(frame)
}

// deed is what a player's hands are doing.
type deed int

const (
	running  deed = iota // along his way, looking where he goes
	flicking             // and running on as well as he can
	watching             // with the mouse at rest
	backing              // towards the camera, and into whatever is there
)

// beat is one frame of a script.
type beat struct {
	deed      deed
	right, up float64 // degrees of a flick
	jump      bool
}

// script is what a player means to do. How he does it depends on what he sees.
type script struct {
	way    []geom.Vec // the corners of a clear trail
	beats  []beat
	flicks []Flick
}

func newScript(d dice, l level, frames int) *script {
	s := &script{way: l.wander(d, 0, heroSpeed*float64(frames)/FPS).corners}
	hold := func(what deed, frames int) {
		for range frames {
			s.beats = append(s.beats, beat{deed: what, jump: d.Float64() < jumpsPerSecond/FPS})
		}
	}
	for turn := 1; len(s.beats) <= frames; turn++ {
		hold(running, int(d.between(shortestRun, longestRun)*FPS))
		flick := Flick{
			First: len(s.beats), Frames: int(d.between(quickestFlick, slowestFlick) * FPS),
			Right: math.Copysign(d.between(leastFlick, greatestFlick), d.yaw()), Up: d.between(-greatestTilt, greatestTilt),
		}
		for frame := flick.First; frame < flick.First+flick.Frames; frame++ {
			s.beats = append(s.beats, beat{deed: flicking, right: flick.Right * flick.share(frame), up: flick.Up * flick.share(frame)})
		}
		if hold(watching, FlickWatch); len(s.beats) <= frames+1 {
			s.flicks = append(s.flicks, flick)
		}
		if turn%2 == 0 {
			hold(backing, backingTime*FPS)
		}
	}
	return s
}

// start returns the hero where he starts.
func (s *script) start() Actor {
	return Actor{Name: "@hero", feet: s.way[:1], yaws: []float64{s.way[1].Sub(s.way[0]).Yaw()}}
}

// Flicks lists the flicks of a played scenario that end, and are watched, within it.
func (s *Scenario) Flicks() []Flick { return s.script.flicks }
