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
	"camon/internal/itinerary"
	"camon/internal/output"
	"camon/internal/track"
	"camon/tour"
)

const plotSize = 1400 // pixels along the longer side

type tourFlags struct {
	sceneFlags
	asked        itinerary.Flags
	cast         castFlags
	output, plot string
	fps, cell    float64
	aspect       aspectFlag
	embedOutside bool

	words itinerary.Words // what check makes of asked
}

func tourCommand() *cobra.Command {
	var f tourFlags
	cmd := &cobra.Command{
		Use:   "tour SCENE|PLAN --output OUT",
		Short: "Plan a guided tour or a walkthrough",
		Long: `Tour walks to each stop, behind a guide or at eye level with none, and writes the
camera's track. It takes a glTF scene, or a flat plan that it raises into walls:
a Moving AI .map file, or a PNG image with dark walls. A PLACE is x,y,z in metres,
or the name of a node. With no stops, it picks some that show the level.`,
		Example: `  camon tour flat.glb --style walkthrough --output walkthrough.glb
  camon tour museum.glb --start Entrance --stop Statue --stop 12,0,-4 --output tour.glb
  camon tour plan.png --cell 0.05 --start 1,0,1 --stop 14,0,9 --output tour.csv --plot tour.png`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.output, "output", "o", "", "write to `OUT`: a .csv track, or a .glb of the scene with the camera in it")
	flags.StringVar(&f.plot, "plot", "", "draw plan, skeleton, route and camera path in `FILE.png`")
	flags.Float64Var(&f.fps, "fps", track.TickRate, "frames a second")
	flags.Var(&f.aspect, "aspect", "the frame's shape, such as 9:16 or 2.39 (default 16:9)")
	f.asked.Declare(flags)
	f.asked.DeclareCamera()
	flags.StringArrayVar(&f.cast.profiles, "profile", nil, "frame a walkthrough's stops through a profile in `FILE`")
	flags.StringVar(&f.cast.name, "name", "", "that profile's `NAME`, which can be a shipped one (default: the file's first)")
	flags.Float64Var(&f.cell, "cell", 0, "`metres` to a cell of a .map (default 1.5), a pixel of a .png (0.1) or a cell of a scene's floor plan (0.2)")
	f.declare(cmd)
	declareEmbedOutside(cmd, &f.embedOutside)
	_ = cmd.MarkFlagRequired("output") // it fails only for a flag that is not declared
	return cmd
}

// check reads the flags, and finds what is wrong with them before any work is done.
func (f *tourFlags) check() (err error) {
	if f.words, err = f.asked.Words(); err != nil {
		return err
	}
	f.words.Settings.Camera.Aspect = float64(f.aspect)
	switch guided := f.words.Settings.Style == tour.Guided; {
	case guided && (f.cast.profiles != nil || f.cast.name != ""):
		return errors.New("a profile frames the stops of --style walkthrough, and not those of a guided tour")
	case !(minFPS <= f.fps && f.fps <= maxFPS):
		return fmt.Errorf("--fps must be from %g to %d", minFPS, maxFPS)
	case f.plot != "" && !strings.EqualFold(filepath.Ext(f.plot), ".png"):
		return errors.New("the name after --plot must end in .png")
	}
	return track.CheckName(f.output)
}

func (f *tourFlags) run(cmd *cobra.Command, path string) error {
	if err := f.check(); err != nil {
		return usageError{err}
	}
	if err := output.Check(append([]string{path}, f.cast.profiles...), f.output, f.plot); err != nil {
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
	return printItinerary(cmd.OutOrStdout(), planned, planned.Seen(site.obstacles))
}

func (f *tourFlags) save(ctx context.Context, cmd *cobra.Command, site *tourSite, planned *itinerary.Planned) error {
	last := int(math.Ceil(planned.Duration() * f.fps))
	if last > maxFrames {
		return fmt.Errorf("%.0f s at %g fps is past the limit of %d frames", planned.Duration(), f.fps, maxFrames)
	}
	site.export.Columns = []string{"guide_x", "guide_y", "guide_z", "guide_yaw"}
	site.export.FPS, site.export.Aspect, site.export.EmbedOutside = f.fps, float64(f.aspect), f.embedOutside
	if planned.Style() == tour.Guided {
		site.export.Marker = "Guide"
	}
	out, err := track.Create(f.output, site.export)
	if err != nil {
		return err
	}
	defer out.Discard()
	for _, warning := range append(planned.Notes, out.Warnings()...) {
		warnf(cmd, "%s", warning)
	}
	player := planned.Play(site.obstacles)
	tick := func(tick int) track.Frame {
		return track.Frame{Pose: player.Update(min(float64(tick), 1)/track.TickRate, camera.Input{})}
	}
	for frame := range track.Frames(f.fps, tick) {
		guide := planned.Guide(frame.Time)
		out.Mark(guide.Feet, guide.Yaw)
		err := out.AddFrame(frame, track.Number(guide.Feet.X), track.Number(guide.Feet.Y), track.Number(guide.Feet.Z), track.Number(guide.Yaw))
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		if frame.Time >= planned.Duration() {
			break
		}
	}
	for _, shortfall := range player.Shortfalls() {
		warnf(cmd, "%s", shortfall)
	}
	if f.plot != "" {
		if err := atomicfile.Write(f.plot, func(w io.Writer) error { return png.Encode(w, planned.Plot(plotSize).Image) }); err != nil {
			return err
		}
	}
	return out.Commit()
}

func printItinerary(out io.Writer, planned *itinerary.Planned, seen float64) error {
	route, metres := planned.Route(), 0.0
	for i := 1; i < len(route); i++ {
		metres += route[i].Dist(route[i-1])
	}
	var lines []string
	for _, v := range planned.Visits() {
		lines = append(lines, fmt.Sprintf("%d\t%s\t%s,%s,%s\t%.1f s", v.Index+1, shown(cmp.Or(v.Stop.Name, "-")), brief(v.Place.X), brief(v.Place.Y), brief(v.Place.Z), v.Arrive))
	}
	summary := fmt.Sprintf("%s: %.1f m in %.1f s, showing %.0f%% of the floor\n", counted(len(lines), "stop"), metres, planned.Duration(), math.Floor(100*seen))
	return printTable(out, summary+section("STOP\tNODE\tSTANDS AT\tARRIVES", lines))
}
