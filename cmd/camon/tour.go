package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"camon/camera"
	"camon/internal/atomicfile"
	"camon/internal/output"
	"camon/internal/track"
	"camon/tour"
)

const plotSize = 1400 // pixels along the longer side

type tourFlags struct {
	sceneFlags
	start, output, plot string
	stops               []string
	route, search       string
	fps, cell           float64
	embedOutside        bool
	settings            tour.Settings
}

func tourCommand() *cobra.Command {
	f := tourFlags{settings: tour.DefaultSettings()}
	cmd := &cobra.Command{
		Use:   "tour SCENE|PLAN --start PLACE --stop PLACE... --output OUT",
		Short: "Plan a guided tour",
		Long: `Tour walks a guide to each stop, plans a camera that follows it, and writes the
track. It takes a glTF scene, or a flat plan that it raises into walls: a
Moving AI .map file, or a PNG image with dark walls. A PLACE is x,y,z in metres,
or the name of a node.`,
		Example: `  camon tour museum.glb --start Entrance --stop Statue --stop 12,0,-4 --output tour.glb
  camon tour plan.png --cell 0.05 --start 1,0,1 --stop 14,0,9 --output tour.csv --plot tour.png`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	f.declareTour(cmd)
	f.declare(cmd)
	declareEmbedOutside(cmd, &f.embedOutside)
	_ = cmd.MarkFlagRequired("output") // it fails only for a flag that is not declared
	return cmd
}

func (f *tourFlags) declareTour(cmd *cobra.Command) {
	flags, guide, shot := cmd.Flags(), &f.settings.Guide, &f.settings.Camera
	flags.SortFlags = false
	flags.StringVar(&f.start, "start", "", "start at `PLACE` (default: the node Start, or the middle of the main floor)")
	flags.StringArrayVar(&f.stops, "stop", nil, "visit `PLACE` (repeatable, in any order; default: the scene's marked places)")
	flags.StringVarP(&f.output, "output", "o", "", "write to `OUT`: a .csv track, or a .glb of the scene with the camera in it")
	flags.StringVar(&f.plot, "plot", "", "draw plan, skeleton, route and camera path in `FILE.png`")
	flags.Float64Var(&f.fps, "fps", 60, "frames a second")
	flags.Float64Var(&f.cell, "cell", 0, "`metres` to a cell of a .map (default 1.5), a pixel of a .png (0.1) or a cell of a scene's floor plan (0.2)")
	flags.StringVar(&f.route, "route", "short", "short, or middle to keep to the middle of the floor")
	flags.Float64Var(&guide.Speed, "speed", guide.Speed, "the guide's speed, in m/s")
	flags.Float64Var(&guide.Pause, "pause", guide.Pause, "seconds at each stop")
	flags.Float64Var(&guide.Height, "height", guide.Height, "the guide's height, in metres")
	flags.Float64Var(&guide.Radius, "radius", guide.Radius, "the room that the guide needs from walls, in metres")
	flags.Float64Var(&guide.StepHeight, "step-height", guide.StepHeight, "the highest step, in metres")
	flags.Float64Var(&guide.MaxSlope, "max-slope", guide.MaxSlope, "the steepest floor, in degrees")
	flags.Float64Var(&shot.FOV, "fov", shot.FOV, "the vertical field of view, in degrees")
	flags.Float64Var(&shot.Size, "size", shot.Size, "the share of the frame's height that the guide fills")
	flags.Float64Var(&shot.TrackingWeight, "tracking-weight", shot.TrackingWeight, "how much the camera wants to stay behind the guide")
	flags.Float64Var(&shot.DistanceWeight, "distance-weight", shot.DistanceWeight, "how much it wants to keep its distance")
	flags.Float64Var(&shot.MovementWeight, "movement-weight", shot.MovementWeight, "how much it wants to move little")
	flags.Float64Var(&shot.LazyAngle, "lazy-angle", shot.LazyAngle, "degrees that the guide may drift off centre before the camera turns")
	flags.StringVar(&f.search, "search", "best-path", "best-path, or best-first for the greedy camera search of Li et al.")
}

// check turns the flags into settings, and finds what is wrong with them before any work is done.
func (f *tourFlags) check() error {
	var routeKnown, searchKnown bool
	f.settings.Route, routeKnown = map[string]tour.Route{"short": tour.ShortRoute, "middle": tour.MiddleRoute}[f.route]
	f.settings.Camera.Search, searchKnown = map[string]tour.Search{"best-path": tour.BestPath, "best-first": tour.BestFirst}[f.search]
	f.settings.Guide.Legs, f.settings.Guide.StepLength = legsFor(f.settings.Guide.Height)
	switch {
	case !routeKnown:
		return fmt.Errorf("--route is short or middle, not %q", f.route)
	case !searchKnown:
		return fmt.Errorf("--search is best-path or best-first, not %q", f.search)
	case !(minFPS <= f.fps && f.fps <= maxFPS):
		return fmt.Errorf("--fps must be from %g to %d", minFPS, maxFPS)
	case len(f.stops) > tour.MaxStops:
		return fmt.Errorf("%d stops are over the limit of %d", len(f.stops), tour.MaxStops)
	case f.plot != "" && !strings.EqualFold(filepath.Ext(f.plot), ".png"):
		return errors.New("the name after --plot must end in .png")
	}
	if err := track.CheckName(f.output); err != nil {
		return err
	}
	return f.settings.Validate()
}

// legsFor scales the default guide's legs and step to a height.
func legsFor(height float64) (legs tour.Legs, step float64) {
	g := tour.DefaultSettings().Guide
	k := height / g.Height
	return tour.Legs{Thigh: k * g.Legs.Thigh, Shin: k * g.Legs.Shin, Ankle: k * g.Legs.Ankle, Foot: k * g.Legs.Foot, HipWidth: g.Legs.HipWidth}, k * g.StepLength
}

func (f *tourFlags) run(cmd *cobra.Command, path string) error {
	if err := f.check(); err != nil {
		return usageError{err}
	}
	if err := output.Check([]string{path}, f.output, f.plot); err != nil {
		return err
	}
	site, err := f.openSite(cmd, path)
	if err != nil {
		return err
	}
	ctx, stop := output.Interruptible(cmd.Context())
	defer stop()
	planned, err := f.plan(ctx, cmd, site)
	if err == nil {
		err = f.save(ctx, cmd, site, planned)
	} else {
		err = fmt.Errorf("%s: %w", path, err)
	}
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted; nothing was written")
	}
	if err != nil {
		return err
	}
	return printItinerary(cmd.OutOrStdout(), planned)
}

