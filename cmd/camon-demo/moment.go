package main

import (
	"fmt"
	"slices"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/cmd/camon-demo/internal/hud"
	"camon/render"
	"camon/scene"
)

// chartSize is the longer side of the map's picture, in pixels.
const chartSize = 1024

func (p *play) moment(share float64, views hud.Views) moment {
	if p.rerun != nil {
		return p.rerunMoment(share)
	}
	status := p.Status()
	m := moment{
		view:    render.View{Pose: p.Between(share), Scene: p.Scene(), Paints: alarms(p.Scene(), p.Characters())},
		overlay: hud.State{Game: status, Timeline: p.timeline(), Camera: p.CameraStatus(), Notices: p.Notices()},
		gauge:   p.Gauge(), filmed: status.Hero, world: p.Scene(),
	}
	if paper := p.Paper(); paper != nil {
		m.field = paper
	} else if m.gauge != nil {
		m.field = m.gauge
	}
	hole := &m.view.Peephole
	hole.Occluders, hole.Subject, hole.Floor = p.InTheWay()
	hole.Occluders = slices.Clone(hole.Occluders)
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

func (p *play) rerunMoment(share float64) moment {
	status := p.rerun.Status()
	return moment{
		view:    render.View{Pose: p.rerun.Between(share), Scene: p.Scene(), Paints: alarms(p.Scene(), p.rerun.Characters())},
		overlay: hud.State{Game: status, Timeline: p.rerun.Timeline(), Notices: p.Notices(), Watching: p.planned},
		filmed:  status.Hero, world: p.Scene(),
	}
}
