package geom_test

import (
	"math"
	"testing"
	"time"

	"camon/geom"
)

// workload is a level, and the queries that a camera would make in it.
type workload struct {
	name      string
	triangles []geom.Triangle
	segments  [][2]geom.Vec // from head height, 0.05 to 10 m long
}

// segmentCount is too many for the branch predictor to learn.
const segmentCount = 1 << 15

func workloads() []workload {
	return []workload{
		newWorkload("rooms", rooms(12), 24),
		newWorkload("town", rooms(120), 240),
		newWorkload("hills", hills(350), 175),
	}
}

// sliverWorkloads are 20,000 long, thin triangles each.
func sliverWorkloads() []workload {
	const count, reach = 20_000, 0.7 * sliverSpan
	return []workload{newWorkload("straws", straws(count), reach), newWorkload("planks", planks(count), reach), newWorkload("fan", fan(count), reach)}
}

func newWorkload(name string, triangles []geom.Triangle, reach float64) workload {
	d := newDice(1)
	segments := make([][2]geom.Vec, segmentCount)
	for i := range segments {
		from := d.within(reach).Flat().Add(geom.V(0, d.between(1, 2.5), 0))
		way := geom.Direction(d.between(-math.Pi, math.Pi), d.between(-0.5, 0.5))
		segments[i] = [2]geom.Vec{from, from.AddScaled(way, d.between(0.05, 10))}
	}
	return workload{name, triangles, segments}
}

// rooms returns a floor with side × side cells of 4 m, each with a wall and a crate.
func rooms(side int) []geom.Triangle {
	d, span := newDice(2), 4*float64(side)
	triangles := geom.StandingBox(geom.V(0, -1, 0), geom.V(span, 1, span), 0).Triangles()
	for i := range side * side {
		at := geom.V(float64(i%side*4)-span/2, 0, float64(i/side*4)-span/2)
		wall := geom.StandingBox(at, geom.V(4, 3, 0.2), float64(d.IntN(2))*math.Pi/2)
		crate := geom.StandingBox(at.Add(geom.V(2, 0, 2)), geom.V(0.8, d.between(0.5, 2), 0.8), d.Float64())
		triangles = append(append(triangles, wall.Triangles()...), crate.Triangles()...)
	}
	return triangles
}

// hills returns rolling ground of 8 n² small triangles.
func hills(n int) []geom.Triangle {
	triangles := tiles(n, geom.TRS(geom.Vec{}, geom.Quat{}, geom.V(0.5, 1, 0.5)))
	for i := range triangles {
		for _, p := range []*geom.Vec{&triangles[i].A, &triangles[i].B, &triangles[i].C} {
			p.Y = math.Sin(p.X/2) * math.Cos(p.Z/3)
		}
	}
	return triangles
}

// each returns a function that makes a query of the segments from first up to end.
func (w workload) each(query func(from, to geom.Vec)) func(first, end int) {
	return func(first, end int) {
		for _, s := range w.segments[first:end] {
			query(s[0], s[1])
		}
	}
}

// batchSize keeps a batch well within one of the scheduler's time slices.
const batchSize = 512

// stopwatch keeps the least time of each batch of segments, which leaves out
// most of what other programs take.
type stopwatch [segmentCount / batchSize]time.Duration

// round goes through all segments twice, so that one pass finds the caches filled.
func (s *stopwatch) round(run func(first, end int)) {
	for range 2 {
		for batch := range s {
			start := time.Now()
			run(batch*batchSize, (batch+1)*batchSize)
			if took := time.Since(start); s[batch] == 0 || took < s[batch] {
				s[batch] = took
			}
		}
	}
}

// perSegment returns nanoseconds.
func (s *stopwatch) perSegment() (sum float64) {
	for _, took := range s {
		sum += float64(took)
	}
	return sum / segmentCount
}

func BenchmarkBVH(b *testing.B) {
	for _, w := range workloads() {
		level := geom.NewBVH(w.triangles)
		run := func(name string, query func(from, to geom.Vec)) {
			b.Run(w.name+"/"+name, func(b *testing.B) {
				var watch stopwatch
				for b.Loop() {
					watch.round(w.each(query))
				}
				b.ReportMetric(watch.perSegment(), "ns/op")
			})
		}
		run("Cast", func(from, to geom.Vec) { level.Cast(from, to, everything) })
		run("Sweep", func(from, to geom.Vec) { level.Sweep(from, from.Lerp(to, 0.4), 0.2, everything) })
		run("Nearest", func(from, _ geom.Vec) { level.Nearest(from, 1, everything) })
		b.Run(w.name+"/Build", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				geom.NewBVH(w.triangles)
			}
			b.ReportMetric(float64(len(w.triangles)), "triangles")
		})
	}
}
