package main

import (
	"cmp"
	"context"
	"image"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"camon/cmd/internal/output"
	"camon/cmd/internal/picture"
	"camon/cmd/internal/track"
	"camon/director"
	"camon/internal/atomicfile"
)

// videoSide is the longer side of a video, in pixels.
const videoSide = 1280

// drawOnly plans and films a take for its pictures, and writes no track.
func (t *take) drawOnly(cmd *cobra.Command) error {
	ctx, stop := output.Interruptible(cmd.Context())
	defer stop()
	if err := t.plan(ctx, cmd); err != nil {
		return err
	}
	return t.film(ctx, func(track.Frame) error { return nil })
}

// saveFilm writes all the outputs of a film whose frames are known.
func (f *filmFlags) saveFilm(ctx context.Context, cmd *cobra.Command, film picture.Film, options track.Options) error {
	if f.isVideo() {
		return f.draw(ctx, film)
	}
	out, err := track.Create(f.output, options)
	if err != nil {
		return err
	}
	defer out.Discard()
	for _, frame := range film.Frames {
		if err := cmp.Or(out.AddFrame(frame), ctx.Err()); err != nil {
			return err
		}
	}
	for _, warning := range append(out.Warnings(), out.Losses()...) {
		warnf(cmd, "%s", warning)
	}
	if err := f.draw(ctx, film); err != nil {
		return err
	}
	return out.Commit()
}

// draw makes the sheet and the video that are asked for, and writes neither until both are drawn.
func (f *filmFlags) draw(ctx context.Context, film picture.Film) (err error) {
	var sheet image.Image
	if f.sheet != "" {
		if sheet, err = film.Sheet(ctx); err != nil {
			return err
		}
	}
	if f.isVideo() {
		out, err := film.Video(ctx, f.output, film.Size(videoSide))
		if err != nil {
			return err
		}
		defer out.Discard()
		if err := out.Commit(); err != nil {
			return err
		}
	}
	if sheet == nil {
		return nil
	}
	return atomicfile.Write(f.sheet, func(w io.Writer) error { return picture.Encoder(f.sheet)(w, sheet) })
}

// shots lists the report's shots for a contact sheet, with the names of the hero and the target for their aliases.
func (r *report) shots(cast castFlags) (shots []picture.Shot) {
	names := strings.NewReplacer(director.Hero, cast.hero, director.Target, cmp.Or(cast.target, cast.hero))
	for i, t := range r.tallies {
		s := r.ticks.Stretches[i]
		shots = append(shots, picture.Shot{Name: names.Replace(s.Shot), Reason: s.Opening() + t.why, Start: t.start, End: r.endOf(i)})
	}
	return shots
}
