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
