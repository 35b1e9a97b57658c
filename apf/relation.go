package apf

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// Relation asks for the subject to be on one side of another subject of the
// profile. It is met from at least 20° inside the half circle of viewpoints
// where it is true, less the tolerance: degrees up to 180, and none by default.
type Relation struct {
	Side  Side
	Other string
	Strength
}

// Side is where one subject appears, seen against another.
type Side int

// The sides of a [Relation].
const (
	LeftOf Side = iota
	RightOf
	InFrontOf
)

// relationMargin is how far inside the half circle where a relation is true it counts as met.
const relationMargin = 20 * geom.Degree

// relation is a [Relation] as a term.
type relation struct {
	Relation
	other *member
}

func (t *relation) Read(s *Sighting) Reading {
	if !t.other.Present {
		return Reading{Kind: absent}
	}
	turn, err := t.turn(s.member, s.View.Eye.Sub(s.behavior.pivot).Yaw())
	r := Reading{Kind: KindLeftOf + Kind(t.Side), Other: t.Other, Present: 90 - math.Abs(turn)/geom.Degree}
	r.Wanted = max(r.Present, relationMargin/geom.Degree)
	r.Met, r.Potential = r.Wanted-r.Present <= t.Tolerance+angleSlack, s.weight(t.Strength)*err*err
	return r
}

// turn returns the turn from a yaw to the middle of the half circle where the
// relation is true of a subject, and the least turn that meets it.
func (t *relation) turn(m *member, yaw float64) (toMiddle, least float64) {
	middle := m.Box.Center.Sub(t.other.Box.Center).Yaw() + m.hand*[...]float64{LeftOf: math.Pi / 2, RightOf: -math.Pi / 2, InFrontOf: 0}[t.Side]
	toMiddle = geom.WrapAngle(middle - yaw)
	return toMiddle, calc.Dead(toMiddle, math.Pi/2-relationMargin+t.Tolerance*geom.Degree)
}
