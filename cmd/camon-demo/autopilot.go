package main

import (
	"context"
	"math"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/internal/itinerary"
	"camon/geom"
	"camon/tour"
)

// How the autopilot drives.
const (
	lookAhead      = 0.9              // metres along the route that it makes for
	fullTurn       = 20 * geom.Degree // the error at which it turns as hard as it can
	runWithin      = 30 * geom.Degree
	walkWithin     = 70 * geom.Degree // with a greater error it turns on the spot
	autopilotWidth = 0.45             // metres that the route keeps from walls
)

// autopilot is the rest of a route that the hero is driven along, for --walk.
type autopilot []geom.Vec

func planWalk(ctx context.Context, g *game.Game, names []string) (route autopilot, err error) {
	if len(names) == 0 {
		return nil, nil
	}
	r := tour.Request{Start: g.Row().Hero, Settings: tour.DefaultSettings(), InOrder: true}
	r.Settings.Guide.Radius = autopilotWidth
	for _, place := range joinPoints(names) {
		stop, err := itinerary.Locate(g.Scene(), place)
		if err != nil {
			return nil, err
		}
		r.Stops = append(r.Stops, stop)
	}
	plan, err := tour.NewPlan(ctx, obstaclesOf(g), tour.PlanSettings{Guide: r.Settings.Guide, Start: &r.Start})
	if err != nil {
		return nil, err
	}
	planned, err := tour.New(ctx, plan, g.Scene().Static(), r)
	if err != nil {
		return nil, err
	}
	return planned.Route(), nil
}

// obstaclesOf returns the level, and the robots where they stand.
func obstaclesOf(g *game.Game) []geom.Triangle {
	triangles := g.Scene().SolidTriangles()
	for _, c := range g.Characters() {
		if body, ok := g.Scene().Subject(c.Name); ok && !c.Hero {
			triangles = append(triangles, body.Box.Triangles()...)
		}
	}
	return triangles
}

// steer sets the input's walk and turn, until the route ends or the user takes over.
func (p *autopilot) steer(in *game.Input, hero game.Row) {
	for len(*p) > 0 && (*p)[0].Sub(hero.Hero).Flat().Len() < lookAhead {
		*p = (*p)[1:]
	}
	if len(*p) == 0 || in.MovesHero() {
		*p = nil
		return
	}
	off := geom.WrapAngle((*p)[0].Sub(hero.Hero).Yaw() - hero.HeroYaw*geom.Degree)
	in.Turn = min(max(off/fullTurn, -1), 1)
	in.Run = math.Abs(off) < runWithin
	if math.Abs(off) < walkWithin {
		in.Walk = 1
	}
}
