package tour

import (
	"context"
	"math"
	"slices"

	"camon/geom"
	"camon/tour/internal/floor"
	"camon/tour/internal/showing"
)

// Room is a part of a level's floor that doorways divide from the rest.
type Room struct {
	Middle  geom.Vec    // its roomiest standing place
	Extent  geom.Bounds // of its standing room
	Area    float64     // m² of standing room
	Indoors bool        // it has walls nearly all round
	Reached bool        // a walk leads to it

	grid  *floor.Grid
	nodes []floor.Node
}

// Rooms lists the floor that a visitor would expect to see: all that can be reached from a point,
// and the rooms that cannot. Roofs, the tops of furniture and the insides of solids are not among those.
func (p *Plan) Rooms(ctx context.Context, obstacles geom.Obstacles, from geom.Vec) (rooms []Room, err error) {
	const cupboard = 1.5 // m² of standing room, under which a space that is cut off is no room
	const head = 0.95    // of the guide's height
	start := p.spot(from)
	span := func(feet geom.Vec) float64 { return spanAt(obstacles, feet.AddScaled(geom.Up(), head*p.guide.Height)) }
	describe := func(grid *floor.Grid, r floor.Room, reached bool) Room {
		middle := grid.Position(r.Nodes[0])
		return Room{middle, r.Extent, r.Area, walledIn(obstacles, middle.AddScaled(geom.Up(), head*p.guide.Height)), reached, grid, r.Nodes}
	}
	grid, all := p.grid, p.grid.Rooms(span)
	for _, r := range all {
		if grid.Connected(start.Node, r.Nodes[0]) {
			rooms = append(rooms, describe(grid, r, true))
		}
	}
	if !grid.Whole() {
		// A level too large to sample whole has only the rooms near the walk counted.
		if whole, err := floor.Build(ctx, p.triangles, p.guide.walker(), floor.Options{Cell: p.cell, Include: []geom.Vec{start.At}}); err == nil {
			grid, all = whole, whole.Rooms(span)
		}
	}
	for _, r := range all {
		if r.Ledged || r.Buried || r.Area < cupboard {
			continue
		}
		_, reached := p.grid.Under(grid.Position(r.Nodes[0]), start.Node)
		if room := describe(grid, r, false); room.Indoors && !(reached && p.standsAt(start, room.Middle)) {
			rooms = append(rooms, room)
		}
	}
	return slices.Clip(rooms), ctx.Err()
}

// standsAt reports whether the floor that can be reached from a spot passes through a point, and not over or under it.
func (p *Plan) standsAt(from floor.Spot, point geom.Vec) bool {
	near, _ := p.grid.Nearest(point, from.Node)
	return near.At.Dist(point) < p.guide.StepHeight+2*p.grid.Cell()
}

// reachAt returns how far a level ray goes, up to [showing.Range].
func reachAt(obstacles geom.Obstacles, eye geom.Vec, yaw float64) float64 {
	if hit, ok := obstacles.Cast(eye, eye.AddScaled(geom.Heading(yaw), showing.Range), geom.Filter{}); ok {
		return hit.Distance
	}
	return showing.Range
}

// spanAt returns the least width, from wall to wall, of the space round an eye.
func spanAt(obstacles geom.Obstacles, eye geom.Vec) float64 {
	const lines = 16
	least := math.Inf(1)
	for i := range lines {
		yaw := math.Pi * float64(i) / lines
		least = min(least, reachAt(obstacles, eye, yaw)+reachAt(obstacles, eye, yaw+math.Pi))
	}
	return least
}

func walledIn(obstacles geom.Obstacles, eye geom.Vec) bool {
	const mostOpen = showing.Bearings / 5 // for windows and doors
	open := 0
	for b := range showing.Bearings {
		if reachAt(obstacles, eye, float64(b)*showing.BearingStep) == showing.Range {
			open++
		}
	}
	return open <= mostOpen
}
