package bench

import (
	"math"
	"runtime"
	"slices"
	"time"

	"camon/camera"
	"camon/internal/scenario"
)

// Cost is what a camera's steps took.
type Cost struct {
	Micros      []float64 // the time of each step
	Queries     int
	Allocations int
}

func (c *Cost) merge(other Cost) {
	c.Micros = append(c.Micros, other.Micros...)
	c.Queries += other.Queries
	c.Allocations += other.Allocations
}

// Time returns a quantile of the steps' times, in µs: 0.5 for the median, 1 for the worst.
func (c Cost) Time(share float64) float64 { return quantile(c.Micros, share) }

// QueriesPerStep returns the mean.
func (c Cost) QueriesPerStep() float64 { return float64(c.Queries) / float64(len(c.Micros)) }

func quantile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(math.Round(share*float64(len(values)-1)))]
}

// job is a camera to time in a take.
type job struct {
	take   *scenario.Scenario
	camera string
}

// measure times jobs in turns, so that a slow spell of the machine falls on all
// alike. Every camera is deterministic, so the least time of a step in any round
// is its own work, without what other programs took.
func measure(jobs []job, rounds int, progress func()) ([]Cost, error) {
	costs := make([]Cost, len(jobs))
	for round := range rounds {
		for i, j := range jobs {
			cost, err := j.run()
			if err != nil {
				return nil, err
			}
			if round > 0 {
				cost.keepLeast(costs[i])
			}
			costs[i] = cost
			progress()
		}
	}
	return costs, nil
}

func (c *Cost) keepLeast(other Cost) {
	for step, micros := range other.Micros {
		c.Micros[step] = min(c.Micros[step], micros)
	}
	c.Allocations = min(c.Allocations, other.Allocations)
}

// run plays the take without scoring it.
func (j job) run() (Cost, error) {
	world := j.take.NewWorld()
	driver, err := newDriver(j.camera, world, j.take)
	if err != nil {
		return Cost{}, err
	}
	pose := driver.Update(0, camera.Input{})
	world.Queries = 0
	micros := make([]float64, j.take.Frames)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for step := range micros {
		in := world.Advance(step+1, pose)
		start := time.Now()
		pose = driver.Update(frameTime, in)
		micros[step] = float64(time.Since(start)) / float64(time.Microsecond)
	}
	runtime.ReadMemStats(&after)
	return Cost{micros, world.Queries, int(after.Mallocs - before.Mallocs)}, nil
}
