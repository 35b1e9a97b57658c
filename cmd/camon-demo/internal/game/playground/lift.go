package playground

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

const (
	liftTime    = 3.2  // s from end to end
	crestRadius = 1.15 // m from the lift's middle within which the hero sets it off
	crestDwell  = 0.4  // s that he must stand there, so that he can cross it
	aboardBelow = 0.5  // m by which the feet may seem to be under its floor
	aboardAbove = 2.0  // m over its floor within which he is only jumping
)

// Lift goes to its other end for whoever stands on its crest, and else comes to the hero's storey.
type Lift struct {
	bottom geom.Vec // the middle of its floor, when it is down
	rise   float64  // m
	half   float64  // m from its middle to its edges

	progress float64 // from 0, down, to 1, up
	goal     float64 // one of those
	stood    float64 // s on the crest
	spent    bool    // the hero has not left the crest since it last set off
}

// NewLift returns a square lift, at the bottom of its rise.
func NewLift(bottom geom.Vec, rise, width float64) Lift {
	return Lift{bottom: bottom, rise: rise, half: width / 2}
}

// Floor returns the middle of its floor.
func (l *Lift) Floor() geom.Vec {
	return l.bottom.Add(geom.Vec{Y: l.rise * calc.Ramp(l.progress, 0, 1)})
}

// Waiting reports whether it is down, and not about to leave.
func (l *Lift) Waiting() bool { return l.progress == 0 && l.goal == 0 }

// Step moves the lift on by dt seconds. It does not leave while its door is open.
func (l *Lift) Step(dt float64, hero geom.Vec, doorShut bool) {
	if l.progress == 0 || l.progress == 1 {
		l.listen(dt, hero)
	}
	if doorShut {
		l.progress += min(max(l.goal-l.progress, -dt/liftTime), dt/liftTime)
	}
}

func (l *Lift) listen(dt float64, hero geom.Vec) {
	offset := hero.Sub(l.Floor())
	aboard := max(math.Abs(offset.X), math.Abs(offset.Z)) < l.half && offset.Y > -aboardBelow && offset.Y < aboardAbove
	onCrest := aboard && offset.Flat().Len() < crestRadius
	if l.stood += dt; !onCrest {
		l.stood, l.spent = 0, false
	}
	switch height := (hero.Y - l.bottom.Y) / l.rise; {
	case l.stood > crestDwell && !l.spent:
		l.goal, l.spent = 1-l.goal, true
	case !aboard && math.Abs(height-l.goal) > 0.75:
		l.goal = 1 - l.goal
	}
}
