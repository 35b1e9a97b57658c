package camera

import "camon/internal/calc"

// Change takes one number from one value to another in time. The camera is on
// that value at that time, as far as walls allow.
type Change struct {
	// Set gives the number to a rig's settings, or to a profile. It is called
	// during updates, and not in the order of time.
	Set func(value float64)

	From, To       float64
	Start, Seconds float64 // since the shot opened, and how long it takes
	Easing         Easing
}

// Easing says how a change gathers and loses its speed.
type Easing int

const (
	// Smooth starts from rest and comes to rest.
	Smooth Easing = iota
	// Linear keeps one speed, and so starts and stops dead.
	Linear
	// EaseIn starts from rest, and stops dead.
	EaseIn
	// EaseOut starts at speed, and comes to rest.
	EaseOut
)

// Share returns how much of a change is done after a share of its time.
func (e Easing) Share(time float64) float64 {
	switch time = calc.Clamp(time, 0, 1); e {
	case Linear:
		return time
	case EaseIn:
		return 2 * Smooth.Share(time/2)
	case EaseOut:
		return 2*Smooth.Share((1+time)/2) - 1
	}
	// The way of least jerk: not even the acceleration has a step at its ends.
	return time * time * time * (10 + time*(6*time-15))
}

func (c *Change) end() float64 { return c.Start + max(c.Seconds, 0) }

// At returns the value at some seconds since the shot opened, from its start on.
func (c *Change) At(seconds float64) float64 {
	if !(c.Seconds > 0) {
		return c.To
	}
	// Rounding must not take a number past its ends, which may be those of its range.
	value := calc.Mix(c.From, c.To, c.Easing.Share((seconds-c.Start)/c.Seconds))
	return calc.Clamp(value, min(c.From, c.To), max(c.From, c.To))
}

// changes are in the order of their starts.
type changes []Change

// set gives each number its value at some seconds. Of several changes to one number, the
// latest that has started by the present has the say, and the first until any has.
func (list changes) set(seconds, present float64) {
	for i := len(list) - 1; i >= 0 && list[i].Start > present+timeRounding; i-- {
		list[i].Set(list[i].From)
	}
	for i := 0; i < len(list) && list[i].Start <= present+timeRounding; i++ {
		list[i].Set(list[i].At(seconds))
	}
}

// within reports whether any number changes between two times.
func (list changes) within(from, to float64) bool {
	for i := range list {
		if list[i].Start <= to+timeRounding && list[i].end() >= from {
			return true
		}
	}
	return false
}
