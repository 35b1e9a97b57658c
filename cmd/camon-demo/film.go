package main

import (
	"context"
	"errors"
	"fmt"
	"math"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/cmd/internal/progress"
	"camon/cmd/internal/video"
)

var errInterrupted = errors.New("interrupted before the video was finished")

// film renders the show offline, as fast or as slowly as the machine goes.
func (d *demo) film(ctx context.Context) error {
	o := d.options
	steps := d.show.length() - d.steps
	switch spectated := o.game.Hero == world.NoHero && o.replay == ""; {
	case o.frames > 0 && o.replay == "" && o.bench == "":
		steps = o.frames // a film goes round again, and play goes on
	case o.frames > 0:
		steps = min(steps, o.frames)
	case spectated && d.show.length() == math.MaxInt:
		return errors.New("the scene has no animation, so --video needs a length: give --frames, or a sequence as the --camera")
	}
	if rate := video.Rate(o.video, o.fps); rate != o.fps {
		tell(d.stderr, fmt.Sprintf("%s gets %d frames a second, since browsers slow a faster GIF down", o.video, rate))
		o.fps = rate
	}
	out, err := video.Create(ctx, o.video, o.size, float64(o.fps))
	if err != nil {
		return err
	}
	defer out.Discard()

	frames := max(1, int(float64(steps)*float64(o.fps)/game.Rate))
	bar := progress.Begin(d.stderr, "Rendering")
	for frame := 0; frame < frames && err == nil && d.err == nil && ctx.Err() == nil; frame++ {
		err = d.filmFrame(out)
		bar.Count(frame+1, frames)
	}
	bar.End()
	if ctx.Err() != nil {
		return errInterrupted
	}
	if err != nil {
		return err
	}
	if d.err != nil { // the track has failed, which finish reports
		return d.finish()
	}
	if err := out.Commit(); err != nil && ctx.Err() != nil {
		return errInterrupted
	} else if err != nil {
		return errors.Join(err, d.finish()) // the take is whole, so its other files are saved
	}
	_, _ = fmt.Fprintf(d.stderr, "Wrote %d frames to %s\n", frames, out.Name())
	return nil
}

// filmFrame draws before it plays on, so that frame n is the picture at n ÷ fps seconds, as in a track.
func (d *demo) filmFrame(out video.Writer) error {
	dt := 1 / float64(d.options.fps)
	picture, err := d.picture(d.sheet(), dt)
	if err != nil {
		return err
	}
	d.advance(dt * game.Rate)
	return out.Add(picture)
}
