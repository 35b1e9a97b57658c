package probe

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

const (
	wallsKept  = 8
	wallMemory = 0.1 // s
	wallExtent = 1.0 // m along its plane, within which a hit is on the same wall
)

// Walls remembers the surfaces that were lately found too wide to let pass. In
// a corridor most queries meet the same two, and each test of one costs casts.
type Walls struct {
	Known [wallsKept]struct {
		Point, Normal geom.Vec
		Left          float64 // seconds until it is forgotten
	}
	Next uint8
}

// Age counts a tick.
func (w *Walls) Age() {
	for i := range w.Known {
		w.Known[i].Left -= calc.Tick
	}
}

// add remembers the surface of a hit, unless it moves.
func (w *Walls) add(hit geom.Hit) {
	if hit.Velocity == (geom.Vec{}) {
		known := &w.Known[w.Next%wallsKept]
		known.Point, known.Normal, known.Left = hit.Point, hit.Normal, wallMemory
		w.Next++
	}
}

// has reports whether a hit is on a known wall, with lengths at some scale.
func (w *Walls) has(hit geom.Hit, length float64) bool {
	const parallel, flush = 0.999, 0.01 // a cosine, and a share of the extent
	extent := wallExtent * length
	for i := range w.Known {
		known := &w.Known[i]
		if known.Left <= 0 || known.Normal.Dot(hit.Normal) < parallel {
			continue
		}
		if apart := hit.Point.Sub(known.Point); math.Abs(apart.Dot(known.Normal)) < flush*extent && apart.Dot(apart) < extent*extent {
			return true
		}
	}
	return false
}
