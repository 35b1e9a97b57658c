package scenario

import (
	"camon/camera"
	"camon/geom"
)

// World is a scenario at one frame, as a [camera.World] that counts its queries.
type World struct {
	*camera.Stage
	Queries int

	actors []Actor
}

// NewWorld returns a world at the first frame.
func (s *Scenario) NewWorld() *World {
	w := &World{Stage: camera.NewStage(s.Obstacles), actors: s.Actors}
	w.Seek(0)
	return w
}

// Seek puts the actors where they are at a frame.
func (w *World) Seek(frame int) {
	for _, actor := range w.actors {
		w.Put(actor.Name, actor.Box(frame), actor.velocity(frame))
	}
}

// Cast implements [geom.Obstacles].
func (w *World) Cast(from, to geom.Vec, filter geom.Filter) (geom.Hit, bool) {
	w.Queries++
	return w.Stage.Cast(from, to, filter)
}

// Sweep implements [geom.Obstacles].
func (w *World) Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	w.Queries++
	return w.Stage.Sweep(from, to, radius, filter)
}

// Nearest implements [geom.Obstacles].
func (w *World) Nearest(p geom.Vec, reach float64, filter geom.Filter) (geom.Hit, bool) {
	w.Queries++
	return w.Stage.Nearest(p, reach, filter)
}
