package floor

import (
	"context"
	"errors"
	"fmt"
	"math"

	"camon/geom"
)

const (
	// MaxColumns bounds a grid's memory, at about 50 bytes a column and storey.
	MaxColumns = 1 << 22
	maxSamples = 4 * MaxColumns // floors and ceilings over all columns

	fineCell    = 0.1   // m, for a level of up to smallArea
	usualCell   = 0.2   // m
	smallArea   = 900.0 // m²
	maxCell     = 4.0   // m; coarser than this, a plan says nothing about a walker
	cropArea    = 2e4   // m²; a larger level is cropped to its detail
	cropMargin  = 20.0  // m of open ground kept round the detail
	vastShare   = 0.25  // a triangle wider than this share of the level is backdrop
	farthest    = 1e9   // m; coordinates past this no longer resolve a cell
	checkEvery  = 256   // triangles between looks at the context
	maxStepPart = 0.7   // of the walker's height, however coarse the grid
)

// Options say what part of a level to sample, and how finely.
type Options struct {
	Cell    float64    // 0 chooses the finest that fits
	Include []geom.Vec // places that cropping must keep
}

// Build samples a level. Triangles that are not finite are left out.
func Build(ctx context.Context, triangles []geom.Triangle, walker Walker, options Options) (*Grid, error) {
	g, err := newGrid(triangles, walker, options)
	if err != nil {
		return nil, err
	}
	if err := g.sampleFloors(ctx, triangles); err != nil {
		return nil, err
	}
	if err := g.each(ctx, triangles, g.markWall); err != nil {
		return nil, err
	}
	g.markLedges()
	if err := g.each(ctx, triangles, g.markCorner); err != nil {
		return nil, err
	}
	for _, stage := range []func(){g.spreadClearance, g.link, g.findRegions} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		stage()
	}
	if len(g.regions) == 0 {
		return nil, fmt.Errorf("there is no floor with room for a guide %g m tall and %g m wide", walker.Height, 2*walker.Radius)
	}
	return g, nil
}

func newGrid(triangles []geom.Triangle, walker Walker, options Options) (*Grid, error) {
	area := extent(triangles, options.Include)
	if area.Empty() {
		return nil, errors.New("there is nothing to stand on: the level has no triangles")
	}
	size, cell := area.Size(), options.Cell
	finest := finestCell(triangles, area)
	if cell == 0 {
		cell = usualCell
		if size.X*size.Z <= smallArea {
			cell = fineCell
		}
		cell = max(cell, finest)
	}
	if cell < finest || cell > maxCell {
		return nil, fmt.Errorf("a level of %.0f × %.0f m is too large for a floor plan: %d cells would each be %.2g m wide",
			size.X, size.Z, MaxColumns, finest)
	}
	// Cell edges fall on multiples of the cell, as the walls of most levels do.
	x0, z0 := math.Floor(area.Min.X/cell)-1, math.Floor(area.Min.Z/cell)-1
	return &Grid{
		walker: walker,
		cell:   cell,
		step:   float32(min(max(walker.Step, cell*math.Tan(walker.Slope)), maxStepPart*walker.Height)),
		origin: geom.V((x0+0.5)*cell, area.Min.Y, (z0+0.5)*cell),
		nx:     int(math.Ceil(area.Max.X/cell)-x0) + 1,
		nz:     int(math.Ceil(area.Max.Z/cell)-z0) + 1,
	}, nil
}

// extent returns the part of the level to sample: all of it or, where a vast
// ground plane makes it large, its detail with a margin.
func extent(triangles []geom.Triangle, include []geom.Vec) geom.Bounds {
	whole := geom.EmptyBounds()
	for _, t := range triangles {
		if usable(t) {
			whole = whole.Union(bounds(t))
		}
	}
	size := whole.Size()
	if whole.Empty() || size.X*size.Z <= cropArea {
		return whole
	}
	detail, vast := geom.EmptyBounds(), vastShare*max(size.X, size.Z)
	for _, t := range triangles {
		if b := bounds(t); usable(t) && max(b.Size().X, b.Size().Z) <= vast {
			detail = detail.Union(b)
		}
	}
	for _, p := range include {
		detail = detail.With(p.Max(whole.Min).Min(whole.Max))
	}
	if detail.Empty() {
		detail = detail.With(whole.Center())
	}
	margin := geom.V(cropMargin, size.Y, cropMargin)
	return geom.Bounds{Min: detail.Min.Sub(margin).Max(whole.Min), Max: detail.Max.Add(margin).Min(whole.Max)}
}

// finestCell returns the smallest cell that keeps columns and samples within their limits.
func finestCell(triangles []geom.Triangle, area geom.Bounds) float64 {
	size, covered := area.Size(), 0.0
	for _, t := range triangles {
		if usable(t) {
			covered += min(math.Abs(t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Y)/2, size.X*size.Z)
		}
	}
	const longestSide = MaxColumns / 64 // so that the rim of a thin grid stays a small part of it
	return max(math.Sqrt(size.X*size.Z/MaxColumns), math.Sqrt(covered/maxSamples), max(size.X, size.Z)/longestSide)
}

// each visits the usable triangles, moved into the grid's frame.
func (g *Grid) each(ctx context.Context, triangles []geom.Triangle, visit func(geom.Triangle)) error {
	for i, t := range triangles {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if usable(t) {
			visit(geom.Triangle{A: t.A.Sub(g.origin), B: t.B.Sub(g.origin), C: t.C.Sub(g.origin)})
		}
	}
	return nil
}

// usable is false for NaN, too.
func usable(t geom.Triangle) bool { return t.A.Dot(t.A)+t.B.Dot(t.B)+t.C.Dot(t.C) < farthest*farthest }

func bounds(t geom.Triangle) geom.Bounds {
	return geom.Bounds{Min: t.A.Min(t.B).Min(t.C), Max: t.A.Max(t.B).Max(t.C)}
}
