package apf

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Range keeps a length or an angle between two bounds, in metres or degrees. Use an
// infinity for no bound. The tolerance is in the same unit, and none by default.
type Range struct {
	Min, Max float64
	Strength
}

// The limits of a subject, as terms.
type (
	distanceRange Range
	heightRange   Range
	pitchRange    Range
)

func (l *distanceRange) Read(s *Sighting) Reading {
	return (*Range)(l).read(KindDistance, s.toEye().Len(), s.radian(), lengthSlack)
}

func (l *heightRange) Read(s *Sighting) Reading {
	return (*Range)(l).read(KindHeight, s.View.Eye.Y-s.Subject.Feet, s.radian(), lengthSlack)
}

func (l *pitchRange) Read(s *Sighting) Reading {
	return (*Range)(l).read(KindPitch, s.toEye().Pitch()/geom.Degree, 1/geom.Degree, angleSlack*geom.Degree)
}

// read returns the reading of a value, of which some amount is as bad as a radian. The slack is in radians.
func (l *Range) read(kind Kind, present, radian, slack float64) Reading {
	// A firm bound costs more for each step than a wish gains, up to a most. A weak one is a spring.
	const slope, most = 20.0, 10.0
	r := Reading{Kind: kind, Wanted: calc.Clamp(present, l.Min, l.Max), Present: present}
	err := math.Abs(calc.Dead(r.Wanted-present, l.Tolerance)) / radian
	if r.Met = err <= slack; err > 0 {
		r.Potential = min(most*(1-calc.Exp(-slope/most*err)), 2*err*err*l.firmness()/(1-l.firmness()))
	}
	return r
}

// softened returns the limits, widened by their tolerance, and given way
// towards a wanted value as far as their weight lets them.
func (l *Range) softened(wanted float64) geom.Interval {
	limits := geom.Interval{Min: l.Min - l.Tolerance, Max: l.Max + l.Tolerance}
	given := calc.Mix(wanted, limits.Clamp(wanted), l.firmness())
	return limits.Union(geom.Around(given, 0))
}
