package walker

import (
	"math"

	"camon/geom"
)

// JumpHeight is how far a held jump lifts the feet, in metres.
const JumpHeight = 1.4

const (
	leapGravity   = 24.0 // m/s²; a jump under the gravity of a plain fall floats
	cutShortShare = 2.2  // times that, on the way up with the button let go
	maxLeapSpeed  = 20.0 // m/s downwards

	// A jump is forgiven for being a little late or early.
	lateJump  = 0.12 // s after the feet left an edge
	earlyJump = 0.15 // s before they land
)

// legs is what decides when a character jumps.
type legs struct {
	held    bool
	asked   float64 // s for which a press still counts
	footing float64 // s for which the floor still counts
}

// jumps reports whether a jump starts in this step.
func (l *legs) jumps(dt float64, held, grounded bool) bool {
	l.asked, l.footing = l.asked-dt, l.footing-dt
	if held && !l.held {
		l.asked = earlyJump
	}
	if grounded {
		l.footing = lateJump
	}
	if l.held = held; l.asked <= 0 || l.footing <= 0 {
		return false
	}
	l.asked, l.footing = 0, 0
	return true
}

// takeOff starts a jump, from a lift too.
func (w *Walker) takeOff() {
	w.fall = -math.Sqrt(2*leapGravity*JumpHeight) - max(w.carried.Y, 0)
	w.leaveFloor()
}

// leaveFloor starts a leap. The shown height gives up the floor's speed, which the leap takes over.
func (w *Walker) leaveFloor() {
	w.leaping, w.grounded, w.carried, w.height.velocity = true, false, geom.Vec{}, 0
}

// leap moves the body through the air. The shown height goes with it at once,
// and is eased only on to a ledge that the feet fell a little short of.
func (w *Walker) leap(dt float64, level Level) {
	pull := leapGravity
	if w.fall < 0 && !w.legs.held {
		pull *= cutShortShare
	}
	before, was := w.base.Y, w.fall
	w.fall = min(w.fall+pull*dt, maxLeapSpeed)
	drop := (was + w.fall) / 2 * dt
	height, hit, found := w.shape.floor(w.base, max(drop, 0), level)
	switch {
	case drop <= 0:
		if rest, _ := w.advance(geom.Vec{Y: -drop}, level); rest != (geom.Vec{}) {
			w.fall = 0 // the head met a ceiling
		}
	case found:
		w.land(height, hit, level)
		before = max(before, w.base.Y)
	default:
		w.sink(drop, level)
	}
	w.height.value += w.base.Y - before
}

// Carry puts the walker where something that it rides has taken it. Once that
// stops, it goes on at the velocity given, less its climb.
func (w *Walker) Carry(feet geom.Vec, yaw float64, velocity geom.Vec) {
	*w = *New(w.upright, feet, yaw)
	w.agile, w.way, w.speed = true, velocity.Flat().Unit(), velocity.Flat().Len()
	w.legs.footing = lateJump
}
