package camera

import (
	"cmp"
	"math"

	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/calc"
)

// Wish is a behavior's first guess at the low point of its potential, for one
// tick. Its angles are in radians. Zero means the default, or no bound.
type Wish struct {
	Lens   Lens
	Limits Limits
	Hold   Hold

	// Pivot is what the eye circles and the aim is measured from, and Velocity is the
	// pivot's. Carry is fed forward to the eye's velocity, so that it does not trail.
	Pivot, Velocity, Carry geom.Vec

	// Orbit places the eye round the pivot. A coordinate that is Loose only seeds a
	// fresh start, and then stays as the user leaves it. Spin is how fast the yaw turns.
	Orbit geom.Orbit
	Loose Freedoms
	Spin  float64

	// Pitches and Distances hold even against the user, and so do Bounds.
	Pitches, Distances geom.Interval
	Bounds             geom.Box

	Station geom.Vec // where a [Stationed] or [Inside] eye goes
	Arm     Arm      // of a [Pinned] one

	// Bank is the share of the lead's tilt that the horizon takes, from 0 to 1.
	Bank float64

	Rate      float64 // of the eye's approach, in 1/s; the default is [DefaultRate]
	Pace      float64 // a factor on that rate and on the limits of speed
	Steps     uint8   // of RK4 in a tick
	Occlusion float64 // the share of a subject that may be hidden; the default is [DefaultOcclusionThreshold]
}

// DefaultRate is the rate of the eye's approach, in 1/s.
const DefaultRate = shot.DefaultRate

// Freedoms is a choice among an orbit's coordinates.
type Freedoms struct{ Yaw, Pitch, Distance bool }

// Hold says how the eye holds to a wish. Each is a type of package internal/place.
type Hold uint8

const (
	// Seeking goes to the lowest place of the potential, wherever walls leave that.
	Seeking Hold = iota
	// Pinned keeps the orbit's bearing and looks along it. Walls only bring the eye
	// in, if need be into the lead, which the game then fades.
	Pinned
	// Stationed goes to the station, whatever it sees from there.
	Stationed
	// Inside is stationed within the lead, and the user's orbit looks round.
	Inside
)

// Arm describes a [Pinned] eye's arm.
type Arm struct {
	// Shoulder moves its root from the pivot, in metres: X to the view's right, Y up and Z level ahead.
	Shoulder geom.Vec

	// A loose yaw turns to behind a lead that travels, at RecenterRate in radians
	// a second, once the user has been idle for RecenterDelay seconds.
	RecenterDelay, RecenterRate float64

	// Crosshair keeps the line of view on the same point through the camera's own moves.
	Crosshair bool

	// Swing is how far the arm may point aside from the view to stay long. At 1 the lead nears the frame's edge.
	// Up to 2 is for a view that is not the user's, which then turns to keep him.
	Swing float64
}

// Limits bound a camera's own moves, in the frame of its subject. They never
// slow the user's. Zero means the default, and speeds grow for a subject of over 4 m.
// The defaults of Orbit and Turn give way where sight is at stake; other values are firm.
type Limits struct {
	Speed        float64 // m/s of the eye, besides its subject's
	Acceleration float64 // m/s² of the eye, besides its subject's; near its shot it uses 0.6 of this unless it is on an arm, and past 60 it jolts
	Orbit        float64 // °/s round the subject
	Turn         float64 // °/s of the view

	// Patience is the seconds without sight or progress after which the camera cuts.
	Patience float64

	// Slip is the largest sudden change in the subject's velocity that the camera
	// smooths, in m/s. A larger one passes to the eye, or it would be left behind.
	Slip float64
}

// DefaultLimits returns what zero limits stand for.
func DefaultLimits() Limits { return Limits(shot.DefaultLimits) }

func (l Limits) orDefault() Limits {
	const least, most = 1e-3, 1e6
	or := func(value, otherwise float64) float64 {
		if !(value > 0) {
			return otherwise
		}
		return calc.Clamp(value, least, most)
	}
	d := DefaultLimits()
	return Limits{
		or(l.Speed, d.Speed), or(l.Acceleration, d.Acceleration), or(l.Orbit, d.Orbit),
		or(l.Turn, d.Turn), or(l.Patience, d.Patience), or(l.Slip, d.Slip),
	}
}

const (
	farthest          = 1e12 // m from the origin; a place beyond it is taken for a mistake
	shortest, longest = shot.Shortest, shot.Longest
	steepest          = math.Pi / 2
)

// sane reports whether vectors are finite and not absurd.
func sane(vectors ...geom.Vec) bool {
	sum := 0.0
	for _, v := range vectors {
		sum += v.Dot(v)
	}
	return sum < farthest*farthest
}

// complete fills in the defaults and brings each number into range. It reports
// false for a wish that no place could meet.
func (w *Wish) complete() bool {
	w.Limits = w.Limits.orDefault()
	if w.Pitches == (geom.Interval{}) {
		w.Pitches = geom.Anything()
	}
	w.Pitches = geom.Interval{Min: calc.Clamp(w.Pitches.Min, -steepest, steepest), Max: -calc.Clamp(-w.Pitches.Max, -steepest, steepest)}
	w.Distances = geom.Interval{Min: calc.Clamp(w.Distances.Min, shortest, longest), Max: -calc.Clamp(-cmp.Or(w.Distances.Max, longest), -longest, -shortest)}
	w.Orbit.Pitch, w.Orbit.Distance = w.Pitches.Clamp(w.Orbit.Pitch), w.Distances.Clamp(w.Orbit.Distance)
	w.Rate, w.Pace = calc.Clamp(cmp.Or(w.Rate, DefaultRate), 1e-6, 30), calc.Clamp(cmp.Or(w.Pace, 1), 0.01, 200)
	w.Arm.Swing = calc.Clamp(w.Arm.Swing, 0, 2)
	w.Steps, w.Bank = min(max(w.Steps, 1), 16), calc.Clamp(w.Bank, 0, 1)
	w.Occlusion = calc.Clamp(cmp.Or(w.Occlusion, DefaultOcclusionThreshold), 0, 1)
	turn := w.Bounds.Rotation
	return sane(w.Pivot, w.Velocity, w.Carry, w.Station, w.Arm.Shoulder, w.Bounds.Center, w.Bounds.Half,
		geom.V(w.Orbit.Yaw, w.Spin, turn.Dot(turn)), geom.V(w.Arm.RecenterDelay, w.Arm.RecenterRate, 0))
}

// forStages returns a complete wish as the stages take it, given the orbit that was wished a tick ago.
func (w *Wish) forStages(last geom.Orbit) shot.Wish {
	return shot.Wish{
		Pivot: w.Pivot, Velocity: w.Velocity, Carry: w.Carry, Orbit: w.Orbit, Last: last, Guess: w.Orbit, Loose: shot.Freedoms(w.Loose), Spin: w.Spin,
		Pitches: w.Pitches, Distances: w.Distances, Bounds: w.Bounds, Station: w.Station, Arm: shot.Arm(w.Arm), Limits: shot.Limits(w.Limits),
		Bank: w.Bank, Roll: w.Lens.Roll * geom.Degree, Rate: w.Rate, Pace: w.Pace, Occlusion: w.Occlusion, Steps: int(w.Steps),
	}
}
