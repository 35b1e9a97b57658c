package operator

import (
	"math"

	"camon/geom"
)

const (
	searchQueries = 96    // in one tick
	searchNodes   = 12000 // in one search; with the queue, this bounds its memory at 1.2 MB
	searchGreed   = 1.6   // the factor on the straight distance left
	climbCost     = 1.5   // of a vertical step against a level one
	cellsBits     = 15    // of the table of visited cells, which must stay half empty
)

// search is A* over a lattice that it grows on demand, so that it needs no map
// of the level. An edge is swept only when it is taken from the queue.
type search struct {
	running      bool
	origin       geom.Vec
	cell, radius float64
	nodes        []node
	queue        queue
	visited      cellSet
}

type node struct {
	at     geom.Vec
	cost   float32
	parent int32
}

// errand is what a search is for: a place within reach of a target, from which
// a sphere of some radius gets there.
type errand struct {
	target        geom.Vec
	reach, radius float64
	filter        geom.Filter
}

var latticeSteps = [...]geom.Vec{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}, {Y: 1}, {Y: -1}}

func (s *search) reserve() {
	s.nodes = make([]node, 0, searchNodes)
	s.queue = make(queue, 0, len(latticeSteps)*searchNodes)
	s.visited.slots = make([]uint64, 1<<cellsBits)
}

func (s *search) start(from, target geom.Vec, cell, radius float64) {
	s.running, s.origin, s.cell, s.radius = true, from, cell, radius
	s.nodes, s.queue = s.nodes[:0], s.queue[:0]
	s.visited.clear()
	s.grow(node{at: from, parent: -1}, target)
}

// run spends one tick's queries. It returns the node that ends the errand, or
// −1; running is cleared once it has found one or has nowhere left to look.
func (s *search) run(level *level, errand errand) int32 {
	for limit := level.queries + searchQueries; level.queries < limit; {
		if len(s.queue) == 0 || len(s.nodes)+2 > cap(s.nodes) {
			s.running = false
			return -1
		}
		next, ok := s.cross(level, s.queue.pop())
		if !ok {
			continue
		}
		s.grow(next, errand.target)
		if next.at.Dist(errand.target) <= errand.reach && level.passes(errand.target, next.at, errand.radius, errand.filter) {
			s.running = false
			return int32(len(s.nodes) - 1)
		}
	}
	return -1
}

// cross tries an edge. One that only clips a door's jamb steps aside and tries
// again, so that openings narrower than a cell are found.
func (s *search) cross(level *level, e edge) (node, bool) {
	const glancing, facing = 0.15, -0.3 // the normal's least part across the step, and its most along it
	parent, way := e.parent(), latticeSteps[e.step()]
	from := s.nodes[parent]
	to := from.at.AddScaled(way, s.cell)
	if s.visited.has(s.cellOf(to)) {
		return node{}, false
	}
	if hit, blocked := level.sweep(from.at, to, s.radius, level.solid()); blocked {
		aside := hit.Normal.AddScaled(way, -hit.Normal.Dot(way))
		if aside.Len() < glancing || hit.Normal.Dot(way) > facing {
			return node{}, false
		}
		aside = aside.Unit().Mul(s.radius * (1.2 - aside.Len()))
		beside := from.at.Add(aside)
		to = to.Add(aside)
		if s.visited.has(s.cellOf(to)) || !level.passes(beside, to, s.radius, level.solid()) || !level.passes(from.at, beside, s.radius, level.solid()) {
			return node{}, false
		}
		s.nodes = append(s.nodes, node{beside, from.cost, parent})
		parent = int32(len(s.nodes) - 1)
	}
	return node{to, from.cost + float32(s.stepCost(way)), parent}, true
}

func (s *search) grow(n node, target geom.Vec) {
	s.visited.add(s.cellOf(n.at))
	s.nodes = append(s.nodes, n)
	for step, way := range latticeSteps {
		if to := n.at.AddScaled(way, s.cell); !s.visited.has(s.cellOf(to)) {
			s.queue.push(newEdge(n.cost+float32(s.stepCost(way)+searchGreed*to.Dist(target)), len(s.nodes)-1, step))
		}
	}
}

func (s *search) stepCost(way geom.Vec) float64 { return s.cell * Mix(1, climbCost, math.Abs(way.Y)) }

// cellOf packs a point's three lattice coordinates into 16 bits each, which a
// search has too few nodes to overrun.
func (s *search) cellOf(p geom.Vec) uint64 {
	const middle = 1<<15 + 0.5
	cell := p.Sub(s.origin).Mul(1 / s.cell)
	return uint64(cell.X+middle) | uint64(cell.Y+middle)<<16 | uint64(cell.Z+middle)<<32
}
