package hud

import (
	"cmp"
	"fmt"
	"time"

	"camon/apf"
	"camon/cmd/camon-demo/internal/game"
)

// statusCard says which camera is on, and how each of its constraints or each of its subjects stands.
func (p pen) statusCard(card cardLayout, groups [][]apf.Reading, s *State) {
	p.fill(card.Rect, glass)
	inside := card.inset(padding)
	p.statusHeader(inside, s)
	if card.detail == headerOnly {
		return
	}
	y := card.Y + statusHeight + row/2
	for i, group := range groups {
		p.Line(inside.X, y-row/2, inside.right(), y-row/2, 1, faint)
		if card.detail == eachSubject {
			p.subjectSummary(inside, y, group, s.nameOf(group[0].Subject))
			y += row
		} else {
			p.subjectRows(inside, y, group, s, i == 0)
			y += float64(rowsOf(group, i == 0)) * row
		}
	}
}

// rowsOf leaves out the heading of a subject that only has to be seen, unless it heads the columns.
func rowsOf(group []apf.Reading, first bool) int {
	if !first && len(group) == 1 && group[0].Kind == apf.KindVisibility {
		return 1
	}
	return len(group) + 1
}

func (p pen) statusHeader(inside Rect, s *State) {
	mode, y := string(s.Game.Mode), inside.Y+titleText/2
	name, room := cmp.Or(s.Game.Profile, mode), inside.W
	if s.Game.SpringArm {
		name, mode = "spring arm", "spring arm"
	} else if s.Game.Paper {
		mode = "2009 paper"
	}
	if name != mode {
		tag := keycap.in(ink)
		badge := Rect{0, y - row/2, p.width(tag, mode) + 2*gap, row}
		badge.X, room = inside.right()-badge.W, room-badge.W-gap
		p.fill(badge, accent)
		p.middle(badge.center(), tag, mode)
	}
	p.left(inside.X, y, title, p.shorten(title, name, room))

	y += row
	cost := ""
	if s.Game.CameraTime > 0 {
		cost = fmt.Sprintf("%.0f µs a frame", float64(s.Game.CameraTime)/float64(time.Microsecond))
	}
	p.right(inside.right(), y, small, cost)
	activity, look := describe(s)
	p.left(inside.X, y, look, p.shorten(look, activity, inside.W-p.width(small, cost)-gap))
}

// describe says what the camera is busy with, or else what @target means.
func describe(s *State) (string, style) {
	switch rig := s.Camera; {
	case rig.Missing != "":
		return "Waiting for " + rig.Missing, small.in(amber)
	case rig.Invalid != "":
		return rig.Invalid + " has no valid box", small.in(red)
	case rig.Searching:
		return "Looking for a way", small.in(amber)
	case len(rig.Route) > 0:
		return "On its way", small.in(accent)
	case s.Game.Mode == game.ModeRerun && s.Watching:
		return "The recording, edited", small
	case s.Game.Mode == game.ModeRerun:
		return "The latest play, edited", small
	case s.Game.Target != "":
		return "@target is " + s.Game.Target, small
	}
	return "", small
}

func groupBySubject(readings []apf.Reading) (groups [][]apf.Reading) {
	for start, i := 0, 1; i <= len(readings); i++ {
		if i == len(readings) || readings[i].Subject != readings[start].Subject {
			groups, start = append(groups, readings[start:i]), i
		}
	}
	return groups
}

// The right edge of the wanted column, from the card's right; and the lamp before a row.
const wantedColumn, lampRadius, lampIndent = 54.0, 3.5, 14.0

func (p pen) subjectRows(inside Rect, y float64, group []apf.Reading, s *State, first bool) {
	name := s.nameOf(group[0].Subject)
	if rowsOf(group, first) == 1 {
		p.readingRow(inside, y, group[0], heading, name)
		return
	}
	p.left(inside.X, y, heading, p.shorten(heading, name, inside.W-2*wantedColumn))
	if first {
		p.right(inside.right()-wantedColumn, y, small, "wanted")
		p.right(inside.right(), y, small, "present")
	}
	for _, reading := range group {
		y += row
		p.readingRow(inside, y, reading, quiet, reading.Kind.String()+" "+s.nameOf(reading.Other))
	}
}

func (p pen) readingRow(inside Rect, y float64, reading apf.Reading, look style, label string) {
	p.lamp(inside.X, y, reading.Met)
	p.left(inside.X+lampIndent, y, look, p.shorten(look, label, inside.W-lampIndent-wantedColumn*1.7))
	p.right(inside.right()-wantedColumn, y, quiet, formatReading(reading.Kind, reading.Wanted))
	p.right(inside.right(), y, body, formatReading(reading.Kind, reading.Present))
}

// subjectSummary is one line for a subject, where the card has no room for more.
func (p pen) subjectSummary(inside Rect, y float64, group []apf.Reading, name string) {
	met := 0
	for _, reading := range group {
		if reading.Met {
			met++
		}
	}
	p.lamp(inside.X, y, met == len(group))
	p.left(inside.X+lampIndent, y, body, p.shorten(body, name, inside.W-2*wantedColumn))
	p.right(inside.right(), y, quiet, fmt.Sprintf("%d of %d met", met, len(group)))
}

func (p pen) lamp(x, y float64, met bool) {
	c := amber
	if met {
		c = green
	}
	p.Circle(x+lampRadius, y, lampRadius, c)
}

func formatReading(kind apf.Kind, value float64) string {
	switch kind {
	case apf.KindVisibility:
		return number(100*value, 0) + "%"
	case apf.KindSize, apf.KindScreenX, apf.KindScreenY:
		return number(value, 2)
	case apf.KindDistance, apf.KindHeight:
		return number(value, 1) + " m"
	default:
		return number(value, 0) + "°"
	}
}
