package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"camon/apf"
	"camon/camera"
	"camon/cmd/internal/itinerary"
	"camon/cmd/internal/progress"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/internal/layout"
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
	f.options.NoTextures, f.options.Use = true, scene.AsBuilding
	world, _, err := f.load(cmd, path)
	if err != nil {
		return nil, err
	}
	return &tourSite{world, world.SolidTriangles(), world.Static(), tour.PlanSettings{Cell: f.cell}, track.Options{Scene: path, Conversion: world.Conversion()}}, nil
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

func (f *tourFlags) plan(ctx context.Context, cmd *cobra.Command, site *tourSite) (*itinerary.Planned, error) {
	it, err := f.words.Read(site.world)
	if errors.Is(err, itinerary.ErrPoint) {
		return nil, usageError{err}
	} else if err != nil {
		return nil, err
	}
	it.Floor.Cell, it.Floor.Include = site.plan.Cell, append(it.Floor.Include, site.plan.Include...)
	if it.Request.Profile, err = f.framing(cmd); err != nil {
		return nil, err
	}
	bar := progress.Begin(cmd.ErrOrStderr(), "planning")
	defer bar.End()
	return it.Plan(ctx, site.triangles, site.obstacles, bar.Show)
}

// framing returns the profile that was asked for, or nil.
func (f *tourFlags) framing(cmd *cobra.Command) (*apf.Profile, error) {
	if f.cast.profiles == nil && f.cast.name == "" {
		return nil, nil
	}
	library, name, err := f.cast.chooseEntry(cmd)
	if err != nil {
		return nil, err
	}
	rig, err := library.Driver(name, camera.NewStage(nil))
	if controller, ok := rig.(*apf.Controller); ok {
		return new(controller.Profile()), nil
	}
	return nil, cmp.Or(err, fmt.Errorf("%q is not a profile, and only a profile can frame a stop", name))
}
