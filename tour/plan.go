package tour

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"camon/geom"
	"camon/tour/internal/floor"
)

// PlanSettings say whom a floor plan is for, and how fine it is. The zero value works.
type PlanSettings struct {
	// Guide gives the height, radius, step height and slope that decide where there is floor.
	Guide Guide

	// Cell is the width of the plan's cells, in metres. Zero means 0.2, or 0.1 in
	// a small level, or as much more as keeps the plan to four million cells.
	Cell float64

	// Include lists places that must be on the plan. Of a level larger than two
	// hectares, bare ground over 20 m from these and from all detail is left out.
	Include []geom.Vec

	// Start, if set, makes the plan grow from there over what can be reached, so
	// that the rest of the level costs nothing and does not widen its cells.
	// Tours on it must start on that floor. With nil, it holds every floor.
	Start *geom.Vec

	// Water lists surfaces that are no floor, whether or not they are among the level's triangles.
	Water []geom.Triangle

	// Progress is as in [Request].
	Progress func(done float64)
}

// Plan is a floor plan: where in a level a guide can stand and walk, on any number of storeys.
type Plan struct {
	grid *floor.Grid
	home floor.Spot

	*source // behind a pointer, so that a Plan stays comparable
}

// source is what a plan was made from, to look beyond it for a stop that is cut off.
type source struct {
	triangles []geom.Triangle
	guide     Guide
	cell      float64
	water     []geom.Triangle
}

// NewPlan finds the floors among a level's solid triangles, which it keeps. It
// stops early, with the context's error, if that is cancelled.
func NewPlan(ctx context.Context, triangles []geom.Triangle, s PlanSettings) (*Plan, error) {
	settings := Settings{Guide: s.Guide}.orDefaults()
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	const finest, coarsest = 0.02, 4.0
	if s.Cell != 0 && !(s.Cell >= finest && s.Cell <= coarsest) {
		return nil, fmt.Errorf("the plan's cell is %g m, but must be from %g to %g", s.Cell, finest, coarsest)
	}
	if slices.ContainsFunc(s.Include, func(p geom.Vec) bool { return !p.Finite() }) || s.Start != nil && !s.Start.Finite() {
		return nil, errors.New("a place to include in the plan is not finite")
	}
	progress := meter{report: s.Progress}
	grid, err := floor.Build(ctx, triangles, settings.Guide.walker(), floor.Options{Cell: s.Cell, Include: s.Include, Start: s.Start, Water: s.Water, Progress: progress.advance})
	if err != nil {
		return nil, err
	}
	from := floor.Spot{Node: floor.None}
	if s.Start != nil {
		from, _ = grid.Nearest(*s.Start, floor.None)
	}
	progress.advance(1)
	return &Plan{grid, grid.Home(from.Node), &source{triangles, settings.Guide, s.Cell, s.Water}}, nil
}

// FindStart returns a place on a level's main floor, for [PlanSettings.Start]: one among walls, which a roof,
// a sky or a stray object is not, and clear of the water. It costs little in any level.
func (s PlanSettings) FindStart(ctx context.Context, triangles []geom.Triangle) (geom.Vec, error) {
	settings := Settings{Guide: s.Guide}.orDefaults()
	if err := settings.Validate(); err != nil {
		return geom.Vec{}, err
	}
	return floor.FindStart(ctx, triangles, s.Water, settings.Guide.walker())
}

func (g Guide) walker() floor.Walker {
	return floor.Walker{Height: g.Height, Radius: g.Radius, Step: g.StepHeight, Slope: g.MaxSlope * geom.Degree}
}

// Home returns a good place to start: a roomy one near the middle of the floor that the plan grew over, or else of the main one.
func (p *Plan) Home() geom.Vec { return p.home.At }

// Nearest returns the standing place that a point most likely means: the floor
// under it if there is room, and else the nearest that has room, not counting
// table tops and the insides of walls. For a point that is not finite it returns Home.
func (p *Plan) Nearest(point geom.Vec) geom.Vec { return p.spot(point).At }

// Reachable reports whether a tour that starts at one point can stop at another.
func (p *Plan) Reachable(from, to geom.Vec) bool {
	_, ok := p.reach(context.Background(), p.spot(from), to)
	return ok
}

func (p *Plan) spot(point geom.Vec) floor.Spot {
	if !point.Finite() {
		return p.home
	}
	spot, _ := p.grid.Nearest(point, floor.None)
	return spot
}

// reach returns where to stand for a point, coming from a spot. A point in a wall
// may go to either side of it, but one that plainly means a floor that is cut off fails.
func (p *Plan) reach(ctx context.Context, from floor.Spot, point geom.Vec) (floor.Spot, bool) {
	const leeway, detour = 0.3, 2 // m, and a factor on the way to the nearest floor of all
	if !point.Finite() {
		return from, false
	}
	nearest, least := p.grid.Nearest(point, floor.None)
	spot, remoteness := nearest, least
	if !p.grid.Connected(from.Node, nearest.Node) {
		spot, remoteness = p.grid.Nearest(point, from.Node)
	}
	if remoteness > leeway && !p.grid.Knows(point, least) {
		if beyond, err := floor.Around(ctx, p.triangles, p.guide.walker(), point); err == nil {
			_, there := beyond.Nearest(point, floor.None)
			least = min(least, there)
		}
	}
	return spot, remoteness <= detour*least+leeway
}
