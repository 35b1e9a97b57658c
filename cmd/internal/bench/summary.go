package bench

import (
	"strings"

	"camon/internal/scenario"
)

// summaryTable pools each camera's frames over the scenarios of one subject, and
// over those of a group. It leaves out a kind of which the run has fewer than two.
func (r *Report) summaryTable() table {
	t := newTable(2, "subjects|camera|seen %|clipped|jolts/min|angle off °|median µs")
	for _, kind := range []struct {
		name  string
		group bool
	}{{"one", false}, {"a group", true}} {
		for _, camera := range r.Options.Cameras {
			var all Result
			pooled := 0
			for _, result := range r.Results {
				if result.Camera == camera && !scenario.Played(result.Scenario) && strings.Contains(result.Scenario, "-") == kind.group {
					all.Quality.Merge(result.Quality)
					all.merge(result.Cost)
					pooled++
				}
			}
			if q := all.Quality; pooled > 1 {
				t.add("%s|%s|%.1f|%d|%.1f|%.0f|%.1f", kind.name, camera, q.Percent(q.Seen), q.Clipped, q.PerMinute(q.Jolts+q.Cuts), q.AngleError(), all.Time(0.5))
			}
		}
	}
	return t
}
