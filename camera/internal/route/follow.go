package route

import (
	"camon/camera/internal/probe"
	"camon/internal/calc"
)

// weighTrail takes up the trail of a lead who has run out of sight, or leaves it if a door has shut across it.
func (r *Router) weighTrail(level *probe.Level, b *Brief) {
	const moving = 0.5 // m/s
	if r.Errand != Regain || r.Hidden == 0 {
		r.Shut = 0
		return
	}
	back, shut := r.Trail.pickUp(level, b.Eye, b.Lead.Whole)
	if r.Shut += calc.Tick; !shut {
		r.Shut = 0
	}
	switch {
	case shut && r.Travelling() && (r.State == Trailing || !r.leadsToSight(level, b)):
		r.enter(Direct)
	case !shut && back >= 0 && r.State == Direct && b.Lead.Velocity.Dist(level.Platform) > moving*level.Speed:
		for r.enter(Trailing); back >= 0; back-- {
			r.path = append(r.path, r.Trail.crumb(back))
		}
	}
}

// leadsToSight reports whether the route is still open, and ends in sight of the lead.
func (r *Router) leadsToSight(level *probe.Level, b *Brief) bool {
	const mostChecked = 8 // waypoints
	ahead := r.Ahead()
	for i := range min(len(ahead)-1, mostChecked) {
		if !level.Passes(ahead[i], ahead[i+1], level.CollisionRadius, level.Scenery()) {
			return false
		}
	}
	return !level.Hides(ahead[len(ahead)-1], b.Lead.Box.Center)
}

// follow heads for the farthest waypoint that can be reached straight.
func (r *Router) follow(level *probe.Level, b *Brief) Leg {
	filter, fastest := level.Scenery(), routeSpeed
	if r.Errand == Relocate {
		filter, fastest = level.Solid(), routeCreep
	}
	open := func(i int32) bool { return level.Passes(b.Eye, r.path[i], 0.95*level.PassageRadius(), filter) }
	was := r.Next
	for tries := 0; tries < routeAdvance && int(r.Next)+1 < len(r.path) && open(r.Next+1); tries++ {
		r.Next++
	}
	way := r.path[r.Next].Sub(b.Eye)
	if r.Next == was && (!open(was) || way.Len() < level.PassageRadius()/2) {
		r.enter(Direct)
		return Leg{}
	}
	if r.Next > was && was > 0 || way.Len() > 2*searchCell*level.Size && b.Velocity.Dot(way) > way.Len()*routeCreep/2 {
		r.Waited = 0
	}
	speed := min(fastest, routeCreep+routeRate*way.Len()) * level.Speed
	if b.Lead != nil {
		speed = max(speed, routeCreep+b.Lead.Velocity.Len())
	}
	return Leg{Led: true, Velocity: way.Unit().Mul(speed)}
}
