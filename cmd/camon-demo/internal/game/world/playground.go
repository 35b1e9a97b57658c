package world

import (
	"fmt"
	"math"

	"camon/assets"
	"camon/cmd/camon-demo/internal/game/playground"
	"camon/geom"
	"camon/scene"
)

// prop is a rigid actor. It remembers its last two steps, and can show any time between them.
type prop struct {
	actor       *scene.Instance
	home        placement // where its file has it
	before, now placement
}

type placement struct {
	at   geom.Vec
	turn geom.Quat
}

func (p *prop) advance(at geom.Vec, turn geom.Quat) { p.before, p.now = p.now, placement{at, turn} }

func (p *prop) show(share float64) {
	p.actor.Place(p.before.at.Lerp(p.now.at, share), p.before.turn.Slerp(p.now.turn, share))
}

// The playground's props, by index.
const (
	leftLeaf = iota
	rightLeaf
	liftProp
	cloudProp
)

var propNames = [...]string{leftLeaf: "Door1", rightLeaf: "Door2", liftProp: "Lift", cloudProp: "Cloud"}

// machinery is the playground's moving parts, and the props that show them.
type machinery struct {
	door  playground.Door
	lift  playground.Lift
	cloud playground.Cloud
	props []prop // none in a world without the playground

	shutDoor []geom.Triangle
	outside  float64 // m from the origin to the outer wall
}

// addPlayground adds the tower, the ledges and all that moves there to the demo's level.
func (w *World) addPlayground(options scene.Options) error {
	model, err := scene.LoadFS(assets.FS, playgroundFile, options)
	if err != nil {
		return err
	}
	m := &w.machinery
	for _, name := range propNames {
		split, ok := model.Split(name)
		if !ok {
			return fmt.Errorf("%s has no node named %s", playgroundFile, name)
		}
		home := placement{split.Position, geom.YawRotation(split.Yaw * geom.Degree)}
		model, m.props = split.Level, append(m.props, prop{w.Scene.AddActor(name, split.Actor), home, home, home})
	}
	bell, ok := model.Split("Bell")
	if !ok {
		return fmt.Errorf("%s has no node named Bell", playgroundFile)
	}
	w.Scene.AddLevel(bell.Level)
	w.addBells(bell.Actor)
	m.show(1)
	w.Scene.Update(0)

	lift := m.props[liftProp]
	top, _ := w.Scene.Locate("LiftTop")
	m.door = playground.NewDoor(m.props[leftLeaf].home.at)
	m.lift = playground.NewLift(lift.home.at, top.Origin.Y-lift.home.at.Y, lift.actor.Model().Bounds().Size().X)
	m.cloud = playground.NewCloud(w.numbered("Flight"))
	m.shutDoor = append(w.boxOf(propNames[leftLeaf]).Triangles(), w.boxOf(propNames[rightLeaf]).Triangles()...)
	corner, _ := w.Scene.Locate("Outside")
	m.outside = corner.Origin.X
	return nil
}

// numbered returns the places of the markers that are named by a word and 1, 2 and so on.
func (w *World) numbered(word string) (points []geom.Vec) {
	for {
		marker, ok := w.Scene.Locate(fmt.Sprint(word, len(points)+1))
		if !ok {
			return points
		}
		points = append(points, marker.Origin)
	}
}

func (w *World) boxOf(name string) geom.Box {
	body, _ := w.Scene.Subject(name)
	return body.Box
}

func (m *machinery) step(dt float64, hero *Hero) {
	if m.props == nil {
		return
	}
	m.door.Step(dt, hero.Feet(), !m.lift.Waiting())
	m.lift.Step(dt, hero.Feet(), m.door.Shut())
	m.cloud.Step(dt, hero.Feet(), hero.Yaw())
	for _, i := range [...]int{leftLeaf, rightLeaf} {
		home := m.props[i].home
		m.props[i].advance(home.at.Add(home.turn.Rotate(geom.Vec{X: m.door.Slide()})), home.turn)
	}
	m.props[liftProp].advance(m.lift.Floor(), m.props[liftProp].home.turn)
	m.props[cloudProp].advance(m.cloud.Position(), geom.YawRotation(m.cloud.Yaw()).Mul(geom.AxisAngle(geom.Vec{Z: 1}, m.cloud.Bank())))
}

func (m *machinery) hold() {
	for i := range m.props {
		m.props[i].before = m.props[i].now
	}
}

func (m *machinery) show(share float64) {
	for i := range m.props {
		m.props[i].show(share)
	}
}

// shutsOut reports whether feet have come down outside the wall, from where no way leads back.
func (m *machinery) shutsOut(feet geom.Vec) bool {
	const landing = 1.0 // m above the ground
	return m.props != nil && feet.Y < landing && max(math.Abs(feet.X), math.Abs(feet.Z)) > m.outside
}
