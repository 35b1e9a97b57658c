package world

import "camon/geom"

// GroundTowards returns the greatest height of what the hero is standing on or jumping
// over, between him and a point: of the stairs that he is going down, for one. What
// is higher than his head is no ground.
func (w *World) GroundTowards(point geom.Vec) float64 {
	const samples, deepest = 6, 50.0 // and m
	filter := geom.Filter{Layers: geom.Solid, Ignore: w.actors}
	below := func(from geom.Vec) (geom.Hit, bool) {
		return w.Scene.Cast(from, from.Sub(geom.Vec{Y: deepest}), filter)
	}
	feet := w.Hero.Feet()
	underfoot, ok := below(feet.Add(geom.Vec{Y: w.Hero.shape.Step}))
	if !ok {
		return feet.Y
	}
	height, head := underfoot.Point.Y, feet.Add(geom.Vec{Y: w.Hero.walker.Pillar().Height})
	for i := 1.0; i <= samples; i++ {
		if hit, ok := below(head.AddScaled(point.Sub(head).Flat(), i/samples)); ok && hit.Tag == underfoot.Tag {
			height = max(height, hit.Point.Y)
		}
	}
	return height
}
