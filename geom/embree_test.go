//go:build embree

package geom_test

import (
	"math"
	"testing"
	"time"

	"camon/geom"
	"camon/internal/embree"
)

// BenchmarkAgainstEmbree casts the same segments through both, in turns, and
// compares the quickest round of each, which other programs disturb the least.
func BenchmarkAgainstEmbree(b *testing.B) {
	for _, w := range workloads() {
		b.Run(w.name, func(b *testing.B) {
			level, rays := geom.NewBVH(w.triangles), embree.New(w.triangles, w.segments)
			defer rays.Close()
			checkAgreement(b, level, w.segments, rays.Cast())
			ours, theirs := math.Inf(1), math.Inf(1)
			for b.Loop() {
				theirs = min(theirs, timePerSegment(func() { rays.Cast() }))
				ours = min(ours, timePerSegment(func() {
					for _, s := range w.segments {
						level.Cast(s[0], s[1], everything)
					}
				}))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours, "ns/cast")
			b.ReportMetric(theirs, "ns/embree")
			b.ReportMetric(ours/theirs, "ratio")
		})
	}
}

// timePerSegment times a second round, after one that fills the caches.
func timePerSegment(round func()) float64 {
	round()
	start := time.Now()
	round()
	return float64(time.Since(start).Nanoseconds()) / segmentCount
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
