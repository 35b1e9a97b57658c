package operator

import "camon/geom"

// SetRoles names the subjects. One that keeps its place and its role keeps its track.
func (o *Operator) SetRoles(roles ...Role) {
	if cap(o.Tracks) < len(roles) {
		o.Tracks = append(make([]Track, 0, len(roles)), o.Tracks...)
		o.level.subjects = make([]geom.TagRange, 0, len(roles))
		o.barriers.reserve(len(roles))
	}
	known := len(o.Tracks)
	o.Tracks = o.Tracks[:len(roles)]
	for i, role := range roles {
		track := &o.Tracks[i]
		if i >= known || track.Name != role.Name || track.Slice != role.Slice {
			*track = Track{}
		}
		track.Role = role
	}
	o.chooseLead()
}

// observe samples every subject, dt seconds after the last time.
func (o *Operator) observe(dt float64) {
	o.level.subjects = o.level.subjects[:0]
	for i := range o.Tracks {
		track := &o.Tracks[i]
		track.observe(o.level.world, dt)
		if track.Present && track.tags != (geom.TagRange{}) {
			o.level.subjects = append(o.level.subjects, track.tags)
		}
	}
	o.chooseLead()
}

// chooseLead picks the heaviest subject that is present, a watched one if any is.
func (o *Operator) chooseLead() {
	o.Lead, o.watched = nil, 0
	for i := range o.Tracks {
		track := &o.Tracks[i]
		if !track.Present {
			continue
		}
		if track.Watched {
			o.watched++
		}
		if lead := o.Lead; lead == nil || track.Watched && !lead.Watched || track.Watched == lead.Watched && track.Weight > lead.Weight {
			o.Lead = track
		}
	}
}

// idle reports whether the shot has subjects, and none of them can be filmed.
func (o *Operator) idle() bool { return o.Lead == nil && len(o.Tracks) > 0 && !o.Tracks[0].Optional }

// followTeleport keeps the same view of a lead that has jumped, or finds a new
// one if that is blocked. Either way the pose is flagged.
func (o *Operator) followTeleport() {
	if o.Lead == nil || o.Lead.jump == (geom.Vec{}) || o.Lead.Optional || !o.started || o.goal.Stationed && !o.goal.Inside {
		return
	}
	o.shiftCamera(o.Lead.jump)
	// A fall does not go on after a respawn.
	o.Velocity.Y, o.Lead.Velocity.Y, o.cut = 0, 0, true
	if !o.goal.Inside && (!o.isClear(o.Eye) || o.level.hides(o.Lead.Box.Center, o.Eye)) {
		o.started = false
	}
}

// Shift moves the camera and all that it remembers of its subjects.
func (o *Operator) Shift(offset geom.Vec) {
	if !offset.Finite() {
		return
	}
	for i := range o.Tracks {
		o.Tracks[i].shift(offset)
	}
	o.shiftCamera(offset)
}

func (o *Operator) shiftCamera(offset geom.Vec) {
	o.Eye, o.before.eye, o.goal.Pivot = o.Eye.Add(offset), o.before.eye.Add(offset), o.goal.Pivot.Add(offset)
	o.guide.forget()
	o.guide.trail = trail{}
	o.scout = scout{}
}
