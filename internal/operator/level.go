package operator

import "camon/geom"

// level asks the world's obstacles the operator's few kinds of question, and
// counts them.
type level struct {
	world    World
	subjects []geom.TagRange
	through  bool             // the eye may pass through one subject
	entered  [1]geom.TagRange // that subject, as a filter takes it
	queries  int
}

func (l *level) solid() geom.Filter {
	if l.through {
		return geom.Filter{Layers: geom.Solid, Ignore: l.entered[:]}
	}
	return geom.Filter{Layers: geom.Solid}
}

// enter lets the eye pass through a subject.
func (l *level) enter(track *Track) { l.through, l.entered[0] = true, track.tags }

// admits reports whether the eye may pass through a subject.
func (l *level) admits(track *Track) bool { return l.through && track.tags == l.entered[0] }

func (l *level) scenery() geom.Filter { return geom.Filter{Layers: geom.Solid, Ignore: l.subjects} }
func (l *level) opaque() geom.Filter  { return geom.Filter{Layers: geom.Opaque, Ignore: l.subjects} }

func (l *level) cast(from, to geom.Vec, filter geom.Filter) (geom.Hit, bool) {
	l.queries++
	return l.world.Cast(from, to, filter)
}

func (l *level) sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	l.queries++
	return l.world.Sweep(from, to, radius, filter)
}

func (l *level) nearest(p geom.Vec, reach float64, filter geom.Filter) (geom.Hit, bool) {
	l.queries++
	return l.world.Nearest(p, reach, filter)
}

// hides reports whether anything opaque but a subject lies between two points.
func (l *level) hides(from, to geom.Vec) bool {
	_, hit := l.cast(from, to, l.opaque())
	return hit
}

// passes reports whether a sphere can travel between two points.
func (l *level) passes(from, to geom.Vec, radius float64, filter geom.Filter) bool {
	_, hit := l.sweep(from, to, radius, filter)
	return !hit
}

// farthest returns how far a sphere gets from a subject towards a point.
func (l *level) farthest(from, to geom.Vec, radius float64) geom.Vec {
	if hit, ok := l.sweep(from, to, radius, l.scenery()); ok {
		return from.AddScaled(to.Sub(from).Unit(), hit.Distance)
	}
	return to
}
