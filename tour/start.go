package tour

import (
	"slices"

	"camon/geom"
)

// BetterStart returns a place in some rooms that are cut off, if a walk among those would show much more than one among those that were reached.
func BetterStart(rooms []Room) (start geom.Vec, found bool) {
	const much = 1.5 // times
	var reached, best []Room
	var parts [][]Room // of the rest, each with a walk through it
	for _, room := range rooms {
		if room.Reached {
			reached = append(reached, room)
		} else if i := slices.IndexFunc(parts, func(part []Room) bool { return room.grid.Connected(room.nodes[0], part[0].nodes[0]) }); i >= 0 {
			parts[i] = append(parts[i], room)
		} else {
			parts = append(parts, []Room{room})
		}
	}
	most := 0.0
	for _, part := range parts {
		if worth := worthOf(part, geom.EmptyBounds()); worth > most {
			best, most = part, worth
		}
	}
	if best == nil {
		return start, false
	}
	return best[0].Middle, most > much*worthOf(reached, surroundings(best))
}

// surroundings returns the bounds of the ground that is of interest only for the building beside it. They are empty if some rooms make none.
func surroundings(rooms []Room) geom.Bounds {
	const beside = 8 // m
	bounds, margin := geom.EmptyBounds(), geom.V(beside, beside, beside)
	if areaOf(rooms, Room.sheltered) >= leastBuilding {
		for _, room := range rooms {
			bounds = bounds.With(room.Extent.Min.Sub(margin)).With(room.Extent.Max.Add(margin))
		}
	}
	return bounds
}

// worthOf returns the m² of some rooms. Floor under the sky counts for little, and within some bounds for nothing.
func worthOf(rooms []Room, without geom.Bounds) float64 {
	const outdoors = 0.15
	worth := areaOf(rooms, Room.sheltered)
	for _, room := range rooms {
		for _, n := range room.counted {
			if !room.sheltered() && without.With(room.grid.Position(n)) != without {
				worth += outdoors * room.grid.Cell() * room.grid.Cell()
			}
		}
	}
	return worth
}
