package route

import (
	"math"
	"slices"

	"camon/tour/internal/floor"
)

// A step costs its length times the toll of the node that it enters. Costs are
// whole numbers, so that the open list can be a ring of buckets.
const (
	straight, diagonal = 12, 17 // within 0.2% of 1 : √2
	plainToll          = 8
	maxToll            = 8 * plainToll
	buckets            = 2048 // over diagonal × (maxToll + plainToll), the most that a step adds to a rank
	unreached          = math.MaxInt32
)

// search is Dijkstra's search, or A* when it has one goal. It is used again and again.
type search struct {
	grid    *floor.Grid
	tolls   []uint8
	cost    []int32
	back    []floor.Direction // the step towards the source
	touched []floor.Node
	open    [buckets][]entry
}

type entry struct {
	node floor.Node
	cost int32
}

func newSearch(g *floor.Grid, tolls []uint8) *search {
	return &search{grid: g, tolls: tolls, cost: slices.Repeat([]int32{unreached}, g.Len()), back: make([]floor.Direction, g.Len())}
}

// flood settles nodes in the order of their cost from the nearest source, until settle returns false.
func (s *search) flood(sources []floor.Node, settle func(floor.Node) bool) {
	s.run(sources, func(floor.Node) int32 { return 0 }, settle)
}

// head searches from one node until it has the way to another.
func (s *search) head(from, to floor.Node) {
	goalX, goalZ := s.grid.Coordinates(to)
	s.run([]floor.Node{from}, func(n floor.Node) int32 {
		x, z := s.grid.Coordinates(n)
		dx, dz := max(x-goalX, goalX-x), max(z-goalZ, goalZ-z)
		return int32(plainToll * (straight*max(dx, dz) + (diagonal-straight)*min(dx, dz)))
	}, func(n floor.Node) bool { return n != to })
}

func (s *search) run(sources []floor.Node, estimate func(floor.Node) int32, settle func(floor.Node) bool) {
	s.reset()
	waiting := 0
	push := func(n floor.Node, cost int32) {
		if s.cost[n] == unreached {
			s.touched = append(s.touched, n)
		}
		s.cost[n] = cost
		bucket := &s.open[uint32(cost+estimate(n))%buckets]
		*bucket = append(*bucket, entry{n, cost})
		waiting++
	}
	for _, n := range sources {
		push(n, 0)
	}
	for rank := uint32(estimate(sources[0])); waiting > 0; rank++ {
		for bucket := &s.open[rank%buckets]; len(*bucket) > 0; waiting-- {
			at := (*bucket)[len(*bucket)-1]
			*bucket = (*bucket)[:len(*bucket)-1]
			if at.cost > s.cost[at.node] {
				continue
			}
			if !settle(at.node) {
				return
			}
			for d := range floor.Directions {
				if n := s.grid.Next(at.node, d); n != floor.None && at.cost+s.stepCost(n, d) < s.cost[n] {
					s.back[n] = d.Opposite()
					push(n, at.cost+s.stepCost(n, d))
				}
			}
		}
	}
}

func (s *search) reset() {
	for _, n := range s.touched {
		s.cost[n] = unreached
	}
	s.touched = s.touched[:0]
	for i := range s.open {
		s.open[i] = s.open[i][:0]
	}
}

func (s *search) stepCost(into floor.Node, d floor.Direction) int32 {
	if d.Diagonal() {
		return diagonal * int32(s.tolls[into])
	}
	return straight * int32(s.tolls[into])
}

// trace returns the way that the last search found, from its source to a settled spot.
func (s *search) trace(from, to floor.Spot) []floor.Spot {
	line := []floor.Spot{to}
	for n := to.Node; n != from.Node; {
		if n = s.grid.Next(n, s.back[n]); n != from.Node {
			line = append(line, s.grid.Spot(n))
		}
	}
	line = append(line, from)
	slices.Reverse(line)
	return line
}
