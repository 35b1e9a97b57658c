package probe

import (
	"camon/geom"
	"camon/internal/calc"
)

// Axes are the six directions along the world's axes, the level ones first.
var Axes = [...]geom.Vec{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}, {Y: 1}, {Y: -1}}

// Crowding returns how short of room a place is: 0 where the eye has a passage's
// radius round it, and 1 where the near rectangle could touch scenery.
func (l *Level) Crowding(place geom.Vec) float64 {
	hit, found := l.Nearest(place, l.PassageRadius(), l.Scenery())
	if !found {
		return 0
	}
	return calc.Ramp(hit.Distance, l.PassageRadius(), l.CollisionRadius)
}

// PushedClear moves a place off the scenery that it is too near.
func (l *Level) PushedClear(place geom.Vec) geom.Vec {
	const corner = 3 // surfaces
	for range corner {
		hit, ok := l.Nearest(place, l.PassageRadius(), l.Scenery())
		if !ok {
			break
		}
		place = hit.Point.AddScaled(hit.Normal, l.Clearance())
	}
	return place
}

// Touches reports whether the near rectangle could be in a surface at a place.
func (l *Level) Touches(place geom.Vec) bool {
	const rounding = 0.975 // the collision radius has a little to spare
	_, touches := l.Nearest(place, rounding*l.CollisionRadius, l.Solid())
	return touches
}

// Enclosed reports whether a place is inside a solid. Triangles have no inside,
// but from within one sees only their backs.
func (l *Level) Enclosed(place geom.Vec) bool {
	const thickest = 50 // m
	for _, way := range Axes {
		if hit, ok := l.Cast(place, place.AddScaled(way, thickest), l.Scenery()); !ok || !hit.Behind && way.Y == 0 {
			return false
		}
	}
	return true
}
