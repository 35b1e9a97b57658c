package operator

import "camon/geom"

// Tick is the fixed step of every camera, in seconds.
const Tick = 1.0 / 60

const (
	longestUpdate = 0.25 // s; the rest of a longer one is dropped, which bounds the work
	clockSlack    = 1e-7 // s; rounding must not make a tick out of nothing
)

// Elapsed returns the time that an update of dt seconds counts for.
func Elapsed(dt float64) float64 { return Clamp(dt, 0, longestUpdate) }

// Clock turns updates of any length into ticks. The latest tick is never in
// the past, so that the present pose lies between two ticks and does not lag.
type Clock struct {
	Input Input // the mean since the tick before

	ahead    float64 // how far the latest tick is in the future
	dt       float64 // of the latest update
	gathered float64 // seconds of input in the mean so far
}

// Advance lets time pass, under some input.
func (c *Clock) Advance(dt float64, in Input) {
	if dt == 0 {
		return
	}
	c.ahead, c.dt = c.ahead-dt, dt
	c.gathered += dt
	c.Input = c.Input.Mix(in, dt/c.gathered)
}

// Next reports whether another tick is due, and counts it.
func (c *Clock) Next() bool {
	if c.ahead > -clockSlack {
		return false
	}
	c.ahead, c.gathered = c.ahead+Tick, 0
	return true
}

// Share places the latest tick between the last two updates, at 0 and 1.
func (c *Clock) Share() float64 {
	const farthest = 20 // past this, an update was too short to tell a velocity
	if Dead(c.ahead, clockSlack) == 0 {
		return 1
	}
	return min(1+c.ahead/c.dt, farthest)
}

// Phase places the present between the last two ticks, at 0 and 1.
func (c *Clock) Phase() float64 { return 1 - max(Dead(c.ahead, clockSlack), 0)/Tick }

// Mix returns the rates a share s of the way to others. A rate that is not a
// sane number counts as none.
func (in Input) Mix(to Input, s float64) Input {
	const absurd = 1e6
	mix := func(a, b float64) float64 {
		if !(b > -absurd && b < absurd) {
			b = 0
		}
		return (1-s)*a + s*b
	}
	return Input{
		OrbitRight: mix(in.OrbitRight, to.OrbitRight), OrbitUp: mix(in.OrbitUp, to.OrbitUp),
		TurnRight: mix(in.TurnRight, to.TurnRight), TurnUp: mix(in.TurnUp, to.TurnUp),
		Dolly: mix(in.Dolly, to.Dolly), Roll: mix(in.Roll, to.Roll), Zoom: mix(in.Zoom, to.Zoom),
		Move: geom.V(mix(in.Move.X, to.Move.X), mix(in.Move.Y, to.Move.Y), mix(in.Move.Z, to.Move.Z)),
	}
}
