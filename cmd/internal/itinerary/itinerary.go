package itinerary

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"camon/cmd/internal/point"
	"camon/geom"
	"camon/internal/suggest"
	"camon/scene"
	"camon/tour"
)

// ErrPoint marks a place that was meant as a point, and is not one.
var ErrPoint = errors.New("not a point")

// Itinerary is a tour with its places found. It holds nothing of the scene, and so can be planned on any goroutine.
type Itinerary struct {
	Floor   tour.PlanSettings // with no Start, one is found
	Request tour.Request
	Labels  Labels
}

// Read finds the places in a scene. With no stops, it takes the scene's marked places. Stops
// are picked to show the level if there are none of those either, or it is a walkthrough.
func (w Words) Read(world *scene.Scene) (it Itinerary, err error) {
	s := w.Settings
	s.Guide = cmp.Or(s.Guide, s.Style.Settings().Guide)
	it = Itinerary{tour.PlanSettings{Guide: s.Guide, Water: world.Water()}, tour.Request{Settings: s, InOrder: w.InOrder, Loop: w.Loop}, readLabels(world)}
	r := &it.Request
	for _, place := range w.Stops {
		stop, err := Locate(world, place)
		if err != nil {
			return it, fmt.Errorf("--stop: %w", err)
		}
		r.Stops = append(r.Stops, stop)
	}
	if len(w.Stops) == 0 {
		for _, place := range world.Places() {
			r.Stops = append(r.Stops, sight(world, place))
		}
	}
	if w.Cover != nil {
		r.Cover = *w.Cover / 100
	} else if len(r.Stops) == 0 || len(w.Stops) == 0 && s.Style == tour.Walkthrough {
		r.Cover = tour.UsualCover
	}
	if start, err := Locate(world, cmp.Or(w.Start, "Start")); err == nil {
		it.Floor.Start = &start.At
	} else if w.Start != "" {
		return it, fmt.Errorf("--start: %w", err)
	}
	return it, nil
}

// Locate reads a place: the name of a node, or a point in the file's own space. A node with meshes is shown, and not stood on.
func Locate(world *scene.Scene, place string) (tour.Stop, error) {
	if body, ok := world.Subject(place); ok {
		if i := slices.IndexFunc(world.Places(), func(p scene.Place) bool { return p.Name == place }); i >= 0 {
			return sight(world, world.Places()[i]), nil
		}
		return nodeStop(world, place, body), nil
	}
	at, err := point.Parse(place)
	if err == nil {
		return tour.Stop{At: world.Conversion().FromFile().Point(at)}, nil
	}
	if strings.Contains(place, ",") {
		return tour.Stop{}, fmt.Errorf("%s is %w: %w", place, ErrPoint, err)
	}
	var names []string
	for _, subject := range world.Subjects() {
		names = append(names, subject.Name)
	}
	hint, marked := suggest.Hint("; the nearest is %q", place, names), []string{}
	for _, p := range world.Places() {
		marked = append(marked, p.Name)
	}
	if hint == "" && len(marked) > 0 {
		hint = fmt.Sprintf("; its marked places are %q", marked)
	}
	return tour.Stop{}, fmt.Errorf("the scene has no node named %q%s", place, hint)
}

func nodeStop(world *scene.Scene, name string, body geom.Body) tour.Stop {
	if slices.Contains(world.Subjects(), scene.Listing{Name: name, Kind: scene.Marker}) {
		frame, _ := world.Locate(name)
		return tour.Stop{Name: name, At: frame.Origin}
	}
	foot := body.Box.Center
	foot.Y = body.Box.Bounds().Min.Y
	return tour.Stop{Name: name, At: foot, Box: &body.Box}
}

// sight returns a marked place as a stop. An empty node shows what lies the way that it faces.
func sight(world *scene.Scene, place scene.Place) tour.Stop {
	const ahead, high = 4.0, 1.5 // m
	stop := tour.Stop{Name: place.Name, At: place.Position}
	body, ok := world.Subject(place.Name)
	if !ok {
		return stop
	}
	if thing := nodeStop(world, place.Name, body); thing.Box != nil {
		return thing
	}
	marker, _ := world.Locate(place.Name)
	stop.Show = new(stop.At.AddScaled(marker.Z.Flat().Unit(), ahead).Add(geom.Vec{Y: high}))
	return stop
}

// Planned is a tour, and all that the user should be told of it.
type Planned struct {
	*tour.Tour
	Notes []string
	Shown float64 // the share of the floor, with the rooms that were not reached
}

// Rooms makes the floor plan, and lists the level's rooms.
func (it Itinerary) Rooms(ctx context.Context, triangles []geom.Triangle, obstacles geom.Obstacles) ([]tour.Room, error) {
	_, rooms, err := it.floorPlan(ctx, triangles, obstacles, nil)
	return rooms, err
}

// Plan makes the floor plan and the tour, and reports the progress of both together.
func (it Itinerary) Plan(ctx context.Context, triangles []geom.Triangle, obstacles geom.Obstacles, progress func(float64)) (*Planned, error) {
	const startShare, floorShare, tourShare = 0.05, 0.3, 0.95
	plan, rooms, err := it.floorPlan(ctx, triangles, obstacles, func(done float64) { progress(startShare + (floorShare-startShare)*done) })
	if err != nil {
		return nil, err
	}
	r, given := it.Request, it.Floor.Start != nil
	r.Progress = func(done float64) { progress(floorShare + (tourShare-floorShare)*done) }
	if r.Start, r.FreeStart = plan.Home(), !given && !r.InOrder; given {
		r.Start = *it.Floor.Start
	}
	planned, err := tour.New(ctx, plan, obstacles, r)
	if cut, ok := errors.AsType[*tour.UnreachableError](err); ok && cut.Gap != nil {
		return nil, fmt.Errorf("%w:%s", err, passing(cut.Gap))
	}
	if err != nil {
		return nil, err
	}
	notes := planned.Warnings()
	cutOff, reached := unreached(rooms)
	if r.Cover > 0 {
		if len(cutOff) > 0 {
			notes = append(notes, fmt.Sprintf("no walk leads to %.0f%% of the floor: %s", math.Ceil(100*(1-reached)), it.Labels.List(cutOff)))
		}
		if gap := plan.CutOff(ctx, r.Start); gap != nil {
			notes = append(notes, fmt.Sprintf("much of the level cannot be reached: %s:%s", gap, passing(gap)))
		}
	}
	defer progress(1)
	return &Planned{planned, notes, reached * planned.Seen(obstacles)}, ctx.Err()
}
