// Package world is what the demo's cameras film: a level, the hero, the robots
// and the guide. Nothing in it depends on a camera, so a recording of it can be
// watched through any.
package world

import (
	"math"
	"slices"

	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
	"camon/scene"
)

// World is a scene that is being played.
type World struct {
	Scene  *scene.Scene
	Hero   *Hero
	Leader *Leader

	// Sightings counts the times that a robot has seen the hero.
	Sightings int

	machinery machinery
	talk      talk
	history   history
	dojo      []geom.Vec // two corners of the hall's room
	bells     []bell
	guards    []*guard
	actors    []geom.TagRange // left out of what the hero walks on, and of what hides him
	pillars   []walker.Pillar // scratch
	demo      bool
	spectated bool
	notes     []string

	version1, underSky bool // see [Source]

	before, now float64 // s on the clock at the last two steps
	dt          float64 // s, of the last step
	between     bool    // the scene shows a time between them
	jumped      bool    // since the last step that was remembered, something was put elsewhere
}

// Time returns the seconds that have been played.
func (w *World) Time() float64 { return w.now }

// Notes returns what the user should be told since the last call.
func (w *World) Notes() []string {
	notes := w.notes
	w.notes = nil
	return notes
}

// Step plays dt seconds.
func (w *World) Step(dt float64, intent walker.Intent) {
	if w.spectated {
		w.StepScenery(dt)
		return
	}
	if w.between {
		w.retake()
	}
	w.before, w.now, w.dt = w.now, w.now+dt, dt
	w.stepLeader(dt)
	intent = w.converse(dt, intent)
	for _, g := range w.guards {
		g.robot.Step(dt, w.visitors())
	}
	w.machinery.step(dt, w.Hero)
	if !w.Hero.ride(dt, intent.Jump, &w.machinery.cloud) {
		w.Hero.walk(dt, intent, w.level())
	}
	w.takeBells()
	fell := w.Hero.Feet().Y < w.Hero.abyss || w.machinery.shutsOut(w.Hero.Feet())
	if fell {
		w.Hero.respawn()
	}
	for _, g := range w.guards {
		if g.watch(dt, w) {
			w.Sightings++
		}
	}
	if fell || w.loops() {
		w.jumped = true
		w.retake()
	} else {
		w.show(1, dt)
	}
	w.remember()
}

// Hold takes a step in which nothing moves.
func (w *World) Hold() {
	w.before, w.dt = w.now, 0
	w.Hero.figure.Hold()
	w.machinery.hold()
	w.stepLeader(0)
	for _, g := range w.guards {
		g.figure.Hold()
	}
	w.show(1, 0)
}

// Respawn puts the hero back where it started.
func (w *World) Respawn() {
	w.machinery.cloud.Alight()
	w.endTalk()
	w.Hero.respawn()
	w.jumped = true
	w.retake()
}

// Between poses the scene a share of the way through the last step, for
// drawing. It changes nothing of what later steps do.
func (w *World) Between(share float64) {
	w.show(share, 0)
	w.between = true
}

// retake shows the last step from its start, which gives the scene's surfaces
// the velocities of that step and no others.
func (w *World) retake() {
	w.show(0, 0)
	w.show(1, w.dt)
}

func (w *World) show(share, dt float64) {
	w.showClock(w.before, w.now, share)
	w.Hero.figure.Show(share)
	w.machinery.show(share)
	w.Leader.show(share, w.dt)
	for _, g := range w.guards {
		g.figure.Show(share)
	}
	w.Scene.Update(dt)
	w.between = false
}

// showClock poses all that goes by the clock alone, a share of the way through a step.
func (w *World) showClock(before, now, share float64) {
	clock := before + share*(now-before)
	if length := w.Scene.Duration(); w.spectated {
		w.Scene.Play(clock)
	} else if length > 0 {
		w.Scene.Play(clock - length*math.Floor(now/length))
	}
	for i := range w.bells {
		w.bells[i].show(clock)
	}
}

// loops reports whether the level's animation started again in the last step.
func (w *World) loops() bool {
	length := w.Scene.Duration()
	return length > 0 && math.Floor(w.now/length) != math.Floor(w.before/length)
}

// visitors returns those whom a robot waits for.
func (w *World) visitors() []walker.Pillar {
	w.pillars = w.Leader.appendPillar(append(w.pillars[:0], w.Hero.walker.Pillar()))
	return w.pillars
}

// level returns what the hero walks through.
func (w *World) level() walker.Level {
	w.pillars = w.Leader.appendPillar(w.pillars[:0])
	for _, g := range w.guards {
		w.pillars = append(w.pillars, g.robot.Pillar())
	}
	return walker.Level{Obstacles: w.Scene, Filter: geom.Filter{Layers: geom.Solid, Ignore: w.actors}, Pillars: w.pillars}
}

// addActor adds a character, which the others meet as a pillar and not as a surface.
func (w *World) addActor(name string, model *scene.Model) *scene.Instance {
	actor := w.Scene.AddActor(name, model)
	body, _ := w.Scene.Subject(name)
	w.actors = append(w.actors, body.Tags)
	return actor
}

// Character is someone in the world, as a map shows them.
type Character struct {
	Name  string
	Feet  geom.Vec
	Yaw   float64 // degrees
	Hero  bool
	Alert bool    // a robot that sees the hero
	Alarm float64 // Alert, eased from 0 to 1
}

// Characters lists the hero, the robots and, during a tour, the guide.
func (w *World) Characters() []Character {
	all := []Character{{Name: w.Hero.Name, Feet: w.Hero.Feet(), Yaw: w.Hero.Yaw() / geom.Degree, Hero: true}}
	for _, g := range w.guards {
		all = append(all, g.character())
	}
	if stance, ok := w.Leader.Stance(); ok {
		all = append(all, Character{Name: GuideName, Feet: stance.Feet, Yaw: stance.Yaw})
	}
	return all
}

// Targets lists what is worth filming, characters first. In the demo's own
// level that is the characters alone.
func (w *World) Targets() (names []string) {
	for _, c := range w.Characters() {
		names = append(names, c.Name)
	}
	if w.demo {
		return names
	}
	cast, subjects := len(names), w.Scene.Subjects()
	for _, kind := range [...]scene.Kind{scene.Character, scene.Moving, scene.Still} {
		for _, s := range subjects {
			if s.Kind == kind && !slices.Contains(names[:cast], s.Name) {
				names = append(names, s.Name)
			}
		}
	}
	if w.spectated && len(names) > cast {
		return names[cast:]
	}
	return names
}
