package camera

import "camon/internal/calc"

const clockSlack = 1e-7 // s; rounding must not make a tick out of nothing

// clock turns updates of any length into ticks. The latest tick is never in
// the past, so that the present pose lies between two ticks and does not lag.
type clock struct {
	Ahead  float64 // how far the latest tick is in the future
	Length float64 // of the latest update
	Ticks  int64
}

func (c *clock) advance(dt float64) {
	if dt > 0 {
		c.Ahead, c.Length = c.Ahead-dt, dt
	}
}

// next reports whether another tick is due, and counts it.
func (c *clock) next() bool {
	if c.Ahead > -clockSlack {
		return false
	}
	c.Ahead += Tick
	c.Ticks++
	return true
}

// seconds returns the time of the latest tick.
func (c *clock) seconds() float64 { return float64(c.Ticks) * Tick }

// ahead returns the seconds from the latest update to the latest tick.
func (c *clock) ahead() float64 { return calc.Dead(c.Ahead, clockSlack) }

// share places the latest tick between the last two updates, at 0 and 1.
func (c *clock) share() float64 {
	const farthest = 20 // past this, an update was too short to tell a velocity
	if c.ahead() == 0 {
		return 1
	}
	return min(1+c.Ahead/c.Length, farthest)
}

// phase places the present between the last two ticks, at 0 and 1.
func (c *clock) phase() float64 { return 1 - max(c.ahead(), 0)/Tick }

// timeRounding is how far a sum of steps may fall short of the time that it stands for, in seconds.
const timeRounding = 1e-9
