package geom

import "math"

// Interval is the numbers from Min to Max.
type Interval struct{ Min, Max float64 }

// Anything returns the interval that holds every number.
func Anything() Interval { return Interval{math.Inf(-1), math.Inf(1)} }

// Around returns the interval within a margin of a value.
func Around(value, margin float64) Interval { return Interval{value - margin, value + margin} }

// Clamp returns the number of the interval nearest to x. An interval whose
// ends have crossed gives their middle, and NaN gives Min.
func (i Interval) Clamp(x float64) float64 {
	switch {
	case i.Min > i.Max:
		return i.Middle()
	case x > i.Max:
		return i.Max
	case x >= i.Min:
		return x
	}
	return i.Min
}

// Middle returns the number halfway.
func (i Interval) Middle() float64 { return (i.Min + i.Max) / 2 }

// Width returns Max − Min.
func (i Interval) Width() float64 { return i.Max - i.Min }

// Union returns the interval that holds both.
func (i Interval) Union(j Interval) Interval { return Interval{min(i.Min, j.Min), max(i.Max, j.Max)} }
