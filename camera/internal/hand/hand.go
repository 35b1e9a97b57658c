// Package hand is the user's part in a shot. What they ask for happens in full,
// in the same frame; the shot takes back what it has a wish about once they let go.
package hand

import (
	"math"

	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/calc"
)

const (
	wait    = 0.9 // s after the user lets go, before the shot takes over
	release = 0.8 // s over which it does

	highest       = 85 * geom.Degree // short of the pole, which would spin the view
	fastestDolly  = 3.0              // e-folds a second
	farthestDolly = 8.0              // times the shot's distance, as far as the user can back away
	dollySlack    = 1.4              // how far their wish may run ahead of an eye that is blocked
)

// Grip is the user's hold on one freedom: the seconds until it has all gone back to the shot.
type Grip float64

// Take holds on for a while from now.
func (g *Grip) Take() { *g = wait + release }

// Share returns how much the user decides, from 0 to 1.
func (g Grip) Share() float64 { return calc.Ramp(float64(g), 0, release) }

// Firm reports whether the shot has no say yet.
func (g Grip) Firm() bool { return g >= release }

// Hand is what the user has done to a camera.
type Hand struct {
	Orbit                 geom.Orbit // where they have put the eye
	Circle, Dolly, Glance Grip
	Idle                  float64 // seconds since they last circled
	Spin                  float64 // radians a second at which they circled in the latest update
	Stopped               float64 // m from its root at which a wall has just stopped their swing, or 0
	Reach                 float64 // m that the shot wants, before their dolly
	Zoom                  float64 // e-folds by which they have lengthened a rigid boom, which stays so
	Swapped               bool    // they have changed shoulders
}

// Age counts a tick.
func (h *Hand) Age() {
	for _, grip := range [...]*Grip{&h.Circle, &h.Dolly, &h.Glance} {
		*grip = max(*grip-calc.Tick, 0)
	}
	h.Idle += calc.Tick
}

// Adopt makes an orbit the hand's, as a fresh start does.
func (h *Hand) Adopt(orbit geom.Orbit) { h.Orbit, h.Reach = orbit, orbit.Distance }

// Drift turns the orbit as the camera has turned it, in radians.
func (h *Hand) Drift(yaw, pitch float64) {
	h.Orbit.Yaw, h.Orbit.Pitch = h.Orbit.Yaw+yaw, h.Orbit.Pitch+pitch
}

// Follow takes in a tick's goal, which has heeded all that the user has done.
func (h *Hand) Follow(g *shot.Goal) {
	if h.Stopped = 0; g.Boom {
		h.Drift(g.Spin*calc.Tick, g.Nod*calc.Tick)
	}
}

// Grip takes the bearing, as an eye has it round its pivot unless that is on a boom already.
func (h *Hand) Grip(offset geom.Vec, mount shot.Mount) {
	if !mount.Boom {
		h.Orbit.Yaw, h.Orbit.Pitch = offset.Yaw(), offset.Pitch()
	}
	h.Circle.Take()
	h.Idle = 0
}

// Shoulder returns the way to the root of a boom at a yaw. The offset is to the view's right, up and ahead.
func (h *Hand) Shoulder(offset geom.Vec, yaw float64) geom.Vec {
	back := geom.Heading(yaw)
	if h.Swapped {
		offset.X = -offset.X
	}
	return geom.V(back.Z, 0, -back.X).Mul(offset.X).AddScaled(back, -offset.Z).Add(geom.Vec{Y: offset.Y})
}

// Share returns a wished orbit with the user's share in it. The eye is at a yaw.
func (h *Hand) Share(orbit geom.Orbit, loose shot.Freedoms, pitches, distances geom.Interval, mount shot.Mount, yaw float64) geom.Orbit {
	if h.Reach = orbit.Distance; !mount.Boom && !h.Circle.Firm() {
		if h.Orbit.Yaw = yaw; !loose.Pitch {
			h.Orbit.Pitch = orbit.Pitch
		}
	}
	if loose.Yaw {
		orbit.Yaw = h.Orbit.Yaw
	}
	if loose.Pitch {
		orbit.Pitch = pitches.Clamp(h.Orbit.Pitch)
	}
	if h.Dolly.Firm() && !mount.Anchored {
		h.Orbit.Distance = distances.Clamp(h.Orbit.Distance)
	}
	share := h.Dolly.Share()
	switch {
	case loose.Distance:
		share = 1
	case mount.Rigid:
		if h.Dolly.Firm() {
			h.Zoom = math.Log(h.Orbit.Distance / orbit.Distance)
		}
		share, h.Orbit.Distance = 1, orbit.Distance*calc.Exp(h.Zoom)
	case share == 0:
		h.Orbit.Distance = orbit.Distance
	}
	orbit.Distance = distances.Clamp(calc.Mix(orbit.Distance, h.Orbit.Distance, share))
	return orbit
}

// Swing turns the orbit, within some pitches, and returns the turn that it has
// made. A pitch that is out of them already may stay.
func (h *Hand) Swing(yaw, pitch float64, pitches geom.Interval) (float64, float64) {
	was := h.Orbit.Pitch
	h.Orbit.Yaw, h.Orbit.Pitch = geom.WrapAngle(h.Orbit.Yaw+yaw), pitches.Union(geom.Around(was, 0)).Clamp(was+Tilt(was, pitch))
	return yaw, h.Orbit.Pitch - was
}

// Tilt returns as much of a change in a pitch as keeps it short of the pole.
func Tilt(pitch, by float64) float64 {
	return geom.Around(0, max(highest, math.Abs(pitch))).Clamp(pitch+by) - pitch
}

// Dolly returns the e-folds that a rate for some seconds and a wheel's movement come to.
func Dolly(rate, seconds, wheel float64) float64 {
	return calc.Clamp(rate, -fastestDolly, fastestDolly)*seconds + wheel
}

// Approach moves the orbit in by some e-folds. The eye is at some distance.
func (h *Hand) Approach(folds, eye float64) {
	if !h.Dolly.Firm() {
		h.Orbit.Distance = eye
	}
	h.Dolly.Take()
	wanted := h.Orbit.Distance * calc.Exp(-folds)
	h.Orbit.Distance = calc.Clamp(wanted, min(eye/dollySlack, h.Orbit.Distance), max(min(eye*dollySlack, farthestDolly*max(h.Reach, eye*shot.Shortest)), h.Orbit.Distance))
}

// Recenter returns the rate at which the orbit turns to behind a subject that
// travels at a velocity: a given rate, once the user has been idle for a delay.
func (h *Hand) Recenter(velocity geom.Vec, delay, rate float64) float64 {
	const (
		gather      = 0.5                                  // s in which the turn starts
		slow, brisk = 0.3, 1.5                             // m/s between which it does
		homing      = 8 * geom.Degree                      // within this it slows down
		aside, back = 100 * geom.Degree, 140 * geom.Degree // between these it stops: a run at the camera must not spin it
	)
	if rate == 0 {
		return 0
	}
	err := geom.WrapAngle(velocity.Yaw() + math.Pi - h.Orbit.Yaw)
	return rate * calc.Clamp(err/homing, -1, 1) * calc.Ramp(math.Abs(err), back, aside) *
		calc.Ramp(h.Idle, delay, delay+gather) * calc.Ramp(velocity.Flat().Len(), slow, brisk)
}
