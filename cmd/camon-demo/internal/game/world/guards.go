package world

import (
	"fmt"
	"math"
	"slices"

	"camon/assets"
	"camon/cmd/camon-demo/internal/game/figure"
	"camon/cmd/camon-demo/internal/game/robot"
	"camon/geom"
	"camon/scene"
)

const (
	headLag     = 0.15 // s in which a robot's head follows the hero
	idleStagger = 0.7  // s between the idles of one robot and the next
)

// guard is a robot and its look.
type guard struct {
	robot  *robot.Robot
	figure *figure.Figure
	beat   geom.Box // all the room that it ever takes up
	head   float64  // radians to the left
}

// addGuards puts a robot at each marker Post1, Post2 and so on, and one on
// each patrol from Patrol1A to Patrol1B. Any level can have them.
func (w *World) addGuards(options scene.Options) error {
	model, err := scene.LoadFS(assets.FS, robotFile, options)
	if err != nil {
		return err
	}
	for n := 1; ; n++ {
		post, ok := w.Scene.Locate(fmt.Sprintf("Post%d", n))
		if !ok || !w.isMarker(fmt.Sprintf("Post%d", n)) {
			break
		}
		w.addGuard(fmt.Sprintf("Robot%d", n), model, robot.Post(post.Origin, post.Z.Yaw()), post.Origin)
	}
	for n := 1; ; n++ {
		a, hasA := w.Scene.Locate(fmt.Sprintf("Patrol%dA", n))
		b, hasB := w.Scene.Locate(fmt.Sprintf("Patrol%dB", n))
		if !hasA || !hasB {
			return nil
		}
		w.addGuard(fmt.Sprintf("WalkingRobot%d", n), model, robot.Patrol(a.Origin, b.Origin), b.Origin)
	}
}

// isMarker tells an empty node from, say, a fence post of the same name.
func (w *World) isMarker(name string) bool {
	return slices.Contains(w.Scene.Subjects(), scene.Listing{Name: name, Kind: scene.Marker})
}

func (w *World) addGuard(name string, model *scene.Model, r *robot.Robot, farthest geom.Vec) {
	pillar, speeds := r.Pillar(), figure.Speeds{Walk: assets.RobotWalkSpeed}
	size := geom.V(2*pillar.Radius, pillar.Height, 2*pillar.Radius+r.Feet().Dist(farthest))
	g := &guard{
		robot:  r,
		figure: figure.New(w.addActor(name, model), speeds, geom.Vec{}, idleStagger*float64(len(w.guards))),
		beat:   geom.StandingBox(r.Feet().Lerp(farthest, 0.5), size, r.Yaw()),
	}
	g.figure.Put(g.motion())
	w.guards = append(w.guards, g)
}

// watch looks for the hero, turns the head after him, and reports a new sighting.
func (g *guard) watch(dt float64, w *World) bool {
	const widest = 60 * geom.Degree
	r := g.robot
	sighted := r.Watch(dt, w.Hero.walker.Pillar(), w.Scene, geom.Filter{Layers: geom.Opaque, Ignore: w.actors})
	goal := 0.0
	if r.Alert() {
		goal = min(max(geom.WrapAngle(w.Hero.Feet().Sub(r.Feet()).Yaw()-r.Yaw()), -widest), widest)
	}
	g.head = goal + (g.head-goal)*math.Exp(-dt/headLag)
	g.figure.Advance(dt, g.motion())
	return sighted
}

func (g *guard) motion() figure.Motion {
	return figure.Motion{Feet: g.robot.Feet(), Yaw: g.robot.Yaw(), Speed: g.robot.Speed(), Head: g.head}
}

// RobotsInSight lists the robots within some metres of the hero that nothing hides from him.
func (w *World) RobotsInSight(reach float64) (robots []Character) {
	for _, g := range w.guards {
		if g.robot.Feet().Dist(w.Hero.Feet()) <= reach && w.inSight(g) {
			robots = append(robots, g.character())
		}
	}
	return robots
}

func (w *World) inSight(g *guard) bool {
	head := geom.Vec{Y: w.Hero.shape.Height}
	_, hidden := w.Scene.Cast(w.Hero.Feet().Add(head), g.robot.Feet().Add(head), geom.Filter{Layers: geom.Opaque, Ignore: w.actors})
	return !hidden
}

func (g *guard) name() string { return g.figure.Actor().Name() }

func (g *guard) character() Character {
	r := g.robot
	return Character{Name: g.name(), Feet: r.Feet(), Yaw: r.Yaw() / geom.Degree, Alert: r.Alert(), Alarm: r.Alarm()}
}
