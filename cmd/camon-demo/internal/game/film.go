package game

import (
	"time"

	"camon/camera"
	"camon/cmd/internal/onair"
	"camon/internal/alias"
)

// film moves the camera by one step, after the world has moved.
func (g *Game) film(user CameraInput) {
	if g.chosenIsOver() {
		g.attempt(g.pick(g.home))
	}
	if _, present := g.world.Scene.Subject(g.target); !present {
		g.setTarget(g.world.Star()) // it was the guide
	}
	g.followTalk()
	g.followPlay(user.Aiming)
	dt, in := g.keepTime(), user.rates(g.pose, g.chosen.mode == ModeFree)
	g.before = g.pose
	g.update(dt, in)
	g.pose.Cut, g.jumped = g.pose.Cut || g.jumped, false
	g.judge(in)
	g.watchTour()
}

func (g *Game) update(dt float64, in camera.Input) {
	in.Aspect = g.aspect
	start := time.Now()
	g.pose = g.director.Update(dt, in)
	g.cameraTime = time.Since(start)
	g.world.Hero.SetHidden(g.world.Spectated() || g.insideHero() || g.walkingThrough())
	g.noteOpening()
	g.chosen.log.Note(g.chosen.rig, float64(g.steps)/Rate, g.world.Star(), g.target)
	g.chosen.log.Cuts = latest(g.chosen.log.Cuts)
}

func (g *Game) chosenIsOver() bool {
	if sequence, ok := g.chosen.rig.(*camera.Sequence); ok {
		return g.chosen.mode == ModeIntro && sequence.Done() && !g.world.Spectated()
	}
	return g.chosen.mode == ModeTour && !g.world.Leader.Leading()
}

// insideHero reports whether the eye is in the hero, or on its way in or out.
func (g *Game) insideHero() bool {
	const margin = 0.3 // m
	if _, firstPerson := g.playing().(*camera.FirstPerson); !firstPerson && !g.world.Hero.Hidden() {
		return false
	}
	body, _ := g.world.Scene.Subject(alias.Hero)
	return body.Box.Dist(g.pose.Eye) < margin
}

// playing returns the chosen rig, the present shot of a sequence or a director, or a rival.
func (g *Game) playing() camera.Driver {
	if rival := g.rival.driver(); rival != nil {
		return rival
	}
	if g.zone() != "" {
		return g.chosen.stack.Driver()
	}
	return onair.Innermost(g.chosen.rig)
}
