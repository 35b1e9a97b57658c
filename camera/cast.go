package camera

import (
	"cmp"
	"math"
	"slices"

	"camon/camera/internal/motion"
	"camon/camera/internal/probe"
	"camon/camera/internal/subject"
	"camon/geom"
)

// cast is a rig's subjects, in the form that each stage takes them. The first
// four slices have one element for each role.
type cast struct {
	roles    []Role
	tracks   []subject.Track
	subjects []Subject
	targets  []probe.Target

	lead    int    // an index, or −1 while no subject is present
	watched int    // how many are present and kept unhidden
	invalid string // the name of one whose box is not finite

	tags   []geom.TagRange // of those present
	lines  []probe.Target  // room for the motion's lists
	bodies []motion.Body
}

// assign names the subjects. One that keeps its place and its part keeps its track.
func (c *cast) assign(roles []Role) {
	if slices.Equal(roles, c.roles) && c.roles != nil {
		return
	}
	if count := len(roles); count != len(c.roles) {
		c.roles = append(c.roles, make([]Role, count)...)[:count]
		c.tracks = append(c.tracks, make([]subject.Track, count)...)[:count]
		c.subjects, c.targets = make([]Subject, count), make([]probe.Target, count)
		c.tags, c.lines, c.bodies = make([]geom.TagRange, 0, count), make([]probe.Target, 0, count), make([]motion.Body, 0, count)
	}
	for i, role := range roles {
		if was := c.roles[i]; was.Name != role.Name || was.Part != role.Part || was.Gaze != role.Gaze || was.Slice != role.Slice {
			c.tracks[i] = subject.Track{}
		}
		c.roles[i] = role
	}
	c.rank()
	c.describe()
}

// observe samples every subject, dt seconds after the last time, and returns the lead's teleport.
func (c *cast) observe(world World, dt float64) (jump geom.Vec) {
	c.invalid = ""
	for i := range c.roles {
		role, track := &c.roles[i], &c.tracks[i]
		body, found := world.Subject(role.Name)
		sample, valid := role.sample(world, body.Box, found)
		if found && !valid {
			c.invalid = cmp.Or(c.invalid, role.Name)
		}
		if !valid {
			track.Present = false
		} else if moved := track.Observe(sample, body.Tags, dt); i == c.lead {
			jump = moved
		}
	}
	c.rank()
	return jump
}

// sample returns a subject and the role's part of it, and whether they can be filmed.
func (r *Role) sample(world World, whole geom.Box, found bool) (subject.Sample, bool) {
	const thinnest = 1e-3 // m; a point or a sheet is filmed as a box of this half thickness
	if !found {
		return subject.Sample{}, false
	}
	part, known := whole, r.Slice == geom.Interval{}
	if anatomy, ok := world.(Anatomy); ok && (r.Part != "" || r.Gaze) {
		if box, ok := anatomy.Part(r.Name, cmp.Or(r.Part, "whole"), r.Gaze); ok {
			part, known = box, true
		}
	}
	if !known {
		part = slice(whole, r.Slice)
	}
	valid := true
	for _, box := range [...]*geom.Box{&whole, &part} {
		turn := box.Rotation.Dot(box.Rotation)
		valid = valid && sane(box.Center, geom.V(turn, 0, 0)) && box.Half.Len() < longest
		if box.Half = box.Half.Max(geom.V(thinnest, thinnest, thinnest)); math.Abs(turn-1) > 1e-9 {
			box.Rotation = box.Rotation.Unit()
		}
	}
	return subject.Sample{Whole: whole, Part: part}, valid
}

// slice returns the part of a box between two shares of its height. It is
// narrowed to about its own height, since a head is not as wide as the arms.
func slice(box geom.Box, shares geom.Interval) geom.Box {
	const widest = 0.9 // width and depth ÷ height
	half := box.Half.Y * shares.Width()
	box.Center = box.Point(geom.Vec{Y: 2*shares.Middle() - 1})
	box.Half = geom.V(min(box.Half.X, widest*half), half, min(box.Half.Z, widest*half))
	return box
}

// rank picks as the lead the heaviest subject that is present, a watched one if any is.
func (c *cast) rank() {
	c.lead, c.watched, c.tags = -1, 0, c.tags[:0]
	for i := range c.roles {
		role, track := &c.roles[i], &c.tracks[i]
		if !track.Present {
			continue
		}
		if track.Tags != (geom.TagRange{}) {
			c.tags = append(c.tags, track.Tags)
		}
		if !role.Background {
			c.watched++
		}
		if lead := &c.roles[max(c.lead, 0)]; c.lead < 0 || lead.Background && !role.Background || lead.Background == role.Background && role.Weight > lead.Weight {
			c.lead = i
		}
	}
}

// idle reports whether there are roles, and nobody to film.
func (c *cast) idle() bool { return c.lead < 0 && len(c.roles) > 0 && !c.roles[0].Optional }

// describe brings the subjects and the targets up to date with the tracks.
func (c *cast) describe() {
	for i := range c.tracks {
		track, s, target := &c.tracks[i], &c.subjects[i], &c.targets[i]
		if s.Present = track.Present; !s.Present {
			continue
		}
		s.Box, s.Whole, s.Velocity = track.Steady(), track.Whole, geom.V(track.Velocity.X, track.Height.Speed, track.Velocity.Z)
		s.Feet = track.Whole.Center.Y - track.Whole.Half.Y + s.Box.Center.Y - track.Part.Center.Y
		s.Yaw, s.Spin, s.Course = track.Facing.Yaw, track.Facing.Spin, track.Facing.Course
		target.Box, target.Whole, target.Velocity = track.Part, track.Whole, track.Velocity
	}
}

// target returns the lead, or nil.
func (c *cast) target() *probe.Target {
	if c.lead < 0 {
		return nil
	}
	return &c.targets[c.lead]
}

// isWatched reports whether a subject is present and to be kept unhidden.
func (c *cast) isWatched(i int) bool { return c.tracks[i].Present && !c.roles[i].Background }

// within returns the first subject whose box is within a distance of a place, or −1.
func (c *cast) within(place geom.Vec, distance float64) int {
	for i := range c.tracks {
		if track := &c.tracks[i]; track.Present && track.Whole.Closest(place).Dist(place) < distance {
			return i
		}
	}
	return -1
}

// missing returns the name of the first subject that is not in the world.
func (c *cast) missing() string {
	for i, role := range c.roles {
		if !c.tracks[i].Present && role.Name != c.invalid {
			return role.Name
		}
	}
	return ""
}

// covers reports whether another subject is between an eye and a point of a role's subject.
func (c *cast) covers(role int, eye, point geom.Vec) bool {
	for i := range c.tracks {
		// A subject that holds the point is one that this is a part of.
		if other := &c.tracks[i]; i != role && other.Present && other.Whole.Closest(point).Dist(point) > 1e-9 {
			if _, hit := other.Whole.Cast(eye, point); hit {
				return true
			}
		}
	}
	return false
}
