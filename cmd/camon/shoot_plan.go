package main

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"camon/camera"
	"camon/cmd/internal/output"
	"camon/cmd/internal/progress"
	"camon/cmd/internal/track"
	"camon/director"
	"camon/internal/calc"
)

// plan finds the poses of a take that is not live, and leaves the world and the cues at their start.
func (t *take) plan(ctx context.Context, cmd *cobra.Command) (err error) {
	const editing = 0.5 // of the work, if there is a director
	if t.remake == nil {
		return nil
	}
	future := t.future()
	bar, edited := progress.Begin(cmd.ErrOrStderr(), "planning"), 0.0
	defer bar.End()
	future.Progress = func(done float64) {
		edited = editing * done
		bar.Show(edited)
	}
	if future, err = director.Edited(ctx, future); err == nil {
		future.Progress = func(done float64) { bar.Show(calc.Mix(edited, 1, done)) }
		t.planned, err = camera.Plan(ctx, future)
	}
	if ctx.Err() != nil {
		return output.ErrInterrupted
	} else if err != nil {
		return err
	}
	future.Play(0)
	driver, err := future.Driver()
	t.rig, _ = driver.(camera.Rig) // as remake returned it
	return err
}

// future returns the take as one that can be played again and again, with its cues.
func (t *take) future() camera.Take {
	cues, cast := *t.cues, charactersOf(t.world)
	return camera.Take{
		Ticks: int(math.Ceil((t.duration+1/t.fps)*track.TickRate)) + 1, Concurrent: true,
		Play: func(tick int) camera.Input {
			if tick == 0 {
				*t.cues = cues
				t.cues.rewind()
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
}
