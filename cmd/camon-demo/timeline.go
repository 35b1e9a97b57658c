package main

import (
	"context"
	"math"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
	"camon/scene"
)

// catchUpTime is how long a frame may spend on reaching a time in a replay.
const catchUpTime = time.Second / 4

// surveyReplay finds a replay's cuts in the background, for a user who can scrub it.
func (p *play) surveyReplay(ctx context.Context) {
	survey := p.playback.Survey()
	p.replayOpenings.Store(new([]scene.Opening))
	go func() { p.replayOpenings.Store(new(survey(ctx))) }()
}

// timeline returns a rerun's or a replay's, or else the game's own.
func (p *play) timeline() game.Timeline {
	if p.rerun != nil {
		return p.rerun.Timeline()
	}
	openings := p.replayOpenings.Load()
	if p.playback == nil {
		return p.Timeline()
	}
	if openings == nil {
		return game.Timeline{}
	}
	return game.Timeline{Time: float64(p.playback.Goal()) / game.Rate, Length: float64(p.length()) / game.Rate, Openings: *openings}
}

// scrub goes to a time on the timeline. A replay goes back by starting again,
// which takes too long to do all the way through a drag.
func (d *demo) scrub(to hud.Scrub) {
	p, step := d.play, math.Round(to.Time*game.Rate)
	now := math.Round(p.timeline().Time * game.Rate)
	switch {
	case p.rerun != nil:
		d.controls.send(game.Command{Do: game.Seek, Value: to.Time})
	case p.playback == nil:
		if step != now || !p.Status().Paused {
			d.controls.send(game.Command{Do: game.Seek, Value: step / game.Rate})
		}
	case step >= now || !to.Held:
		if err := p.playback.Seek(int(step)); err != nil {
			p.Fail(err)
		}
		p.Game = p.playback.Game()
	}
}

// catchUp plays a replay towards the time that was sought.
func (d *demo) catchUp() {
	if d.play == nil || d.play.playback == nil || d.rerunning() {
		return
	}
	for start := time.Now(); time.Since(start) < catchUpTime && d.play.playback.CatchUp(); {
		d.writeRow()
	}
}

// pressOnTimeline answers the keys that go back a step, and to the previous and the next shot.
func (d *demo) pressOnTimeline(key glfw.Key) {
	if d.play == nil {
		return
	}
	film := d.play.timeline()
	earlier, later := 0.0, film.Length
	for _, o := range film.Openings {
		switch start := math.Ceil(o.Start*game.Rate-stepRounding) / game.Rate; {
		case start < film.Time-game.Tick/2:
			earlier = start
		case start > film.Time+game.Tick/2:
			later = min(later, start)
		}
	}
	times := map[glfw.Key]float64{glfw.KeyComma: film.Time - game.Tick, glfw.KeyMinus: earlier, glfw.KeyEqual: later}
	if to, ok := times[key]; ok && film.Length > 0 {
		d.scrub(hud.Scrub{Time: to})
	}
}
