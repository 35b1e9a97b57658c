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
}

// Plan is a floor plan: where in a level a guide can stand and walk, on any number of storeys.
type Plan struct {
	grid *floor.Grid
	home floor.Spot
}

// NewPlan finds the floors among a level's solid triangles. It stops early, with
// the context's error, if that is cancelled.
func NewPlan(ctx context.Context, triangles []geom.Triangle, s PlanSettings) (*Plan, error) {
	settings := Settings{Guide: s.Guide}.orDefaults()
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	const finest, coarsest = 0.02, 4.0
	if s.Cell != 0 && !(s.Cell >= finest && s.Cell <= coarsest) {
		return nil, fmt.Errorf("the plan's cell is %g m, but must be from %g to %g", s.Cell, finest, coarsest)
	}
	if slices.ContainsFunc(s.Include, func(p geom.Vec) bool { return !p.Finite() }) {
		return nil, errors.New("a place to include in the plan is not finite")
	}
	g := settings.Guide
	walker := floor.Walker{Height: g.Height, Radius: g.Radius, Step: g.StepHeight, Slope: g.MaxSlope * geom.Degree}
	grid, err := floor.Build(ctx, triangles, walker, floor.Options{Cell: s.Cell, Include: s.Include})
	if err != nil {
		return nil, err
	}
	return &Plan{grid, grid.Home()}, nil
}

// Home returns a good place to start: a roomy one near the middle of the main floor.
func (p *Plan) Home() geom.Vec { return p.home.At }

// Nearest returns the standing place that a point most likely means: the floor
// under it if there is room, and else the nearest that has room, not counting
// table tops and the insides of walls. For a point that is not finite it returns Home.
func (p *Plan) Nearest(point geom.Vec) geom.Vec { return p.spot(point).At }

// Reachable reports whether a tour that starts at one point can stop at another.
func (p *Plan) Reachable(from, to geom.Vec) bool {
	_, ok := p.reach(p.spot(from), to)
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
func (p *Plan) reach(from floor.Spot, point geom.Vec) (floor.Spot, bool) {
	const leeway, detour = 0.3, 2 // m, and a factor on the way to the nearest floor of all
	if !point.Finite() {
		return from, false
	}
	nearest, least := p.grid.Nearest(point, floor.None)
	if p.grid.Connected(from.Node, nearest.Node) {
		return nearest, true
	}
	spot, remoteness := p.grid.Nearest(point, from.Node)
	return spot, remoteness <= detour*least+leeway
}
