package camera

import "camon/internal/operator"

// Fixed stands at one place, and looks at a point ahead of its target. Its
// settings can be changed while it runs.
type Fixed struct {
	FixedSettings
	mount
	subjects Subjects
	sight    sightPoint
}

// NewFixed returns a fixed camera.
func NewFixed(world World, settings FixedSettings) *Fixed {
	f := &Fixed{FixedSettings: settings, subjects: world}
	f.op.Init(world, (*fixedShot)(f))
	return f
}

// Update advances by dt seconds and returns the pose.
func (f *Fixed) Update(dt float64, in Input) Pose { return f.film(f.Target, dt, in) }

type fixedShot Fixed

func (f *fixedShot) Plan(goal *operator.Goal) {
	station := f.Position
	if anchor, ok := f.subjects.Subject(f.Anchor); ok && f.Anchor != "" {
		station = anchor.Box.Center
	}
	if !(station.Len() < farthest) {
		station = f.op.Eye
	}
	circle(goal, f.op.Lead, f.Lens, standOff, standHeight)
	goal.Stationed, goal.Station = true, station
}

func (f *fixedShot) Compose(frame *operator.Frame) operator.Composition {
	return f.sight.compose(&f.op, frame, f.Sight, f.AimTightness)
}
