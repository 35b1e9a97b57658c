// Package route finds a walk over a floor that visits a set of stops.
package route

import (
	"context"

	"camon/geom"
	"camon/tour/internal/floor"
)

// Leg is the way to one stop from the one before.
type Leg struct {
	Stop int // index among the stops given
	Line []geom.Vec
}

// Short returns a short, smooth walk from start through all stops, which must be
// connected to it. It reports its progress from 0 to 1.
func Short(ctx context.Context, g *floor.Grid, start floor.Spot, stops []floor.Spot, progress func(float64)) ([]Leg, error) {
	const orderShare = 0.6
	s := newSearch(g, shunWalls(g))
	costs, err := s.costs(ctx, append([]floor.Spot{start}, stops...), func(done float64) { progress(orderShare * done) })
	if err != nil {
		return nil, err
	}
	legs := make([]Leg, 0, len(stops))
	for _, place := range bestOrder(costs) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		stop := stops[place-1]
		s.head(start.Node, stop.Node)
		legs = append(legs, Leg{place - 1, finish(g, tighten(g, s.trace(start, stop)))})
		start = stop
		progress(orderShare + (1-orderShare)*float64(len(legs))/float64(len(stops)))
	}
	return legs, nil
}

// shunWalls makes steps near a wall a little dearer, so that of two ways about
// as long the roomier one is taken.
func shunWalls(g *floor.Grid) []uint8 {
	const shyness = 0.5 // extra cost where the walker would touch the wall
	tolls, comfort := make([]uint8, g.Len()), comfort(g)
	for n := range tolls {
		tight := max(comfort-g.Clearance(floor.Node(n)), 0) / (comfort - g.Radius())
		tolls[n] = uint8(plainToll * (1 + shyness*min(tight, 1)))
	}
	return tolls
}

// comfort is the clearance that a route keeps where there is room for it.
func comfort(g *floor.Grid) float64 {
	const elbowRoom = 0.25 // m
	return g.Radius() + elbowRoom
}
