package operator

import "camon/geom"

const (
	trailCrumbs  = 32
	trailSpacing = 0.3 // of the lead's height, between crumbs
	trailTries   = 8   // of the newest crumbs, for one that the eye can reach
	trailHeight  = 0.6 // of the way from the lead's centre to its top
)

// trail is where the lead has just been. When it runs out of sight, its own
// way is a surer route than one to where it could be glimpsed a moment ago.
type trail struct {
	crumbs [trailCrumbs]geom.Vec
	count  int // ever dropped; the newest is at (count − 1) mod trailCrumbs
}

// drop adds a crumb if the lead has moved far enough, and reports whether it did.
func (t *trail) drop(lead *Track) bool {
	at := lead.Whole.Point(geom.Vec{Y: trailHeight})
	if t.count > 0 && at.Dist(t.crumb(0)) < trailSpacing*Extent(lead.Whole) {
		return false
	}
	t.crumbs[t.count%trailCrumbs] = at
	t.count++
	return true
}

// crumb returns the crumb that is some number of places before the newest.
func (t *trail) crumb(back int) geom.Vec { return t.crumbs[(t.count-1-back)%trailCrumbs] }

// pickUpTrail makes the trail the route, if the lead is on the move and the eye can get to it.
func (o *Operator) pickUpTrail() bool {
	const moving = 0.5 // m/s
	g := &o.guide
	if o.Lead.Velocity.Len() < moving*o.scale.speed {
		return false
	}
	for back := range min(g.trail.count, trailTries) {
		if o.level.passes(o.Eye, g.trail.crumb(back), o.girth(), o.level.scenery()) {
			g.route, g.next, g.trailing = g.route[:0], 0, true
			for ; back >= 0; back-- {
				g.route = append(g.route, g.trail.crumb(back))
			}
			return true
		}
	}
	return false
}
