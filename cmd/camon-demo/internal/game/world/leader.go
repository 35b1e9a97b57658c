package world

import (
	"slices"

	"camon/cmd/camon-demo/internal/game/walker"
	"camon/cmd/internal/puppet"
	"camon/geom"
	"camon/scene"
	"camon/tour"
)

// GuideName is the guide's name as a subject.
const GuideName = puppet.Name

const farewell = 4.0 // s that the guide stays after a tour, while the camera leaves

// Leader walks the tours: as the guide, or unseen in a walkthrough. The guide is in the
// scene only for each tour and a moment more, since it could end in a doorway that the hero needs.
type Leader struct {
	model  *scene.Model
	figure *puppet.Puppet // nil in a walkthrough
	size   tour.Guide
	stroll *tour.Stroll // nil between tours
	others []tour.Actor // scratch

	clock, over float64 // s since the tour began, and since it ended
}

func newLeader(options scene.Options) (*Leader, error) {
	options.Hide, options.Up, options.Front = nil, nil, nil // they are meant for the user's files
	model, err := puppet.Model(options)
	if err != nil {
		return nil, err
	}
	_, err = puppet.Fit(model, tour.DefaultSettings().Guide)
	return &Leader{model: model}, err
}

// Fit returns a guide with the legs of the model.
func (l *Leader) Fit(g tour.Guide) tour.Guide {
	g, _ = puppet.Fit(l.model, g) // newLeader has found the joints
	return g
}

// Lead starts a tour.
func (w *World) Lead(t *tour.Tour) {
	w.dismissGuide()
	l := w.Leader
	if l.size = t.Settings().Guide; t.Settings().Style == tour.Guided {
		l.figure, _ = puppet.New(w.addActor(GuideName, l.model), l.size.Height) // as above
	}
	l.stroll, l.clock, l.over = t.Stroll(w.passersBy()), 0, 0
	w.retake()
}

// stepLeader walks on, and ends a tour whose time is up.
func (w *World) stepLeader(dt float64) {
	l := w.Leader
	if l.stroll == nil {
		return
	}
	l.stroll.Step(dt, w.passersBy())
	if l.clock += dt; l.stroll.Done() {
		l.over += dt
	}
	if l.over >= farewell {
		w.dismissGuide()
	}
}

// passersBy returns those whom a tour steps round or waits for. A walkthrough does not show the hero.
func (w *World) passersBy() []tour.Actor {
	l := w.Leader
	l.others = l.others[:0]
	add := func(p walker.Pillar, velocity geom.Vec) {
		l.others = append(l.others, tour.Actor{Feet: p.Feet, Velocity: velocity.Flat(), Radius: p.Radius, Height: p.Height})
	}
	if w.version1 || w.spectated {
		return nil
	}
	if l.figure != nil {
		add(w.Hero.walker.Pillar(), w.Hero.walker.Velocity())
	}
	for _, g := range w.guards {
		add(g.robot.Pillar(), g.robot.Velocity())
	}
	return l.others
}

func (w *World) dismissGuide() {
	l := w.Leader
	if l.figure != nil {
		body, _ := w.Scene.Subject(GuideName)
		w.actors = slices.DeleteFunc(w.actors, func(tags geom.TagRange) bool { return tags == body.Tags })
		w.Scene.Remove(w.Scene.Actor(GuideName))
	}
	l.stroll, l.figure = nil, nil
}

// Leading reports whether a tour is under way.
func (l *Leader) Leading() bool { return l.stroll != nil && !l.stroll.Done() }

// Waited returns for how many seconds someone has been holding the tour up.
func (l *Leader) Waited() float64 {
	if l.stroll == nil {
		return 0
	}
	return l.stroll.Waited()
}

// Stance returns the guide as it is now, or false if it is not in the scene.
func (l *Leader) Stance() (tour.Stance, bool) {
	if l.figure == nil {
		return tour.Stance{}, false
	}
	return l.stroll.Guide(1), true
}

// show poses the guide a share of the way through a step of dt seconds.
func (l *Leader) show(share, dt float64) {
	if l.figure != nil {
		l.figure.Show(l.stroll.Guide(share), l.clock-(1-share)*dt)
	}
}

func (l *Leader) appendPillar(pillars []walker.Pillar) []walker.Pillar {
	if stance, ok := l.Stance(); ok {
		return append(pillars, walker.Pillar{Feet: stance.Feet, Radius: l.size.Radius, Height: l.size.Height})
	}
	return pillars
}
