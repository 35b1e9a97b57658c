package camera

import (
	"camon/geom"
	"camon/internal/operator"
)

// Director is a driver that runs one other driver at a time, and makes the
// transitions between them.
type Director struct {
	driver  Driver
	motion  Motion // of the latest pose
	hasPose bool
	cut     bool // the next pose is the first after a cut

	flight flight
	flying bool
}

// NewDirector returns a director with no driver yet.
func NewDirector(world World) *Director {
	d := &Director{}
	d.flight.op.Init(world, &d.flight)
	return d
}

// Switch hands the camera to a driver. On a move, a [Rig] takes over from the
// present pose and velocity, and any other driver is flown to; on a cut, a rig
// starts afresh. The first driver runs as it is.
func (d *Director) Switch(to Driver, how Transition) {
	d.driver, d.flying = to, false
	if !d.hasPose {
		return
	}
	d.cut = d.cut || how == Cut
	rig, isRig := to.(Rig)
	switch {
	case isRig:
		rig.Resume(d.motion) // before a cut too, so that a rig with no subject holds this pose
		if d.cut {
			rig.Reset()
		}
	case !d.cut:
		d.flight.start(d.motion)
		d.flying = true
	}
}

// Driver returns the driver that was last switched to, or nil.
func (d *Director) Driver() Driver { return d.driver }

// Update advances by dt seconds and returns the pose.
func (d *Director) Update(dt float64, in Input) Pose {
	if d.driver == nil {
		return d.motion.Pose
	}
	dt = operator.Elapsed(dt)
	pose := d.driver.Update(dt, in)
	if d.flying {
		if d.flight.parted() {
			d.flight.start(d.motion)
		}
		var arrived bool
		pose, arrived = d.flight.toward(pose, dt, in.Aspect)
		d.flying = !arrived
	}
	pose.Cut, d.cut = pose.Cut || d.cut, false
	d.record(pose, dt)
	return pose
}

// Shift tells the camera that the whole world has been moved by an offset. A
// driver that is not a [Rig] must be moved by the game.
func (d *Director) Shift(offset geom.Vec) {
	if !offset.Finite() {
		return
	}
	d.motion.Pose = d.motion.Pose.shifted(offset)
	d.flight.Shift(offset)
	d.flight.to = d.flight.to.shifted(offset)
	if rig, ok := d.driver.(Rig); ok {
		rig.Shift(offset)
	}
}

// Status explains the latest pose. It is empty for a driver that is not a
// [Rig], once the camera has got there.
func (d *Director) Status() Status {
	if d.flying {
		return d.flight.Status()
	}
	if rig, ok := d.driver.(Rig); ok {
		return rig.Status()
	}
	return Status{}
}

// record keeps a pose and how fast it changes, for the next driver to take over.
func (d *Director) record(pose Pose, dt float64) {
	const fastest = 200 // m/s; more than this was a shift of the world
	was := d.motion.Pose
	switch {
	case !d.hasPose || pose.Cut || pose.Eye.Dist(was.Eye) > fastest*max(dt, operator.Tick):
		d.motion = Motion{}
	case dt > 0:
		right, up, roll := operator.Turning(was.inward(), pose.inward())
		d.motion = Motion{Velocity: pose.Eye.Sub(was.Eye).Mul(1 / dt), TurnRight: right / dt, TurnUp: up / dt, Roll: roll / dt}
	}
	pose.Lens = pose.Lens.orDefault()
	d.motion.Pose, d.hasPose = pose, true
}

// Still is a driver that holds one pose.
type Still Pose

// Update returns the pose.
func (s Still) Update(float64, Input) Pose { return Pose(s) }
