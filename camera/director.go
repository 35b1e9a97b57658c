package camera

import (
	"camon/camera/internal/aim"
	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
)

// Director is a rig that runs one other driver at a time, and makes the
// transitions between them.
type Director struct {
	driver  Driver
	motion  Motion // of the latest pose
	hasPose bool
	cut     bool // the next pose is the first after a cut

	flight flight
	flying bool
	glide  glide
}

// NewDirector returns a director with no driver yet.
func NewDirector(world World) *Director {
	d := &Director{}
	d.flight.Carrier = NewRig(world, &d.flight.approach)
	d.glide.level.World, d.glide.trail = d.flight.world, make([]geom.Vec, 0, longestTrail)
	return d
}

// Switch hands the camera to a driver. On a move, a [Rig] takes over from the
// present pose and velocity, and any other driver is flown to; on a cut, a rig
// starts afresh. So does one that is locked off, or confined elsewhere, and it is
// then flown to. The first driver runs as it is.
func (d *Director) Switch(to Driver, how Transition) {
	from := carrierOf(Innermost(d.driver))
	d.driver, d.flying, d.glide.Stage = to, false, notGliding
	if !d.hasPose {
		return
	}
	d.cut = d.cut || how == Cut
	rig, takesOver := to.(Rig)
	if c := carrierOf(to); c != nil {
		takesOver = takesOver && c.takesOver(d.motion.Pose.Eye)
	}
	if rig != nil {
		rig.Resume(d.motion) // before a cut too, so that a rig with no subject holds this pose
		if d.cut || !takesOver {
			rig.Reset()
		} else if c := carrierOf(Innermost(to)); c != nil && from != nil {
			c.inherit(from)
		}
	}
	if d.flying = !takesOver && !d.cut; d.flying {
		d.flight.start(d.motion)
	}
}

// MoveTo hands the camera to a driver by a move that takes some seconds, however far it is. A rig
// starts afresh. The camera leaves at its present velocity and arrives at the driver's, round
// what is in the way; with no way round, it cuts. With no seconds it is [Director.Switch] on a move.
func (d *Director) MoveTo(to Driver, seconds float64) {
	if !(seconds > 0 && seconds < longest) || d.cut || !d.hasPose {
		d.Switch(to, Move)
		return
	}
	left := d.Status().Within
	d.Switch(to, Cut)
	d.cut, d.glide.gliding = false, gliding{Stage: glideOpening, Seconds: seconds, From: d.motion, Left: left}
}

// Driver returns the driver that was last switched to, or nil.
func (d *Director) Driver() Driver { return d.driver }

// Update advances by dt seconds and returns the pose.
func (d *Director) Update(dt float64, in Input) Pose {
	if d.driver == nil {
		return d.motion.Pose
	}
	pose := d.driver.Update(dt, in)
	dt = calc.Elapsed(dt)
	if d.flying {
		if d.flight.parted() {
			d.flight.start(d.motion)
		}
		var arrived bool
		pose, arrived = d.flight.toward(pose, dt, in.Aspect)
		d.flying = !arrived
	}
	if d.glide.Stage != notGliding {
		pose = d.glide.toward(pose, within(d.driver), dt, in.Aspect, &d.flight)
	}
	pose.Cut, d.cut = (pose.Cut || d.cut) && (!d.hasPose || !pose.shows(d.motion.Pose)), false
	// The user's turn is no momentum of the camera's, for the next driver to take over.
	if pose.Steered = dt > 0 && in.turns(); in.turns() {
		dt = 0
		if c := carrierOf(Innermost(d.driver)); c != nil && !d.flying && d.glide.Stage == notGliding {
			d.motion = c.ownMotion(d.motion.Pose)
		}
	}
	d.record(pose, dt)
	return pose
}

// within returns the tags of the subject that a driver's eye may pass through, if any.
func within(driver Driver) geom.TagRange {
	if c := carrierOf(Innermost(driver)); c != nil {
		return c.level.Within[0]
	}
	return geom.TagRange{}
}

