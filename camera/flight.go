package camera

import (
	"camon/camera/internal/route"
	"camon/geom"
	"camon/internal/calc"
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
	*Carrier
	approach
}

// approach is the behavior of a flight.
type approach struct {
	To       Pose
	Velocity geom.Vec // of that pose's eye
	Fresh    bool     // there is no pose yet to tell the velocity from
	Docked   float64  // seconds of blending so far
}

func (f *flight) start(from Motion) {
	f.Resume(from)
	f.Velocity, f.Fresh, f.Docked = geom.Vec{}, true, 0
}

// toward returns the next pose on the way to a driver's, and whether it has arrived.
func (f *flight) toward(to Pose, dt, aspect float64) (pose Pose, arrived bool) {
	if dt > 0 && !f.Fresh && !to.Cut {
		f.Velocity = to.Eye.Sub(f.To.Eye).Mul(1 / dt)
	}
	f.To, f.Fresh = to, false
	pose = f.Update(dt, Input{Aspect: aspect})
	if pose.Cut || f.router.State == route.Resting || to.Cut && f.Docked > 0 {
		to.Cut = true
		return to, true
	}
	aligned := pose.Look.Sub(pose.Eye).Angle(to.Look.Sub(to.Eye)) < dockingAngle
	if f.Docked > 0 || pose.Eye.Dist(to.Eye) < dockingGap && aligned && !f.mover.Dodging && !f.router.Travelling() {
		f.Docked += dt
	}
	return Blend(pose, to, calc.Ramp(f.Docked, 0, dockingTime)), f.Docked >= dockingTime
}

// parted reports whether something pushes or holds the flight away while it is
// blending. The blend would go through that, so the flight must start again.
func (f *flight) parted() bool {
	return f.Docked > 0 && (f.mover.Dodging || f.mover.At.Dist(f.To.Eye) > partingGap)
}

func (a *approach) Wish(*Situation) Wish {
	const leastReach = 5.0 // m; a nearer point would swing the view as the eye closes in
	_, _, forward := a.To.Axes()
	reach, lens := max(a.To.Look.Dist(a.To.Eye), leastReach), a.To.Lens
	lens.Roll = a.To.Lean()
	return Wish{
		Lens: lens, Hold: Stationed, Station: a.To.Eye, Carry: a.Velocity,
		Pivot: a.To.Eye.AddScaled(forward, reach), Velocity: a.Velocity, Orbit: geom.Orbit{Distance: reach},
	}
}
