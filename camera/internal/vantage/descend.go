package vantage

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Descend is the search for a hold with one freedom. It moves by up to a step within a span, to the
// low point of the parabola through three places if that is lower, and returns the place and its potential.
func Descend(potential func(float64) float64, from, step float64, span geom.Interval) (to, lowest float64) {
	const gain = 1e-9 // the least fall in potential that is no rounding
	before, here, after := potential(from-step), potential(from), potential(from+step)
	share := math.Copysign(1, before-after)
	if bowl := before + after - 2*here; bowl > 0 && from-step >= span.Min && from+step <= span.Max {
		share = calc.Clamp((before-after)/(2*bowl), -1, 1)
	}
	to = span.Clamp(from + share*step)
	if there := potential(to); there < here-gain {
		return to, there
	}
	return from, here
}
