package render

import (
	"math"
	"testing"

	"camon/geom"
	"camon/internal/graphics"
)

func TestDicingKeepsTheSurfaceAndLeavesNoCracks(t *testing.T) {
	whole := &graphics.Primitive{
		Indices:   []uint32{0, 1, 2, 0, 2, 3},
		Positions: []float32{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0},
		UV:        []float32{0, 0, 1, 0, 1, 1, 0, 1},
	}
	place := geom.TRS(geom.Vec{}, geom.Quat{W: 1}, geom.V(7, 3, 1))
	p := (&dicer{longest: 1, budget: 1000}).dice(whole, place)
	area, edges := 0.0, map[[2]uint32]bool{}
	for first := 0; first < len(p.Indices); first += 3 {
		a, b, c, length := longestEdgeFirst(p, first, place)
		corner := vectorAt(p.Positions, a)
		if length > 1 || float64(p.UV[2*a]) != corner.X || float64(p.UV[2*a+1]) != corner.Y {
			t.Fatalf("a triangle at %v is %v m long, and has the coordinates %v", corner, length, p.UV[2*a:][:2])
		}
		area += vectorAt(p.Positions, b).Sub(corner).Cross(vectorAt(p.Positions, c).Sub(corner)).Z / 2
		edges[[2]uint32{a, b}], edges[[2]uint32{b, c}], edges[[2]uint32{c, a}] = true, true, true
	}
	rim := 0.0
	for edge := range edges {
		if !edges[[2]uint32{edge[1], edge[0]}] {
			rim += vectorAt(p.Positions, edge[0]).Dist(vectorAt(p.Positions, edge[1]))
		}
	}
	if math.Abs(area-1) > 1e-9 || math.Abs(rim-4) > 1e-9 || len(whole.Indices) != 6 {
		t.Errorf("the unit square has an area of %v and open edges of %v, and its source %d indices", area, rim, len(whole.Indices))
	}
	if few := (&dicer{longest: 1, budget: 5}).dice(whole, place); len(few.Indices) != 3*(2+5) {
		t.Errorf("five cuts make %d triangles of two", len(few.Indices)/3)
	}
}
