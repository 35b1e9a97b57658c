// Package shot has the values that pass between the stages of a tick: the
// [Snapshot] that they all read, and the [Goal] that a hold gives to the two particles.
package shot

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// The range of a length, in metres.
const (
	Shortest = 0.001
	Longest  = 1e7
)

// DefaultRate is the rate of the eye's approach, in 1/s.
const DefaultRate = 3.4

// Foresight is how many seconds ahead a search judges sight, which gives the eye time to get to its goal.
const Foresight = 0.25

// Wish is a camera.Wish with its defaults filled in, its numbers in range, and the user's share in it.
type Wish struct {
	Pivot, Velocity, Carry geom.Vec

	Orbit, Last geom.Orbit // round the pivot, now and a tick ago
	Guess       geom.Orbit // the orbit again, or the station as one
	Loose       Freedoms
	Spin        float64

	Pitches, Distances geom.Interval
	Bounds             geom.Box
	Station            geom.Vec
	Arm                Arm

	Bank, Roll, Rate, Pace, Occlusion float64
	Steps                             int
	Limits                            Limits
}

// Freedoms is a choice among an orbit's coordinates.
type Freedoms struct{ Yaw, Pitch, Distance bool }

// Arm is a camera.Arm.
type Arm struct {
	Shoulder                    geom.Vec
	RecenterDelay, RecenterRate float64
	Crosshair                   bool
	Swing                       float64
}

// Limits is a camera.Limits.
type Limits struct{ Speed, Acceleration, Orbit, Turn, Patience, Slip float64 }

// DefaultLimits are what zero limits stand for.
var DefaultLimits = Limits{Speed: 16, Acceleration: 40, Orbit: 130, Turn: 195, Patience: 3, Slip: 12}

// Leeway returns how much faster than a limit the camera may go to keep sight: a factor for a default, and 1 for one that was set.
func Leeway(limit, standard, factor float64) float64 {
	if limit != standard {
		return 1
	}
	return factor
}

// Confine returns the nearest place within the bounds.
func (w *Wish) Confine(place geom.Vec) geom.Vec { return Confine(w.Bounds, place) }

// Confine returns the nearest point within some bounds. Bounds with no size hold everything.
func Confine(bounds geom.Box, p geom.Vec) geom.Vec {
	if bounds.Half == (geom.Vec{}) {
		return p
	}
	if inside := bounds.Closest(p); inside.Dist(p) > 1e-9 {
		return inside
	}
	return p
}

// SpinShare slows the orbit of a steep shot, since there it spins the picture.
// A plane that loops must be kept up with, and so must a subject in some haste, from 0 to 1.
func (w *Wish) SpinShare(haste float64) float64 {
	const steep, steeper, slowest = 50 * geom.Degree, 85 * geom.Degree, 0.25
	return calc.Mix(1, slowest, (1-max(w.Bank, haste))*calc.Ramp(math.Abs(w.Orbit.Pitch), steep, steeper))
}
