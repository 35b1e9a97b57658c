// Package testlevel builds small levels for the tests and benchmarks of tours.
package testlevel

import (
	"math"
	"math/rand/v2"

	"camon/geom"
)

// Level is a set of solid boxes.
type Level []geom.Box

// Block returns the box between two corners.
func Block(x0, y0, z0, x1, y1, z1 float64) geom.Box {
	low, high := geom.V(x0, y0, z0), geom.V(x1, y1, z1)
	return geom.Box{Center: low.Lerp(high, 0.5), Half: high.Sub(low).Mul(0.5)}
}

// Triangles returns the surfaces of the boxes.
func (l Level) Triangles() (triangles []geom.Triangle) {
	for _, b := range l {
		triangles = append(triangles, b.Triangles()...)
	}
	return triangles
}

// Distance returns how far a point is from the nearest box, which is 0 inside one.
func (l Level) Distance(p geom.Vec) float64 {
	least := math.Inf(1)
	for _, b := range l {
		least = min(least, b.Closest(p).Dist(p))
	}
	return least
}

// Yard is a floor at height 0 from the origin to (width, depth), with a wall round it.
func Yard(width, depth float64) Level {
	const height, thick = 6, 0.2
	return Level{
		Block(-thick, -1, -thick, width+thick, 0, depth+thick),
		Block(-thick, 0, -thick, width+thick, height, 0), Block(-thick, 0, depth, width+thick, height, depth+thick),
		Block(-thick, 0, 0, 0, height, depth), Block(width, 0, 0, width+thick, height, depth),
	}
}

// Forest is a yard with square trunks, turned at random, about one to 12 m².
func Forest(width, depth float64, seed uint64) Level {
	r, level := rand.New(rand.NewPCG(seed, 0)), Yard(width, depth)
	for range int(width * depth / 12) {
		side := 0.2 + r.Float64()
		level = append(level, geom.StandingBox(geom.V(r.Float64()*width, 0, r.Float64()*depth), geom.V(side, 6, side), r.Float64()*math.Pi))
	}
	return level
}

// Gallery is the height of the upper floor of [Hall].
const Gallery = 2.88

// Hall is a yard of 24 × 16 m whose far half, from z = 8, lies under a gallery.
// Stairs go up to that along x = 1, and a ramp along x = 23.
func Hall() Level {
	const steps, tread = 16, 0.3
	level := append(Yard(24, 16), Block(0, Gallery-0.2, 8, 24, Gallery, 16))
	for i := range steps {
		z := 8 - tread*float64(steps-i)
		level = append(level, Block(0, 0, z, 2, Gallery*float64(i+1)/steps, z+tread))
	}
	foot, head := geom.V(23, 0, 1.5), geom.V(23, Gallery, 8)
	tilt := geom.AxisAngle(geom.V(-1, 0, 0), head.Sub(foot).Pitch())
	return append(level, geom.Box{Center: foot.Lerp(head, 0.5).Sub(tilt.Rotate(geom.V(0, 0.1, 0))), Half: geom.V(1, 0.1, foot.Dist(head)/2), Rotation: tilt})
}

// Rooms is a row of rooms along X, each 5 m square, with doors 0.9 m wide at alternate ends of their walls.
func Rooms(count int) Level {
	const side, door, thick, height = 5, 0.9, 0.1, 6
	level := Yard(side*float64(count), side)
	for i := 1; i < count; i++ {
		x, z := side*float64(i), 0.5+3*float64(i%2)
		level = append(level, Block(x-thick, 0, 0, x+thick, height, z), Block(x-thick, 0, z+door, x+thick, height, side))
	}
	return level
}

// Corridors is a roofed passage 2.3 m wide that runs back and forth along X,
// from (1, 1). It has a number of lanes, each 12 m long.
func Corridors(lanes int) Level {
	const length, pitch, thick, height = 12, 2.5, 0.2, 3
	depth := pitch*float64(lanes) - thick
	level := append(Yard(length, depth), Block(0, height, 0, length, height+thick, depth))
	for i := 1; i < lanes; i++ {
		x, z := float64(1-i%2)*(pitch-thick), pitch*float64(i)
		level = append(level, Block(x, 0, z-thick, x+length-pitch+thick, height, z))
	}
	return level
}

// Offices is a square of rooms, so many to a side and each 5 m square, with a door 1 m wide in every inner wall.
func Offices(across int) Level {
	const side, door, thick, height = 5, 1, 0.1, 3
	level := Yard(side*float64(across), side*float64(across))
	for i := 1; i < across; i++ {
		for j := range across {
			wall, from := side*float64(i), side*float64(j)
			gap := from + 0.6 + 2.8*float64((i+j)%2)
			for _, part := range [][2]float64{{from, gap}, {gap + door, from + side}} {
				level = append(level, Block(wall-thick, 0, part[0], wall+thick, height, part[1]), Block(part[0], 0, wall-thick, part[1], height, wall+thick))
			}
		}
	}
	return level
}
