package layout

import (
	"fmt"
	"math"

	"camon/geom"
)

const (
	// WallHeight is how high blocked cells are raised, in metres.
	WallHeight = 3.0
	// MaxWalls is the most straight pieces of wall in a level.
	MaxWalls = 1 << 19

	smallestCell, largestCell = 0.005, 4.0 // m
)

// Level is a layout as triangles, each facing the open air.
type Level struct {
	Floor, Walls, Tops []geom.Triangle
}

// Raise builds the level, with a wall all round.
func (l *Layout) Raise() (Level, error) {
	if !(l.Cell >= smallestCell && l.Cell <= largestCell) {
		return Level{}, fmt.Errorf("the cell size is %g m, but must be from %g to %g", l.Cell, smallestCell, largestCell)
	}
	count := 0
	l.walls(func(_, _ geom.Vec) { count++ })
	if count > MaxWalls {
		return Level{}, fmt.Errorf("it has %d pieces of wall, but the limit is %d; is it a photograph, or dithered?", count, MaxWalls)
	}
	level, up := Level{Walls: make([]geom.Triangle, 0, 2*count)}, geom.V(0, WallHeight, 0)
	l.walls(func(from, to geom.Vec) { level.Walls = addQuad(level.Walls, from, to.Sub(from), up) })
	l.rectangles(true, func(corner, alongZ, alongX geom.Vec) { level.Floor = addQuad(level.Floor, corner, alongZ, alongX) })
	l.rectangles(false, func(corner, alongZ, alongX geom.Vec) {
		level.Tops = addQuad(level.Tops, corner.Add(up), alongZ, alongX)
	})
	return level, nil
}

// addQuad adds a parallelogram that faces along u × v.
func addQuad(triangles []geom.Triangle, corner, u, v geom.Vec) []geom.Triangle {
	far := corner.Add(u).Add(v)
	return append(triangles, geom.Triangle{A: corner, B: corner.Add(u), C: far}, geom.Triangle{A: corner, B: far, C: corner.Add(v)})
}

func (l *Layout) point(x, z int) geom.Vec { return geom.V(float64(x)*l.Cell, 0, float64(z)*l.Cell) }

// walls visits the foot of each straight wall, running so that it faces the floor.
func (l *Layout) walls(visit func(from, to geom.Vec)) {
	for z := range l.Depth {
		runs(l.Width, func(x int) bool { return l.Free(x, z) && !l.Free(x, z-1) }, func(a, b int) { visit(l.point(a, z), l.point(b, z)) })
		runs(l.Width, func(x int) bool { return l.Free(x, z) && !l.Free(x, z+1) }, func(a, b int) { visit(l.point(b, z+1), l.point(a, z+1)) })
	}
	for x := range l.Width {
		runs(l.Depth, func(z int) bool { return l.Free(x, z) && !l.Free(x-1, z) }, func(a, b int) { visit(l.point(x, b), l.point(x, a)) })
		runs(l.Depth, func(z int) bool { return l.Free(x, z) && !l.Free(x+1, z) }, func(a, b int) { visit(l.point(x+1, a), l.point(x+1, b)) })
	}
}

// rectangles covers the free or the blocked cells. A run that is the same in the next row grows into it.
func (l *Layout) rectangles(free bool, visit func(corner, alongZ, alongX geom.Vec)) {
	is := func(x, z int) bool { return x >= 0 && x < l.Width && z >= 0 && z < l.Depth && l.Free(x, z) == free }
	isRun := func(from, to, z int) bool {
		x := from
		for x <= to && is(x, z) {
			x++
		}
		return x == to && !is(from-1, z)
	}
	for z := range l.Depth {
		runs(l.Width, func(x int) bool { return is(x, z) }, func(from, to int) {
			if isRun(from, to, z-1) {
				return
			}
			rows := 1
			for isRun(from, to, z+rows) {
				rows++
			}
			visit(l.point(from, z), l.point(0, rows), l.point(to-from, 0))
		})
	}
}

// runs visits each longest stretch of indices, from one up to another, for which a test holds.
func runs(count int, holds func(int) bool, visit func(from, to int)) {
	for i := 0; i < count; i++ {
		from := i
		for i < count && holds(i) {
			i++
		}
		if i > from {
			visit(from, i)
		}
	}
}

// PlanCell returns a size for a floor plan's cells that puts one in the middle
// of each of the layout's, so that a door one cell wide is found. It returns 0,
// which leaves the choice to the plan, if the layout is finer than a plan needs.
func (l *Layout) PlanCell() float64 {
	const usual, mostCells = 0.2, 3e6 // m, and a plan that takes about a second
	if l.Cell < usual || l.Width*l.Depth > MaxMapSide*MaxMapSide {
		return 0
	}
	parts := 2*math.Floor(l.Cell/usual/2) + 1
	for parts > 1 && parts*parts*float64(l.Width*l.Depth) > mostCells {
		parts -= 2
	}
	return l.Cell / parts
}

// Corners returns two opposite corners of the floor.
func (l *Layout) Corners() []geom.Vec { return []geom.Vec{{}, l.point(l.Width, l.Depth)} }
