// Package planner makes a world's floor plan and its tours on other
// goroutines, so that the game never waits for them unless it chooses to.
package planner

import (
	"context"
	"errors"
	"math"
	"sync/atomic"

	"camon/cmd/camon-demo/internal/game/world"
	"camon/cmd/internal/itinerary"
	"camon/geom"
	"camon/tour"
)

// Planner plans for one world. Its methods belong to the game's goroutine,
// and hand the others only copies.
type Planner struct {
	world *world.World

	floor    *job[*tour.Plan]
	reported bool // the floor's error was returned

	tour              *job[*itinerary.Planned]
	route, cameraPath []geom.Vec
}

// New returns a planner that has not started on anything.
func New(w *world.World) *Planner { return &Planner{world: w} }

// Floor returns the map's floor plan, which is all that either style can reach, or nil until it is ready unless told to wait.
// If it cannot be made, the error is returned once.
func (p *Planner) Floor(wait bool) (*tour.Plan, error) {
	if p.survey(); p.reported || !wait && !p.floor.ready() {
		return nil, nil
	}
	plan, err := p.floor.wait()
	p.reported = err != nil
	return plan, err
}

func (p *Planner) survey() {
	if p.floor != nil {
		return
	}
	triangles := p.world.TourLevel()
	settings := tour.PlanSettings{Guide: tour.Walkthrough.Settings().Guide, Start: new(p.world.Hero.Start()), Water: p.world.Scene.Water()}
	for _, place := range p.world.Scene.Places() {
		settings.Include = append(settings.Include, place.Position)
	}
	p.floor = start(func(ctx context.Context, _ func(float64)) (*tour.Plan, error) {
		return tour.NewPlan(ctx, triangles, settings)
	})
}

// Plan starts on a tour, in place of any that is being planned.
func (p *Planner) Plan(it itinerary.Itinerary) {
	p.tour.stop()
	triangles, obstacles := p.world.TourLevel(), p.world.Scene.Static()
	p.tour = start(func(ctx context.Context, progress func(float64)) (*itinerary.Planned, error) {
		return it.Plan(ctx, triangles, obstacles, progress)
	})
}

// Busy reports whether a tour was asked for and not yet taken.
func (p *Planner) Busy() bool { return p.tour != nil }

// Ready reports whether [Planner.Take] would return a result at once.
func (p *Planner) Ready() bool { return p.Busy() && p.tour.ready() }

// Progress returns how much of the tour is planned, from 0 to 1.
func (p *Planner) Progress() float64 {
	if !p.Busy() {
		return 0
	}
	return math.Float64frombits(p.tour.progress.Load())
}

// Take waits for the tour that was asked for.
func (p *Planner) Take() (*itinerary.Planned, error) {
	if !p.Busy() {
		return nil, errors.New("no tour is being planned")
	}
	planned, err := p.tour.wait()
	if p.tour = nil; err == nil {
		p.route, p.cameraPath = planned.Route(), planned.CameraPath()
	}
	return planned, err
}

// Paths returns the guide's path and the camera's, of the tour taken last.
func (p *Planner) Paths() (route, cameraPath []geom.Vec) { return p.route, p.cameraPath }

// Close abandons all planning.
func (p *Planner) Close() {
	p.floor.stop()
	p.tour.stop()
}

// job is work on a goroutine of its own.
type job[T any] struct {
	cancel   context.CancelFunc
	done     chan struct{}
	progress atomic.Uint64 // the bits of a float64
	result   T
	err      error
}

func start[T any](work func(ctx context.Context, progress func(float64)) (T, error)) *job[T] {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job[T]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(j.done)
		j.result, j.err = work(ctx, func(share float64) { j.progress.Store(math.Float64bits(share)) })
	}()
	return j
}

func (j *job[T]) ready() bool {
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

func (j *job[T]) wait() (T, error) {
	<-j.done
	return j.result, j.err
}

func (j *job[T]) stop() {
	if j != nil {
		j.cancel()
	}
}
