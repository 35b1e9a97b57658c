//go:build embree

package geom_test

import (
	"testing"

	"camon/geom"
	"camon/internal/embree"
)

// BenchmarkAgainstEmbree casts the same segments through both, in turns.
func BenchmarkAgainstEmbree(b *testing.B) {
	for _, w := range workloads() {
		b.Run(w.name, func(b *testing.B) {
			level, rays := geom.NewBVH(w.triangles), embree.New(w.triangles, w.segments)
			defer rays.Close()
			checkAgreement(b, level, w.segments, rays.Cast(0, segmentCount))
			var ours, theirs stopwatch
			for b.Loop() {
				theirs.round(func(first, end int) { rays.Cast(first, end) })
				ours.round(w.each(func(from, to geom.Vec) { level.Cast(from, to, everything) }))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours.perSegment(), "ns/cast")
			b.ReportMetric(theirs.perSegment(), "ns/embree")
			b.ReportMetric(ours.perSegment()/theirs.perSegment(), "ratio")
		})
	}
}

// checkAgreement allows for the few grazing rays that float32 decides otherwise.
func checkAgreement(b *testing.B, level *geom.BVH, segments [][2]geom.Vec, shares []float32) {
	b.Helper()
	differing := 0
	for i, s := range segments {
		length := s[0].Dist(s[1])
		if !near(min(distanceOf(level.Cast(s[0], s[1], everything)), length), length*float64(shares[i]), 0.01) {
			differing++
		}
	}
	if differing > len(segments)/1000 {
		b.Fatalf("%d of %d casts differ from Embree's", differing, len(segments))
	}
}
