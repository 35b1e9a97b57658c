package world

import (
	"fmt"
	"math"

	"camon/geom"
	"camon/scene"
)

const (
	bellReach  = 1.0  // m from the hero's middle
	bellBob    = 0.08 // m
	bellRate   = 2.2  // rad/s, of its bob and its spin
	bellSwing  = 14 * geom.Degree
	bellFlight = 0.45 // s in which a bell that was taken rises and vanishes
	bellRise   = 1.6  // m in that time
)

// bell is something to collect. The bells lead a player past all that the level has to show.
type bell struct {
	actor   *scene.Instance
	place   geom.Vec
	takenAt float64 // s on the world's clock; infinite until then
}

func (w *World) addBells(model *scene.Model) {
	for i, place := range w.numbered("BellPlace") {
		w.bells = append(w.bells, bell{w.Scene.AddActor(fmt.Sprint("Bell", i+1), model), place, math.Inf(1)})
	}
}

// Bells returns how many the hero has taken, and how many there are.
func (w *World) Bells() (taken, all int) {
	for _, b := range w.bells {
		if b.takenAt <= w.now {
			taken++
		}
	}
	return taken, len(w.bells)
}

func (w *World) takeBells() {
	middle := w.Hero.Feet().Add(geom.Vec{Y: w.Hero.shape.Height / 2})
	for i := range w.bells {
		if b := &w.bells[i]; b.takenAt > w.now && b.place.Dist(middle) < bellReach {
			b.takenAt = w.now
			if taken, all := w.Bells(); taken == all {
				w.note("All %d bells in %.0f s, and spotted %d×", all, w.now, w.Sightings)
			}
		}
	}
}

func (b *bell) show(clock float64) {
	phase, gone := bellRate*clock, max(clock-b.takenAt, 0)/bellFlight
	if b.actor.SetHidden(gone >= 1); gone >= 1 {
		return
	}
	b.actor.SetScale(1 - gone*gone)
	swung := geom.YawRotation(phase).Mul(geom.AxisAngle(geom.Vec{Z: 1}, bellSwing*math.Sin(2*phase)))
	b.actor.Place(b.place.Add(geom.Vec{Y: bellBob*math.Sin(phase) + bellRise*gone}), swung)
}
