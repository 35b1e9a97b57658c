// Package calc has the few operations on plain numbers that the standard library lacks.
package calc

// Tick is the fixed step of every camera, in seconds.
const Tick = 1.0 / 60

// Clamp returns the number from low to high nearest to x. NaN gives low.
func Clamp(x, low, high float64) float64 {
	if x > high {
		return high
	}
	if x >= low {
		return x
	}
	return low
}

// Dead returns how far x lies beyond ±tolerance.
func Dead(x, tolerance float64) float64 { return x - Clamp(x, -tolerance, tolerance) }

// Mix returns a at s = 0 and b at s = 1.
func Mix(a, b, s float64) float64 { return a + s*(b-a) }

// LinearRamp rises evenly from 0 where x is at from to 1 where it is at to.
func LinearRamp(x, from, to float64) float64 { return Clamp((x-from)/(to-from), 0, 1) }

// Ramp is [LinearRamp] with soft ends: the smoothstep.
func Ramp(x, from, to float64) float64 {
	s := LinearRamp(x, from, to)
	return s * s * (3 - 2*s)
}

// Share returns how much of the way a lag of some seconds goes in one tick.
func Share(seconds float64) float64 { return Tick / (seconds + Tick) }

// Ease moves a value one tick towards a target, as a lag of some seconds would.
func Ease(value, target, seconds float64) float64 { return Mix(value, target, Share(seconds)) }

// Elapsed returns the time that an update of dt seconds counts for. The rest of
// a long one is dropped, which bounds the work.
func Elapsed(dt float64) float64 {
	const longest = 0.25 // s
	return Clamp(dt, 0, longest)
}

// Gesture returns the time for which the user's rates count in an update of dt seconds.
// That is all of it, so that a hitch loses none of a turn.
func Gesture(dt float64) float64 {
	const longest = 1e6 // s
	return Clamp(dt, 0, longest)
}

// Teleports reports whether a thing has jumped, if it is some metres from where its velocity
// would have taken it in dt seconds. Its size is a multiple of a person's.
func Teleports(metres, dt, size float64) bool {
	const fastest = 120 // m/s
	return metres > fastest*max(dt, Tick)*max(size, 1)
}
