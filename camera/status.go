package camera

import (
	"cmp"

	"camon/camera/internal/route"
	"camon/geom"
	"camon/internal/calc"
)

// Status explains a rig's latest pose.
type Status struct {
	// Missing and Invalid name a subject that is not in the world, and one
	// whose box is not finite. With no subject left, the pose holds.
	Missing, Invalid string

	// Hidden is the share of the main subject that obstacles hide, from 0 to 1.
	Hidden float64

	// Searching is set while the camera looks for a way to its shot. Route is
	// what is left of the way that it found; the next update overwrites it.
	Searching bool
	Route     []geom.Vec

	// Pull is the velocity that the shot asks of the eye, and Push is what
	// walls and sight lines add to it, in m/s.
	Pull, Push geom.Vec

	// Queries counts what the latest update asked of the obstacles.
	Queries int

	// Fade is how far to fade the main subject, because the eye is too near
	// it: from 0, not at all, to 1, where the eye may be inside it.
	Fade float64

	// Occluders is what is in the way of the subjects, for a game to fade. The next call overwrites it.
	Occluders []Occluder

	// Within is the tags of a subject that the eye may pass through, if any.
	Within geom.TagRange

	// Crosshair is the point that the line of view rests on, past the main subject:
	// the first solid surface, or a point 200 m away.
	Crosshair geom.Vec
}

// Occluder is a thing that hides some of a subject. Scenery with tag 0 is never one.
type Occluder struct {
	Tag    geom.Tag
	Weight float64 // how far to fade it: it eases to 1 while that is in the way, and back to 0
}

// Status explains the latest pose.
func (c *Carrier) Status() Status {
	defer c.uncount(c.level.Queries)
	eye, world := c.eye.State(), c.world
	state, ahead := c.eye.Route()
	c.route = c.route[:0]
	if !world.Plain() {
		for _, point := range ahead {
			c.route = append(c.route, world.Out(point))
		}
		ahead = c.route
	}
	status := Status{
		Missing: cmp.Or(c.cast.missing(), c.script.missing), Invalid: c.cast.invalid, Searching: state == route.Searching, Route: ahead,
		Pull: world.WayOut(eye.Pull), Push: world.WayOut(eye.Push), Queries: c.level.Queries, Within: c.level.Within[0],
	}
	if c.mem.Start.Stage == unstarted {
		return status
	}
	status.Occluders = c.occluders[:0]
	for _, one := range c.inWay.List {
		if one.Weight > 0 {
			status.Occluders = append(status.Occluders, Occluder{one.Tag, calc.Ramp(one.Weight, 0, 1)})
		}
	}
	s, pose := c.look(), c.pose()
	_, _, forward := pose.Axes()
	if status.Crosshair = world.Out(pose.Eye.AddScaled(forward, s.SightLength(pose.Eye, forward))); s.Lead != nil {
		status.Hidden, status.Fade = c.level.Hidden(s.Lead, eye.At), s.Fade(s.Lead, eye.At)
		if ghost := 0.8; c.mem.Goal.Rigid && s.Wish.Arm.Crosshair {
			status.Fade = max(status.Fade, ghost*s.Covers(pose.Eye, forward))
		}
	}
	return status
}
