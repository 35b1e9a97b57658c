package camera

import (
	"camon/geom"
	"camon/internal/operator"
)

const (
	dockingGap   = 0.45             // m; a little over the eye's clearance, which may keep it from getting nearer
	partingGap   = 0.6              // m
	dockingAngle = 15 * geom.Degree // between the two views
	dockingTime  = 0.8              // s over which the flight's pose becomes the driver's
)

// flight carries the camera to a driver that cannot find its own way, such as
// a planned tour. It flies round obstacles to the driver's moving pose, and
// then blends into it.
type flight struct {
	mount
	to       Pose
	velocity geom.Vec // of that pose's eye
	fresh    bool     // there is no pose yet to tell the velocity from
	docked   float64  // seconds of blending so far
}

func (f *flight) start(from Motion) {
	f.Resume(from)
	f.velocity, f.fresh, f.docked = geom.Vec{}, true, 0
}

// toward returns the next pose on the way to a driver's, and whether it has arrived.
func (f *flight) toward(to Pose, dt, aspect float64) (pose Pose, arrived bool) {
	if dt > 0 && !f.fresh && !to.Cut {
		f.velocity = to.Eye.Sub(f.to.Eye).Mul(1 / dt)
	}
	f.to, f.fresh = to, false
	pose = outward(f.op.Update(dt, operator.Input{Aspect: aspect}))
	if pose.Cut || f.op.Stuck() || to.Cut && f.docked > 0 {
		to.Cut = true
		return to, true
	}
	aligned := pose.Look.Sub(pose.Eye).Angle(to.Look.Sub(to.Eye)) < dockingAngle
	if f.docked > 0 || pose.Eye.Dist(to.Eye) < dockingGap && aligned && !f.op.Dodging() && len(f.op.Status().Route) == 0 {
		f.docked += dt
	}
	return Blend(pose, to, operator.Ramp(f.docked, 0, dockingTime)), f.docked >= dockingTime
}

// parted reports whether something pushes or holds the flight away while it is
// blending. The blend would go through that, so the flight must start again.
func (f *flight) parted() bool {
	return f.docked > 0 && (f.op.Dodging() || f.op.Eye.Dist(f.to.Eye) > partingGap)
}

func (f *flight) Plan(goal *operator.Goal) {
	const leastReach = 5.0 // m; a nearer point would swing the view as the eye closes in
	_, _, forward := f.to.Axes()
	goal.Lens = operator.Lens(f.to.Lens)
	goal.Stationed, goal.Station, goal.Carry = true, f.to.Eye, f.velocity
	goal.Pivot, goal.PivotVelocity = f.to.Eye.AddScaled(forward, max(f.to.Look.Dist(f.to.Eye), leastReach)), f.velocity
}

func (f *flight) Compose(*operator.Frame) operator.Composition { return operator.Centred() }
