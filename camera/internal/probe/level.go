// Package probe asks the world's obstacles the camera's questions: is there
// room here, and is the subject seen from there. Every stage asks through it.
package probe

import "camon/geom"

// Level counts the queries of one camera, and knows which surfaces they heed.
type Level struct {
	Parallel Parallel

	World    geom.Obstacles
	Subjects []geom.TagRange // they do not hide each other here
	Queries  int
	Memory
}

// Memory is what a level carries from tick to tick.
type Memory struct {
	Scale

	// The world stands at the time of the update, and a tick ends Ahead seconds
	// after that. Platform is the velocity of what the lead stands on.
	Ahead    float64
	Platform geom.Vec

	Within [1]geom.TagRange // the subject that the eye may pass through, if any
}

// Solid takes what stops the eye.
func (l *Level) Solid() geom.Filter {
	if l.Within[0] == (geom.TagRange{}) {
		return geom.Filter{Layers: geom.Solid}
	}
	return geom.Filter{Layers: geom.Solid, Ignore: l.Within[:]}
}

// Scenery takes what stops the eye, but for the subjects.
func (l *Level) Scenery() geom.Filter { return geom.Filter{Layers: geom.Solid, Ignore: l.Subjects} }

// Opaque takes what hides the subjects.
func (l *Level) Opaque() geom.Filter { return geom.Filter{Layers: geom.Opaque, Ignore: l.Subjects} }

// Cast is [geom.Obstacles.Cast] at the tick's time.
func (l *Level) Cast(from, to geom.Vec, filter geom.Filter) (hit geom.Hit, found bool) {
	hit, found = l.World.Cast(l.atUpdate(from), l.atUpdate(to), filter)
	found = l.atTick(&hit, found)
	return hit, found
}

// Sweep is [geom.Obstacles.Sweep] at the tick's time.
func (l *Level) Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (hit geom.Hit, found bool) {
	hit, found = l.World.Sweep(l.atUpdate(from), l.atUpdate(to), radius, filter)
	found = l.atTick(&hit, found)
	return hit, found
}

// Nearest is [geom.Obstacles.Nearest] at the tick's time.
func (l *Level) Nearest(p geom.Vec, reach float64, filter geom.Filter) (hit geom.Hit, found bool) {
	hit, found = l.World.Nearest(l.atUpdate(p), reach, filter)
	found = l.atTick(&hit, found)
	return hit, found
}

// atUpdate returns where a point that rides with the lead was when the world was last moved.
func (l *Level) atUpdate(p geom.Vec) geom.Vec { return p.AddScaled(l.Platform, -l.Ahead) }

// atTick carries a hit on to the tick's time, in place since copies show in a step's cost.
// One that is not finite is no hit.
func (l *Level) atTick(hit *geom.Hit, found bool) bool {
	const absurd = 1e30
	l.Queries++
	if !found {
		return false
	}
	hit.Point = hit.Point.AddScaled(hit.Velocity, l.Ahead)
	return hit.Point.Dot(hit.Point)+hit.Normal.Dot(hit.Normal)+hit.Velocity.Dot(hit.Velocity)+hit.Distance*hit.Distance < absurd
}

// Hides reports whether anything opaque but a subject lies between two points.
func (l *Level) Hides(from, to geom.Vec) bool {
	_, hit := l.Cast(from, to, l.Opaque())
	return hit
}

// Passes reports whether a sphere can travel between two points.
func (l *Level) Passes(from, to geom.Vec, radius float64, filter geom.Filter) bool {
	_, hit := l.Sweep(from, to, radius, filter)
	return !hit
}

// Farthest returns how far a sphere gets from one point towards another.
func (l *Level) Farthest(from, to geom.Vec, radius float64, filter geom.Filter) geom.Vec {
	if hit, ok := l.Sweep(from, to, radius, filter); ok {
		return from.Add(to.Sub(from).Limit(hit.Distance))
	}
	return to
}
