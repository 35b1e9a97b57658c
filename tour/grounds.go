package tour

import (
	"camon/geom"
	"camon/tour/internal/floor"
	"camon/tour/internal/showing"
)

// leastBuilding is the m² of standing room in roofed rooms that make a building of them, and grounds of the rest.
const leastBuilding = 30

// scope returns what a tour from a spot should show.
func (p *Plan) scope(obstacles geom.Obstacles, start floor.Spot) showing.Scope {
	return p.scopeOf(p.survey(obstacles).reached(p.grid, start), start)
}

// scopeOf tells a building from its grounds, which would otherwise outweigh it, and leaves out the bare part of those.
func (p *Plan) scopeOf(reached []Room, start floor.Spot) showing.Scope {
	const lawn = 6 // m of clearance that make a place open ground
	scope, building := showing.Scope{From: start, Zones: make([]showing.Zone, p.grid.Len())}, 0.0
	for _, room := range reached {
		if room.sheltered() {
			building += room.Area
		}
	}
	nearWall := p.grid.NearWalls(start.Node)
	for _, room := range reached {
		for _, n := range room.nodes {
			switch {
			case building < leastBuilding:
				scope.Zones[n] = showing.Grounds
			case room.sheltered():
				scope.Zones[n] = showing.Building
			case room.Indoors || p.grid.Clearance(room.nodes[0]) < lawn || nearWall(n):
				scope.Zones[n] = showing.Grounds
			}
		}
	}
	return scope
}

func (r Room) sheltered() bool { return r.Indoors && r.roofed }
