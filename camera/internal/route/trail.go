package route

import (
	"camon/camera/internal/probe"
	"camon/geom"
)

const (
	trailCrumbs  = 16
	trailSpacing = 0.3 // of the lead's height, between crumbs
	trailHeight  = 0.6 // of the way from the lead's centre to its top
)

// Trail is where the lead has just been. When it runs out of sight, its own
// way is a surer route than one to where it could be glimpsed a moment ago.
type Trail struct {
	Crumbs [trailCrumbs]geom.Vec
	Count  uint32 // ever dropped; the newest is at (Count − 1) mod trailCrumbs
}

// drop adds a crumb if the lead has moved far enough, and reports whether it did.
func (t *Trail) drop(lead geom.Box, carried geom.Vec) bool {
	for i := range t.Crumbs {
		if carried != (geom.Vec{}) {
			t.Crumbs[i] = t.Crumbs[i].Add(carried)
		}
	}
	at := lead.Center.Add(geom.Vec{Y: trailHeight * lead.Half.Y})
	if t.Count > 0 && at.Dist(t.crumb(0)) < trailSpacing*2*lead.Half.Y {
		return false
	}
	t.Crumbs[t.Count%trailCrumbs] = at
	t.Count++
	return true
}

// crumb returns the crumb that is some number of places before the newest.
func (t *Trail) crumb(back int) geom.Vec { return t.Crumbs[(int(t.Count)-1-back)%trailCrumbs] }

// pickUp returns how many places before the newest the first crumb is that an eye
// can get to, or −1. It reports whether something has shut between that and the lead.
func (t *Trail) pickUp(level *probe.Level, eye geom.Vec, lead geom.Box) (back int, shut bool) {
	next, lower := lead.Center.Add(geom.Vec{Y: trailHeight * lead.Half.Y}), geom.Vec{Y: trailHeight * lead.Half.Y}
	for back := range min(int(t.Count), trailCrumbs) {
		crumb := t.crumb(back)
		// A door is in the way at any height. A step or a lintel that he has ducked under is not.
		_, blocked := level.Cast(crumb, next, level.Scenery())
		if blocked {
			_, blocked = level.Cast(crumb.Sub(lower), next.Sub(lower), level.Scenery())
		}
		if shut, next = shut || blocked, crumb; level.Passes(eye, crumb, level.PassageRadius(), level.Scenery()) {
			return back, shut
		}
	}
	return -1, shut
}
