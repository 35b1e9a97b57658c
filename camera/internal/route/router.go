// Package route is the stage that chooses the eye's way to its vantage. Most of
// the time that is an [Arc] round the subject, or an [Arm]. When the field alone
// cannot get there, the [Router] follows the subject's trail, searches, or cuts.
package route

import (
	"slices"

	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
)

// State is what a router is doing.
type State uint8

// The states of a router.
const (
	Direct    State = iota // the field takes the eye
	Searching              // A* is looking for a route
	Following              // the eye is on that route
	Trailing               // the eye is on the lead's trail
	Resting                // there was no way, and nowhere to cut to
)

const (
	searchCell   = 0.7 // m
	longestRoute = 512
	shutPatience = 0.04 // s to find a way round a door that has shut
	restSeconds  = 2.0  // between tries when there is nowhere to cut to

	routeSpeed   = 9.0 // m/s at most
	routeCreep   = 3.0 // m/s past a waypoint
	routeRate    = 3.0 // 1/s: m/s more for each metre that is clear ahead
	routeAdvance = 4   // waypoints tried in a tick
)

// LongestTrip is in seconds at top speed. A farther shot is cut to.
const LongestTrip = 15.0

// Brief is what a router is told each tick.
type Brief struct {
	Eye, Velocity geom.Vec
	Goal          geom.Vec      // the vantage, or the station
	Lead          *probe.Target // nil if there is none
	Need          Need
	Distance      float64 // from the lead, that the shot wants
	Hindered      bool    // barriers keep it from much of what the field asks
	OnArm         bool    // its bearing is fixed, so that no way round is progress while the lead is hidden
	Steered       bool    // the user has put the eye where it is
	Rate          float64 // of the field, in 1/s
	Speed         float64 // m/s that the eye can make
	Patience      float64 // s without progress, after which the camera cuts
}

// Need is what the eye must have.
type Need uint8

// What the eye may need.
const (
	NeedsSight  Need = iota // of the lead
	NeedsToBeBy             // the lead, seen or not
	NeedsToBeAt             // the goal, whatever it sees from there
)

// Leg is a router's answer for one tick.
type Leg struct {
	Led      bool // Velocity replaces the field
	Velocity geom.Vec
	Cut      bool // there is no way: cut, or tell the router to [Router.Rest]
}

// Router gets the eye out of the field's local minima. The zero value is ready
// once it has had [Router.Reserve].
type Router struct {
	Memory
	path    []geom.Vec
	lattice *lattice // while searching
}

// Memory is a router's state but for its path and its search.
type Memory struct {
	State   State
	Errand  Errand
	Next    int32    // the waypoint that the eye heads for
	Found   geom.Vec // where the target was when the route was found
	Waited  float64  // seconds without progress, or of rest
	Refined bool     // the search is the second, with finer cells
	Shut    float64  // seconds for which something has been shut behind a hidden lead
	Watch
	Trail Trail
}

// Reserve makes room for the path, so that no tick allocates.
func (r *Router) Reserve() {
	r.path = slices.Grow(r.path, longestRoute-len(r.path))[:len(r.path):longestRoute]
}

// Reset forgets everything.
func (r *Router) Reset() {
	r.enter(Direct)
	r.Memory = Memory{}
}

// Rest gives up for a while.
func (r *Router) Rest() {
	r.enter(Resting)
	r.Waited = 0
}

// Ahead returns what is left of the route.
func (r *Router) Ahead() []geom.Vec { return r.path[r.Next:] }

// Travelling reports whether the eye is on a route or a trail.
func (r *Router) Travelling() bool { return r.State == Following || r.State == Trailing }

func (r *Router) enter(state State) {
	if r.lattice != nil {
		r.lattice.giveBack()
	}
	r.State, r.Next, r.Refined, r.path, r.lattice = state, 0, false, r.path[:0], nil
}

// Step chooses the way for one tick.
func (r *Router) Step(level *probe.Level, b *Brief) Leg {
	if b.Lead != nil && r.Trail.drop(b.Lead.Whole, level.Platform.Mul(calc.Tick)) && r.State == Trailing && len(r.path) < cap(r.path) {
		r.path = append(r.path, r.Trail.crumb(0))
	}
	errand, goal := r.errand(level, b)
	r.Waited += calc.Tick
	switch {
	case r.State == Resting && r.Waited < restSeconds:
		return Leg{}
	case errand == None || r.State == Resting:
		r.enter(Direct)
		r.Errand, r.Waited, r.Shut = None, 0, 0
		return Leg{Cut: b.Eye.Dist(b.Goal) > LongestTrip*b.Speed && !b.Steered}
	case errand != r.Errand && (errand == Relocate || r.Errand == Relocate):
		r.enter(Direct)
	}
	r.Errand = errand
	r.weighTrail(level, b)
	if r.Buried || r.Waited > b.Patience || b.OnArm && r.Hidden > b.Patience || !r.findRoute(level, b, goal) || r.Shut > shutPatience && r.State != Following {
		return r.giveUp()
	}
	if r.Travelling() {
		return r.follow(level, b)
	}
	// From afar, the field would only drag the eye from where the search began.
	return Leg{Led: errand != Relocate && goal.place.Dist(b.Eye) > goal.reach}
}

// giveUp cuts, unless the eye was only after a better view than the one that it has.
func (r *Router) giveUp() Leg {
	r.enter(Direct)
	r.Stranded, r.Waited = r.Errand == Relocate, 0
	return Leg{Cut: !r.Stranded}
}

// findRoute starts or continues a search where one is needed, and reports false if there is no way.
func (r *Router) findRoute(level *probe.Level, b *Brief, goal target) bool {
	if r.State != Searching {
		if r.State == Trailing || r.State == Following && r.Found.Dist(goal.place) < goal.reach/2 {
			return true
		}
		r.search(level, b.Eye, goal.place, searchCell)
	}
	end, more := r.lattice.run(level, goal)
	switch {
	case end >= 0:
		return r.adopt(end, goal.place)
	case more || r.Refined:
		return more
	}
	r.search(level, b.Eye, goal.place, searchCell/2)
	r.Refined = true
	return true
}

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

func (r *Router) search(level *probe.Level, from, to geom.Vec, cell float64) {
	r.enter(Searching)
	r.lattice = borrowLattice()
	r.lattice.grid = grid{Origin: from, Cell: cell * level.Size, Radius: level.PassageRadius()}
	r.lattice.grow(node{At: from, Parent: -1}, to)
}

// adopt makes the search's way to a node the route, unless it is too long to be worth flying.
func (r *Router) adopt(end int, place geom.Vec) bool {
	path := r.path[:0]
	if r.Errand == Relocate {
		path = append(path, place)
	}
	for at := end; at >= 0; at = int(r.lattice.nodes[at].Parent) {
		if len(path) == cap(path) {
			return false
		}
		path = append(path, r.lattice.nodes[at].At)
	}
	slices.Reverse(path)
	r.enter(Following)
	r.path, r.Found = path, place
	return true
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

// Keep lists what a router saves.
func (r *Router) Keep(a *archive.Archive) {
	archive.Value(a, &r.Memory)
	archive.Slice(a, &r.path)
	if r.State != Searching {
		return
	}
	if r.lattice == nil {
		r.lattice = borrowLattice()
	}
	archive.Value(a, &r.lattice.grid)
	archive.Slice(a, &r.lattice.nodes)
	archive.Slice(a, (*[]edge)(&r.lattice.queue))
	r.lattice.visited.clear()
	for _, n := range r.lattice.nodes {
		if !n.Aside {
			r.lattice.visited.add(r.lattice.cellOf(n.At))
		}
	}
}
