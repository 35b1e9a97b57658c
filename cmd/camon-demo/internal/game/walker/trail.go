package walker

import (
	"math"

	"camon/geom"
)

const (
	trailSpacing = 0.04 // m
	trailLength  = 128  // places remembered
	wriggles     = 16   // bearings tried before the body counts as wedged
)

// trail is a ring of the latest places where the body was.
type trail struct {
	places    [trailLength]geom.Vec
	top, size int
}

func (t *trail) push(place geom.Vec) {
	if t.size == 0 || place.Dist(t.places[t.top]) >= trailSpacing {
		t.top, t.size = (t.top+1)%trailLength, min(t.size+1, trailLength)
		t.places[t.top] = place
	}
}

func (t *trail) pop() geom.Vec {
	place := t.places[t.top]
	t.top, t.size = (t.top+trailLength-1)%trailLength, t.size-1
	return place
}

// keepFree backs the body out of a pocket that it dropped into and cannot
// walk out of, by the way that it came.
func (w *Walker) keepFree(level Level) {
	if w.velocity.Len() >= math.Abs(w.speed)/2 || !w.wedged(level) {
		w.trail.push(w.base)
		return
	}
	for w.trail.size > 0 && w.wedged(level) {
		w.base = w.trail.pop()
	}
}

func (w *Walker) wedged(level Level) bool {
	for i := range wriggles {
		move := geom.Heading(2 * math.Pi * float64(i) / wriggles).Mul(w.shape.Radius / 2)
		if _, blocked := w.shape.sweep(w.base, move, level); !blocked {
			return false
		}
	}
	return true
}
