package replay

import (
	"context"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/internal/track"
	"camon/scene"
)

// origin is what it takes to play a recording from its start.
type origin struct {
	setup   game.Setup
	options game.Options
	runs    []run
}

// restarted returns another playback, at the start of the same recording.
func (p *Playback) restarted() (*Playback, error) {
	g, err := game.Start(p.origin.setup, p.origin.options)
	return &Playback{
		game: g, files: p.files, origin: p.origin, runs: p.origin.runs, steps: p.steps,
		ownCamera: p.ownCamera, joinsTours: p.joinsTours, drifted: p.drifted,
	}, err
}

// Seek pauses, and makes for the moment when some steps have been played;
// [Playback.CatchUp] gets there. Going back means playing from the start, in a new [Playback.Game].
func (p *Playback) Seek(played int) error {
	played = min(max(played, 0), p.steps)
	if played < p.played {
		fresh, err := p.restarted()
		if err != nil {
			return err
		}
		if p.ownCamera {
			fresh.carried = p.game.CameraCommands()
		}
		fresh.aspect = p.aspect
		p.game.Close()
		*p = *fresh
	}
	p.goal, p.paused, p.scrubbed = played, true, true
	return nil
}

// CatchUp plays one step towards the moment that was sought, or reports false if it is there.
func (p *Playback) CatchUp() bool {
	if p.played >= p.goal {
		return false
	}
	p.playStep(game.Input{})
	return true
}

// Goal returns the steps that will have been played once the playback has caught up.
func (p *Playback) Goal() int { return max(p.played, p.goal) }

// Survey returns a function that plays a copy of the recording through, and
// lists its shots. It can run on another goroutine.
func (p *Playback) Survey() func(context.Context) []scene.Opening {
	model := *p
	return func(ctx context.Context) (openings []scene.Opening) {
		twin, err := model.restarted()
		if err != nil {
			return nil // the playback itself started, so a file has gone since; seeking will say so
		}
		defer twin.game.Close()
		var list track.CutList
		for more := true; more && ctx.Err() == nil; more = twin.Step(game.Input{}) {
			list.Add(twin.game.Row().Frame())
		}
		for _, s := range list.Stretches {
			openings = append(openings, scene.Opening{Shot: s.Shot, Start: s.Start, Cut: s.Cut})
		}
		return openings
	}
}
