package bench

import (
	"slices"
	"strings"
)

// Ratio is one of the project's aims for cost, in the scenario where our camera
// is furthest from it.
type Ratio struct {
	Name     string
	Scenario string
	Value    float64
	Aim      float64 // at most
}

// Ratios returns those that the run has the results for.
func (r *Report) Ratios() (ratios []Ratio) {
	worst := func(name string, aim float64, measure func(ours Result) (float64, bool)) {
		ratio := Ratio{Name: name, Aim: aim}
		for _, result := range r.Results {
			if result.Camera != Ours {
				continue
			}
			if value, ok := measure(result); ok && (ratio.Scenario == "" || value > ratio.Value) {
				ratio.Scenario, ratio.Value = result.Scenario, value
			}
		}
		if ratio.Scenario != "" {
			ratios = append(ratios, ratio)
		}
	}
	worst("our step ÷ the swarm's", 0.1, func(ours Result) (float64, bool) { return r.over(ours, ours.Scenario, Swarm) })
	worst("ten subjects ÷ one", 8, func(ours Result) (float64, bool) {
		level, ten := strings.CutSuffix(ours.Scenario, "-10")
		ratio, ok := r.over(ours, level, Ours)
		return ratio, ok && ten
	})
	worst("a level 100 times as large ÷ the house", 1.5, func(ours Result) (float64, bool) {
		ratio, ok := r.over(ours, "house", Ours)
		return ratio, ok && ours.Scenario == "town"
	})
	worst("p99 ÷ median", 10, func(ours Result) (float64, bool) { return ours.Time(0.99) / ours.Time(0.5), true })
	worst("allocations", 0, func(ours Result) (float64, bool) { return float64(ours.Allocations), true })
	return ratios
}

// over divides a result's median step by another's, if the run has that one.
func (r *Report) over(result Result, scenarioName, cameraName string) (float64, bool) {
	i := slices.IndexFunc(r.Results, func(other Result) bool { return other.Scenario == scenarioName && other.Camera == cameraName })
	if i < 0 {
		return 0, false
	}
	return result.Time(0.5) / r.Results[i].Time(0.5), true
}
