package tour

import (
	"context"
	"fmt"

	"camon/geom"
	"camon/tour/internal/floor"
	"camon/tour/internal/glide"
	"camon/tour/internal/route"
	"camon/tour/internal/showing"
)

// draft is a request on its way to being a tour.
type draft struct {
	Request
	plan      *Plan
	obstacles geom.Obstacles

	start     station
	opened    bool // the start was picked, with its look
	stations  []station
	sketching bool // a guide's camera is not planned, while stops are only tried out
	warnings  []string
	sampled   *showing.Floor // made when first needed
}

// station is a stop that has been given its place on the floor and, in a walkthrough, its look.
type station struct {
	Stop
	spot floor.Spot
	look glide.Look
}

func (d *draft) floor() *showing.Floor {
	if d.sampled == nil {
		d.sampled = showing.NewFloor(d.plan.grid, d.plan.scope(d.obstacles, d.start.spot), d.obstacles, d.Settings.lens())
	}
	return d.sampled
}

// compose makes the tour of the stations so far.
func (d *draft) compose(ctx context.Context, progress func(float64)) (*Tour, error) {
	options, routeShare := route.Options{InOrder: d.InOrder, Loop: d.Loop}, 0.2
	if d.Settings.Style == Walkthrough {
		options.Kind, options.Endings, routeShare = route.Wide, d.endings(), 0.9
	}
	if d.Settings.Route == MiddleRoute {
		options.Kind = route.Middle
	}
	spots := make([]floor.Spot, len(d.stations))
	for i, s := range d.stations {
		spots[i] = s.spot
	}
	legs, err := route.Find(ctx, d.plan.grid, d.start.spot, spots, options, stage(progress, 0, routeShare))
	if err != nil {
		return nil, err
	}
	t := &Tour{plan: d.plan, settings: d.Settings}
	if d.Settings.Style == Walkthrough {
		return t, d.walkThrough(ctx, t, legs)
	}
	if err := d.lead(ctx, t, legs); err != nil {
		return nil, err
	}
	return t, d.film(ctx, t, stage(progress, routeShare, 1))
}

// record adds a leg that has been walked, and the visit at its end. It fails if planning should not go on.
func (d *draft) record(ctx context.Context, t *Tour, leg route.Leg, arrive, leave float64) error {
	if t.route = append(t.route, leg.Line...); leg.Stop != route.Back {
		t.visits = append(t.visits, d.visit(leg, arrive, leave))
	}
	if leave > maxDuration {
		return fmt.Errorf("the tour would take over %d hours", maxDuration/3600)
	}
	return ctx.Err()
}

func (d *draft) visit(leg route.Leg, arrive, leave float64) Visit {
	return Visit{d.stations[leg.Stop].Stop, leg.Stop, leg.Line[len(leg.Line)-1], arrive, leave}
}
