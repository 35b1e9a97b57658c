package camera

import (
	"math"

	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

// Composer is a behavior that aims elsewhere than at its pivot.
type Composer interface {
	// Compose says where to aim, given the frame that looks at the pivot from where the eye has got to.
	Compose(s *Situation, toPivot *geom.Frame) Composition
}

// Composition is the low point of the aim's field, as turns in radians: to the
// right (index 0) and upwards (index 1).
type Composition struct {
	Want [2]geom.Interval // the dead zone, where the aim may rest
	Keep [2]geom.Interval // the hard limits, within which the subjects stay in frame
	Lag  float64          // the damping: seconds by which the aim may trail what it wants
	Free bool             // the user's turn stays when they let go
}

// Keeping returns the turns of a frame that keep a box in it, for a [Composition].
func Keeping(frame *geom.Frame, box geom.Box) [2]geom.Interval {
	const margin = 0.1 // of the frame
	outline := frame.Outline(box)
	return [2]geom.Interval{frame.Keeping(0, outline.Span[0], margin), frame.Keeping(1, outline.Span[1], margin)}
}

// complete brings each number into range. An end of an interval that is not a number becomes no bound.
func (c *Composition) complete() {
	const turn = 2 * math.Pi
	for _, turns := range [...]*geom.Interval{&c.Want[0], &c.Want[1], &c.Keep[0], &c.Keep[1]} {
		turns.Min, turns.Max = calc.Clamp(turns.Min, -turn, turn), -calc.Clamp(-turns.Max, -turn, turn)
	}
	c.Lag = calc.Clamp(c.Lag, 0, longest)
}

// keepJumping keeps a lone lead in frame where he really is, which in a jump is above his steady box.
func (c *Composition) keepJumping(lead *probe.Target, eye geom.Vec, tanUp float64) {
	const cropped = 0.15 // the share of half the frame by which a step or a jump may crop him before the view nods
	if way := lead.Box.Center.Sub(eye); lead.SteadyY != lead.Box.Center.Y {
		turn := calc.Dead(way.Pitch()-geom.V(way.X, lead.SteadyY-eye.Y, way.Z).Pitch(), cropped*tanUp)
		c.Keep[1].Min, c.Keep[1].Max = c.Keep[1].Min+turn, c.Keep[1].Max+turn
	}
}
