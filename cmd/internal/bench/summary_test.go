package bench_test

import (
	"strings"
	"testing"

	"camon/cmd/internal/bench"
	"camon/internal/score"
)

func TestTheReportLeadsWithEachKindOfScenarioPooled(t *testing.T) {
	result := func(scenario string, seen, clipped int, micros float64) bench.Result {
		return bench.Result{
			Scenario: scenario, Camera: bench.Ours,
			Quality: score.Summary{Frames: 100, Seen: seen, Clipped: clipped, Jolts: 1, Seconds: 60}, Cost: bench.Cost{Micros: []float64{micros}},
		}
	}
	report := bench.Report{
		Options: bench.Options{Cameras: []string{bench.Ours}},
		Results: []bench.Result{result("open", 100, 1, 2), result("house", 90, 2, 4), result("maze", 80, 0, 9), result("player", 0, 7, 50), result("maze-2", 0, 7, 50)},
	}
	summary, _, _ := strings.Cut(strings.ReplaceAll(report.String(), " ", ""), "###Quality")
	if !strings.Contains(summary, "|one|camon|90.0|3|1.0|0|4.0|") || strings.Contains(summary, "|agroup|") {
		t.Errorf("the summary is\n%s", summary)
	}
}
