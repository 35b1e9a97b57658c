package tour

import (
	"context"
	"math"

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

	roofed         bool
	grid           *floor.Grid
	nodes, counted []floor.Node
}

// Rooms lists the floor that a visitor would expect to see: all that can be reached from a point,
// and the rooms and platforms that cannot. Roofs, the tops of furniture and the insides of solids are not among those.
func (p *Plan) Rooms(ctx context.Context, obstacles geom.Obstacles, from geom.Vec) (rooms []Room, err error) {
	start, survey := p.spot(from), p.survey(obstacles)
	rooms = survey.reached(p.grid, start)
	rooms = append(rooms, p.cutOff(ctx, survey, start, rooms)...)
	trimGrounds(rooms)
	return rooms, ctx.Err()
}

// roomSurvey looks at a level from the height of a guide's head.
type roomSurvey struct {
	obstacles geom.Obstacles
	head      geom.Vec // from the feet
}

func (p *Plan) survey(obstacles geom.Obstacles) roomSurvey {
	const head = 0.95 // of the guide's height
	return roomSurvey{obstacles, geom.Vec{Y: head * p.guide.Height}}
}

// Span is part of [floor.Gauge].
func (s roomSurvey) Span(feet geom.Vec) float64 { return spanAt(s.obstacles, feet.Add(s.head)) }

// Ceiling is part of [floor.Gauge].
func (s roomSurvey) Ceiling(feet geom.Vec) float64 {
	eye := feet.Add(s.head)
	if hit, ok := s.obstacles.Cast(eye, eye.AddScaled(geom.Up(), showing.Range), geom.Filter{}); ok {
		return hit.Point.Y
	}
	return math.Inf(1)
}

// reached lists the rooms that a walk from a spot leads to.
func (s roomSurvey) reached(grid *floor.Grid, start floor.Spot) (rooms []Room) {
	for _, r := range grid.Rooms(s) {
		if grid.Connected(start.Node, r.Nodes[0]) {
			rooms = append(rooms, s.describe(grid, r, true))
		}
	}
	return rooms
}

func (s roomSurvey) describe(grid *floor.Grid, r floor.Room, reached bool) Room {
	const courtyard = 150 // m², from which walls with no roof are round open ground
	room := Room{Middle: grid.Position(r.Nodes[0]), Extent: r.Extent, Area: r.Area, Reached: reached, grid: grid, nodes: r.Nodes, counted: r.Nodes}
	eye := room.Middle.Add(s.head)
	under, _ := s.obstacles.Cast(eye, room.Middle.Sub(geom.Up()), geom.Filter{})
	room.roofed = !math.IsInf(s.Ceiling(room.Middle), 1)
	mostOpen := 0.25 // of the way round, for windows and doors
	if reached && room.roofed {
		mostOpen = 0.5
	}
	room.Floor, room.Indoors = under.Tag, (room.roofed || r.Area < courtyard) && room.enclosed(s.obstacles, eye, mostOpen, under.Behind)
	return room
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
