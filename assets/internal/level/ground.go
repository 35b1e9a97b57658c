package level

import (
	"math"

	"camon/assets/internal/model"
)

const (
	groundCell = 2   // metres
	sandNorth  = -14 // where the courtyard's sand ends
	sandSouth  = 18
	vergeEdge  = 34 // the solid ground ends here, and the backdrop begins
)

// ground is one level sheet, with enough vertices to carry colour and shade.
func ground() model.Mesh {
	var cells model.Mesh
	for x := -compound; x < compound; x += groundCell {
		for z := -compound; z < compound; z += groundCell {
			if builtOn(float64(x)+groundCell/2, float64(z)+groundCell/2) {
				continue
			}
			paint := lawn
			inCourt := -court <= x && x < court && sandNorth <= z && z < sandSouth
			if inMaze := x < -court && z >= compound-mazeDepth; inCourt || inMaze {
				paint = gravel
			}
			cell := patch(float64(x), float64(z), float64(x+groundCell), float64(z+groundCell), sand)
			cells = append(cells, cell.EachVertex(paint)...)
		}
	}
	return cells
}

// builtOn reports whether the cell about a point is wholly under the hall or the
// terrace, where it would only be drawn over.
func builtOn(x, z float64) bool {
	underHall := math.Abs(x) < hallHalfWidth+porch && math.Abs(z-hallZ) < hallHalfDepth+porch-1
	return underHall || x < -court && z < terraceSouth
}

// verge is the grass outside the wall. Its inner edge is hidden under the wall.
func verge() model.Mesh {
	side := patch(-compound, compound, vergeEdge, vergeEdge, grass)
	return side.Around(4)
}

func lawn(v *model.Vertex) { v.Color = grass.Mix(meadow, 0.4+0.4*model.Mottle(v.At.Mul(0.5))) }

func gravel(v *model.Vertex) { v.Color = sand.Times(1 + 0.07*model.Mottle(v.At.Mul(0.6))) }

// patch is a level rectangle that faces up.
func patch(west, north, east, south float64, color model.Color) model.Mesh {
	return model.Panel(west, -south, east, -north, color).Laid()
}
