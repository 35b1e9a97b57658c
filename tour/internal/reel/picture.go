// Package reel chooses the calm moves that show a room or a building best.
package reel

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/calc"
	"camon/tour/internal/showing"
)

// Set is what is filmed, and through what lens.
type Set struct {
	Obstacles geom.Obstacles
	Lens      showing.Lens
	Subject   geom.Bounds // what lies outside it is only background
}

// View is a camera with a level horizon.
type View struct{ Eye, Look geom.Vec }

// picture is what a coarse grid of rays meets.
type picture struct {
	View
	marks  []mark
	blank  float64 // the share that is flat wall or nothing
	relief float64 // the share that is an edge on the subject
	things int     // the surfaces that have those edges
}

// mark is a ray's part in a picture's worth, and the block of space that it shows.
type mark struct {
	block geom.Vec
	worth float64
}

// take casts a picture. Edges are worth most, and flat wall least. What is at the lens counts against it.
func (s Set) take(v View) picture {
	const (
		columns, rows      = 14, 8
		flat, upright      = 0.04, 0.3   // m off a plane; the most that a wall's normal points up or down
		crease, parallel   = 0.6, 0.9999 // cosines, between which one surface only curves, as a hill does
		plain, wall        = 0.3, 0.1    // the worth of flat floor and of flat wall, beside an edge
		background, atLens = 0.25, 1.5
		crowding, deep     = 1.3, 3.5 // m
		blocks             = 8        // across the subject
		share              = 1.0 / (columns * rows)
	)
	size, forward := s.Subject.Size().Len(), v.Look.Sub(v.Eye).Unit()
	right := forward.Cross(geom.Up()).Unit()
	up, far := right.Cross(forward), 4*showing.Range+2*size
	var hits [rows + 1][columns + 1]geom.Hit
	var met [rows + 1][columns + 1]bool
	for y := range hits {
		for x := range hits[y] {
			way := forward.AddScaled(right, s.Lens.HalfWidth*(2*(float64(x)+0.5)/(columns+1)-1)).AddScaled(up, s.Lens.HalfHeight*(2*(float64(y)+0.5)/(rows+1)-1))
			hits[y][x], met[y][x] = s.Obstacles.Cast(v.Eye, v.Eye.AddScaled(way, far), geom.Filter{Layers: geom.Opaque})
		}
	}
	p, things := picture{View: v}, []geom.Tag{}
	for y := range rows {
		for x := range columns {
			hit, worth := hits[y][x], plain
			if !met[y][x] {
				p.blank += share
				continue
			}
			breaks := func(y, x int) bool {
				next := hits[y][x]
				bend := next.Normal.Dot(hit.Normal)
				curves := next.Tag == hit.Tag && bend > crease && bend < parallel
				return met[y][x] && !curves && math.Abs(next.Point.Sub(hit.Point).Dot(hit.Normal)) > flat
			}
			edge := breaks(y+1, x) || breaks(y, x+1)
			if edge {
				worth = 1
			} else if math.Abs(hit.Normal.Y) < upright {
				worth, p.blank = wall, p.blank+share
			}
			if s.Subject.With(hit.Point) != s.Subject {
				worth *= background
			} else if edge {
				if p.relief += share; !slices.Contains(things, hit.Tag) {
					things = append(things, hit.Tag)
				}
			}
			worth = worth*min(hit.Distance/deep, 1) - atLens*max(1-hit.Distance/crowding, 0)
			at := hit.Point.Mul(blocks / size)
			p.marks = append(p.marks, mark{geom.V(math.Floor(at.X), math.Floor(at.Y), math.Floor(at.Z)), worth * share})
		}
	}
	p.things = len(things)
	return p
}

// worth sums a picture up. A block of space is worth less for each earlier move that showed it.
func (p *picture) worth(shown map[geom.Vec]int) (sum float64) {
	const blankFrom, blankTo, blankCost = 0.45, 0.9, 0.25
	const variety = 0.2 // of the worth, for twice as many things
	for _, m := range p.marks {
		sum += min(m.worth, m.worth/float64(1+shown[m.block]))
	}
	return sum*(1+variety*math.Log2(float64(1+p.things))) - blankCost*calc.Ramp(p.blank, blankFrom, blankTo)
}
