package tour_test

import (
	"runtime"
	"testing"

	"camon/geom"
	"camon/tour"
	"camon/tour/internal/testlevel"
)

const frame = 1.0 / 60

// site is a level that is ready for tours.
type site struct {
	level testlevel.Level
	plan  *tour.Plan
	walls *geom.BVH
}

func survey(t testing.TB, level testlevel.Level) site {
	t.Helper()
	plan, err := tour.NewPlan(t.Context(), level.Triangles(), tour.PlanSettings{})
	if err != nil {
		t.Fatal(err)
	}
	return site{level, plan, geom.NewBVH(level.Triangles())}
}

func request(settings tour.Settings, start geom.Vec, stops ...geom.Vec) tour.Request {
	r := tour.Request{Start: start, Settings: settings}
	for _, at := range stops {
		r.Stops = append(r.Stops, tour.Stop{At: at})
	}
	return r
}

func (s site) tour(t testing.TB, r tour.Request) *tour.Tour {
	t.Helper()
	planned, err := tour.New(t.Context(), s.plan, s.walls, r)
	if err != nil {
		t.Fatal(err)
	}
	return planned
}

func length(line []geom.Vec) (sum float64) {
	for i := 1; i < len(line); i++ {
		sum += line[i].Dist(line[i-1])
	}
	return sum
}

// allocated returns the bytes that some work allocates.
func allocated(work func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}
