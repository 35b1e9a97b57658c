package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"camon/camera"
	"camon/cmd/internal/itinerary"
	"camon/cmd/internal/puppet"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/scene"
	"camon/tour"
)

const plotSize = 1400 // pixels along the longer side

func (f *tourFlags) save(ctx context.Context, cmd *cobra.Command, site *tourSite, planned *itinerary.Planned) error {
	if planned.Duration()*f.fps > maxFrames {
		return fmt.Errorf("%.0f s at %g fps is past the limit of %d frames", planned.Duration(), f.fps, maxFrames)
	}
	options := site.export
	options.Columns = []string{"guide_x", "guide_y", "guide_z", "guide_yaw"}
	options.FPS, options.Aspect, options.EmbedOutside = f.fps, float64(f.aspect), f.embedOutside
	if planned.Settings().Style == tour.Guided && f.figure == nil {
		options.Marker = puppet.Name
	}
	out, err := track.Create(f.output, options)
	if err != nil {
		return err
	}
	defer out.Discard()
	player := planned.Play(site.obstacles)
	if err := f.film(ctx, out, planned.Tour, player); err != nil {
		return err
	}
	warnings := slices.Concat(planned.Notes, out.Warnings())
	for _, shortfall := range player.Shortfalls() {
		warnings = append(warnings, shortfall.String())
	}
	for _, warning := range append(warnings, out.Losses()...) {
		warnf(cmd, "%s", warning)
	}
	return out.CommitWith(f.plot, func(w io.Writer) error { return png.Encode(w, planned.Plot(plotSize).Image) })
}

// film plays the tour in ticks, whatever the frame rate, since a live camera may have the eye for a while.
func (f *tourFlags) film(ctx context.Context, out *track.Writer, planned *tour.Tour, player *tour.Player) error {
	tick := func(tick int) track.Frame {
		return track.Frame{Pose: player.Update(min(float64(tick), 1)/track.TickRate, camera.Input{})}
	}
	for frame := range track.Frames(f.fps, tick) {
		guide := planned.Guide(frame.Time)
		if out.Mark(guide.Feet, guide.Yaw); f.figure != nil {
			f.figure.Show(guide, frame.Time)
			f.figure.stage.Update(0)
			out.Observe(f.figure.stage)
		}
		err := out.AddFrame(frame, track.Number(guide.Feet.X), track.Number(guide.Feet.Y), track.Number(guide.Feet.Z), track.Number(guide.Yaw))
		if err := errors.Join(err, ctx.Err()); err != nil || frame.Time >= planned.Duration() {
			return err
		}
	}
	return nil
}

// exportedFigure is the guide's model, alone in a scene that an export takes in.
type exportedFigure struct {
	*puppet.Puppet
	stage *scene.Scene
}

// newExportedFigure also gives the guide the model's legs.
func newExportedFigure(guide *tour.Guide) (*exportedFigure, error) {
	model, err := puppet.Model(scene.Options{})
	if err != nil {
		return nil, err
	}
	if *guide, err = puppet.Fit(model, *guide); err != nil {
		return nil, err
	}
	stage := new(scene.Scene)
	posed, err := puppet.New(stage.AddActor(puppet.Name, model), guide.Height)
	return &exportedFigure{posed, stage}, err
}

func printItinerary(out io.Writer, planned *itinerary.Planned, toFile geom.Affine) error {
	route, metres := planned.Route(), 0.0
	for i := 1; i < len(route); i++ {
		metres += route[i].Dist(route[i-1])
	}
	var lines []string
	for _, v := range planned.Visits() {
		v.Place = toFile.Point(v.Place)
		lines = append(lines, fmt.Sprintf("%d\t%s\t%s,%s,%s\t%.1f s", v.Index+1, shown(cmp.Or(v.Stop.Name, "-")), brief(v.Place.X), brief(v.Place.Y), brief(v.Place.Z), v.Arrive))
	}
	summary := fmt.Sprintf("%s: %.1f m in %.1f s, showing %.0f%% of the floor\n", counted(len(lines), "stop"), metres, planned.Duration(), math.Floor(100*planned.Shown))
	return printTable(out, summary+section("STOP\tNODE\tSTANDS AT\tARRIVES", lines))
}
