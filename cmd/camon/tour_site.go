package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"camon/geom"
	"camon/internal/layout"
	"camon/internal/track"
	"camon/scene"
	"camon/tour"
)

// tourSite is a scene or a raised plan, as a tour needs it.
type tourSite struct {
	world     *scene.Scene
	triangles []geom.Triangle
	obstacles geom.Obstacles
	plan      tour.PlanSettings
	export    track.Options
}

func (f *tourFlags) openSite(cmd *cobra.Command, path string) (*tourSite, error) {
	if layout.Reads(path) {
		return f.openLayout(path)
	}
	f.options.NoTextures = true
	world, _, err := f.load(cmd, path)
	if err != nil {
		return nil, err
	}
	return &tourSite{world, world.SolidTriangles(), world.Static(), tour.PlanSettings{Cell: f.cell}, track.Options{Scene: path}}, nil
}

func (f *tourFlags) openLayout(path string) (*tourSite, error) {
	l, err := layout.Open(path)
	if err != nil {
		return nil, err
	}
	l.Cell = cmp.Or(f.cell, l.Cell)
	level, err := l.Raise()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	walls, wallColour := slices.Concat(level.Walls, level.Tops), [3]float32{0.75, 0.55, 0.4}
	return &tourSite{
		world:     new(scene.Scene),
		triangles: slices.Concat(level.Floor, level.Walls),
		obstacles: geom.NewBVH(slices.Concat(level.Floor, walls)),
		plan:      tour.PlanSettings{Cell: l.PlanCell(), Include: l.Corners()},
		export:    track.Options{Shapes: []scene.Shape{{Name: "Floor", Triangles: level.Floor}, {Name: "Walls", Triangles: walls, Color: wallColour}}},
	}, nil
}

// stop reads a place: the name of a node, or a point. A node with meshes is shown from beside it.
func (s *tourSite) stop(flag, place string) (tour.Stop, error) {
	subjects := s.world.Subjects()
	if body, ok := s.world.Subject(place); ok {
		if slices.Contains(subjects, scene.Subject{Name: place, Kind: scene.Marker}) {
			frame, _ := s.world.Locate(place)
			return tour.Stop{Name: place, At: frame.Origin}, nil
		}
		foot := body.Box.Center
		for _, corner := range body.Box.Corners() {
			foot.Y = min(foot.Y, corner.Y)
		}
		return tour.Stop{Name: place, At: foot, Show: &body.Box.Center}, nil
	}
	point, err := parsePoint(place)
	if err == nil {
		return tour.Stop{At: point}, nil
	}
	if strings.Contains(place, ",") {
		return tour.Stop{}, usageErrorf("%s %s: %v", flag, place, err)
	}
	var names []string
	for _, subject := range subjects {
		names = append(names, subject.Name)
	}
	return tour.Stop{}, fmt.Errorf("%s: %w", flag, unknownNode(place, names))
}

// itinerary returns the stops that were asked for, or else the scene's places.
func (s *tourSite) itinerary(places []string) (stops []tour.Stop, err error) {
	for _, place := range places {
		stop, err := s.stop("--stop", place)
		if err != nil {
			return nil, err
		}
		stops = append(stops, stop)
	}
	if places == nil {
		for _, place := range s.world.Places() {
			stops = append(stops, tour.Stop{Name: place.Name, At: place.Position})
		}
	}
	if stops == nil {
		return nil, usageErrorf("it marks no places to visit, so give at least one --stop")
	}
	return stops, nil
}

func (f *tourFlags) plan(ctx context.Context, cmd *cobra.Command, site *tourSite) (*tour.Tour, error) {
	stops, err := site.itinerary(f.stops)
	if err != nil {
		return nil, err
	}
	start, err := site.stop("--start", cmp.Or(f.start, "Start"))
	hasStart := err == nil
	if hasStart {
		site.plan.Include = append(site.plan.Include, start.At)
	} else if f.start != "" {
		return nil, err
	}
	for _, stop := range stops {
		site.plan.Include = append(site.plan.Include, stop.At)
	}
	site.plan.Guide = f.settings.Guide

	bar := planningBar{cmd: cmd, began: time.Now()}
	defer bar.end()
	plan, err := tour.NewPlan(ctx, site.triangles, site.plan)
	if err != nil {
		return nil, err
	}
	if !hasStart {
		start.At = plan.Home()
	}
	return tour.New(ctx, plan, site.obstacles, tour.Request{Start: start.At, Stops: stops, Settings: f.settings, Progress: bar.show})
}

// planningBar is a progress bar that appears only once a plan has taken a while.
type planningBar struct {
	cmd   *cobra.Command
	began time.Time
	bar   *progressbar.ProgressBar
}

func (p *planningBar) show(done float64) {
	const patience, redraw, steps = time.Second, 100 * time.Millisecond, 100
	if p.bar == nil && time.Since(p.began) > patience {
		p.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(p.cmd.ErrOrStderr()), progressbar.OptionSetDescription("planning"),
			progressbar.OptionThrottle(redraw), progressbar.OptionClearOnFinish(), progressbar.OptionSetPredictTime(false))
	}
	if p.bar != nil {
		_ = p.bar.Set(int(done * steps)) // a bar that cannot be drawn is no reason to stop
	}
}

func (p *planningBar) end() {
	if p.bar != nil {
		_ = p.bar.Finish() // as above
	}
}
