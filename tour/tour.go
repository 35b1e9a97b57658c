package tour

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"camon/geom"
	"camon/tour/internal/filming"
	"camon/tour/internal/route"
	"camon/tour/internal/walk"
)

// MaxDuration is the longest tour that is planned, in seconds.
const MaxDuration = 6 * 60 * 60

const (
	opening    = 1.0 // s that the guide stands before it sets out
	closing    = 0.5 // s after the last pause
	routeShare = 0.2 // of planning, for progress
)

// Tour is a planned tour: where the guide and the camera are at any time from 0 to its duration.
type Tour struct {
	plan     *Plan
	settings Settings
	route    []geom.Vec
	visits   []Visit
	warnings []string
	motion   *walk.Motion
	track    *filming.Track
}

// Visit is the guide's stay at a stop.
type Visit struct {
	Stop          Stop
	Index         int      // of the stop in Request.Stops
	Place         geom.Vec // where the guide stands
	Arrive, Leave float64  // seconds
}

// New plans a tour. The obstacles are those of the plan's level, and must not
// change meanwhile. It stops early, with the context's error, if that is
// cancelled. A stop that is cut off gives an [UnreachableError].
func New(ctx context.Context, plan *Plan, obstacles geom.Obstacles, r Request) (*Tour, error) {
	if plan == nil || obstacles == nil {
		return nil, errors.New("a tour needs a floor plan and the level's obstacles")
	}
	if err := r.validate(); err != nil {
		return nil, err
	}
	t := &Tour{plan: plan, settings: r.Settings.orDefaults()}
	start, stops, err := t.place(r)
	if err != nil {
		return nil, err
	}
	findRoute := route.Short
	if t.settings.Route == MiddleRoute {
		findRoute = route.Middle
	}
	progress := meter{report: r.Progress}
	legs, err := findRoute(ctx, plan.grid, start, stops, progress.stage(0, routeShare))
	if err != nil {
		return nil, err
	}
	if err := t.walk(ctx, obstacles, legs, r.Stops); err != nil {
		return nil, err
	}
	if err := t.film(ctx, obstacles, progress.stage(routeShare, 1)); err != nil {
		return nil, err
	}
	progress.advance(1)
	return t, nil
}

// walk takes the guide along the legs, pausing at the end of each.
func (t *Tour) walk(ctx context.Context, ground geom.Obstacles, legs []route.Leg, stops []Stop) error {
	g, yaw := t.settings.Guide, 0.0
	for _, leg := range slices.Backward(legs) {
		if heading, ok := walk.Heading(leg.Line); ok {
			yaw = heading
		}
	}
	t.motion = walk.Stand(walk.Build{
		Thigh: g.Legs.Thigh, Shin: g.Legs.Shin, Ankle: g.Legs.Ankle, Foot: g.Legs.Foot, HipWidth: g.Legs.HipWidth,
		Speed: g.Speed, StepLength: g.StepLength, StepHeight: g.StepHeight,
	}, ground, legs[0].Line[0], yaw)
	t.motion.Wait(opening)
	for _, leg := range legs {
		t.motion.Go(leg.Line)
		v := Visit{Stop: stops[leg.Stop], Index: leg.Stop, Place: leg.Line[len(leg.Line)-1], Arrive: t.motion.Duration()}
		t.present(v)
		v.Leave = t.motion.Duration()
		t.visits, t.route = append(t.visits, v), append(t.route, leg.Line...)
		if v.Leave > MaxDuration {
			return fmt.Errorf("the tour would take over %d hours", MaxDuration/3600)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	t.motion.Wait(closing)
	return nil
}

// present pauses at a stop, after turning as far as the neck cannot.
func (t *Tour) present(v Visit) {
	if target, ok := t.shown(v); ok {
		yaw := t.motion.Body(v.Arrive).Yaw
		if off := geom.WrapAngle(target.Sub(v.Place).Yaw() - yaw); math.Abs(off) > neckTurn {
			t.motion.Face(yaw + off - math.Copysign(neckTurn/2, off))
		}
	}
	t.motion.Wait(t.settings.Guide.Pause)
}

// Duration returns the tour's length in seconds.
func (t *Tour) Duration() float64 { return t.motion.Duration() }

// Route returns the guide's path on the floor, as points about 0.1 m apart.
func (t *Tour) Route() []geom.Vec { return slices.Clone(t.route) }

// Visits returns the stops in the order that the guide comes to them.
func (t *Tour) Visits() []Visit { return slices.Clone(t.visits) }

// Warnings lists the stops that had to be moved, and any stretch too tight for the camera.
func (t *Tour) Warnings() []string { return slices.Clone(t.warnings) }

// meter reports progress that never goes back.
type meter struct {
	report func(float64)
	done   float64
}

func (m *meter) advance(done float64) {
	if done > m.done && m.report != nil {
		m.done = done
		m.report(done)
	}
}

func (m *meter) stage(from, to float64) func(float64) {
	return func(done float64) { m.advance(from + (to-from)*done) }
}
