package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"sync/atomic"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/cmd/camon-demo/internal/hud"
	"camon/cmd/camon-demo/internal/replay"
	"camon/internal/printable"
	"camon/render"
	"camon/scene"
	"camon/tour"
)

// chartSize is the longer side of the map's picture, in pixels.
const chartSize = 1024

// play is the game as a show: played by the user, or from a recording.
type play struct {
	*game.Game
	playback   *replay.Playback // nil unless it is a replay
	recorder   *replay.Recorder // nil unless it is being recorded
	recordPath string
	autopilot  autopilot
	rerun      *game.Rerun    // nil unless it is showing, while the game waits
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
		if !o.scripted() {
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
		p.stepRerun(in)
		return true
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
			_, _ = fmt.Fprintf(p.stderr, "camon-demo: %s\n", printable.Lines(notice.Text))
		}
	}
	p.echoed = notices
}

func (p *play) row() game.Row { return p.Row() }

func (p *play) stage() *scene.Scene { return p.Scene() }

func (p *play) length() int {
	if p.playback != nil {
		_, total := p.playback.Steps()
		return total
	}
	if seconds := p.Timeline().Length; seconds > 0 {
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

func (p *play) moment(share float64, views hud.Views) moment {
	if p.rerun != nil {
		return p.rerunMoment(share)
	}
	status := p.Status()
	m := moment{
		view:       render.View{Pose: p.Between(share), Scene: p.Scene(), Paints: alarms(p.Scene(), p.Characters())},
		overlay:    hud.State{Game: status, Timeline: p.timeline(), Camera: p.CameraStatus(), Notices: p.Notices()},
		controller: p.Controller(), filmed: status.Hero, world: p.Scene(),
	}
	if hero := p.HeroActor(); hero.Hidden() {
		m.view.Hide = []*scene.Instance{hero}
	} else if opacity := p.HeroOpacity(); opacity < 1 {
		m.view.Fades = []render.Fade{{Instance: hero, Opacity: opacity}}
	}
	for _, c := range p.Characters() {
		switch {
		case c.Name == world.GuideName && status.Mode == game.ModeTour:
			m.filmed = c.Name
		case !c.Hero && c.Name != world.GuideName:
			m.overlay.Robots = true
		}
	}
	if m.overlay.Driving = p.playback == nil && status.Mode != game.ModeIntro; p.playback != nil {
		played, total := p.playback.Steps()
		m.overlay.Badges = []string{fmt.Sprintf("Replay  %d of %d s", played/game.Rate, total/game.Rate)}
		m.overlay.Game.Paused = status.Paused || p.playback.Paused()
	}
	if views.Sliders {
		m.overlay.Settings = p.Settings()
	}
	if views.Map || status.Planning {
		m.overlay.Map = p.tourMap(m.view, views.Map)
	}
	return m
}

// alarms turns the eyes of the robots that see the hero red.
func alarms(stage *scene.Scene, cast []game.Character) (paints []render.Paint) {
	const least = 0.02
	for _, c := range cast {
		if glow := float32(1 + 2*c.Alarm); c.Alarm >= least {
			paints = append(paints, render.Paint{Instance: stage.Actor(c.Name), Material: "Eyes", Color: [3]float32{0.3, 0, 0}, Glow: [3]float32{glow, 0.05, 0.03}})
		}
	}
	return paints
}

func (p *play) tourMap(view render.View, charted bool) hud.Map {
	m := hud.Map{Map: p.Map(), Characters: p.Characters(), Pose: view.Pose}
	if m.Floor == nil || !charted {
		return m
	}
	if m.Floor != p.chartFloor {
		p.chart, p.chartFloor = m.Floor.Chart(p.Row().Hero, chartSize), m.Floor
	}
	m.Picture, m.Chart = p.chart.Image, p.chart
	return m
}
