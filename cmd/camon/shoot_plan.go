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
	"camon/scene"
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
	var list *director.CutList
	future := camera.Take{
		Ticks: int(math.Ceil((t.duration+1/t.fps)*track.TickRate)) + 1, Concurrent: true, Progress: bar.Show,
		Play: func(tick int) camera.Input {
			if tick == 0 {
				rewind()
			}
			return t.play(tick)
		},
		Driver: func() (camera.Driver, error) {
			rig, err := t.remake()
			if err == nil {
				err = t.direct(rig, list)
			}
			if err == nil && t.start != nil {
				rig.Place(*t.start)
			}
			return rig, err
		},
	}
	if _, directed := t.rig.(*director.Director); directed {
		const share = 0.5 // of the work, which the edit is
		var edited director.CutList
		future.Progress = func(done float64) { bar.Show(share * done) }
		if edited, err = director.Edit(ctx, future); err == nil {
			list, future.Progress = &edited, func(done float64) { bar.Show(calc.Mix(share, 1, done)) }
			err = t.direct(t.rig, list)
		}
	}
	if err == nil {
		t.planned, err = camera.Plan(ctx, future)
	}
	if ctx.Err() != nil {
		return errors.New("interrupted; nothing was written")
	}
	return err
}

// direct gives a director the scene's characters for its cast, and its edit once there is one.
func (t *take) direct(rig camera.Rig, list *director.CutList) error {
	d, directed := rig.(*director.Director)
	if !directed {
		return nil
	}
	var cast []string
	for _, subject := range t.world.Subjects() {
		if subject.Kind == scene.Character {
			cast = append(cast, subject.Name)
		}
	}
	if d.SetCast(cast...); list == nil {
		return nil
	}
	return d.Follow(*list)
}