// Place starts the present driver at rest from a pose.
func (d *Director) Place(pose Pose) {
	d.Resume(Motion{Pose: pose})
	if rig, ok := d.driver.(Rig); ok {
		rig.Place(pose)
		d.flying = false
	}
}

// Resume has the present driver, or else the first, take over a moving camera.
func (d *Director) Resume(from Motion) {
	if d.motion, d.hasPose, d.cut = from, true, false; d.driver != nil {
		d.Switch(d.driver, Move)
	}
}

// Reset starts the present driver afresh.
func (d *Director) Reset() {
	d.hasPose, d.cut, d.flying, d.glide.Stage = false, false, false, notGliding
	if rig, ok := d.driver.(Rig); ok {
		rig.Reset()
	}
}

// Save implements [Saver]. It includes the present driver, if that is one too.
func (d *Director) Save() []byte { return archive.Save(archive.KindSwitch, d.keep) }

// Restore implements [Saver]. Switch first to the driver that was running then.
func (d *Director) Restore(state []byte) error {
	return archive.Restore(archive.KindSwitch, state, d.keep)
}

func (d *Director) keep(a *archive.Archive) {
	lasting := archive.Switch{Picture: d.motion.Pose.picture(d.hasPose), Blending: d.flying || d.glide.Stage != notGliding}
	if archive.Value(a, &lasting); archive.Exact(a, d.keepExact) {
		d.motion, d.hasPose, d.cut, d.flying, d.glide.Stage = Motion{Pose: poseOf(lasting.Picture)}, lasting.Shown, false, lasting.Blending, notGliding
		d.flight.start(d.motion)
	}
	archive.Part(a, d.driver)
}

func (d *Director) keepExact(a *archive.Archive) {
	for _, flag := range [...]*bool{&d.hasPose, &d.cut, &d.flying} {
		archive.Value(a, flag)
	}
	archive.Value(a, &d.motion)
	archive.Value(a, &d.flight.approach)
	archive.Value(a, &d.glide.gliding)
	archive.Slice(a, &d.glide.trail)
	archive.Part(a, d.flight.Carrier)
}

// Shift tells the camera that the whole world has been moved by an offset. A
// driver that is not a [Rig] must be moved by the game.
func (d *Director) Shift(offset geom.Vec) {
	if !sane(offset) {
		return
	}
	d.motion.Pose = d.motion.Pose.shifted(offset)
	d.flight.Shift(offset)
	d.glide.shift(offset)
	d.flight.To = d.flight.To.shifted(offset)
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
	var status Status
	if rig, ok := d.driver.(Rig); ok {
		status = rig.Status()
	}
	if d.glide.Stage != notGliding {
		return d.glide.explain(status)
	}
	return status
}

// record keeps a pose and how fast it changes, for the next driver to take over.
func (d *Director) record(pose Pose, dt float64) {
	const fastest = 200 // m/s; more than this was a shift of the world
	was := d.motion.Pose
	switch {
	case !d.hasPose || pose.Cut || dt > 0 && pose.Eye.Dist(was.Eye) > fastest*max(dt, Tick):
		d.motion = Motion{}
	case dt > 0:
		turn := aim.AnglesOf(pose.Look.Sub(pose.Eye), pose.Up).Sub(aim.AnglesOf(was.Look.Sub(was.Eye), was.Up))
		rate := func(angle float64) float64 { return geom.WrapAngle(angle) / geom.Degree / dt }
		d.motion = Motion{Velocity: pose.Eye.Sub(was.Eye).Mul(1 / dt), TurnRight: -rate(turn.X), TurnUp: rate(turn.Y), Roll: rate(turn.Z)}
	}
	pose.Lens = pose.Lens.orDefault()
	d.motion.Pose, d.hasPose = pose, true
}

// Still is a driver that holds one pose.
type Still Pose

// Update returns the pose.
func (s Still) Update(float64, Input) Pose { return Pose(s) }
