package operator

import (
	"slices"

	"camon/geom"
)

const (
	searchCell   = 0.7 // m
	farShot      = 1.3 // times the shot's distance, beyond which the eye needs a way in
	longestRoute = 1024
	patience     = 3.0 // s without progress, after which the camera cuts
	thinPatience = 0.4 // s that a post or a passer-by may hide the subject
	stuckRest    = 2.0 // s between tries when there is nowhere to cut to

	routeSpeed   = 9.0 // m/s at most
	routeCreep   = 3.0 // m/s past a waypoint
	routeRate    = 3.0 // 1/s: m/s more for each metre that is clear ahead
	routeAdvance = 4   // waypoints tried in a tick
)

// guide gets the eye out of local minima: when the shot cannot be reached
// straight, it finds a route and leads the eye along it.
type guide struct {
	search search
	route  []geom.Vec
	next   int      // the waypoint that the eye heads for
	target geom.Vec // where the errand's target was when the route was found

	trail    trail
	trailing bool // the route is the trail

	blocked bool    // the lead's middle is hidden
	hidden  float64 // seconds that it has been
	stalled float64 // seconds without progress; negative while resting
	refined bool    // the search is the second, with finer cells
}

func (g *guide) reserve() {
	g.search.reserve()
	g.route = make([]geom.Vec, 0, longestRoute)
}

func (g *guide) forget() {
	g.route, g.next, g.search.running, g.refined, g.trailing = g.route[:0], 0, false, false, false
	g.stalled = min(g.stalled, 0)
}

func (g *guide) travelling() bool  { return len(g.route) > 0 }
func (g *guide) ahead() []geom.Vec { return g.route[g.next:] }

// navigate takes the eye over while it is lost, and reports false if there is no way.
func (o *Operator) navigate() bool {
	g := &o.guide
	if o.Lead != nil && g.trail.drop(o.Lead) && g.trailing && len(g.route) < cap(g.route) {
		g.route = append(g.route, g.trail.crumb(0))
	}
	errand, lost := o.errand()
	if g.stalled < 0 {
		g.stalled = min(g.stalled+Tick, 0)
		lost = false
	}
	if !lost {
		g.forget()
		return true
	}
	if g.stalled += Tick; g.stalled > patience || !o.findRoute(errand) {
		return false
	}
	if g.travelling() {
		o.followRoute()
	} else if errand.target.Dist(o.Eye) > errand.reach {
		o.force(geom.Vec{}) // the pull would only drag it from where the search began
	}
	return true
}

// errand returns where the eye needs to get, and whether something is in its way.
func (o *Operator) errand() (errand, bool) {
	cell := searchCell * o.scale.size
	if place, ok := o.destination(); ok {
		e := errand{place, 4 * cell, o.optics.guard(), o.level.scenery()}
		o.guide.blocked = false
		return e, place.Dist(o.Eye) > o.clearance()+actorRoom && !o.reaches(e)
	}
	e := errand{o.Lead.Center, max(farShot*o.goal.point().Dist(o.Lead.Center), 2*cell), min(o.optics.guard(), breadth(o.Lead.Box)/2), o.level.opaque()}
	if o.goal.Occlusion >= 1 || !o.Lead.Watched {
		e.filter = o.level.scenery()
	} else if o.lostSight() || o.guide.travelling() && !o.level.passes(e.target, o.Eye, e.radius/2, e.filter) {
		return e, true
	}
	if o.Eye.Dist(e.target) <= e.reach || o.hand.dollyGrip > 0 {
		return e, false
	}
	e.radius, e.filter = o.girth(), o.level.scenery()
	return e, !o.level.passes(o.Eye, o.Eye.Lerp(e.target, 1-e.reach/farShot/2/o.Eye.Dist(e.target)), e.radius, e.filter)
}

// reaches reports whether the eye can go straight to within its clearance of a place.
func (o *Operator) reaches(e errand) bool {
	hit, ok := o.level.sweep(o.Eye, e.target, o.girth(), e.filter)
	return !ok || hit.Point.Sub(e.target).Dot(hit.Normal) < 0 && hit.Distance > o.Eye.Dist(e.target)-o.clearance()
}

