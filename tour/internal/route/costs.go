package route

import (
	"context"
	"math"
	"slices"

	"camon/tour/internal/floor"
)

// table holds the cost of walking between any two places. Place 0 is the start.
// One more column holds the cost of ending at each.
type table [][]float64

func newTable(places int) table {
	t := make(table, places)
	for i := range t {
		t[i] = append(slices.Repeat([]float64{math.Inf(1)}, places), 0)
		t[i][i] = 0
	}
	return t
}

// offer lowers the cost between two places, both ways.
func (t table) offer(a, b int, cost float64) {
	t[a][b] = min(t[a][b], cost)
	t[b][a] = t[a][b]
}

// closeLoop makes the walk end by going back to the start.
func (t table) closeLoop() {
	for _, row := range t {
		row[len(t)] = row[0]
	}
}

// costs measures the ways between places: exactly if their order can be found exactly.
func (s *search) costs(ctx context.Context, places []floor.Spot, progress func(float64)) (table, error) {
	nodes := make([]floor.Node, len(places))
	for i, p := range places {
		nodes[i] = p.Node
	}
	t := newTable(len(nodes))
	switch stops := len(nodes) - 1; {
	case stops < 2:
		return t, nil
	case stops > ExactStops:
		s.throughNeighbours(t, nodes)
		return t, nil
	}
	for i := range len(nodes) - 1 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		left := slices.Clone(nodes[i+1:])
		s.flood(nodes[i:i+1], func(n floor.Node) bool {
			if slices.Contains(left, n) {
				left = slices.DeleteFunc(left, func(m floor.Node) bool { return m == n })
			}
			return len(left) > 0
		})
		for j := i + 1; j < len(nodes); j++ {
			t.offer(i, j, float64(s.cost[nodes[j]]))
		}
		progress(float64(i+1) / float64(len(nodes)-1))
	}
	return t, nil
}

// throughNeighbours fills a table with one flood from all places at once. Two
// places whose shares of the floor touch get the way across that border, and
// the others the best chain of such ways. A good order uses little else.
func (s *search) throughNeighbours(t table, places []floor.Node) {
	owner := make([]uint16, s.grid.Len()) // 1 + the nearest place, once settled
	for i, n := range places {
		if owner[n] != 0 {
			t.offer(i, int(owner[n]-1), 0)
		}
		owner[n] = uint16(i + 1)
	}
	s.flood(places, func(n floor.Node) bool {
		if owner[n] == 0 {
			owner[n] = owner[s.grid.Next(n, s.back[n])]
		}
		return true
	})
	s.joinBorders(t, owner)
	for via := range t {
		for _, row := range t {
			for b, onward := range t[via][:len(t)] {
				if cost := row[via] + onward; cost < row[b] {
					row[b] = cost
				}
			}
		}
	}
}

// joinBorders offers the way across each step between two places' shares of the floor.
func (s *search) joinBorders(t table, owner []uint16) {
	for n := range floor.Node(len(owner)) {
		for d := floor.Direction(0); d < floor.Directions/2 && owner[n] != 0; d++ {
			if m := s.grid.Next(n, d); m != floor.None && owner[m] != owner[n] {
				t.offer(int(owner[n]-1), int(owner[m]-1), float64(s.cost[n]+s.stepCost(m, d)+s.cost[m]))
			}
		}
	}
}
