package camera

import "camon/internal/operator"

// Where a camera that has nowhere to be starts: metres behind its target, and above its feet.
const standOff, standHeight = 5.0, 2.4

// Follow stays where it is put, and always points at its target. Its settings
// can be changed while it runs.
type Follow struct {
	FollowSettings
	mount
	sight sightPoint
}

// NewFollow returns a follow camera.
func NewFollow(world World, settings FollowSettings) *Follow {
	f := &Follow{FollowSettings: settings}
	f.op.Init(world, (*followShot)(f))
	return f
}

// Update advances by dt seconds and returns the pose.
func (f *Follow) Update(dt float64, in Input) Pose { return f.film(f.Target, dt, in) }

type followShot Follow

func (f *followShot) Plan(goal *operator.Goal) {
	circle(goal, f.op.Lead, f.Lens, standOff, standHeight)
	goal.Stationed, goal.Station = f.op.Started(), f.op.Eye
	goal.Rate = 0
}

func (f *followShot) Compose(frame *operator.Frame) operator.Composition {
	return f.sight.compose(&f.op, frame, 0, f.AimTightness)
}
