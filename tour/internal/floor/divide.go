package floor

import (
	"math"

	"camon/geom"
)

// Gauge measures the space over a point of the floor from the height of a head, which tells a doorway from a way between furniture.
type Gauge interface {
	Span(feet geom.Vec) float64    // the least width, from wall to wall
	Ceiling(feet geom.Vec) float64 // the Y of what is overhead, or +Inf
}

// divides reports whether a step lies between two rooms: in a doorway, under the lintel of a wider opening, or on the stairs between storeys.
// Each room is given by its roomiest node.
func (g *Grid) divides(gauge Gauge, from, to, larger, smaller Node) bool {
	const door, widestOpening, lintel = 1.3, 2.6, 0.15 // m: a doorway however small its rooms; a pair of doors; below the ceilings
	const finest = 0.05                                // m between the places that are tried, since a wall can be thinner than a cell
	const incline = 0.15                               // of the way between them, up to which a rise is only a sloping floor
	apart := g.Position(larger).Sub(g.Position(smaller))
	ceiling := min(gauge.Ceiling(g.Position(larger)), gauge.Ceiling(g.Position(smaller)))
	if roofed := !math.IsInf(ceiling, 1); roofed && g.Clearance(from) < door && math.Abs(apart.Y) > max(g.walker.Height, incline*apart.Flat().Len()) {
		return true
	}
	for part := -1.0; part <= 1; part += max(finest/g.cell, 0.25) {
		at := g.Position(from).Lerp(g.Position(to), part)
		if span := gauge.Span(at); span < max(door, g.Clearance(smaller)) || span < widestOpening && gauge.Ceiling(at) < ceiling-lintel {
			return true
		}
	}
	return false
}
