package main

import (
	"context"
	"io"
	"math"
	"slices"
	"sync/atomic"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/replay"
	"camon/scene"
	"camon/tour"
)

// play is the game as a show: played by the user, or from a recording.
type play struct {
	*game.Game
	playback   *replay.Playback // nil unless it is a replay
	recorder   *replay.Recorder // nil unless it is being recorded
	recordPath string
	autopilot  autopilot
	rerun      *game.Rerun    // nil unless it is showing, while the game waits
	planned    bool           // the rerun is the whole of a replay
	waiting    []game.Command // for the game's next step

	stderr io.Writer
	echoed []game.Notice

	chart      *tour.Chart
	chartFloor *tour.Plan

	replayOpenings atomic.Pointer[[]scene.Opening] // nil unless it is a replay with a timeline
}

func startPlay(ctx context.Context, o *options, stderr io.Writer) (p *play, err error) {
	p = &play{recordPath: o.record, stderr: stderr}
	if o.replay != "" {
		if p.playback, err = replay.Open(o.replay, o.game); err != nil {
			return nil, err
		}
		p.Game = p.playback.Game()
		if err := o.checkOutputs(p.playback.Files()...); err != nil {
			return nil, err
		}
		if !o.scripted() && !o.plan {
			p.surveyReplay(ctx)
		}
		return p, nil
	}
	settings := o.game
	settings.NoIntro = settings.NoIntro || o.tour.words != nil || len(o.walk) > 0
	if p.Game, err = game.New(settings); err != nil {
		return nil, err
	}
	if o.record != "" {
		p.recorder = replay.NewRecorder(p.Game)
	}
	if p.waiting, err = o.tour.commands(p.Scene()); err != nil {
		return nil, err
	}
	p.autopilot, err = planWalk(ctx, p.Game, o.walk)
	return p, err
}

func (p *play) step(in game.Input) bool {
	defer p.echoNotices()
	if p.rerun != nil {
		return p.stepRerun(in)
	}
	in.Commands, p.waiting = append(p.waiting, in.Commands...), nil
	if p.playback != nil {
		return p.playback.Step(in)
	}
	p.autopilot.steer(&in, p.Row())
	played := p.Step(in)
	if p.recorder != nil {
		p.recorder.Add(played)
	}
	return true
}

// echoNotices prints each new notice, for a run that nobody watches and a path that someone wants to copy.
func (p *play) echoNotices() {
	notices := p.Notices()
	for _, notice := range notices {
		if !slices.ContainsFunc(p.echoed, func(old game.Notice) bool { return old.Text == notice.Text }) {
			tell(p.stderr, notice.Text)
		}
	}
	p.echoed = notices
}

func (p *play) row() game.Row { return p.Row() }

func (p *play) stage() *scene.Scene { return p.Scene() }

func (p *play) length() int {
	if p.playback != nil && !p.planned {
		_, total := p.playback.Steps()
		return total
	}
	if seconds := p.timeline().Length; seconds > 0 {
		return int(math.Round(seconds * game.Rate))
	}
	return math.MaxInt
}

func (p *play) report(success string, err error) {
	if err != nil {
		p.Fail(err)
	} else {
		p.Notify(success)
	}
}

func (p *play) finish() error {
	p.Close()
	if p.recorder == nil {
		return nil
	}
	return p.recorder.Save(p.recordPath)
}