func (f *tourFlags) save(ctx context.Context, cmd *cobra.Command, site *tourSite, planned *tour.Tour) error {
	last := int(math.Ceil(planned.Duration() * f.fps))
	if last > maxFrames {
		return fmt.Errorf("%.0f s at %g fps is past the limit of %d frames", planned.Duration(), f.fps, maxFrames)
	}
	site.export.Columns, site.export.Marker = []string{"guide_x", "guide_y", "guide_z", "guide_yaw"}, "Guide"
	site.export.EmbedOutside = f.embedOutside
	out, err := track.Create(f.output, site.export)
	if err != nil {
		return err
	}
	defer out.Discard()
	for _, warning := range append(planned.Warnings(), out.Warnings()...) {
		warnf(cmd, "%s", warning)
	}
	player := planned.Play(site.obstacles)
	for frame := 0; frame <= last; frame++ {
		seconds := float64(frame) / f.fps
		player.Seek(seconds)
		guide := planned.Guide(seconds)
		out.Mark(guide.Feet, guide.Yaw)
		pose := player.Update(0, camera.Input{})
		pose.Cut = false // at a low frame rate each seek is a long one, but the path is unbroken
		err := out.Add(seconds, pose,
			track.Number(guide.Feet.X), track.Number(guide.Feet.Y), track.Number(guide.Feet.Z), track.Number(guide.Yaw))
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	if f.plot != "" {
		if err := atomicfile.Write(f.plot, func(w io.Writer) error { return png.Encode(w, planned.Plot(plotSize).Image) }); err != nil {
			return err
		}
	}
	return out.Commit()
}

func printItinerary(out io.Writer, planned *tour.Tour) error {
	route, metres := planned.Route(), 0.0
	for i := 1; i < len(route); i++ {
		metres += route[i].Dist(route[i-1])
	}
	var lines []string
	for _, v := range planned.Visits() {
		lines = append(lines, fmt.Sprintf("%d\t%s\t%s,%s,%s\t%.1f s", v.Index+1, shown(cmp.Or(v.Stop.Name, "-")), brief(v.Place.X), brief(v.Place.Y), brief(v.Place.Z), v.Arrive))
	}
	summary := fmt.Sprintf("%s: %.1f m in %.1f s\n", counted(len(lines), "stop"), metres, planned.Duration())
	return printTable(out, summary+section("STOP\tNODE\tSTANDS AT\tARRIVES", lines))
}
