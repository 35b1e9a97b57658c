package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/scene"
)

// Fade lets one view see through an actor, as through a hero who is too near
// the eye. Only its nearest surface shows, and its shadow stays whole.
type Fade struct {
	Instance *scene.Instance
	Opacity  float64 // from 0, which leaves it out, to 1, which changes nothing
}

// opacityOf returns how strongly a view shows an instance.
func (v *View) opacityOf(in *scene.Instance) float64 {
	if slices.Contains(v.Hide, in) {
		return 0
	}
	for _, fade := range slices.Backward(v.Fades) {
		if fade.Instance == in {
			return fade.Opacity
		}
	}
	return 1
}

// fader draws the faded instances of a view, over all the rest.
type fader struct {
	items []*item
	order []*scene.Instance // scratch
	own   []*item           // scratch
}

// take keeps the items that a view fades, and returns those that it shows whole.
func (f *fader) take(seen []*item, view *View) []*item {
	f.items = f.items[:0]
	return slices.DeleteFunc(seen, func(it *item) bool {
		opacity := view.opacityOf(it.owner)
		if opacity > 0 && opacity < 1 {
			f.items = append(f.items, it)
		}
		return !(opacity >= 1)
	})
}

// draw draws the instances far to near. It replaces the painter's queue.
func (f *fader) draw(painter *meshPainter, solid pass, view *View) {
	eye := solid.from.apex()
	f.order = f.order[:0]
	for _, it := range f.items {
		if !slices.Contains(f.order, it.owner) {
			f.order = append(f.order, it.owner)
		}
	}
	slices.SortStableFunc(f.order, func(a, b *scene.Instance) int {
		return cmp.Compare(b.Transform().Origin.Dist(eye), a.Transform().Origin.Dist(eye))
	})
	for _, in := range f.order {
		f.own = slices.DeleteFunc(append(f.own[:0], f.items...), func(it *item) bool { return it.owner != in })
		painter.queue.fill(f.own, solid.from, view.Paints)
		solid.clearness = 1 - view.opacityOf(in)
		painter.drawFaded(solid)
	}
}

// drawFaded lays the queue's depth down first, so that only its nearest surface blends.
func (p *meshPainter) drawFaded(solid pass) {
	depth := solid
	depth.light = nil
	gl.ColorMask(false, false, false, false)
	p.drawOpaque(depth)
	gl.ColorMask(true, true, true, true)
	blendOver()
	p.draw(solid, 0, len(p.queue.entries))
}
