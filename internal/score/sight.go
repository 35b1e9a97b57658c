package score

import "camon/geom"

// A subject is sampled at the centres of a grid of cells through its box.
const (
	columns = 3 // along its width, and along its depth
	rows    = 5
	samples = columns * rows * columns
)

// wallReach is how deep inside a closed mesh an eye is still noticed, in metres.
const wallReach = 5

func samplePoint(box geom.Box, i int) geom.Vec {
	center := func(cell, cells int) float64 { return float64(2*cell+1)/float64(cells) - 1 }
	x, z, y := i%columns, i/columns%columns, i/(columns*columns)
	return box.Point(geom.V(center(x, columns), center(y, rows), center(z, columns)))
}

// visibility returns the share of a subject that is in frame and not hidden by
// obstacles, and the share that the other subjects hide.
func (t *Take) visibility(v view, subject int) (visible, covered float64) {
	filter := geom.Filter{Layers: geom.Opaque, Ignore: t.ignored}
	for i := range samples {
		p := samplePoint(t.subjects[subject].Box, i)
		if !v.shows(p) {
			continue
		}
		if _, hidden := t.World.Cast(v.source(p), p, filter); !hidden {
			visible++
		}
		if t.crossesSubject(v.source(p), p, subject) {
			covered++
		}
	}
	return visible / samples, covered / samples
}

func (t *Take) crossesSubject(from, to geom.Vec, except int) bool {
	for i, body := range t.subjects {
		if i == except {
			continue
		}
		if _, hit := body.Box.Cast(from, to); hit {
			return true
		}
	}
	return false
}

// clips reports whether the pyramid from the eye to the near rectangle meets
// an obstacle or a subject's box, or the eye came through an obstacle.
func (t *Take) clips(v view) bool {
	filter := geom.Filter{Layers: geom.Solid, Ignore: t.Ignore}
	blocked := func(from, to geom.Vec) bool {
		_, hit := t.World.Cast(from, to, filter)
		return hit
	}
	corners := v.nearRectangle()
	for i, corner := range corners {
		for _, end := range [...]geom.Vec{v.eye, corners[(i+1)%len(corners)]} {
			if blocked(end, corner) || t.crossesSubject(end, corner, -1) {
				return true
			}
		}
	}
	if t.Closed {
		if hit, ok := t.World.Nearest(v.eye, wallReach, filter); ok && hit.Behind {
			return true
		}
	}
	return t.history > 0 && blocked(t.previous.eye, v.eye)
}
