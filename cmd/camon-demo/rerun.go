package main

import (
	"context"
	"errors"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/edit"
)

// toggleRerun shows the latest play as a film, or goes back to the game.
func (d *demo) toggleRerun(ctx context.Context) {
	p, views := d.play, &d.painter.overlay.Show
	if p.rerun != nil {
		p.endRerun()
		return
	}
	if err := d.awaitFilm(ctx, edit.Order{}, p.Rerun); err == nil {
		views.Map, views.Sliders = false, false // they are of the game, which stands still
	} else if !errors.Is(err, context.Canceled) {
		p.Fail(err)
	}
}

// planReplay puts a planned film of the whole recording in place of its playback.
func (d *demo) planReplay(ctx context.Context) error {
	err := d.awaitFilm(ctx, edit.Order{Camera: d.options.game.Camera, Aspect: d.sheet().aspect()}, d.play.playback.Film)
	if d.play.planned = err == nil; errors.Is(err, context.Canceled) {
		return errors.New("planning was cancelled; nothing was written")
	}
	return err
}

func (d *demo) rerunning() bool { return d.play != nil && d.play.rerun != nil }

func (p *play) endRerun() {
	if p.rerun != nil {
		p.rerun.Close()
		p.rerun = nil
	}
}

// stepRerun plays a step of the film, and keeps what is asked of the game for when that goes on.
// It reports whether the show goes on: a planned replay has no game to go back to.
func (p *play) stepRerun(in game.Input) bool {
	before := p.rerun.Timeline()
	others, goesOn := p.rerun.Step(in)
	if p.planned {
		return goesOn || before.Time < before.Length
	}
	if p.waiting = append(p.waiting, others...); !goesOn {
		p.endRerun()
	}
	return true
}
