package tour

import (
	"camon/geom"
	"camon/tour/internal/floor"
	"camon/tour/internal/showing"
)

// leastBuilding is the m² of standing room in roofed rooms that make a building of them, and grounds of the rest.
const leastBuilding = 30

// scope returns what a tour from a spot should show. It tells a building from its grounds, which would otherwise outweigh it.
func (p *Plan) scope(obstacles geom.Obstacles, start floor.Spot) showing.Scope {
	rooms := p.survey(obstacles).reached(p.grid, start)
	scope, built := showing.Scope{From: start, Zones: make([]showing.Zone, p.grid.Len())}, trimGrounds(rooms)
	for _, room := range rooms {
		zone := showing.Grounds
		if built && room.sheltered() {
			zone = showing.Building
		}
		for _, n := range room.counted {
			scope.Zones[n] = zone
		}
	}
	return scope
}

// trimGrounds reports whether there is a building among some rooms, and then stops counting the bare ground round it.
func trimGrounds(rooms []Room) (built bool) {
	const lawn = 6 // m of clearance that make a place open ground
	if areaOf(rooms, Room.sheltered) < leastBuilding {
		return false
	}
	nearWalls := map[*floor.Grid]func(floor.Node) bool{}
	for i := range rooms {
		room := &rooms[i]
		if room.Indoors || room.grid.Clearance(room.nodes[0]) < lawn {
			continue
		}
		if nearWalls[room.grid] == nil {
			nearWalls[room.grid] = room.grid.NearWalls()
		}
		room.counted = nil
		for _, n := range room.nodes {
			if nearWalls[room.grid](n) {
				room.counted = append(room.counted, n)
			}
		}
	}
	return true
}

// Counted returns the m² that count towards the share of the floor: all but bare ground round a building, far from any wall.
func (r Room) Counted() float64 {
	return r.Area * float64(len(r.counted)) / float64(max(len(r.nodes), 1))
}

func (r Room) sheltered() bool { return r.Indoors && r.roofed }

// areaOf returns the m² that count in some of the rooms.
func areaOf(rooms []Room, wanted func(Room) bool) (sum float64) {
	for _, room := range rooms {
		if wanted(room) {
			sum += room.Counted()
		}
	}
	return sum
}
