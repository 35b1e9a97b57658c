package route

import (
	"context"
	"math"
	"slices"

	"camon/geom"
	"camon/tour/internal/floor"
)

// nearestNext orders stops as Li et al. do: always to the nearest not yet seen.
func (s *search) nearestNext(ctx context.Context, start floor.Spot, stops []floor.Spot) (order []int, err error) {
	waiting := map[floor.Node][]int{}
	for i, stop := range stops {
		waiting[stop.Node] = append(waiting[stop.Node], i)
	}
	for len(order) < len(stops) && ctx.Err() == nil {
		var next int
		s.flood([]floor.Node{start.Node}, func(n floor.Node) bool {
			here := waiting[n]
			if len(here) > 0 {
				next, waiting[n] = here[0], here[1:]
			}
			return len(here) == 0
		})
		order, start = append(order, next), stops[next]
	}
	return order, ctx.Err()
}

// favourSkeleton makes all other floor so dear that it serves only to get on and off the skeleton.
func favourSkeleton(g *floor.Grid) []uint8 {
	tolls := slices.Repeat([]uint8{maxToll}, g.Len())
	for n := range tolls {
		if OnSkeleton(g, floor.Node(n)) {
			tolls[n] = plainToll
		}
	}
	return tolls
}

// OnSkeleton reports whether the medial axis of the free floor passes through a
// node: whether a neighbour's nearest wall is another one, too far off to be
// a bump in the same.
func OnSkeleton(g *floor.Grid, n floor.Node) bool {
	const bump = 0.15 // radians that two walls must be apart, seen from the node
	apart, wall := max(2*g.Radius(), 2*g.Cell(), bump*g.Clearance(n)), g.Position(n).Add(g.Wall(n))
	for d := floor.Direction(0); d < floor.Directions; d += 2 {
		m := g.Next(n, d)
		if m != floor.None && g.Clearance(n) >= g.Clearance(m) && g.Position(m).Add(g.Wall(m)).Sub(wall).Flat().Len() > apart {
			return true
		}
	}
	// In a passage one node wide, that node is the middle.
	blocked := func(d floor.Direction) bool {
		return g.Next(n, d) == floor.None && g.Next(n, d.Opposite()) == floor.None
	}
	return blocked(0) != blocked(floor.Directions/4)
}

// simplify keeps the corners of a line, and drops the grid's jags (Douglas and Peucker).
func simplify(g *floor.Grid, line []floor.Spot) []floor.Spot {
	from, to := line[0], line[len(line)-1]
	if len(line) == 2 {
		return []floor.Spot{from, to}
	}
	corner, most, along := len(line)/2, g.Cell(), to.At.Sub(from.At).Flat()
	for i, s := range line[1 : len(line)-1] {
		offset := s.At.Sub(from.At).Flat()
		share := min(max(offset.Dot(along)/(along.Dot(along)+math.SmallestNonzeroFloat32), 0), 1)
		if off := offset.Dist(along.Mul(share)); off > most {
			corner, most = i+1, off
		}
	}
	if most == g.Cell() && straightWay(g, from, to, 0) {
		return []floor.Spot{from, to}
	}
	return append(simplify(g, line[:corner+1]), simplify(g, line[corner:])[1:]...)
}

// roundCorners replaces each corner by a quadratic Bézier curve that has it for
// its control point. The curve stays within the corner's clearance.
func roundCorners(g *floor.Grid, line []floor.Spot) []floor.Spot {
	const pieces = 8
	round := []floor.Spot{line[0]}
	for i := 1; i < len(line)-1; i++ {
		corner := line[i]
		room, _ := g.Room(corner)
		arm := func(to geom.Vec) geom.Vec {
			return corner.At.Add(to.Sub(corner.At).Flat().Mul(0.5).Limit(max(room-g.Radius(), 0)))
		}
		in, out := arm(line[i-1].At), arm(line[i+1].At)
		for k := range pieces + 1 {
			t := float64(k) / pieces
			spot, _ := g.Slide(corner, in.Lerp(corner.At, t).Lerp(corner.At.Lerp(out, t), t))
			round = append(round, spot)
		}
	}
	return append(round, line[len(line)-1])
}
