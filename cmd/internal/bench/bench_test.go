package bench_test

import (
	"slices"
	"strings"
	"testing"

	"camon/cmd/internal/bench"
	"camon/internal/scenario"
	"camon/internal/score"
)

func play(t *testing.T, name, camera string, seed uint64) *bench.Play {
	t.Helper()
	s, err := scenario.New(name, seed, 10)
	if err != nil {
		t.Fatal(err)
	}
	p, err := bench.NewPlay(s, camera)
	if err != nil {
		t.Fatal(err)
	}
	for p.Step() {
		if !p.Pose.Eye.Finite() || !p.Pose.Look.Finite() {
			t.Fatalf("%s in %s: frame %d is %+v", camera, name, p.Frame, p.Pose)
		}
	}
	return p
}

var baselines = bench.Cameras()[1:]

// A comparison is only worth its baselines, so each must be good at what its method is good at.

func TestBaselinesReachThePapersShot(t *testing.T) {
	for _, camera := range baselines {
		for seed := range uint64(3) {
			if last := play(t, "still", camera, seed).Verdict; !last.Seen || last.AngleError > 2 || last.SizeError > 0.03 {
				t.Errorf("%s, seed %d: ends at %+v", camera, seed, last)
			}
		}
	}
}

func TestBaselinesFollowOnOpenGround(t *testing.T) {
	for _, camera := range baselines {
		for _, name := range []string{"open", "open-2"} {
			if s := play(t, name, camera, 1).Score.Summary; s.Percent(s.Seen) < 99 || s.Clipped > 0 || s.SizeError() > 0.25 || s.AngleError() > 20 {
				t.Errorf("%s in %s: %v", camera, name, s)
			}
		}
	}
}

func TestBaselinesThatHeedOcclusionSeeThroughAHouse(t *testing.T) {
	for _, camera := range []string{bench.Swarm, bench.SpringArm} {
		if s := play(t, "house", camera, 1).Score.Summary; s.Percent(s.Seen) < 95 {
			t.Errorf("%s: %v", camera, s)
		}
	}
}

func TestRunSumsTheSameTakesThatCanBeWatched(t *testing.T) {
	calls := 0
	options := bench.Options{Scenarios: []string{"maze"}, Cameras: bench.Cameras(), Seed: 5, Takes: 2, Seconds: 10}
	report, err := bench.Run(options, func() { calls++ })
	if err != nil || calls != options.Plays() || len(report.Results) != len(options.Cameras) {
		t.Fatalf("got %v after %d plays", err, calls)
	}
	for _, result := range report.Results {
		var want score.Summary
		for seed := range uint64(2) {
			want.Merge(play(t, "maze", result.Camera, 5+seed).Score.Summary)
		}
		if result.Quality != want || len(result.Micros) != 2*10*scenario.FPS {
			t.Errorf("%s: got %v in %d steps, want %v", result.Camera, result.Quality, len(result.Micros), want)
		}
		if queries, ok := map[string]float64{bench.Paper: 4, bench.SpringArm: 1}[result.Camera]; ok && result.QueriesPerStep() != queries {
			t.Errorf("%s: %v queries a step, want %v", result.Camera, result.QueriesPerStep(), queries)
		}
	}
}

func TestRatiosTakeTheWorstScenario(t *testing.T) {
	result := func(name, camera string, allocations int, micros ...float64) bench.Result {
		return bench.Result{Scenario: name, Camera: camera, Cost: bench.Cost{Micros: micros, Allocations: allocations}}
	}
	report := bench.Report{Results: []bench.Result{
		result("house", bench.Ours, 0, 1, 2, 30),
		result("house", bench.Swarm, 9, 40),
		result("house-10", bench.Ours, 3, 10),
		result("house-10", bench.Swarm, 9, 50),
		result("town", bench.Ours, 0, 2.5),
	}}
	var values []float64
	for _, ratio := range report.Ratios() {
		values = append(values, ratio.Value)
	}
	if want := []float64{0.2, 5, 1.25, 15, 3}; !slices.Equal(values, want) {
		t.Errorf("got %v, want %v", report.Ratios(), want)
	}
	if text := report.String(); strings.Count(text, " NO |") != 3 || strings.Count(text, " yes |") != 2 {
		t.Errorf("the verdicts are wrong in\n%s", text)
	}
}

func TestEachConstraintIsTimed(t *testing.T) {
	options := bench.Options{Scenarios: []string{"open"}, Cameras: []string{bench.Ours}, Takes: 1, Seconds: 1, Constraints: true}
	report, err := bench.Run(options, func() {})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"none", "visibility", "projectionSize", "viewAngle"} {
		if !strings.Contains(report.String(), "\n| "+name+" ") {
			t.Errorf("no row for %s in\n%s", name, report)
		}
	}
}
