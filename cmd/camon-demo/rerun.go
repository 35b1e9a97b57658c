package main

import "camon/cmd/camon-demo/internal/game"

// toggleRerun shows the latest play as a film, or goes back to the game.
func (d *demo) toggleRerun() {
	p, views := d.play, &d.painter.overlay.Show
	if p.rerun != nil {
		p.endRerun()
		return
	}
	var err error
	if p.rerun, err = p.Rerun(); err != nil {
		p.Fail(err)
		return
	}
	views.Map, views.Sliders = false, false // they are of the game, which stands still
}

func (d *demo) rerunning() bool { return d.play != nil && d.play.rerun != nil }

func (p *play) endRerun() {
	if p.rerun != nil {
		p.rerun.Close()
		p.rerun = nil
	}
}

// stepRerun plays a step of the film, and keeps what is asked of the game for when that goes on.
func (p *play) stepRerun(in game.Input) {
	others, goesOn := p.rerun.Step(in)
	if p.waiting = append(p.waiting, others...); !goesOn {
		p.endRerun()
	}
}
