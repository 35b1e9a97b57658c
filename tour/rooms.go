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
	Floor   geom.Tag    // of the surface under Middle
	Indoors bool        // it has walls nearly all round, and is no open yard
	Reached bool        // a walk leads to it

	grid  *floor.Grid
	nodes []floor.Node
}

// Rooms lists the floor that a visitor would expect to see: all that can be reached from a point,
// and the rooms that cannot. Roofs, the tops of furniture and the insides of solids are not among those.
func (p *Plan) Rooms(ctx context.Context, obstacles geom.Obstacles, from geom.Vec) (rooms []Room, err error) {
	const cupboard = 1.5  // m² of standing room, under which a space that is cut off is no room
	const courtyard = 150 // m², from which walls with no roof are round open ground
	const head = 0.95     // of the guide's height
	start := p.spot(from)
	span := func(feet geom.Vec) float64 { return spanAt(obstacles, feet.AddScaled(geom.Up(), head*p.guide.Height)) }
	describe := func(grid *floor.Grid, r floor.Room, reached bool) Room {
		room := Room{Middle: grid.Position(r.Nodes[0]), Extent: r.Extent, Area: r.Area, Reached: reached, grid: grid, nodes: r.Nodes}
		eye := room.Middle.AddScaled(geom.Up(), head*p.guide.Height)
		under, _ := obstacles.Cast(eye, room.Middle.Sub(geom.Up()), geom.Filter{})
		_, roofed := obstacles.Cast(eye, eye.AddScaled(geom.Up(), showing.Range), geom.Filter{})
		mostOpen := 0.25 // of the way round, for windows and doors
		if reached && roofed {
			mostOpen = 0.5
		}
		// Walls with no roof are round a room only beside other rooms, and are otherwise a pit or a pen.
		covered := roofed || r.Area < courtyard && (reached || slices.ContainsFunc(rooms, func(r Room) bool { return r.Indoors }))
		room.Floor, room.Indoors = under.Tag, covered && room.enclosed(obstacles, eye, mostOpen, under.Behind)
		return room
	}
	grid, all := p.grid, p.grid.Rooms(span)
	for _, r := range all {
		if grid.Connected(start.Node, r.Nodes[0]) {
			rooms = append(rooms, describe(grid, r, true))
		}
	}
	if !grid.Whole() {
		// A level too large to sample whole has only the rooms near the walk counted.
		if whole, err := floor.Build(ctx, p.triangles, p.guide.walker(), floor.Options{Cell: p.cell, Water: p.water, Include: []geom.Vec{start.At}}); err == nil {
			grid, all = whole, whole.Rooms(span)
		}
	}
	for _, r := range all {
		if r.Ledged || r.Buried || r.Area < cupboard {
			continue
		}
		if room := describe(grid, r, false); room.Indoors && !p.standsAt(start, room.Middle) {
			rooms = append(rooms, room)
		}
	}
	return rooms, ctx.Err()
}

// standsAt reports whether the floor that can be reached from a spot passes through a point, and not over or under it.
func (p *Plan) standsAt(from floor.Spot, point geom.Vec) bool {
	under, reached := p.grid.Under(point, from.Node)
	return reached && p.grid.Position(under).Dist(point) < p.guide.StepHeight+p.grid.Cell()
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

// enclosed reports whether the fronts of a room's own walls stand round an eye. From inside
// a house that is only a shell one sees their backs, and from inside a solid the floor's back too.
func (r Room) enclosed(obstacles geom.Obstacles, eye geom.Vec, mostOpen float64, floorsBack bool) bool {
	const mostBacks = showing.Bearings * 2 / 3 // for walls that are one sheet
	open, backs, space := 0, 0, r.space()
	for b := range showing.Bearings {
		hit, ok := obstacles.Cast(eye, eye.AddScaled(geom.Heading(float64(b)*showing.BearingStep), space.Size().Len()), geom.Filter{})
		if !ok || space.With(hit.Point) != space || hit.Behind && floorsBack {
			open++
		} else if hit.Behind {
			backs++
		}
	}
	return float64(open) <= mostOpen*showing.Bearings && open+backs <= mostBacks
}

// space returns the bounds of a room with its walls and what stands along them.
func (r Room) space() geom.Bounds {
	const beside, below, above = 1.2, 0.2, 3.0 // m
	return geom.Bounds{Min: r.Extent.Min.Sub(geom.V(beside, below, beside)), Max: r.Extent.Max.Add(geom.V(beside, above, beside))}
}
