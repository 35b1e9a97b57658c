package main

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"camon/cmd/internal/output"
	"camon/cmd/internal/picture"
	"camon/cmd/internal/showcase"
	"camon/cmd/internal/track"
	"camon/cmd/internal/video"
	"camon/internal/alias"
	"camon/profiles"
	"camon/scene"
)

// filmFlags are those of a planned shoot, most of which the scene decides.
type filmFlags struct {
	shootFlags
	sheet  string
	stills int
}

func filmCommand() *cobra.Command {
	f := filmFlags{shootFlags: shootFlags{planned: true}}
	f.options.Use = scene.AsSet
	cmd := &cobra.Command{
		Use:   "film SCENE [--cues FILE] --output OUT",
		Short: "Find a scene's cast, and plan a film of it",
		Long: `Film finds the cast of a glTF scene, and plans all the shots and cuts of a film
of its animation. It prints the shots, and how well each speaker shows.
A model with no cast gets a short film in a studio, or stills of its best views.
A building gets a minute of its outside and its rooms.`,
		Example: `  camon film scene.glb --cues lines.srt -o film.glb --sheet shots.png
  camon film scene.glb --aspect 9:16 --fps 30 -o film.mp4
  camon film model.glb --stills 4 -o still.png`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.film(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "write to `OUT`: a .glb of the scene with its cameras, a .csv track, a video such as .mp4, or a model's best view as a .png or .jpg")
	flags.IntVar(&f.stills, "stills", 1, "draw the best `N` views of a model or a building that differ, as OUT-1.png and so on")
	flags.StringVar(&f.sheet, "sheet", "", "draw a contact sheet, with each shot's reason, in `FILE.png`")
	f.declareTake(cmd)
	_ = cmd.MarkFlagRequired("output") // it fails only for a flag that is not declared
	return cmd
}

func (f *filmFlags) isVideo() bool { return track.CheckName(f.output) != nil }

func (f *filmFlags) film(cmd *cobra.Command, path string) error {
	if err := f.checkOutputs(cmd.Context(), path); err != nil {
		return err
	}
	f.cameraPerShot = strings.EqualFold(filepath.Ext(f.output), ".glb")
	set, err := f.open(cmd, path)
	if err == nil && f.cues == "" {
		set, err = f.offItsGround(cmd, set)
	}
	switch {
	case err != nil:
		return err
	case f.cues == "" && (isLoneCharacter(set.world) || isModel(set.world)):
		return f.filmModel(cmd, set)
	}
	t, options, err := f.prepare(cmd, set, profiles.Shipped(), f.chooseFilm)
	switch {
	case errors.Is(err, errNoCast):
		return f.filmBuilding(cmd, path)
	case err != nil:
		return err
	case cmd.Flags().Changed("stills"):
		return usageErrorf("--stills is for a model or a building, and %s has a cast", path)
	}
	t.cast, t.report.shotsOnly = alias.Cast{Hero: f.hero, Target: cmp.Or(f.target, f.hero)}, true
	ctx, stop := output.Interruptible(cmd.Context())
	defer stop()
	film := picture.Film{Stage: picture.Stage{Scene: path, Options: f.options, Clips: options.Clips}, Aspect: options.Aspect, FPS: f.fps}
	if film.Frames, err = t.frames(ctx, cmd); err != nil {
		return err
	}
	film.Shots = t.report.shots()
	if err := f.saveFilm(ctx, cmd, film, options); err != nil {
		return err
	}
	return t.report.print(cmd.OutOrStdout(), t.name)
}

// checkOutputs finds what it can of the faults that would otherwise show only after the work.
func (f *filmFlags) checkOutputs(ctx context.Context, path string) error {
	if err := f.checkTiming(); err != nil {
		return err
	}
	if f.stills < 1 || f.stills > showcase.MaxStills || f.stills > 1 && !f.isStill() {
		return usageErrorf("--stills takes a number from 1 to %d, and a .png or .jpg as the --output", showcase.MaxStills)
	}
	if f.sheet != "" && picture.Encoder(f.sheet) == nil {
		return usageErrorf("--sheet must name a .png or .jpg file")
	}
	outputs := []string{f.output}
	if f.isVideo() {
		outputs = video.Files(f.output)
	}
	if err := output.Check([]string{path, f.cues}, append(outputs, f.sheet)...); err != nil {
		return err
	}
	if f.isVideo() {
		if err := video.Check(ctx, f.output, picture.Film{Aspect: float64(f.aspect)}.Size(videoSide), video.Rate(f.output, f.fps)); err != nil {
			return err
		}
	} else if f.sheet == "" {
		return nil
	}
	return picture.Ready(ctx)
}
