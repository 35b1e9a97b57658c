package aim

import (
	"camon/geom"
	"camon/internal/calc"
)

const (
	glanceLag    = 0.35 // s in which the user's turn is undone
	glanceMargin = 0.15 // of half the frame's height, that it leaves round the subjects
)

// Framing settles the aim's place between the shot and the user. Its turns are
// to the right (index 0) and upwards (index 1).
type Framing struct {
	Rest   [2]float64       // where the shot wants the aim, from the pivot
	Glance [2]float64       // the user's turn from Rest
	Room   [2]geom.Interval // the glances that keep the subjects in frame
}

// Choose moves the aim's place by a tick, to the nearest to its present turns that
// is wanted and kept. It trails that by some seconds, and by more the more the user
// holds the view. It returns 1 for an axis that must follow the pivot, and 0 for one at rest.
func (f *Framing) Choose(frame *geom.Frame, forward geom.Vec, want, keep [2]geom.Interval, lag, held float64) (following [2]float64) {
	var present [2]float64
	if want[0].Width() > 0 || want[1].Width() > 0 {
		present = frame.TurnsTo(forward)
	}
	for axis := range want {
		stay := present[axis] - f.Glance[axis]
		rest := want[axis].Clamp(stay)
		if rest != stay || want[axis].Width() == 0 {
			following[axis] = 1
		}
		rest = calc.Mix(keep[axis].Clamp(calc.Ease(f.Rest[axis], rest, lag)), f.Rest[axis], held)
		margin := glanceMargin * frame.Tan[1]
		f.Rest[axis], f.Room[axis] = rest, geom.Interval{Min: min(keep[axis].Min+margin-rest, 0), Max: max(keep[axis].Max-margin-rest, 0)}
	}
	return following
}

// Turn adds the user's turn to their glance, and returns as much of it as there was room for.
// That is less than none if the room has shrunk.
func (f *Framing) Turn(turn [2]float64) (taken [2]float64) {
	for axis, glance := range f.Glance {
		taken[axis] = f.Room[axis].Clamp(glance+turn[axis]) - glance
		f.Glance[axis] = geom.WrapAngle(glance + taken[axis])
	}
	return taken
}

// Strayed takes from the room for a glance some turns by which the view is off the pivot already.
func (f *Framing) Strayed(turns [2]float64) {
	for axis, turn := range turns {
		f.Room[axis] = geom.Interval{Min: min(f.Room[axis].Min-turn, 0), Max: max(f.Room[axis].Max-turn, 0)}
	}
}

// Confine takes back as much of the glance as there is no longer room for.
func (f *Framing) Confine() {
	for axis, glance := range f.Glance {
		f.Glance[axis] = f.Room[axis].Clamp(glance)
	}
}

// Relax undoes some of the glance, but for the share that the user still holds.
func (f *Framing) Relax(held float64) {
	const nothing = 1e-9
	for axis, glance := range f.Glance {
		f.Glance[axis] = calc.Mix(calc.Dead(calc.Ease(glance, 0, glanceLag), nothing), glance, held)
	}
}

// Glanced returns a direction turned by the user's glance, about the vertical and then upwards.
func (f *Framing) Glanced(direction geom.Vec) geom.Vec {
	if f.Glance == [2]float64{} {
		return direction
	}
	return geom.Direction(direction.Yaw()-f.Glance[0], calc.Clamp(direction.Pitch()+f.Glance[1], -steepest, steepest))
}
