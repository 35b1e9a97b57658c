package bench

import (
	"errors"
	"fmt"
	"math"

	"camon/internal/scenario"
	"camon/internal/score"
)

// MaxTakes is the most takes of each scenario.
const MaxTakes = 1000

// timings is how often each take is timed, besides being scored once.
const timings = 3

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

// Plays returns how many takes a run films, every repeat included.
func (o Options) Plays() (plays int) {
	for _, name := range o.Scenarios {
		plays += len(CamerasFor(name, o.Cameras)) * o.Takes * (1 + timings)
	}
	return plays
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
	if o.Takes > 0 && o.Plays() == 0 {
		return errNoHands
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
	Obedience        Obedience // in a played scenario
	Cost
}

// Report is all that a run measured.
type Report struct {
	Options     Options
	Results     []Result
	Constraints []Constraint
}

// Run measures, and calls progress [Options.Plays] times on the way.
func Run(o Options, progress func()) (*Report, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	report := &Report{Options: o}
	for _, name := range o.Scenarios {
		for _, cameraName := range CamerasFor(name, o.Cameras) {
			report.Results = append(report.Results, Result{Scenario: name, Camera: cameraName})
		}
	}
	for take := range uint64(o.Takes) {
		if err := report.addTake(o.Seed+take, progress); err != nil {
			return nil, err
		}
	}
	var err error
	if o.Constraints {
		report.Constraints, err = timeConstraints(o)
	}
	return report, err
}

// addTake adds one seed's take of every scenario to every camera's result.
func (r *Report) addTake(seed uint64, progress func()) error {
	var jobs []job
	for _, name := range r.Options.Scenarios {
		s, err := scenario.New(name, seed, r.Options.Seconds)
		if err != nil {
			return err
		}
		for _, cameraName := range CamerasFor(name, r.Options.Cameras) {
			if err := r.Results[len(jobs)].judge(s); err != nil {
				return err
			}
			jobs = append(jobs, job{s, cameraName})
			progress()
		}
	}
	costs, err := measure(jobs, timings, progress)
	for i, cost := range costs {
		r.Results[i].merge(cost)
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
	if s.Played() {
		r.Obedience.merge(play.Obedience())
	}
	if s.Still {
		seconds, settled := play.Score.SettleTime()
		if !settled {
			seconds = math.Inf(1)
		}
		r.Settle = append(r.Settle, seconds)
	}
	return nil
}
