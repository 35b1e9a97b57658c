package bench

import (
	"errors"
	"fmt"
	"math"

	"camon/internal/bench/scenario"
	"camon/internal/score"
)

// MaxTakes is the most takes of each scenario.
const MaxTakes = 1000

// Options choose what to run.
type Options struct {
	Scenarios, Cameras []string
	Seed               uint64 // of the first take; each next take has the next seed
	Takes              int
	Seconds            float64
	Constraints        bool // also time each constraint alone
}

// DefaultOptions returns the run that the manual reports.
func DefaultOptions() Options {
	return Options{Scenarios: scenario.Names(), Cameras: Cameras(), Seed: 1, Takes: 4, Seconds: 30, Constraints: true}
}

// Validate returns the first mistake.
func (o Options) Validate() error {
	for _, name := range o.Scenarios {
		if err := scenario.Check(name, o.Seconds); err != nil {
			return err
		}
	}
	for _, name := range o.Cameras {
		if err := checkCamera(name); err != nil {
			return err
		}
	}
	if len(o.Scenarios) == 0 || len(o.Cameras) == 0 {
		return errors.New("name at least one scenario and one camera")
	}
	if o.Takes < 1 || o.Takes > MaxTakes {
		return fmt.Errorf("the number of takes must be from 1 to %d, not %d", MaxTakes, o.Takes)
	}
	return nil
}

// Result is one camera's work in all takes of one scenario.
type Result struct {
	Scenario, Camera string
	Quality          score.Summary
	Settle           []float64 // seconds, for each take of a still scenario; infinite for never
	Cost
}

// Report is all that a run measured.
type Report struct {
	Options     Options
	Results     []Result
	Constraints []Constraint
}

// Run measures, and calls progress after each take of each scenario.
func Run(o Options, progress func()) (*Report, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	report := &Report{Options: o}
	for _, name := range o.Scenarios {
		for _, cameraName := range o.Cameras {
			report.Results = append(report.Results, Result{Scenario: name, Camera: cameraName})
		}
	}
	for take := range uint64(o.Takes) {
		for i, name := range o.Scenarios {
			s, err := scenario.New(name, o.Seed+take, o.Seconds)
			if err != nil {
				return nil, err
			}
			if err := addTake(report.Results[i*len(o.Cameras):][:len(o.Cameras)], s); err != nil {
				return nil, err
			}
			progress()
		}
	}
	var err error
	if o.Constraints {
		report.Constraints, err = timeConstraints(o)
	}
	return report, err
}

// addTake adds one take to each camera's result.
func addTake(results []Result, s *scenario.Scenario) error {
	jobs := make([]job, len(results))
	for i := range results {
		jobs[i] = job{s, results[i].Camera}
		if err := results[i].judge(s); err != nil {
			return err
		}
	}
	costs, err := measure(jobs)
	for i, cost := range costs {
		results[i].merge(cost)
	}
	return err
}

func (r *Result) judge(s *scenario.Scenario) error {
	play, err := NewPlay(s, r.Camera)
	if err != nil {
		return err
	}
	for range s.Frames {
		play.Step()
	}
	r.Quality.Merge(play.Score.Summary)
	if s.Still {
		seconds, settled := play.Score.SettleTime()
		if !settled {
			seconds = math.Inf(1)
		}
		r.Settle = append(r.Settle, seconds)
	}
	return nil
}
