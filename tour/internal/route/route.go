// Package route finds a walk over a floor that visits a set of stops.
package route

import (
	"context"
	"math"
	"slices"

	"camon/geom"
	"camon/tour/internal/floor"
)

// Kind is what a route keeps to.
type Kind int

const (
	// Short cuts corners as far as a walker finds comfortable.
	Short Kind = iota
	// Middle is the walk of Li et al.: along the medial axis, with Bézier curves
	// for corners, and always to the nearest stop not yet seen.
	Middle
	// Wide stays well away from walls, which would fill a camera's frame.
	Wide
)

// Options say what walk is wanted.
type Options struct {
	Kind    Kind
	InOrder bool // the stops are taken as given
	Loop    bool // a last leg leads back to the start

	// Endings, if set, has for each stop the metres of open floor that it is worth walking not to end there.
	Endings []float64
}

// Back is the stop of the leg that closes a loop.
const Back = -1

// Leg is the way to one stop from the one before.
type Leg struct {
	Stop int // index among the stops given, or Back
	Line []geom.Vec
}

// ground is a floor, and the clearance that a route keeps on it where there is room.
type ground struct {
	*floor.Grid
	comfort float64
}

// Find returns a smooth walk from start through all stops, which must be
// connected to it. It reports its progress from 0 to 1.
func Find(ctx context.Context, grid *floor.Grid, start floor.Spot, stops []floor.Spot, o Options, progress func(float64)) ([]Leg, error) {
	const orderShare = 0.6
	g, tolls := survey(grid, o.Kind)
	s := newSearch(grid, tolls)
	order, err := s.order(ctx, start, stops, o, func(done float64) { progress(orderShare * done) })
	if err != nil {
		return nil, err
	}
	if o.Loop {
		order = append(order, Back)
	}
	legs, from := make([]Leg, len(order)), start
	for i, stop := range order {
		to := start
		if stop != Back {
			to = stops[stop]
		}
		s.head(from.Node, to.Node)
		line := s.trace(from, to)
		if o.Kind == Middle {
			line = resample(grid, roundCorners(grid, simplify(grid, line)))
		} else {
			line = g.tighten(line)
		}
		legs[i], from = Leg{stop, g.finish(line)}, to
		if progress(orderShare + (1-orderShare)*float64(i+1)/float64(len(order))); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return legs, nil
}

// order returns the indices of the stops as they are to be visited.
func (s *search) order(ctx context.Context, start floor.Spot, stops []floor.Spot, o Options, progress func(float64)) (order []int, err error) {
	switch {
	case o.InOrder || len(stops) == 0:
		for i := range stops {
			order = append(order, i)
		}
		return order, nil
	case o.Kind == Middle:
		return s.nearestNext(ctx, start, stops)
	}
	costs, err := s.costs(ctx, append([]floor.Spot{start}, stops...), progress)
	if err != nil {
		return nil, err
	}
	for stop, metres := range o.Endings {
		costs[stop+1][len(costs)] = metres / s.grid.Cell() * straight * plainToll
	}
	if o.Loop {
		costs.closeLoop()
	}
	for _, place := range bestOrder(costs) {
		order = append(order, place-1)
	}
	return order, nil
}

// survey returns the ground for a kind of route, and the toll of each of its nodes.
func survey(grid *floor.Grid, kind Kind) (ground, []uint8) {
	const (
		shortRoom, shortShyness = 0.25, 0.5 // m beyond the walker's radius; extra cost where it would touch a wall
		wideRoom, wideShyness   = 1.3, 2.5
	)
	switch kind {
	case Middle:
		return ground{grid, grid.Radius() + shortRoom}, favourSkeleton(grid)
	case Wide:
		g := ground{grid, grid.Radius() + wideRoom}
		return g, g.shunWalls(wideShyness)
	}
	g := ground{grid, grid.Radius() + shortRoom}
	return g, g.shunWalls(shortShyness)
}

// shunWalls makes steps near a wall dearer, so that of two ways about as long the roomier one is taken.
// Those on furniture are as dear as can be.
func (g ground) shunWalls(shyness float64) []uint8 {
	tolls := make([]uint8, g.Len())
	for n := range tolls {
		tight := max(g.comfort-g.Clearance(floor.Node(n)), 0) / (g.comfort - g.Radius())
		tolls[n] = uint8(plainToll * (1 + shyness*min(tight, 1)))
		if g.Raised(floor.Node(n)) {
			tolls[n] = maxToll
		}
	}
	return tolls
}

// Distances returns how far each node is from a spot on foot, in metres, or infinity.
func Distances(grid *floor.Grid, from floor.Spot) func(floor.Node) float64 {
	s := newSearch(grid, slices.Repeat([]uint8{plainToll}, grid.Len()))
	s.flood([]floor.Node{from.Node}, func(floor.Node) bool { return true })
	return func(n floor.Node) float64 {
		if s.cost[n] == unreached {
			return math.Inf(1)
		}
		return float64(s.cost[n]) / (straight * plainToll) * grid.Cell()
	}
}
