package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"camon/camera"
	"camon/cmd/internal/judge"
	"camon/cmd/internal/onair"
	"camon/cmd/internal/track"
	"camon/scene"
)

// addPicture judges the latest tick by what its picture shows.
func (r *report) addPicture(world *scene.Scene, rig camera.Driver, tick track.Frame, in camera.Input) {
	seen := sightings(rig)
	moment := judge.Moment{Time: tick.Time, Pose: tick.Pose, Aspect: in.Aspect, Speaker: in.Focus, Actors: actorsOf(rig, in)}
	for _, s := range seen {
		if s.present {
			moment.Subjects = append(moment.Subjects, s.Subject)
		}
	}
	r.film.Add(world, moment)
	sights := r.film.Sights()
	for i := range seen {
		if seen[i].present {
			seen[i].Sight, sights = sights[0], sights[1:]
		}
	}
	r.addSight(seen)
}

// actorsOf returns who is in action, if the input or a director says.
func actorsOf(rig camera.Driver, in camera.Input) []string {
	actors := in.Action
	if d, ok := onair.Find[interface{ Acting() [2]string }](rig); ok {
		actors = cmp.Or(actors, d.Acting())
	}
	return slices.DeleteFunc(actors[:], func(name string) bool { return name == "" })
}

// pictureSections are the report's tables of speakers, of action and of faults. Each is left out if it has no row.
func pictureSections(film *judge.Film) string {
	var speakers, actions []string
	for _, s := range film.Speakers {
		row := []string{shown(s.Name), brief(float64(s.Ticks) / track.TickRate)}
		for _, flaw := range [...]judge.Flaw{judge.Flawless, judge.Hidden, judge.TurnedAway, judge.OutOfFrame, judge.TooSmall} {
			row = append(row, percent(s.With[flaw], s.Ticks))
		}
		speakers = append(speakers, strings.Join(row, "\t"))
	}
	for _, a := range film.Actions {
		actions = append(actions, fmt.Sprintf("%s\t%s\t%s", shown(strings.Join(a.Actors, " and ")), stretchColumns(a.Start, a.End), percent(a.Shown, a.Ticks)))
	}
	return section("SPEAKER\tSECONDS\tFACE SHOWS\tHIDDEN\tTURNED AWAY\tOUT OF FRAME\tTOO SMALL", speakers) +
		section("IN ACTION\tSTART\tSECONDS\tALL SHOW", actions) + section("FAULT\tSTART\tSECONDS", faultRows(film.Faults))
}

func faultRows(faults []judge.Fault) (rows []string) {
	const glance = 1.0 // s for which a speaker may look away, or a subject be out of sight
	for _, f := range faults {
		if excusable := (f.Who != "" || f.Flaw == judge.Unseen) && f.Flaw != judge.Hidden; !excusable || f.End-f.Start >= glance {
			rows = append(rows, shown(f.String())+"\t"+stretchColumns(f.Start, f.End))
		}
	}
	return rows
}

// stretchColumns gives the start and the length of the ticks from one time to another.
func stretchColumns(first, last float64) string {
	return brief(first) + "\t" + brief(last-first+1.0/track.TickRate)
}
