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
	player *player // nil if nobody plays
}

// NewWorld returns a world at the first frame.
func (s *Scenario) NewWorld() *World {
	w := &World{Stage: camera.NewStage(s.Obstacles), actors: s.Actors}
	if s.Played() {
		w.player = newPlayer(s)
	}
	w.Seek(0)
	return w
}

// Advance goes on to the next frame, and returns what the player, if there is one,
// asks of the camera in it. He answers to the last pose that he saw.
func (w *World) Advance(frame int, seen camera.Pose) camera.Input {
	if w.player == nil {
		w.Seek(frame)
		return camera.Input{}
	}
	in := w.player.play(frame, seen)
	w.Put(w.actors[0].Name, w.player.hero.box(), w.player.hero.velocity)
	return in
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
