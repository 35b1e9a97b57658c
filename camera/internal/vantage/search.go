// Package vantage is the stage that looks for the low point of the potential.
// It knows nothing of what the potential means.
//
// Each search weighs the first guess, the vantage that it has, steps near that
// and probes far from it. The vantage changes only for a lower place, so in a
// still world its potential only falls, and then it stops.
package vantage

import (
	"math"

	"camon/geom"
)

// Bearing names a candidate: a direction from the pivot, in radians.
type Bearing struct {
	Yaw, Pitch float64
	Distance   float64 // that suits the direction, as far as is known; 0 for unknown
	Stretch    float64 // the logarithm of a factor on that
}

// Spot is where a bearing leads, and the potential there.
type Spot struct {
	Bearing
	Place     geom.Vec
	Potential float64
	Short     bool // walls keep it from its full distance
	Blind     bool // it has no clear view of the lead, or no room
}

// Field is a potential.
type Field interface {
	// Try weighs a bearing. It may give up, and return any potential from the bar up, once it cannot be under the bar.
	Try(b Bearing, bar float64) Spot
}

// Search tracks the low point of a field over time.
type Search struct {
	Spot
	Found       bool
	AtGuess     bool    // the first guess is the vantage
	Guessed     float64 // the distance that suited the last guess
	Steps, Rays uint32  // how many near steps and far probes have been made
}

// Effort says how hard a search looks.
type Effort struct {
	Near, Far int     // candidates
	Inertia   float64 // the potential that any other place must gain
}

const (
	// Margin is the least fall in potential that is worth a move.
	Margin = 0.004

	loyalty = 0.05             // the potential that a far place must gain for each radian to it
	nearest = 30 * geom.Degree // a move of up to this costs none

	farYaws  = 24
	farOrder = 7 // shares no factor with the number of probes, and so visits all in a scattered order
)

// The near steps, and the pitches of the far probes above the guess.
var (
	stepSizes  = [...]float64{12 * geom.Degree, 4 * geom.Degree, 24 * geom.Degree}
	stepWays   = [...]Bearing{{Yaw: 1}, {Yaw: -1}, {Pitch: 1}, {Pitch: -1}, {Yaw: 1, Pitch: -0.7}, {Yaw: -1, Pitch: -0.7}, {Stretch: 0.6}, {Stretch: -0.6}}
	farPitches = [...]float64{0, 20 * geom.Degree, 45 * geom.Degree, -15 * geom.Degree}
)

// Step spends one search's effort, and returns the vantage.
func (s *Search) Step(field Field, guess Bearing, effort Effort) Spot {
	held, had := s.Bearing, s.Found
	if had {
		guess.Distance = s.Guessed
	}
	s.Spot, s.Found = field.Try(guess, math.Inf(1)), true
	if guess, s.Guessed, s.AtGuess = s.Bearing, s.Distance, true; s.Potential < Margin {
		return s.Spot
	}
	if had && held != guess {
		bar := s.Potential + effort.toll(held, guess) - Margin/2
		if kept := field.Try(held, bar); kept.Potential < bar {
			s.Spot = kept
		}
	}
	for range effort.Near {
		// A step that pays is taken again.
		if !s.try(field, s.near(), effort) {
			s.Steps++
		}
	}
	for range effort.Far {
		s.try(field, s.far(guess), effort)
		s.Rays++
	}
	s.AtGuess = s.Bearing == guess
	return s.Spot
}

func (s *Search) try(field Field, b Bearing, effort Effort) (better bool) {
	bar := s.Potential - Margin - effort.toll(s.Bearing, b)
	if bar <= 0 {
		return false
	}
	spot := field.Try(b, bar)
	if better = spot.Potential < bar; better {
		s.Spot = spot
	}
	return better
}

func (s *Search) near() Bearing {
	way := stepWays[s.Steps%uint32(len(stepWays))]
	size := stepSizes[s.Steps/uint32(len(stepWays))%uint32(len(stepSizes))]
	return Bearing{s.Yaw + size*way.Yaw, s.Pitch + size*way.Pitch, s.Distance, s.Stretch + size*way.Stretch}
}

// far returns the next probe. They lie on a grid in the world, so that one round has seen them all.
func (s *Search) far(guess Bearing) Bearing {
	const notch = 5 * geom.Degree
	i := s.Rays % (farYaws * uint32(len(farPitches))) * farOrder
	return Bearing{
		Yaw: 2 * math.Pi * float64(i%farYaws) / farYaws, Distance: s.Distance,
		Pitch: notch*math.Round(guess.Pitch/notch) + farPitches[i/farYaws%uint32(len(farPitches))],
	}
}

func (e Effort) toll(from, to Bearing) float64 {
	return e.Inertia + loyalty*max(math.Abs(geom.WrapAngle(to.Yaw-from.Yaw))-nearest, 0)
}

// Solve finds the vantage at once, with the effort of some seconds.
func (s *Search) Solve(field Field, guess Bearing) Spot {
	const round, steps = farYaws * len(farPitches), len(stepWays) * len(stepSizes)
	*s = Search{}
	s.Step(field, guess, Effort{Near: len(stepWays), Far: round}) // a near step that pays rules out most probes with no query
	// Once every step from a place has failed, they would only fail again.
	for was, tries := math.Inf(1), 0; s.Potential < was && tries < round; tries += steps {
		was = s.Potential
		s.Step(field, guess, Effort{Near: steps})
	}
	return s.Spot
}
