package world

import (
	"camon/geom"
	"camon/tour"
)

// TourCamera returns the planned camera of the tour under way. It keeps the
// leader's time, so it waits while the world is paused.
func (w *World) TourCamera() *tour.Player {
	body, _ := w.Scene.Subject(GuideName)
	if w.Leader.figure == nil {
		body, _ = w.Scene.Subject(w.Hero.Name)
	}
	return w.Leader.stroll.Play(&without{obstacles: w.Scene, tags: body.Tags})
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
