package main

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/spf13/cobra"

	"camon/camera"
	"camon/cmd/internal/track"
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
	bar := planningBar{cmd: cmd, began: time.Now()}
	defer bar.end()
	future := camera.Take{
		Ticks: int(math.Ceil((t.duration+1/t.fps)*track.TickRate)) + 1, Concurrent: true, Progress: bar.show,
		Play: func(tick int) camera.Input {
			if tick == 0 {
				rewind()
			}
			return t.play(tick)
		},
		Driver: func() (camera.Driver, error) {
			rig, err := t.remake()
			if err == nil && t.start != nil {
				rig.Place(*t.start)
			}
			return rig, err
		},
	}
	if t.planned, err = camera.Plan(ctx, future); ctx.Err() != nil {
		return errors.New("interrupted; nothing was written")
	}
	return err
}
