package route

import (
	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

// Errand is why the eye needs a route.
type Errand uint8

// The errands.
const (
	None     Errand = iota
	Regain          // sight of the lead
	Approach        // a far lead or a station, with something in the way
	Relocate        // to the vantage, which the field has failed to reach
)

// Watch notices that the field is not enough.
type Watch struct {
	Hidden float64 // seconds for which the lead's middle has been hidden
	Buried bool    // and the eye is inside what hides it

	// The goal and the way left to it when the eye last gained on it, and the seconds since.
	Mark         geom.Vec
	Gap, Stalled float64
	Stranded     bool // there is no route to that goal
}

const (
	farShot      = 1.3 // times the shot's distance, beyond which the eye needs a way in
	thinPatience = 0.4 // s that a post or a passer-by may hide the subject
	stallLength  = 2.0 // time constants of the field without a gain
	arrival      = 0.3 // m from the goal
)

// errand returns what the eye needs a route for, if anything, and where that leads.
func (r *Router) errand(level *probe.Level, b *Brief) (Errand, target) {
	cell := searchCell * level.Size
	place := target{place: b.Goal, reach: 4 * cell, radius: level.CollisionRadius, filter: level.Scenery()}
	if b.Need == NeedsToBeAt {
		r.Hidden = 0
		if b.Steered || b.Goal.Dist(b.Eye) < level.Clearance()+arrival/2 || reaches(level, b.Eye, b.Goal) {
			return None, place
		}
		return Approach, place
	}
	center := b.Lead.Box.Center
	lead := target{place: center, reach: max(farShot*b.Distance, 2*cell), radius: min(level.CollisionRadius, b.Lead.Breadth()/2), filter: level.Opaque()}
	if b.Need == NeedsSight {
		lost := r.lostSight(level, b)
		// To turn back from behind a pillar would lose sight for as long as to go on, and gain nothing.
		onItsWay := r.Errand == Relocate && r.State == Following
		if r.stalled(level, b) && !r.Buried && (!lost || r.Hidden < thinPatience || onItsWay) {
			place.filter, place.seen = level.Solid(), lead.place
			place.within = max(lead.reach, b.Eye.Dist(center)+cell)
			return Relocate, place
		}
		if lost || r.Errand == Regain && r.Travelling() && !level.Passes(center, b.Eye, lead.radius/2, lead.filter) {
			return Regain, lead
		}
	}
	lead.radius, lead.filter = level.PassageRadius(), level.Scenery()
	distance := b.Eye.Dist(center)
	if distance <= lead.reach || b.Steered || level.Passes(b.Eye, b.Eye.Lerp(center, 1-lead.reach/farShot/2/distance), lead.radius, lead.filter) {
		return None, lead
	}
	return Approach, lead
}

// reaches reports whether an eye can go straight to within its clearance of a place.
func reaches(level *probe.Level, eye, place geom.Vec) bool {
	hit, ok := level.Sweep(eye, place, level.PassageRadius(), level.Scenery())
	return !ok || hit.Point.Sub(place).Dot(hit.Normal) < 0 && hit.Distance > eye.Dist(place)-level.Clearance()
}

// lostSight reports whether more of the lead is hidden than the shot allows.
func (r *Router) lostSight(level *probe.Level, b *Brief) bool {
	hit, blocked := level.Blocker(b.Lead, b.Eye, b.Lead.Box.Center)
	if r.Buried = blocked && hit.Behind && r.Hidden == 0 && level.Enclosed(b.Eye); !blocked {
		r.Hidden = 0
		return false
	}
	if r.Hidden += calc.Tick; r.Buried || r.State == Searching || r.Travelling() {
		return true
	}
	if (r.Hidden < thinPatience || b.Lead.Patient || b.Lead.Overlooked > 0) && level.Negligible(b.Lead, b.Eye, hit) {
		return false
	}
	return level.Hidden(b.Lead, b.Eye) >= b.Lead.Threshold
}

// stalled reports whether the field has stopped gaining on a goal that stays
// put. It goes on saying so until the eye is there, or the goal has left.
func (r *Router) stalled(level *probe.Level, b *Brief) bool {
	const gain = 0.04 // of the way left
	gap, near := b.Eye.Dist(b.Goal), arrival*level.Length
	relocating := r.Errand == Relocate && !r.Stranded
	r.Mark = r.Mark.AddScaled(level.Platform, calc.Tick)
	play := 2 * near
	if relocating {
		play = max(play, gap/3) // a group's goal backs off for a moment as the eye crosses their line
	}
	switch {
	case b.Goal.Dist(r.Mark) > play || b.Steered:
		r.Stranded = false
	case gap > near && relocating:
		return true
	case gap > near && r.State == Direct && gap > r.Gap-min(gain*r.Gap, near):
		if b.Hindered {
			r.Stalled += calc.Tick
		}
		return r.Stalled*b.Rate > stallLength && !r.Stranded
	}
	r.Mark, r.Gap, r.Stalled = b.Goal, gap, 0
	return false
}
