package camera

import (
	"cmp"
	"math"
	"slices"

	"camon/camera/internal/probe"
	"camon/camera/internal/shot"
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

	tags  []geom.TagRange // of those present
	names []uint32        // hashes of the roles'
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
		c.tags, c.names = make([]geom.TagRange, 0, count), make([]uint32, count)
	}
	for i, role := range roles {
		if was := c.roles[i]; was.Name != role.Name || was.Part != role.Part || was.Gaze != role.Gaze || was.Slice != role.Slice {
			c.tracks[i] = subject.Track{}
		}
		c.roles[i], c.names[i] = role, hash(role.Name)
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
			track.Present, c.targets[i].Present, c.targets[i].Watched = false, false, false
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
		part = whole.Slice(r.Slice)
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
		if s.Present, target.Present, target.Watched = track.Present, track.Present, track.Present && !c.roles[i].Background; !s.Present {
			continue
		}
		s.Box, s.Whole, s.Velocity = track.Steady(), track.Whole, geom.V(track.Velocity.X, track.Height.Speed, track.Velocity.Z)
		s.Feet = track.Whole.Center.Y - track.Whole.Half.Y + s.Box.Center.Y - track.Part.Center.Y
		s.Crouch = max(track.Stature-2*track.Whole.Half.Y, 0)
		s.Yaw, s.Spin, s.Course = track.Facing.Yaw, track.Facing.Spin, track.Facing.Course
		target.Box, target.Whole, target.Velocity, target.SteadyY = track.Part, track.Whole, track.Velocity, track.Height.SteadyY
		target.Tags[0], target.Jolted, target.New, target.Weight = track.Tags, track.Jolt != geom.Vec{}, track.New(), 1
		if lead := c.roles[c.lead].Weight; lead > 0 {
			target.Weight = c.roles[i].Weight / lead
		}
	}
}

// advance brings the subjects to a tick, which is a share of the way from the last update to this one. The
// frame is some metres from its middle to its top at the lead. It returns the velocity of what he rides on.
func (c *cast) advance(level *probe.Level, share, slip, halfFrame float64) (platform geom.Vec) {
	for i := range c.tracks {
		track := &c.tracks[i]
		if !track.Present {
			continue
		}
		var ground subject.Ground
		if track.Advance(share, slip); i == c.lead || track.Rises != [2]float64{} {
			ground = track.FindGround(level)
		}
		if track.Settle(ground, max(halfFrame-track.Part.Half.Y, 0)); i == c.lead {
			platform, c.targets[i].Gap, c.targets[i].Descent = ground.Platform, ground.Gap, track.Descent(shot.Foresight)
		}
	}
	c.describe()
	return platform
}

// allow says what share of each subject may be hidden, for a shot whose picture lies along a unit vector.
func (c *cast) allow(threshold float64, across, platform geom.Vec, patient bool) {
	for i := range c.targets {
		t := &c.targets[i]
		t.Threshold, t.Patient, t.Passing = threshold, patient, math.Abs(across.Dot(t.Velocity.Sub(platform)))
	}
	c.overlook(across, platform)
}

// target returns a role's, or nil for −1.
func (c *cast) target(role int) *probe.Target {
	if role < 0 || role >= len(c.targets) {
		return nil
	}
	return &c.targets[role]
}

// index undoes [cast.target].
func (c *cast) index(target *probe.Target) int {
	for i := range c.targets {
		if &c.targets[i] == target {
			return i
		}
	}
	return -1
}

// extent returns the longest side of the lead, or 0.
func (c *cast) extent() float64 {
	if c.lead < 0 {
		return 0
	}
	return subject.Extent(c.targets[c.lead].Box)
}

// missing returns the name of the first subject that is not in the world.
func (c *cast) missing() string {
	for i, role := range c.roles {
		if !c.tracks[i].Present && role.Name != c.invalid && (!role.Optional || c.lead < 0) {
			return role.Name
		}
	}
	return ""
}

// covers reports whether another subject is between an eye and a point of a role's subject.
func (c *cast) covers(role int, eye, point geom.Vec) bool {
	for i := range c.tracks {
		// A subject that holds the point is one that this is a part of.
		if other := &c.tracks[i]; i != role && other.Present && other.Whole.Dist(point) > 1e-9 {
			if _, hit := other.Whole.Cast(eye, point); hit {
				return true
			}
		}
	}
	return false
}
