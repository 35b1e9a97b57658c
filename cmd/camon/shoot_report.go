package main

import (
	"fmt"
	"io"
	"math"
	"slices"

	"camon/apf"
	"camon/camera"
	"camon/cmd/internal/judge"
	"camon/cmd/internal/onair"
	"camon/cmd/internal/track"
	"camon/director"
)

// report sums up how well a take kept to its constraints, shot by shot.
type report struct {
	frames, cuts int
	seconds      float64
	ticks        track.CutList
	tallies      []tally // one for each of its stretches
	film         judge.Film
	shotsOnly    bool // it leaves out the constraints, which the user did not write
}

// tally is what was measured during one stretch.
type tally struct {
	start       float64 // seconds
	why         string  // a director cut to it
	ticks, seen int     // with a subject to show, and with each such subject in sight
	visible     float64 // the least visible share of those subjects, summed over the ticks
	rows        []constraintRow
}

type constraintRow struct {
	last         apf.Reading
	samples, met int
	errorSum     float64
}

func (r *report) addFrame(frame track.Frame) {
	r.frames, r.seconds = r.frames+1, frame.Time
	if frame.Pose.Cut {
		r.cuts++
	}
}

// addTick measures the first tick of each stretch, and any that is due.
func (r *report) addTick(tick track.Frame, rig camera.Rig, due bool) {
	opens := r.ticks.Add(tick)
	if opens {
		start := tick.Time
		if tick.Age < 1.0/track.TickRate {
			start -= tick.Age // it was due between two ticks
		}
		r.tallies = append(r.tallies, tally{start: start, why: reasonOf(rig)})
	}
	if opens || due {
		r.sample(rig)
	}
}

func (r *report) sample(rig camera.Rig) {
	t := &r.tallies[len(r.tallies)-1]
	for _, reading := range readingsOf(rig) {
		if row := t.rowOf(reading); reading.Kind != apf.KindVisibility {
			row.add(reading)
		}
	}
}

// addSight counts what the latest tick shows. The summary and the rows of visibility both come from it.
func (r *report) addSight(sightings []sighting) {
	t := &r.tallies[len(r.tallies)-1]
	anyFeatured, allSeen, least := false, true, 1.0
	for _, s := range sightings {
		if s.Featured {
			anyFeatured, allSeen, least = true, allSeen && s.Seen, min(least, s.Visible())
		}
		if s.asked != nil {
			reading := s.reading()
			t.rowOf(reading).add(reading)
		}
	}
	if !anyFeatured {
		return
	}
	if t.ticks, t.visible = t.ticks+1, t.visible+least; allSeen {
		t.seen++
	}
}

func readingsOf(driver camera.Driver) []apf.Reading {
	if controller, ok := onair.Find[*apf.Controller](driver); ok {
		return controller.Readings()
	}
	return nil
}

// rowOf returns the row of a reading's constraint, and adds it if it is new.
func (t *tally) rowOf(reading apf.Reading) *constraintRow {
	i := slices.IndexFunc(t.rows, func(row constraintRow) bool {
		return row.last.Kind == reading.Kind && row.last.Subject == reading.Subject && row.last.Other == reading.Other
	})
	if i < 0 {
		i, t.rows = len(t.rows), append(t.rows, constraintRow{last: reading})
	}
	return &t.rows[i]
}

func (row *constraintRow) add(reading apf.Reading) {
	row.last, row.samples, row.errorSum = reading, row.samples+1, row.errorSum+math.Abs(reading.Present-reading.Wanted)
	if reading.Met {
		row.met++
	}
}

func (r *report) print(out io.Writer, name string) error {
	const columns = "SUBJECT\tCONSTRAINT\tWANTED\tAT THE END\tMEAN ERROR\tTIME MET"
	text := fmt.Sprintf("%s: %s in %s s, %s%s\n", shown(name), counted(r.frames, "frame"), brief(r.seconds), counted(r.cuts, "cut"), r.sight())
	if len(r.tallies) == 1 && !r.shotsOnly {
		return printTable(out, text+section(columns, r.tallies[0].lines(""))+pictureSections(&r.film))
	}
	var shots, constraints []string
	for i, t := range r.tallies {
		s, end := r.ticks.Stretches[i], r.endOf(i)
		label := fmt.Sprintf("%d %s\t", i+1, shown(s.Shot))
		lens := fmt.Sprintf("%.3g° %.0f mm", s.Lens.FOV, s.Lens.FocalLength(camera.FullFrame))
		if s.Lens.Orthographic() {
			lens = orthographicLens(s.Lens.Height)
		}
		shots = append(shots, fmt.Sprintf("%s%s\t%s\t%s\t%s\t%s", label, s.Opening()+t.why, brief(t.start), brief(end-t.start),
			lens, percent(t.seen, t.ticks)))
		if !r.shotsOnly {
			constraints = append(constraints, t.lines(label)...)
		}
	}
	return printTable(out, text+section("SHOT\tOPENING\tSTART\tSECONDS\tLENS\tIN SIGHT", shots)+section("SHOT\t"+columns, constraints)+pictureSections(&r.film))
}

// endOf returns the second at which a shot ends.
func (r *report) endOf(shot int) float64 {
	if shot+1 < len(r.tallies) {
		return r.tallies[shot+1].start
	}
	return max(r.seconds, r.tallies[shot].start)
}

// sight sums up all the shots, after a comma. It is empty if none has a subject to show.
func (r *report) sight() string {
	var all tally
	for _, t := range r.tallies {
		all.ticks, all.seen, all.visible = all.ticks+t.ticks, all.seen+t.seen, all.visible+t.visible
	}
	if all.ticks == 0 {
		return ""
	}
	return fmt.Sprintf(", subject in sight %s of the time and %.0f%% visible on average", percent(all.seen, all.ticks), 100*all.visible/float64(all.ticks))
}

func (t *tally) lines(prefix string) (lines []string) {
	for _, row := range t.rows {
		label := row.last.Kind.String()
		if row.last.Other != "" {
			label += " " + shown(row.last.Other)
		}
		lines = append(lines, fmt.Sprintf("%s%s\t%s\t%s\t%s\t%s\t%s", prefix, shown(row.last.Subject), label,
			brief(row.last.Wanted), brief(row.last.Present), brief(row.errorSum/float64(row.samples)), percent(row.met, row.samples)))
	}
	return lines
}

// reasonOf says, after a comma, why the director on air has just cut. It is empty if there is none.
func reasonOf(driver camera.Driver) string {
	if d, ok := onair.Find[*director.Director](driver); ok && d.LastCut().Reason > director.Opening {
		return ", " + d.LastCut().Reason.String()
	}
	return ""
}
