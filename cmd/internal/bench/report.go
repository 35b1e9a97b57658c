package bench

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"camon/internal/scenario"
)

// String returns the report as Markdown, padded so that it reads in a terminal too.
func (r *Report) String() string {
	o := r.Options
	var text strings.Builder
	if summary := r.summaryTable(); len(summary.rows) > 1 {
		text.WriteString("### In short\n\nAll frames of the next table's scenarios, pooled.\n\n")
		summary.write(&text)
		text.WriteString("\n")
	}
	fmt.Fprintf(&text, "### Quality and cost\n\nTakes: %d of %g s each, from seed %d. Times are of one step, in µs.\n", o.Takes, o.Seconds, o.Seed)
	fmt.Fprintf(&text, "Every camera but %s is our re-implementation of a known method.\n", Ours)
	if filmed := r.resultTable(); len(filmed.rows) > 1 {
		text.WriteString("\n")
		filmed.write(&text)
	}
	if played := r.playerTable(); len(played.rows) > 1 {
		text.WriteString("\n### In a player's hands\n\nThe share of each flick that is made by its last frame, how long it is owed, and yaw that was not asked.\nJolts are the camera's own.\n\n")
		played.write(&text)
	}
	if len(r.Constraints) > 0 {
		text.WriteString("\n### The cost of each constraint\n\nA whole step with one subject on open ground. The paper's times are from a 2 GHz Core 2 Duo.\n\n")
		r.constraintTable().write(&text)
	}
	if ratios := r.Ratios(); len(ratios) > 0 {
		text.WriteString("\n### Aims\n\nOf median steps, each in the scenario where it is highest.\n\n")
		ratioTable(ratios).write(&text)
	}
	return text.String()
}

func (r *Report) resultTable() table {
	t := newTable(2, "scenario|camera|seen %|covered %|clipped|jolts/min|size off %|angle off °|settle s|median|p99|worst|queries|allocs")
	for _, result := range r.Results {
		if scenario.Played(result.Scenario) {
			continue
		}
		q := result.Quality
		t.add("%s|%s|%.1f|%.1f|%d|%.1f|%.0f|%.0f|%s|%.1f|%.1f|%.1f|%.0f|%d", result.Scenario, result.Camera,
			q.Percent(q.Seen), q.Percent(q.Covered), q.Clipped, q.PerMinute(q.Jolts+q.Cuts), 100*q.SizeError(), q.AngleError(), settleText(result.Settle),
			result.Time(0.5), result.Time(0.99), result.Time(1), result.QueriesPerStep(), result.Allocations)
	}
	return t
}

func (r *Report) playerTable() table {
	t := newTable(2, "scenario|camera|flicks|delivered %|lag ms|unasked °/min|seen %|clipped|jolts|cuts|median|p99|queries|allocs")
	for _, result := range r.Results {
		if o, q := result.Obedience, result.Quality; scenario.Played(result.Scenario) {
			t.add("%s|%s|%d|%.1f|%.1f|%.0f|%.1f|%d|%d|%d|%.1f|%.1f|%.0f|%d", result.Scenario, result.Camera,
				o.Flicks, 100*o.Delivered(), 1000*o.Lag(), 60*o.Unasked/q.Seconds, q.Percent(q.Seen), q.Clipped, q.Jolts, q.Cuts,
				result.Time(0.5), result.Time(0.99), result.QueriesPerStep(), result.Allocations)
		}
	}
	return t
}

func settleText(seconds []float64) string {
	if len(seconds) == 0 {
		return ""
	}
	if median := quantile(seconds, 0.5); !math.IsInf(median, 1) {
		return fmt.Sprintf("%.1f", median)
	}
	return "never"
}

func (r *Report) constraintTable() table {
	t := newTable(1, "constraint|median µs|above none|queries|the paper's µs")
	for _, c := range r.Constraints {
		paper := ""
		if c.PaperMicros > 0 {
			paper = fmt.Sprintf("%.0f", c.PaperMicros)
		}
		t.add("%s|%.2f|%+.2f|%.0f|%s", c.Name, c.Time(0.5), c.Time(0.5)-r.Constraints[0].Time(0.5), c.QueriesPerStep(), paper)
	}
	return t
}

func ratioTable(ratios []Ratio) table {
	t := newTable(2, "figure|scenario|measured|at most|met")
	for _, ratio := range ratios {
		verdict := "yes"
		if !(ratio.Value <= ratio.Aim) {
			verdict = "NO"
		}
		t.add("%s|%s|%.2f|%g|%s", ratio.Name, ratio.Scenario, ratio.Value, ratio.Aim, verdict)
	}
	return t
}

// table has some columns of labels, and then figures, which align to the right.
type table struct {
	labels int
	rows   [][]string // the header is first
}

func newTable(labels int, header string) table {
	return table{labels, [][]string{strings.Split(header, "|")}}
}

// add appends a row, whose cells the format parts with bars.
func (t *table) add(format string, cells ...any) {
	t.rows = append(t.rows, strings.Split(fmt.Sprintf(format, cells...), "|"))
}

func (t table) write(text *strings.Builder) {
	widths := make([]int, len(t.rows[0]))
	for _, row := range t.rows {
		for column, cell := range row {
			widths[column] = max(widths[column], utf8.RuneCountInString(cell))
		}
	}
	var rule strings.Builder
	for column, width := range widths {
		end := ":"
		if column < t.labels {
			end, widths[column] = "-", -width // fmt pads to the right for a negative width
		}
		rule.WriteString("|" + strings.Repeat("-", width+1) + end)
	}
	for i, row := range t.rows {
		for column, cell := range row {
			fmt.Fprintf(text, "| %*s ", widths[column], cell)
		}
		if text.WriteString("|\n"); i == 0 {
			text.WriteString(rule.String() + "|\n")
		}
	}
}
