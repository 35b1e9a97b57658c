package camera

import (
	"camon/geom"
	"camon/internal/operator"
)

// FirstPerson looks out of its target's eyes. Its settings can be changed while it runs.
type FirstPerson struct {
	FirstPersonSettings
	mount
	yaw float64 // of the sight point, which trails the target's own
}

// NewFirstPerson returns a first-person camera.
func NewFirstPerson(world World, settings FirstPersonSettings) *FirstPerson {
	f := &FirstPerson{FirstPersonSettings: settings}
	f.op.Init(world, (*firstPersonShot)(f))
	return f
}

// Update advances by dt seconds and returns the pose.
func (f *FirstPerson) Update(dt float64, in Input) Pose {
	// There is nothing to circle, so the user's orbit looks round instead.
	in.TurnRight, in.TurnUp = in.TurnRight-in.OrbitRight, in.TurnUp-in.OrbitUp
	in.OrbitRight, in.OrbitUp, in.Dolly = 0, 0, 0
	return f.film(f.Target, dt, in)
}

// Inside reports whether the eye is in or at the target, which the game should then not draw.
func (f *FirstPerson) Inside() bool {
	const brushing = 0.3 // m
	return f.op.Lead != nil && f.op.Lead.Whole.Closest(f.op.Eye).Dist(f.op.Eye) < brushing
}

type firstPersonShot FirstPerson

func (f *firstPersonShot) Plan(goal *operator.Goal) {
	const (
		tight      = 8.0 // 1/s
		sightReach = 10  // m to the sight point
		far, near  = 4.0, 0.5
	)
	target := f.op.Lead
	head := target.Center
	head.Y = target.Feet() + 2*target.Whole.Half.Y*share(f.EyeLevel)
	goal.Lens = operator.Lens(f.Lens)
	goal.Stationed, goal.Inside, goal.Station, goal.Carry = true, true, head, target.Velocity

	// On its way in, from far to near metres, the camera turns from the target to the target's view.
	way, eye := head.Sub(f.op.Eye), f.op.Eye
	if !f.op.Started() {
		way, eye, f.yaw = geom.Vec{}, head, target.Yaw
	}
	turn := share(f.AimTightness) * geom.WrapAngle(target.Yaw-f.yaw)
	f.yaw += turn
	arrived := operator.Ramp(way.Len(), far, near)
	view := geom.Direction(f.yaw+(1-arrived)*geom.WrapAngle(way.Yaw()-f.yaw), (1-arrived)*way.Pitch())
	goal.Rate = operator.Mix(goal.Rate, tight, arrived)
	goal.Pivot = eye.AddScaled(f.op.Velocity, operator.Tick).AddScaled(view, sightReach)
	goal.PivotVelocity = f.op.Velocity.AddScaled(geom.Up().Cross(view), sightReach*arrived*target.Spin*share(f.AimTightness))
}

func (f *firstPersonShot) Compose(*operator.Frame) operator.Composition {
	const aside, upDown = 100 * geom.Degree, 80 * geom.Degree // as far as a head turns
	return operator.Composition{Keep: [2]operator.Interval{operator.Around(0, aside), operator.Around(0, upDown)}}
}
