package camera

import (
	"camon/geom"
	"camon/internal/calc"
)

// navigationRules are a navigator's settings, brought into range.
type navigationRules struct {
	Lens               Lens
	Aspect             float64
	Pitches, Distances geom.Interval // radians and metres
	Yaw                float64       // of a fresh start
	PanSpeed, Inertia  float64
	EdgeWidth          float64
	Depth              float64 // m behind the pivot within which an orthographic lens sees all
	Grounded           bool    // it pans over the ground and rises over things, where another pans across the view and slides along them
}

// radians brings a setting in degrees into a range.
func radians(degrees, least, most float64) float64 {
	return calc.Clamp(degrees, least, most) * geom.Degree
}

// pitchRange returns settings in degrees as an interval that stops short of the poles.
func pitchRange(low, high, least float64) geom.Interval {
	const most = 89.9
	low = calc.Clamp(low, max(least, -most), most)
	return geom.Interval{Min: low * geom.Degree, Max: radians(high, low, most)}
}

// distanceRange returns settings in metres as an interval.
func distanceRange(low, high float64) geom.Interval {
	const least = 1e-6
	low = calc.Clamp(low, least, longest)
	return geom.Interval{Min: low, Max: calc.Clamp(high, low, longest)}
}