// destination returns the place that the eye must reach, whatever it sees on the way.
func (o *Operator) destination() (geom.Vec, bool) {
	if o.goal.Stationed {
		if o.hand.orbitGrip > 0 || o.hand.dollyGrip > 0 {
			return o.Eye, true
		}
		return o.goal.Station, true
	}
	return o.scout.place, o.scout.relocating
}

// lostSight reports whether more of the lead is hidden than the shot allows.
func (o *Operator) lostSight() bool {
	g := &o.guide
	hit, blocked := o.level.cast(o.Eye, o.Lead.Center, o.level.opaque())
	if g.blocked = blocked; !blocked {
		g.hidden = 0
		return false
	}
	g.hidden += Tick
	if g.travelling() || g.search.running {
		return true
	}
	if g.hidden < thinPatience && o.negligible(o.Lead, o.Eye, hit) {
		return false
	}
	return o.level.hidden(o.Lead.Box, o.Eye) >= o.goal.Occlusion
}

// findRoute starts or continues a search where one is needed, and reports
// false if there is no way.
func (o *Operator) findRoute(e errand) bool {
	g := &o.guide
	cell := searchCell * o.scale.size
	if !g.search.running {
		if g.travelling() && (g.trailing || g.target.Dist(e.target) < e.reach/2) || g.blocked && o.pickUpTrail() {
			return true
		}
		g.search.start(o.Eye, e.target, cell, o.girth())
	}
	end := g.search.run(&o.level, e)
	switch {
	case end >= 0:
		return g.adopt(end, e.target)
	case g.search.running:
		return true
	case g.refined:
		return false
	}
	g.refined = true
	g.search.start(o.Eye, e.target, cell/2, o.girth())
	return true
}

// adopt makes the search's way to a node the route, unless it is too long to be worth flying.
func (g *guide) adopt(end int32, target geom.Vec) bool {
	g.route, g.next, g.target, g.refined, g.trailing = g.route[:0], 0, target, false, false
	for at := end; at >= 0; at = g.search.nodes[at].parent {
		if len(g.route) == cap(g.route) {
			return false
		}
		g.route = append(g.route, g.search.nodes[at].at)
	}
	slices.Reverse(g.route)
	return true
}

// followRoute heads for the farthest waypoint that can be reached straight.
func (o *Operator) followRoute() {
	g := &o.guide
	open := func(i int) bool { return o.level.passes(o.Eye, g.route[i], 0.95*o.girth(), o.level.scenery()) }
	was := g.next
	for tries := 0; tries < routeAdvance && g.next+1 < len(g.route) && open(g.next+1); tries++ {
		g.next++
	}
	if g.next > was && was > 0 {
		g.stalled = 0
	}
	way := g.route[g.next].Sub(o.Eye)
	if g.next == was && (!open(was) || way.Len() < o.girth()/2) {
		if g.route, g.next = g.route[:0], 0; g.trailing {
			g.trail, g.trailing = trail{}, false
		}
		return
	}
	speed := min(routeSpeed, routeCreep+routeRate*way.Len()) * o.scale.speed
	if way.Len() > 2*g.search.cell && o.Velocity.Dot(way) > way.Len()*routeCreep/2 {
		g.stalled = 0
	}
	o.force(way.Unit().Mul(max(speed, routeCreep+o.goal.PivotVelocity.Len())))
}

// Stuck reports whether the shot has no place that the eye could fly or cut to.
func (o *Operator) Stuck() bool { return o.guide.stalled < 0 }

// giveUp cuts to the shot and reports that, or rests for a while if the shot has no place either.
func (o *Operator) giveUp() bool {
	o.guide.forget()
	if o.scout.relocating {
		o.scout = scout{}
		return false
	}
	if place, ok := o.bestPlace(o.goal.point()); ok {
		o.jump(place)
		o.cut = true
		return true
	}
	o.guide.stalled = -stuckRest
	return false
}
