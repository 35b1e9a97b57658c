package world

import (
	"camon/camera"
	"camon/geom"
	"camon/tour"
)

// TourCamera returns a driver for the planned camera of the guide's tour. It
// keeps the guide's time, so it waits while the world is paused.
func (w *World) TourCamera() camera.Driver {
	body, _ := w.Scene.Subject(GuideName)
	player := w.Guide.tour.Play(&without{obstacles: w.Scene, tags: body.Tags})
	player.Seek(w.Guide.now)
	player.Update(0, camera.Input{}) // takes the cut of that seek, which no one sees
	return tourCamera{w.Guide, player}
}

type tourCamera struct {
	guide  *Guide
	player *tour.Player
}

func (c tourCamera) Update(dt float64, in camera.Input) camera.Pose {
	c.player.Seek(c.guide.now - max(dt, 0))
	return c.player.Update(dt, in)
}

// without is obstacles less one object.
type without struct {
	obstacles geom.Obstacles
	tags      geom.TagRange
	scratch   []geom.TagRange
}

func (o *without) narrow(filter geom.Filter) geom.Filter {
	o.scratch = append(append(o.scratch[:0], filter.Ignore...), o.tags)
	return geom.Filter{Layers: filter.Layers, Ignore: o.scratch}
}

func (o *without) Cast(from, to geom.Vec, filter geom.Filter) (geom.Hit, bool) {
	return o.obstacles.Cast(from, to, o.narrow(filter))
}

func (o *without) Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	return o.obstacles.Sweep(from, to, radius, o.narrow(filter))
}

func (o *without) Nearest(p geom.Vec, reach float64, filter geom.Filter) (geom.Hit, bool) {
	return o.obstacles.Nearest(p, reach, o.narrow(filter))
}
