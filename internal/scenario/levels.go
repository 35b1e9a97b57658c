package scenario

import (
	"math"

	"camon/geom"
)

// level is where a scenario plays.
type level struct {
	boxes     []geom.Box
	obstacles geom.Obstacles
	start     geom.Vec    // on the floor
	area      geom.Bounds // that people keep to
}

type levelKind struct {
	name      string
	make      func(dice) (level, error)
	passersBy int
	still     bool
	played    bool // a player has the hero and the camera
}

var levelKinds = []levelKind{
	{name: "still", make: boxLevel(openGround, 20), still: true},
	{name: "open", make: boxLevel(openGround, 20)},
	{name: "forest", make: boxLevel(forest, 20)},
	{name: "house", make: boxLevel(house, houseReach)},
	{name: "town", make: boxLevel(town, houseReach)},
	{name: "maze", make: boxLevel(maze, mazeCell*mazeCells/2)},
	{name: "crowd", make: boxLevel(plaza, 10), passersBy: crowdSize},
	{name: "demo", make: demoLevel},
	{name: "player", make: boxLevel(house, houseReach), played: true},
	{name: "player.forest", make: boxLevel(forest, 20), played: true},
	{name: "player.maze", make: boxLevel(maze, mazeCell*mazeCells/2), played: true},
}

// Levels returns the names of the levels.
func Levels() (names []string) {
	for _, kind := range levelKinds {
		names = append(names, kind.name)
	}
	return names
}

// boxLevel makes a level in which people start at the origin, and stay within reach of it.
func boxLevel(build func(dice) []geom.Box, reach float64) func(dice) (level, error) {
	return func(d dice) (level, error) {
		boxes := build(d)
		var triangles []geom.Triangle
		for _, box := range boxes {
			triangles = append(triangles, box.Triangles()...)
		}
		corner := geom.V(reach, 0, reach)
		return level{boxes: boxes, obstacles: geom.NewBVH(triangles), area: geom.Bounds{Min: corner.Mul(-1), Max: corner}}, nil
	}
}

const (
	wallHeight    = 3.0
	wallThickness = 0.2

	roomSize   = 6.0
	houseRooms = 5 // along each side; odd, so that the origin is in the middle of one
	houseReach = roomSize * houseRooms / 2
	doorWidth  = 1.6
	doorHeight = 2.3

	mazeCell  = 2.6
	mazeCells = 11 // likewise odd
)

// slab returns a floor or a ceiling, with its top at a height.
func slab(side, top float64) geom.Box {
	return geom.StandingBox(geom.V(0, top-wallThickness, 0), geom.V(side, wallThickness, side), 0)
}

func openGround(dice) []geom.Box { return []geom.Box{slab(120, 0)} }

// forest has trunks from 0.3 to 1 m thick, about 3.5 m apart.
func forest(d dice) []geom.Box {
	const spacing, rows = 3.5, 14
	boxes := openGround(d)
	for i := range rows * rows {
		column, row := float64(i%rows), float64(i/rows)
		at := geom.V(column-rows/2+d.between(0.2, 0.8), 0, row-rows/2+d.between(0.2, 0.8)).Mul(spacing)
		if thickness := d.between(0.3, 1); at.Len() > spacing/2 {
			boxes = append(boxes, geom.StandingBox(at, geom.V(thickness, d.between(4, 8), thickness), d.yaw()))
		}
	}
	return boxes
}

// plaza has a ring of columns.
func plaza(d dice) []geom.Box {
	const columns, radius = 8, 7
	boxes := openGround(d)
	for i := range columns {
		yaw := 2 * math.Pi * float64(i) / columns
		boxes = append(boxes, geom.StandingBox(geom.Heading(yaw).Mul(radius), geom.V(0.6, 4, 0.6), yaw))
	}
	return boxes
}

// side is the wall between two cells of a square grid round the origin.
type side struct {
	middle, along geom.Vec
	cells         [2]int
	outer         bool
}

func gridSides(cells int, size float64) (sides []side) {
	for line := range cells + 1 {
		for row := range cells {
			across, along := (float64(line)-float64(cells)/2)*size, (float64(row)+0.5-float64(cells)/2)*size
			outer := line == 0 || line == cells
			sides = append(sides,
				side{geom.V(across, 0, along), geom.V(0, 0, 1), [2]int{row*cells + line - 1, row*cells + line}, outer},
				side{geom.V(along, 0, across), geom.V(1, 0, 0), [2]int{(line-1)*cells + row, line*cells + row}, outer})
		}
	}
	return sides
}

// wall returns the piece between two distances from the middle, from a height up.
func (s side) wall(from, to, base float64) geom.Box {
	feet := s.middle.AddScaled(s.along, (from+to)/2).Add(geom.V(0, base, 0))
	return geom.StandingBox(feet, geom.V(wallThickness, wallHeight-base, to-from), s.along.Yaw())
}

// house has roofed rooms, with a door in every inner wall.
func house(d dice) []geom.Box {
	const end = (roomSize + wallThickness) / 2
	boxes := []geom.Box{slab(2*houseReach, 0), slab(2*houseReach, wallHeight+wallThickness)}
	for _, s := range gridSides(houseRooms, roomSize) {
		if s.outer {
			boxes = append(boxes, s.wall(-end, end, 0))
			continue
		}
		left := d.between(-end+0.5, end-0.5-doorWidth)
		right := left + doorWidth
		boxes = append(boxes, s.wall(-end, left, 0), s.wall(left, right, doorHeight), s.wall(right, end, 0))
	}
	return boxes
}

// town is the same seed's house, with the same walk, among 99 copies of it.
func town(d dice) (boxes []geom.Box) {
	const rows, spacing = 10, 2*houseReach + 5
	original := house(d)
	for i := range rows * rows {
		for _, box := range original {
			box.Center = box.Center.AddScaled(geom.V(float64(i%rows-rows/2), 0, float64(i/rows-rows/2)), spacing)
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// maze is open to the sky. Kruskal's algorithm joins its cells, and a few more
// gaps make loops.
func maze(d dice) []geom.Box {
	const end, extraGaps = (mazeCell + wallThickness) / 2, 0.1
	boxes, sides := openGround(d), gridSides(mazeCells, mazeCell)
	d.Shuffle(len(sides), func(i, j int) { sides[i], sides[j] = sides[j], sides[i] })
	joinedTo := map[int]int{}
	region := func(cell int) int {
		for next, ok := joinedTo[cell]; ok; next, ok = joinedTo[cell] {
			cell = next
		}
		return cell
	}
	for _, s := range sides {
		if a, b := region(s.cells[0]), region(s.cells[1]); !s.outer && a != b {
			joinedTo[a] = b
		} else if s.outer || d.Float64() > extraGaps {
			boxes = append(boxes, s.wall(-end, end, 0))
		}
	}
	return boxes
}
