package apf

import (
	"camon/camera"
	"camon/geom"
	"camon/internal/operator"
)

// Controller finds the shot that a profile describes, and holds it. It is a
// [camera.Rig]. An update allocates nothing, and does bounded work.
type Controller struct {
	op      operator.Operator
	shot    shot
	profile Profile // as it was given
}

// New returns a controller that starts on the profile's best shot, unless it
// is placed or resumed first. Its subjects need not be in the world yet.
func New(world camera.World, profile Profile) (*Controller, error) {
	c := &Controller{}
	c.shot = shot{op: &c.op}
	c.op.Init(world, &c.shot)
	if err := c.SetProfile(profile); err != nil {
		return nil, err
	}
	return c, nil
}

// SetProfile changes the shot, and the camera moves to it from where it is. A
// profile that is not valid changes nothing.
func (c *Controller) SetProfile(profile Profile) error {
	if err := profile.Validate(); err != nil {
		return err
	}
	c.profile = profile.clone()
	c.shot.describe(profile)
	return nil
}

// Profile returns a copy of the profile in use.
func (c *Controller) Profile() Profile { return c.profile.clone() }

// Update advances by dt seconds and returns the pose.
func (c *Controller) Update(dt float64, in camera.Input) camera.Pose {
	p := c.op.Update(dt, operator.Input(in))
	return camera.Pose{Eye: p.Eye, Look: p.Look, Up: p.Up, Lens: camera.Lens(p.Lens), Cut: p.Cut}
}

// Place starts the camera at rest from a pose. If that is in a wall or in a
// subject, it starts from the nearest clear place that sees the main subject.
func (c *Controller) Place(pose camera.Pose) {
	c.shot.forget()
	c.op.Place(inward(pose))
}

// Resume takes over a moving camera, with no break in its velocity.
func (c *Controller) Resume(from camera.Motion) {
	c.shot.forget()
	c.op.Resume(operator.Motion{Pose: inward(from.Pose), Velocity: from.Velocity, TurnRight: from.TurnRight, TurnUp: from.TurnUp, Roll: from.Roll})
}

// Reset forgets the past: the next pose is the best shot, at once.
func (c *Controller) Reset() {
	c.shot.forget()
	c.op.Reset()
}

// Shift tells the camera that its subjects, or the whole world, have been
// moved by an offset. The picture stays as it was. A teleport that it is not
// told of gives the same picture, flagged as a cut.
func (c *Controller) Shift(offset geom.Vec) { c.op.Shift(offset) }

// Status explains the latest pose. [Controller.Readings] has the constraints.
func (c *Controller) Status() camera.Status { return camera.Status(c.op.Status()) }

func inward(p camera.Pose) operator.Pose {
	return operator.Pose{Eye: p.Eye, Look: p.Look, Up: p.Up, Lens: operator.Lens(p.Lens)}
}
