package apf

import (
	"camon/camera"
	"camon/geom"
)

// Controller finds the shot that a profile describes, and holds it. It is a
// [camera.Rig]. An update allocates nothing, and does bounded work.
type Controller struct {
	carrier  *camera.Carrier
	behavior behavior
}

// New returns a controller that starts on the profile's best shot, unless it
// is placed or resumed first. Its subjects need not be in the world yet.
func New(world camera.World, profile Profile) (*Controller, error) {
	c := &Controller{}
	c.carrier = camera.NewRig(world, &c.behavior)
	if err := c.SetProfile(profile); err != nil {
		return nil, err
	}
	return c, nil
}

// SetProfile changes the shot, and the camera moves to it from where it is. A
// profile that is not valid changes nothing. If only numbers differ it allocates
// nothing, so a [camera.Change] can call it.
func (c *Controller) SetProfile(profile Profile) error {
	if err := profile.Validate(); err != nil {
		return err
	}
	c.carrier.SetRoles(c.behavior.describe(profile)...)
	c.attend()
	return nil
}

// Profile returns a copy of the profile in use.
func (c *Controller) Profile() Profile { return c.behavior.profile.clone() }

// Update advances by dt seconds and returns the pose.
func (c *Controller) Update(dt float64, in camera.Input) camera.Pose { return c.carrier.Update(dt, in) }

// Place starts the camera at rest from a pose. If that is in a wall or in a
// subject, it starts from the nearest clear place that sees the main subject.
func (c *Controller) Place(pose camera.Pose) { c.carrier.Place(pose) }

// Resume takes over a moving camera, with no break in its velocity.
func (c *Controller) Resume(from camera.Motion) { c.carrier.Resume(from) }

// Reset forgets the past: the next pose is the best shot, at once.
func (c *Controller) Reset() { c.carrier.Reset() }

// Shift tells the camera that its subjects, or the whole world, have been
// moved by an offset. The picture stays as it was. A teleport that it is not
// told of gives the same picture, flagged as a cut.
func (c *Controller) Shift(offset geom.Vec) { c.carrier.Shift(offset) }

// Status explains the latest pose. [Controller.Readings] has the constraints.
func (c *Controller) Status() camera.Status { return c.carrier.Status() }

// Carrier returns what carries the camera, for its potential and its script.
func (c *Controller) Carrier() *camera.Carrier { return c.carrier }

// Save implements [camera.Saver]. The profile is not part of the state.
func (c *Controller) Save() []byte { return c.carrier.Save() }

// Restore implements [camera.Saver].
func (c *Controller) Restore(state []byte) error {
	err := c.carrier.Restore(state)
	c.attend()
	return err
}

// attend readies the behavior to explain the latest tick, and reports whether it has anyone to film.
func (c *Controller) attend() bool {
	s := c.carrier.Situation()
	if s == nil || s.Lead == nil || !s.Lead.Present {
		return false
	}
	c.behavior.attend(s)
	return true
}
