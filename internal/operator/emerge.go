package operator

import "camon/geom"

const (
	emergeSeconds = 0.6 // to back out of a subject
	emergeSpeed   = 2.5 // m/s
)

// grantPassage lets the eye into the lead if the goal is inside it. An eye that
// is backing out of a subject may pass through it only until it is clear.
func (o *Operator) grantPassage() {
	o.emerging = max(o.emerging-Tick, 0)
	if o.goal.Inside && o.Lead != nil {
		o.level.enter(o.Lead)
		return
	}
	within := false
	for i := range o.Tracks {
		if track := &o.Tracks[i]; track.Present && o.level.admits(track) {
			within = within || track.Whole.Closest(o.Eye).Dist(o.Eye) < o.clearance()
		}
	}
	o.level.through = within && o.emerging > 0
}

// wayOut returns the velocity that backs the eye out of the lead.
func (o *Operator) wayOut() geom.Vec {
	return o.Lead.Velocity.AddScaled(geom.Heading(o.aim.angle.X), -emergeSpeed)
}
