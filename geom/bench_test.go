package geom_test

import (
	"math"
	"runtime"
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

// timeQueries reports the time of each of a camera's three queries, with the
// vector walk and without.
func (w workload) timeQueries(b *testing.B, level geom.Obstacles) {
	names := [...]string{"cast", "sweep", "nearest"}
	queries := [...]func(from, to geom.Vec){
		func(from, to geom.Vec) { level.Cast(from, to, everything) },
		func(from, to geom.Vec) { level.Sweep(from, from.Lerp(to, 0.4), 0.25, everything) },
		func(from, _ geom.Vec) { level.Nearest(from, 1.5, everything) },
	}
	var watches [len(queries)]stopwatch
	var portable stopwatch
	for b.Loop() {
		for i, query := range queries {
			watches[i].round(w.each(query))
		}
		geom.Portably(func() { portable.round(w.each(queries[0])) })
	}
	b.ReportMetric(0, "ns/op")
	for i, name := range names {
		b.ReportMetric(watches[i].perSegment(), "ns/"+name)
	}
	b.ReportMetric(portable.perSegment(), "ns/portable-cast")
}

// timeLevel builds a level once, and reports what that took beside its queries.
func (w workload) timeLevel(b *testing.B, triangles int, build func() *geom.BVH) {
	b.Run(w.name, func(b *testing.B) {
		before, start := liveBytes(), time.Now()
		level := build()
		took, size := time.Since(start), liveBytes()-before
		w.timeQueries(b, level)
		b.ReportMetric(float64(triangles), "triangles")
		b.ReportMetric(took.Seconds()*1e3, "ms/build")
		b.ReportMetric(size/1e6, "MB")
	})
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func BenchmarkBVH(b *testing.B) {
	for _, w := range append(workloads(), sliverWorkloads()...) {
		w.timeLevel(b, len(w.triangles), func() *geom.BVH { return geom.NewBVH(w.triangles) })
	}
	const trees, leaves, reach = 10_000, 10_000, 200
	d, pieces := newDice(3), make([]geom.Piece, trees)
	crown := make([]geom.Triangle, leaves)
	for i := range crown {
		at := d.direction().Add(geom.V(0, 2, 0))
		crown[i] = geom.Triangle{A: at, B: at.Add(d.within(0.1)), C: at.Add(d.within(0.1))}
	}
	newWorkload("wood", nil, reach).timeLevel(b, trees*leaves, func() *geom.BVH {
		tree := geom.NewBVH(crown)
		for i := range pieces {
			pieces[i] = geom.Piece{Mesh: tree, Place: geom.TRS(d.within(reach).Flat(), geom.YawRotation(d.between(0, 7)), geom.V(1, d.between(0.8, 1.5), 1))}
		}
		return geom.AssembleBVH(nil, nil, pieces)
	})
}
