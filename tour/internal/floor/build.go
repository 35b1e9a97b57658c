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

	// FineCell is the metres to a cell in a level of up to smallArea.
	FineCell = 0.1

	usualCell   = 0.2   // m
	smallArea   = 900.0 // m²
	maxCell     = 4.0   // m; coarser than this, a plan says nothing about a walker
	farthest    = 1e9   // m; coordinates past this no longer resolve a cell
	checkEvery  = 256   // triangles between looks at the context
	maxStepPart = 0.7   // of the walker's height, however coarse the grid
)

// Options say what part of a level to sample, and how finely.
type Options struct {
	Cell    float64    // 0 chooses the finest that fits
	Include []geom.Vec // places that cropping must keep
	Start   *geom.Vec  // the plan grows from here over what can be reached; nil samples every floor

	Water []geom.Triangle // surfaces that cannot be stood on, nor waded through

	// Progress, if set, is told the share that is done, which may fall when the plan grows.
	Progress func(float64)
}

// Build samples a level. Triangles that are not finite are left out.
func Build(ctx context.Context, triangles []geom.Triangle, walker Walker, options Options) (g *Grid, err error) {
	l, err := newLevel(triangles, walker, options)
	if err != nil {
		return nil, err
	}
	if options.Start != nil {
		g, err = l.grow(ctx, *options.Start)
	} else {
		g, err = l.sample(ctx, l.cropped)
	}
	if err == nil && len(g.regions) == 0 {
		return nil, l.noFloor()
	}
	return g, err
}

// level is what grids are sampled from.
type level struct {
	Options
	triangles []geom.Triangle
	walker    Walker
	whole     geom.Bounds
	cropped   geom.Bounds // the most that a plan can take in
}

func newLevel(triangles []geom.Triangle, walker Walker, options Options) (*level, error) {
	l := &level{Options: options, triangles: triangles, walker: walker, whole: geom.EmptyBounds()}
	for _, t := range triangles {
		if usable(t) {
			l.whole = l.whole.Union(t.Bounds())
		}
	}
	if l.whole.Empty() {
		return nil, errors.New("there is nothing to stand on: the level has no triangles")
	}
	if l.Progress == nil {
		l.Progress = func(float64) {}
	}
	l.cropped = l.crop(l.whole)
	return l, nil
}

func (l *level) noFloor() error {
	return fmt.Errorf("there is no floor with room for a guide %g m tall and %g m wide", l.walker.Height, 2*l.walker.Radius)
}

// sample makes a grid of the floors in a window. Where the window cuts a floor, that has a ledge.
func (l *level) sample(ctx context.Context, window geom.Bounds) (*Grid, error) {
	triangles, area := l.within(window)
	g, err := newGrid(triangles, area, l.walker, l.Cell)
	if err != nil {
		return nil, err
	}
	g.whole, g.window = l.whole, window
	stages := [...]func(){
		func() { g.sampleFloors(ctx, triangles, l.Water) }, g.bridgeCracks,
		func() { g.each(ctx, triangles, g.markWall) }, g.markLedges,
		func() { g.each(ctx, triangles, g.markCorner) },
		g.spreadClearance, g.link, g.markRaised, g.findRegions,
	}
	share := flatArea(window) / max(flatArea(l.cropped), flatArea(window), tie)
	for i, stage := range stages {
		if stage(); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		l.Progress(float64(i+1) / float64(len(stages)) * share)
	}
	return g, nil
}

// within returns the triangles that bear on the floors in a window, and the part of it that they fill.
func (l *level) within(window geom.Bounds) (triangles []geom.Triangle, filled geom.Bounds) {
	headroom, filled := window, geom.EmptyBounds()
	headroom.Max.Y += 2 * l.walker.Height // and what tells a room from the inside of a solid
	headroom.Min.Y -= 2 * l.walker.Height // and a roof from the ground
	for _, t := range l.triangles {
		if b := t.Bounds(); usable(t) && !overlap(b, headroom).Empty() {
			triangles, filled = append(triangles, t), filled.Union(b)
		}
	}
	if filled = overlap(filled, window); filled.Empty() {
		return nil, geom.Bounds{Min: window.Min, Max: window.Min}
	}
	return triangles, filled
}

func newGrid(triangles []geom.Triangle, area geom.Bounds, walker Walker, cell float64) (*Grid, error) {
	size, finest := area.Size(), finestCell(triangles, area)
	if cell == 0 {
		cell = usualCell
		if size.X*size.Z <= smallArea {
			cell = FineCell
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

// finestCell returns the smallest cell that keeps columns and samples within their limits.
func finestCell(triangles []geom.Triangle, area geom.Bounds) float64 {
	size, covered := area.Size(), 0.0
	for _, t := range triangles {
		covered += min(math.Abs(t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Y)/2, flatArea(overlap(t.Bounds(), area)))
	}
	const longestSide = MaxColumns / 64 // so that the rim of a thin grid stays a small part of it
	return max(math.Sqrt(size.X*size.Z/MaxColumns), math.Sqrt(covered/maxSamples), max(size.X, size.Z)/longestSide)
}

// each visits the triangles, moved into the grid's frame, until the context ends.
func (g *Grid) each(ctx context.Context, triangles []geom.Triangle, visit func(geom.Triangle)) {
	for i, t := range triangles {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return
		}
		visit(geom.Triangle{A: t.A.Sub(g.origin), B: t.B.Sub(g.origin), C: t.C.Sub(g.origin)})
	}
}

// usable is false for NaN, too.
func usable(t geom.Triangle) bool { return t.A.Dot(t.A)+t.B.Dot(t.B)+t.C.Dot(t.C) < farthest*farthest }
