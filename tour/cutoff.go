package tour

import (
	"context"
	"slices"

	"camon/geom"
	"camon/tour/internal/floor"
)

// cutOff lists the floor that a visitor would expect to see, and to which no walk from a spot leads.
func (p *Plan) cutOff(ctx context.Context, survey roomSurvey, start floor.Spot, reached []Room) (rooms []Room) {
	const cupboard, tableTop = 1.5, 4 // m² of standing room, under which a space that is cut off is no room, and a top no platform
	const leastShare = 0.01           // of the floor that is reached, for a platform
	grid := p.grid
	if !grid.Whole() {
		// The whole may need wider cells than the walk. If it is too large for any, only the rooms near the walk are counted.
		for _, cell := range slices.Compact([]float64{p.cell, 0}) {
			if whole, err := floor.Build(ctx, p.triangles, p.guide.walker(), floor.Options{Cell: cell, Water: p.water, Include: []geom.Vec{start.At}}); err == nil {
				grid = whole
				break
			}
		}
	}
	var open []Room
	hasRooms := slices.ContainsFunc(reached, func(r Room) bool { return r.Indoors })
	for _, r := range grid.Rooms(survey) {
		if r.Buried || r.Area < cupboard || p.standsAt(start, grid.Position(r.Nodes[0])) {
			continue
		}
		// Walls with no roof are round a room only beside other rooms, and are otherwise a pit or a pen.
		if room := survey.describe(grid, r, false); !r.Ledged && room.Indoors && (room.roofed || hasRooms) {
			rooms, hasRooms = append(rooms, room), true
		} else if grid.Area(r.Nodes[0]) >= max(tableTop, leastShare*p.grid.Area(start.Node)) {
			room.Indoors = false
			open = append(open, room)
		}
	}
	if indoors := areaOf(reached, Room.sheltered); indoors >= leastBuilding && 2*indoors > areaOf(reached, func(Room) bool { return true }) {
		return rooms // the walk is of a building, and what lies outside is only the view from it
	}
	return append(rooms, p.scrambledTo(ctx, start, open)...)
}

// scrambledTo keeps the places that one could crawl or clamber to from a spot, as one cannot to a roof or the top of a wall.
func (p *Plan) scrambledTo(ctx context.Context, start floor.Spot, places []Room) (kept []Room) {
	crawler, climber := p.guide, p.guide
	crawler.Radius, crawler.Height = leastRadius, p.guide.leastHeight()
	climber.StepHeight, climber.MaxSlope = p.guide.Height/2, steepestSlope
	for _, guide := range [...]Guide{crawler, climber} {
		if len(places) == 0 {
			break
		}
		other, err := p.regrow(ctx, guide, start.At, nil)
		if err != nil {
			continue
		}
		from := other.spot(start.At)
		places = slices.DeleteFunc(places, func(place Room) bool {
			got := other.standsAt(from, place.Middle)
			if got {
				kept = append(kept, place)
			}
			return got
		})
	}
	return kept
}

// FinerCell returns a width for [PlanSettings.Cell] that may lead to rooms that are cut off, if the level is small enough for it.
// The grounds of a house widen its cells, and those can lose a narrow door or a tight spiral stair.
func FinerCell(rooms []Room) (cell float64, worthTrying bool) {
	const largest = 1e4 // m²
	extent, coarse, cutOff := geom.EmptyBounds(), false, false
	for _, room := range rooms {
		extent = extent.Union(room.Extent)
		coarse, cutOff = coarse || room.Reached && room.grid.Cell() > floor.FineCell, cutOff || !room.Reached && room.sheltered()
	}
	return floor.FineCell, coarse && cutOff && extent.Size().X*extent.Size().Z <= largest
}
