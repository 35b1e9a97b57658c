package route

import (
	"math"

	"camon/camera/internal/probe"
	"camon/geom"
	"camon/internal/calc"
)

const (
	searchQueries = 96    // in one tick
	searchNodes   = 12000 // in one search; with the queue, this bounds its memory at 1.2 MB
	searchGreed   = 1.6   // the factor on the straight distance left
	climbCost     = 1.5   // of a vertical step against a level one
	cellsBits     = 15    // of the table of visited cells, which must stay half empty
)

// lattice is A* over cells that it grows on demand, so that it needs no map of
// the level. An edge is swept only when it is taken from the queue.
type lattice struct {
	grid
	nodes   []node
	queue   queue
	visited cellSet

	nodeRoom [searchNodes]node
	edgeRoom [len(probe.Axes) * searchNodes]edge
}

type grid struct {
	Origin       geom.Vec
	Cell, Radius float64
}

type node struct {
	At     geom.Vec
	Cost   float32
	Parent int16
	Aside  bool // it only steps round a jamb, and has no cell
}

// target is what a search is for: a node within reach of a place, from which a
// sphere of some radius gets there.
type target struct {
	place         geom.Vec
	reach, radius float64
	filter        geom.Filter

	// If within is not 0, the way stays that near a point, and in sight of it.
	seen   geom.Vec
	within float64
}

// Searches are rare and short, so cameras borrow their memory. Pages of the
// first few that are never used cost nothing.
var (
	reserved [4]lattice
	spare    = make(chan *lattice, 64)
)

func init() {
	for i := range reserved {
		spare <- &reserved[i]
	}
}

func borrowLattice() (l *lattice) {
	select {
	case l = <-spare:
	default:
		l = new(lattice)
	}
	l.nodes, l.queue = l.nodeRoom[:0], l.edgeRoom[:0]
	l.visited.clear()
	return l
}

func (l *lattice) giveBack() {
	select {
	case spare <- l:
	default:
	}
}

// run spends one tick's queries. It returns the node that meets the target or
// −1, and whether it has anywhere left to look.
func (l *lattice) run(level *probe.Level, goal target) (end int, more bool) {
	for limit := level.Queries + searchQueries; level.Queries < limit; {
		if len(l.queue) == 0 || len(l.nodes)+2 > cap(l.nodes) {
			return -1, false
		}
		next, ok := l.cross(level, l.queue.pop())
		if !ok || goal.within > 0 && (next.At.Dist(goal.seen) > goal.within || level.Hides(next.At, goal.seen)) {
			continue
		}
		l.grow(next, goal.place)
		if next.At.Dist(goal.place) <= goal.reach && level.Passes(goal.place, next.At, goal.radius, goal.filter) {
			return len(l.nodes) - 1, false
		}
	}
	return -1, true
}

// cross tries an edge. One that only clips a door's jamb steps aside and tries
// again, so that openings narrower than a cell are found.
func (l *lattice) cross(level *probe.Level, e edge) (node, bool) {
	const glancing, facing = 0.15, -0.3 // the normal's least part across the step, and its most along it
	parent, way := int16(e.parent()), probe.Axes[e.step()]
	from := l.nodes[parent]
	to := from.At.AddScaled(way, l.Cell)
	if l.visited.has(l.cellOf(to)) {
		return node{}, false
	}
	if hit, blocked := level.Sweep(from.At, to, l.Radius, level.Solid()); blocked {
		aside := hit.Normal.AddScaled(way, -hit.Normal.Dot(way))
		if aside.Len() < glancing || hit.Normal.Dot(way) > facing {
			return node{}, false
		}
		aside = aside.Unit().Mul(l.Radius * (1.2 - aside.Len()))
		beside := from.At.Add(aside)
		to = to.Add(aside)
		if l.visited.has(l.cellOf(to)) || !level.Passes(beside, to, l.Radius, level.Solid()) || !level.Passes(from.At, beside, l.Radius, level.Solid()) {
			return node{}, false
		}
		l.nodes = append(l.nodes, node{At: beside, Cost: from.Cost, Parent: parent, Aside: true})
		parent = int16(len(l.nodes) - 1)
	}
	return node{At: to, Cost: from.Cost + float32(l.stepCost(way)), Parent: parent}, true
}

func (l *lattice) grow(n node, place geom.Vec) {
	l.visited.add(l.cellOf(n.At))
	l.nodes = append(l.nodes, n)
	for step, way := range probe.Axes {
		if to := n.At.AddScaled(way, l.Cell); !l.visited.has(l.cellOf(to)) {
			l.queue.push(newEdge(n.Cost+float32(l.stepCost(way)+searchGreed*to.Dist(place)), len(l.nodes)-1, step))
		}
	}
}

func (l *lattice) stepCost(way geom.Vec) float64 {
	return l.Cell * calc.Mix(1, climbCost, math.Abs(way.Y))
}

// cellOf packs a point's three lattice coordinates into 16 bits each, which a
// search has too few nodes to overrun.
func (l *lattice) cellOf(p geom.Vec) uint64 {
	const middle = 1<<15 + 0.5
	cell := p.Sub(l.Origin).Mul(1 / l.Cell)
	return uint64(cell.X+middle) | uint64(cell.Y+middle)<<16 | uint64(cell.Z+middle)<<32
}
