package main

import (
	"context"
	"errors"
	"math"

	"github.com/spf13/cobra"

	"camon/camera"
	"camon/cmd/internal/progress"
	"camon/cmd/internal/track"
	"camon/director"
	"camon/internal/calc"
)

// plan finds the poses of a take that is not live, and leaves the world and the cues at their start.
func (t *take) plan(ctx context.Context, cmd *cobra.Command) (err error) {
	if t.remake == nil {
		return nil
	}
	cues := *t.cues
	rewind := func() {
		*t.cues = cues
		t.cues.rewind()
	}
	defer rewind()
	bar := progress.Begin(cmd.ErrOrStderr(), "planning")
	defer bar.End()
	const editing = 0.5 // of the work, if there is a director
	edit, cast := 0.0, charactersOf(t.world)
	future := camera.Take{
		Ticks: int(math.Ceil((t.duration+1/t.fps)*track.TickRate)) + 1, Concurrent: true,
		Progress: func(done float64) {
			edit = editing * done
			bar.Show(edit)
		},
		Play: func(tick int) camera.Input {
			if tick == 0 {
				rewind()
			}
			return t.play(tick)
		},
		Driver: func() (camera.Driver, error) {
			rig, err := t.remake()
			if err != nil {
				return nil, err
			}
			director.Each(rig, func(d *director.Director) { d.SetCast(cast...) })
			if t.start != nil {
				rig.Place(*t.start)
			}
			return rig, nil
		},
	}
	if future, err = director.Edited(ctx, future); err == nil {
		future.Progress = func(done float64) { bar.Show(calc.Mix(edit, 1, done)) }
		t.planned, err = camera.Plan(ctx, future)
	}
	if err == nil {
		future.Play(0)
		var driver camera.Driver
		driver, err = future.Driver()
		t.rig, _ = driver.(camera.Rig) // as remake returned it
	}
	if ctx.Err() != nil {
		return errors.New("interrupted; nothing was written")
	}
	return err
}
