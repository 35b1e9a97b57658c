package tour_test

import (
	"fmt"
	"testing"

	"camon/geom"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

// The sizes of the experiment of Li et al.
const (
	paperWidth, paperDepth = 560, 150 // cells
	paperSlices            = 1112
	paperCell              = 0.2 // m, our usual one
)

// paperTour returns a forest and a zigzag through it that take the paper's sizes a number of times over.
func paperTour(times int) (testlevel.Level, tour.Request) {
	const width, depth, stops = paperWidth * paperCell, paperDepth * paperCell, 4
	r := request(tour.DefaultSettings(), geom.V(2, 0, 3))
	for i := 1; i <= stops*times; i++ {
		r.Stops = append(r.Stops, tour.Stop{At: geom.V(width*float64(i)/stops-2, 0, 3+(depth-6)*float64(i%2))})
	}
	return testlevel.Forest(width*float64(times), depth, 1), r
}

// BenchmarkPlan plans from bare triangles: floor plan, BVH, route, footsteps and
// camera. It reports the time as a share of the tour's own, and the camera's quality.
func BenchmarkPlan(b *testing.B) {
	for _, c := range []struct {
		name   string
		search tour.Search
		times  int
	}{{"best-path", tour.BestPath, 1}, {"best-path", tour.BestPath, 10}, {"best-first", tour.BestFirst, 1}, {"best-first", tour.BestFirst, 10}} {
		b.Run(fmt.Sprintf("%s/x%d", c.name, c.times), func(b *testing.B) {
			level, r := paperTour(c.times)
			r.Settings.Camera.Search = c.search
			var s site
			var planned *tour.Tour
			for b.Loop() {
				s = survey(b, level)
				planned = s.tour(b, r)
			}
			slices := len(planned.CameraPath())
			if slices < paperSlices*c.times {
				b.Fatalf("the tour has only %d slices", slices)
			}
			b.ReportMetric(float64(slices), "slices")
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/planned.Duration(), "%-of-tour")
			k := film(s, planned, handsOff)
			b.ReportMetric(float64(k.hidden+k.clipped+k.jolts), "faults")
			b.ReportMetric(k.offAxis, "°-off-axis")
			b.ReportMetric(k.roughest, "m/s²-worst")
		})
	}
}

func BenchmarkGuide(b *testing.B) {
	level, r := paperTour(1)
	planned, time := survey(b, level).tour(b, r), 0.0
	for b.Loop() {
		if time += frame; time > planned.Duration() {
			time = 0
		}
		planned.Guide(time)
	}
}
