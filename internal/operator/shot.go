package operator

import (
	"math"

	"camon/geom"
)

// Shot is what tells one camera from another. It is asked only while a subject
// is present, unless it has no roles at all.
type Shot interface {
	// Plan fills in the goal for this tick, over the defaults that it is given.
	Plan(goal *Goal)

	// Compose says where to aim from where the eye has got to. The frame looks
	// from there at the goal's pivot.
	Compose(frame *Frame) Composition
}

// Goal is the low point of the eye's field for one tick.
type Goal struct {
	Lens Lens

	// Pivot is what the eye circles and the aim is measured from. Carry is the
	// velocity that the eye is given for nothing, so that it does not lag.
	Pivot, PivotVelocity, Carry geom.Vec

	// Yaw, Pitch and Distance place the eye round the pivot. One that is not
	// firm only seeds a fresh start, and then stays as the user leaves it.
	Yaw, Pitch, Distance Wish

	// Pitches and Distances hold even against the user.
	Pitches, Distances Interval

	// A stationed eye goes to Station instead, whatever it sees from there. If
	// it is Inside, it may enter its subjects.
	Stationed, Inside bool
	Station           geom.Vec

	Rate      float64 // of the eye's approach, in 1/s
	Pace      float64 // a factor on that rate and on the speed limits
	Steps     int     // of RK4 in the tick
	Occlusion float64 // the share of a subject that may be hidden
}

// Wish is one coordinate of a goal.
type Wish struct {
	Value float64
	Firm  bool
}

// Firm returns a wish that the camera comes back to.
func Firm(value float64) Wish { return Wish{value, true} }

// Composition is the low point of the aim's field: turns from the frame's
// direction, to the right (index 0) and upwards (index 1).
type Composition struct {
	Want [2]Interval // where the aim may rest
	Keep [2]Interval // where the subjects stay in frame; it holds against the user
	Lag  float64     // seconds by which the aim may trail what it wants, to stay calm
	Free bool        // the user's turn stays when they let go
}

// Centred returns the composition that looks at the pivot, and keeps nothing.
func Centred() Composition { return Composition{Keep: [2]Interval{Anything(), Anything()}} }

// Best returns the turns in the middle of what is wanted, as far as they are kept.
func (c Composition) Best() (turns [2]float64) {
	for axis, want := range c.Want {
		turns[axis] = c.Keep[axis].Clamp(want.Middle())
	}
	return turns
}

// DefaultRate is the rate of the eye's approach in 1/s. Its lag allows 3.1 without overshoot.
const DefaultRate = 2.8

const (
	defaultPitch = 15 * geom.Degree // of a shot that does not say
	steepest     = math.Pi / 2
)

func defaultGoal() Goal {
	return Goal{
		Pitch:     Wish{Value: defaultPitch},
		Pitches:   Interval{-steepest, steepest},
		Distances: Interval{0, math.Inf(1)},
		Rate:      DefaultRate, Pace: 1, Steps: 1,
	}
}

// point returns where the goal puts the eye.
func (g *Goal) point() geom.Vec {
	if g.Stationed {
		return g.Station
	}
	return g.Pivot.AddScaled(geom.Direction(g.Yaw.Value, g.Pitch.Value), g.Distance.Value)
}
