package geom_test

import (
	"math"
	"testing"

	"camon/geom"
)

// sliverSpan is half the side of the levels of slivers, in metres.
const sliverSpan = 20

// straws returns slivers a centimetre wide that cross a hall every way.
func straws(count int) []geom.Triangle {
	d, triangles := newDice(8), make([]geom.Triangle, count)
	for i := range triangles {
		a, b := d.within(sliverSpan), d.within(sliverSpan)
		triangles[i] = geom.Triangle{A: a, B: b, C: b.AddScaled(d.direction(), 0.01)}
	}
	return triangles
}

// planks returns a floor of strips that run from side to side, aslant to the axes.
func planks(count int) (triangles []geom.Triangle) {
	turn := geom.YawRotation(0.7)
	at := func(strip int, z float64) geom.Vec {
		return turn.Rotate(geom.V(4*float64(strip)/float64(count)-1, 0, z).Mul(sliverSpan))
	}
	for i := range count / 2 {
		triangles = append(triangles, geom.Triangle{A: at(i, -1), B: at(i, 1), C: at(i+1, -1)}, geom.Triangle{A: at(i+1, -1), B: at(i, 1), C: at(i+1, 1)})
	}
	return triangles
}

// fan returns a round floor whose triangles all meet in the middle.
func fan(count int) []geom.Triangle {
	rim := func(i int) geom.Vec { return geom.Heading(2 * math.Pi * float64(i) / float64(count)).Mul(sliverSpan) }
	triangles := make([]geom.Triangle, count)
	for i := range triangles {
		triangles[i] = geom.Triangle{B: rim(i), C: rim(i + 1)}
	}
	return triangles
}

func TestSliversAreCutAndNothingIsLost(t *testing.T) {
	const count, queries, mostLeaves = 2000, 150, 20
	for name, triangles := range map[string][]geom.Triangle{"straws": straws(count), "planks": planks(count), "fan": fan(count)} {
		d, leaves := newDice(9), 0
		triangles = append(triangles, geom.StandingBox(geom.V(0, -30, 0), geom.V(99, 1, 99), 0).Triangles()...)
		level := geom.NewBVH(triangles)
		for range queries {
			on := triangles[d.IntN(count)]
			target, way := on.A.Lerp(on.B.Lerp(on.C, d.Float64()), d.Float64()), d.within(1)
			from, to := target.Add(way), target.Sub(way)
			cast, _ := bruteCast(triangles, from, to)
			if !near(distanceOf(level.Cast(from, to, everything)), cast, 1e-6) ||
				!near(distanceOf(level.Nearest(from, 9, everything)), bruteNearest(triangles, from), 1e-6) {
				t.Fatalf("%s: %v to %v differs from brute force", name, from, to)
			}
			leaves += level.LeavesAt(target)
		}
		if leaves > mostLeaves*queries {
			t.Errorf("%s: a point is within %d leaves on average", name, leaves/queries)
		}
	}
}
