package floor

import (
	"cmp"
	"context"
	"math"
	"slices"

	"camon/geom"
	"camon/internal/calc"
)

const (
	seam       = 1e-4 // m; cracks between triangles narrower than this are closed
	coincident = 0.02 // m; surfaces nearer than this are one
)

// sample is where a column's axis meets a surface that is flat enough to stand on.
type sample struct {
	y       float32
	facesUp bool
	water   bool
}

// sampleFloors makes the nodes. A surface that faces down is a floor too,
// since levels are often drawn from both sides.
func (g *Grid) sampleFloors(ctx context.Context, triangles, water []geom.Triangle) {
	ends := make([]int32, g.nx*g.nz+1)
	eachSample := func(add func(column int, s sample)) {
		g.each(ctx, triangles, func(t geom.Triangle) { g.pierce(t, false, add) })
		g.each(ctx, water, func(t geom.Triangle) { g.pierce(t, true, add) })
	}
	eachSample(func(column int, _ sample) { ends[column+1]++ })
	for c := 1; c < len(ends); c++ {
		ends[c] += ends[c-1]
	}
	samples := make([]sample, ends[len(ends)-1])
	eachSample(func(column int, s sample) {
		samples[ends[column]] = s
		ends[column]++
	})
	if ctx.Err() != nil {
		return
	}
	g.first = make([]Node, len(ends))
	g.nodes = make([]node, 0, min(len(samples), len(ends)))
	start := int32(0)
	for column, end := range ends[:len(ends)-1] {
		g.addColumn(column, samples[start:end])
		g.first[column+1], start = Node(len(g.nodes)), end
	}
}

// pierce samples a triangle in each column whose axis meets it, unless it is too steep.
func (g *Grid) pierce(t geom.Triangle, water bool, add func(column int, s sample)) {
	normal := t.Normal()
	if math.Abs(normal.Y) < math.Cos(g.walker.Slope) {
		return
	}
	alongX, alongZ := -normal.X/normal.Y, -normal.Z/normal.Y
	g.rows(t, seam, func(z, x0, x1 int) {
		for x := x0; x <= x1; x++ {
			y := t.A.Y + alongX*(float64(x)*g.cell-t.A.X) + alongZ*(float64(z)*g.cell-t.A.Z)
			add(z*g.nx+x, sample{float32(y), normal.Y > 0, water})
		}
	})
}

// addColumn keeps the samples in the window that have headroom, and are dry.
func (g *Grid) addColumn(column int, samples []sample) {
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.y, b.y) })
	for i, s := range samples {
		above := samples[i+1:]
		y := g.origin.Y + float64(s.y)
		if y < g.window.Min.Y-tie || y > g.window.Max.Y+tie || len(above) > 0 && float64(above[0].y-s.y) < g.walker.Height {
			continue
		}
		if slices.ContainsFunc(samples, func(w sample) bool { return w.water && math.Abs(float64(w.y-s.y)) < tie }) {
			continue
		}
		underTop := slices.ContainsFunc(above, func(a sample) bool { return a.facesUp && a.y-above[0].y < coincident })
		g.nodes = append(g.nodes, node{y: s.y, column: int32(column), clearance: math.MaxFloat32, region: noRegion, underTop: underTop, onRoof: len(above) == 0 && g.holdsRoom(samples)})
	}
}

// holdsRoom reports whether a column, from its foot up, has a floor with headroom under a ceiling.
func (g *Grid) holdsRoom(samples []sample) bool {
	for i := 1; i < len(samples); i++ {
		if float64(samples[i].y-samples[i-1].y) >= g.walker.Height && (samples[i-1].facesUp || !samples[i].facesUp) {
			return true
		}
	}
	return false
}

// rows visits, row by row, the columns within a margin of a triangle seen from above.
func (g *Grid) rows(t geom.Triangle, margin float64, visit func(z, x0, x1 int)) {
	span := func(low, high float64, count int) (int, int) {
		return int(calc.Clamp(math.Ceil((low-margin)/g.cell), 1, float64(count))),
			int(calc.Clamp(math.Floor((high+margin)/g.cell), 0, float64(count-2)))
	}
	z0, z1 := span(min(t.A.Z, t.B.Z, t.C.Z), max(t.A.Z, t.B.Z, t.C.Z), g.nz)
	for z := z0; z <= z1; z++ {
		middle := float64(z) * g.cell
		strip := slab(t, geom.V(0, 0, 1), middle-margin, middle+margin)
		low, high := math.Inf(1), math.Inf(-1)
		for _, p := range strip.corners[:strip.count] {
			low, high = min(low, p.X), max(high, p.X)
		}
		x0, x1 := span(low, high, g.nx)
		visit(z, x0, x1)
	}
}
