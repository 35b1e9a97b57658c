package camera

import (
	"math"

	"camon/geom"
	"camon/internal/operator"
)

const (
	longest    = 1e5 // m; the most that a length in a rig's settings counts for
	shortest   = 0.01
	farthest   = 1e12 // m from the origin; a place beyond it is taken for a mistake
	keepMargin = 0.1  // of the frame, between the target and its edge
)

// length brings a setting in metres into range.
func length(metres, least float64) float64 { return operator.Clamp(metres, least, longest) }

// share brings a setting into the range from 0 to 1.
func share(value float64) float64 { return operator.Clamp(value, 0, 1) }

// circle makes a target the pivot of a goal, with a place behind it, that far
// away on the level and that high above its feet, as the seed of a fresh start.
func circle(goal *operator.Goal, target *operator.Track, lens Lens, behind, height float64) {
	above := target.Feet() + height - target.Center.Y
	goal.Lens = operator.Lens(lens)
	goal.Pivot, goal.PivotVelocity = target.Center, target.Velocity
	goal.Yaw.Value = target.Yaw + math.Pi
	goal.Pitch.Value = math.Atan2(above, behind)
	goal.Distance.Value = math.Hypot(above, behind)
	goal.Distances.Min = min(operator.Extent(target.Box)/2, goal.Distance.Value)
}

// sightPoint is where a rig looks: a point ahead of the target, which trails
// as the target moves and turns.
type sightPoint struct {
	offset geom.Vec // from the target's centre
}

// compose follows the sight point by one tick, and aims at it as far as the
// target stays in frame.
func (s *sightPoint) compose(op *operator.Operator, frame *operator.Frame, ahead, tightness float64) operator.Composition {
	target := op.Lead
	// From nearby, a point far ahead of the target could lie behind the eye.
	wanted := geom.Heading(target.Yaw).Mul(min(length(ahead, 0), frame.Eye.Dist(target.Center)/2))
	if op.Started() {
		wanted = s.offset.AddScaled(target.Velocity, -operator.Tick).Lerp(wanted, share(tightness))
	}
	s.offset = wanted.Limit(frame.Eye.Dist(target.Center) / 2)

	var composition operator.Composition
	outline := frame.Outline(target.Box)
	for axis, turn := range frame.AnglesTo(target.Center.Add(s.offset).Sub(frame.Eye)) {
		composition.Want[axis] = operator.Around(turn, 0)
		composition.Keep[axis] = frame.Keeping(axis, outline.Span[axis], keepMargin)
	}
	return composition
}
