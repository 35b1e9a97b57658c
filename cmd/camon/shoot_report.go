package main

import (
	"fmt"
	"io"
	"math"
	"slices"

	"camon/apf"
	"camon/camera"
)

// report sums up how well a take kept to its constraints.
type report struct {
	frames, cuts  int
	seconds       float64
	samples, seen int
	rows          []constraintRow
}

type constraintRow struct {
	last         apf.Reading
	samples, met int
	errorSum     float64
}

func (r *report) addFrame(seconds float64, pose camera.Pose) {
	r.frames, r.seconds = r.frames+1, seconds
	if pose.Cut {
		r.cuts++
	}
}

func (r *report) sample(rig camera.Rig) {
	const half = 0.5
	if r.samples++; rig.Status().Hidden <= half {
		r.seen++
	}
	var driver camera.Driver = rig
	if sequence, ok := rig.(*camera.Sequence); ok {
		driver = sequence.Driver()
	}
	if controller, ok := driver.(*apf.Controller); ok {
		for _, reading := range controller.Readings() {
			r.add(reading)
		}
	}
}

func (r *report) add(reading apf.Reading) {
	i := slices.IndexFunc(r.rows, func(row constraintRow) bool {
		return row.last.Kind == reading.Kind && row.last.Subject == reading.Subject && row.last.Other == reading.Other
	})
	if i < 0 {
		i, r.rows = len(r.rows), append(r.rows, constraintRow{})
	}
	row := &r.rows[i]
	row.last, row.samples, row.errorSum = reading, row.samples+1, row.errorSum+math.Abs(reading.Present-reading.Wanted)
	if reading.Met {
		row.met++
	}
}

func (r *report) print(out io.Writer, name string) error {
	text := fmt.Sprintf("%s: %s in %s s, %s, subject in sight %s of the time\n",
		shown(name), counted(r.frames, "frame"), brief(r.seconds), counted(r.cuts, "cut"), percent(r.seen, r.samples))
	var lines []string
	for _, row := range r.rows {
		label := row.last.Kind.String()
		if row.last.Other != "" {
			label += " " + shown(row.last.Other)
		}
		lines = append(lines, fmt.Sprintf("%s\t%s\t%s\t%s\t%s\t%s", shown(row.last.Subject), label,
			brief(row.last.Wanted), brief(row.last.Present), brief(row.errorSum/float64(row.samples)), percent(row.met, row.samples)))
	}
	return printTable(out, text+section("SUBJECT\tCONSTRAINT\tWANTED\tAT THE END\tMEAN ERROR\tTIME MET", lines))
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// percent rounds down, so that 100% means always.
func percent(part, whole int) string { return fmt.Sprintf("%d%%", 100*part/whole) }
