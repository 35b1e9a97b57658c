package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"camon/cmd/internal/output"
	"camon/cmd/internal/picture"
	"camon/cmd/internal/progress"
	"camon/cmd/internal/track"
	"camon/internal/atomicfile"
)

// videoSide is the longer side of a video, in pixels.
const videoSide = 1280

// saveFilm writes the track or the video of a film whose frames are known, and its sheet: both, or neither.
func (f *filmFlags) saveFilm(ctx context.Context, cmd *cobra.Command, film picture.Film, options track.Options) error {
	var companions []*atomicfile.File
	if f.sheet != "" {
		sheet, err := atomicfile.Create(f.sheet)
		if err != nil {
			return err
		}
		defer sheet.Discard()
		if err := f.drawSheet(ctx, cmd, film, sheet); err != nil {
			return err
		}
		companions = append(companions, sheet)
	}
	if f.isVideo() {
		return f.saveVideo(ctx, cmd, film, companions)
	}
	out, err := track.Create(f.output, options)
	if err != nil {
		return err
	}
	defer out.Discard()
	for _, frame := range film.Frames {
		if ctx.Err() != nil {
			return output.ErrInterrupted
		}
		if err := out.AddFrame(frame); err != nil {
			return err
		}
	}
	for _, warning := range append(out.Warnings(), out.Losses()...) {
		warnf(cmd, "%s", warning)
	}
	return out.Commit(companions...)
}

func (f *filmFlags) drawSheet(ctx context.Context, cmd *cobra.Command, film picture.Film, out io.Writer) error {
	bar := progress.Begin(cmd.ErrOrStderr(), "drawing the sheet")
	defer bar.End()
	film.Progress = bar.Count
	sheet, err := film.Sheet(ctx)
	if err != nil {
		return err
	}
	return picture.Encoder(f.sheet)(out, sheet)
}

func (f *filmFlags) saveVideo(ctx context.Context, cmd *cobra.Command, film picture.Film, companions []*atomicfile.File) error {
	bar := progress.Begin(cmd.ErrOrStderr(), "drawing")
	defer bar.End()
	film.Progress = bar.Count
	out, err := film.Video(ctx, f.output, film.Size(videoSide))
	if err != nil {
		return err
	}
	defer out.Discard()
	if err := out.Commit(companions...); err != nil {
		return err
	}
	if bar.End(); out.Name() != f.output {
		warnf(cmd, "the film is a series of pictures, %s; one file needs a name such as .mp4, and ffmpeg on the PATH", out.Name())
	}
	return nil
}

// shots lists the report's shots for a contact sheet.
func (r *report) shots() (shots []picture.Shot) {
	for i, t := range r.tallies {
		s := r.ticks.Stretches[i]
		shots = append(shots, picture.Shot{Name: s.Shot, Reason: s.Opening() + t.why, Start: t.start, End: r.endOf(i)})
	}
	return shots
}
