package replay

import (
	"context"
	"errors"
	"fmt"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/edit"
)

// longestFilm is in minutes. Every step of a film is kept in memory.
const longestFilm = 20

// Film plays a recording that has not begun to its end, and plans a film of all of it.
func (p *Playback) Film(ctx context.Context, order edit.Order) (*game.Rerun, error) {
	const playing = 0.1 // of the work
	if minutes := float64(p.steps) / game.Rate / 60; minutes > longestFilm {
		return nil, fmt.Errorf("the recording lasts %.1f minutes, and a planned film at most %d", minutes, longestFilm)
	}
	progress, stage := func(float64) {}, p.game.Scene()
	if order.Progress != nil {
		progress = order.Progress
	}
	for p.game.RememberAll(); len(p.runs) > 0; progress(playing * float64(p.played) / float64(p.steps)) {
		if p.playStep(game.Input{}); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if p.game.Scene() != stage {
			return nil, errors.New("the recording opens another file midway, so it cannot be planned as one film")
		}
	}
	order.Progress = func(done float64) { progress(playing + (1-playing)*done) }
	return p.game.Rerun(ctx, order)
}
