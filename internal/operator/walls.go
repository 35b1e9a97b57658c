package operator

import (
	"math"

	"camon/geom"
)

const (
	wallsKept  = 8
	wallMemory = 0.1 // s
	wallExtent = 1.0 // m along its plane, within which a hit is on the same wall
)

// walls remembers the surfaces that were lately found too wide to let pass. In
// a corridor most queries meet the same two, and each test of one costs casts.
type walls struct {
	known [wallsKept]wall
	next  int
}

type wall struct {
	point, normal geom.Vec
	left          float64 // seconds until it is forgotten
}

// age counts a tick.
func (w *walls) age() {
	for i := range w.known {
		w.known[i].left -= Tick
	}
}

// add remembers the surface of a hit, unless it moves.
func (w *walls) add(hit geom.Hit) {
	if hit.Velocity == (geom.Vec{}) {
		w.known[w.next] = wall{hit.Point, hit.Normal, wallMemory}
		w.next = (w.next + 1) % wallsKept
	}
}

// has reports whether a hit is on a known wall, with lengths at some scale.
func (w *walls) has(hit geom.Hit, length float64) bool {
	const parallel, flush = 0.999, 0.01 // a cosine, and a share of the extent
	extent := wallExtent * length
	for i := range w.known {
		known := &w.known[i]
		if known.left <= 0 || known.normal.Dot(hit.Normal) < parallel {
			continue
		}
		if apart := hit.Point.Sub(known.point); math.Abs(apart.Dot(known.normal)) < flush*extent && apart.Dot(apart) < extent*extent {
			return true
		}
	}
	return false
}
