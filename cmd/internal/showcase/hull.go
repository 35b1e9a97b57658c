package showcase

import (
	"math"

	"camon/geom"
	"camon/scene"
)

// hull keeps the farthest vertex in each of many directions.
type hull struct {
	directions, points []geom.Vec
	reaches            []float64
}

func newHull() hull {
	const count = 256
	h := hull{points: make([]geom.Vec, count)}
	for i := range count { // a Fibonacci lattice
		h.directions = append(h.directions, geom.Direction(2*math.Pi*math.Phi*float64(i), math.Asin(float64(2*i+1)/count-1)))
		h.reaches = append(h.reaches, math.Inf(-1))
	}
	return h
}

func (h *hull) add(parts []scene.Part) {
	var open []int // the directions in which the part may reach farther than any before it
	for _, part := range parts {
		bounds := part.Bounds()
		open = open[:0]
		for i, d := range h.directions {
			if bounds.Center().Dot(d)+bounds.Size().Dot(d.Max(d.Mul(-1)))/2 > h.reaches[i] {
				open = append(open, i)
			}
		}
		if len(open) > 0 {
			h.addVertices(part, open)
		}
	}
}

func (h *hull) addVertices(part scene.Part, directions []int) {
	for point := range part.Vertices() {
		for _, i := range directions {
			if reach := point.Dot(h.directions[i]); reach > h.reaches[i] {
				h.points[i], h.reaches[i] = point, reach
			}
		}
	}
}
