package judge

import (
	"math"

	"camon/geom"
)

// appealRays is about how many rays go through a picture of a model.
const appealRays = 64 * 36

// Appeal is what a picture shows of a model that stands alone.
type Appeal struct {
	Fill    float64    // the share of the frame that it covers
	Surface float64    // m² of it that show
	Tops    float64    // m² of that which are level: a seat, a mattress, a shelf
	Outline float64    // the length of its silhouette's edge, in rays
	Creases []geom.Vec // points of the world, within the silhouette, where a part, a face or a depth ends
}

// Appeal measures all that the picture shows, as one model. Its glass counts.
func (p *Picture) Appeal() (a Appeal) {
	const grazing = 0.35 // the cosine past which a surface shows no more of itself
	const level = 0.9    // of a normal's height
	rows := max(int(math.Round(math.Sqrt(appealRays/p.aspect))), 1)
	g := grid{frames(1), max(appealRays/rows, 1), rows}
	firsts := p.firstsOf(g, math.Inf(1), 0)
	for ray, c := range firsts {
		if !c.met() {
			continue
		}
		at := g.place(ray)
		point := p.pointAt(at, c.depth)
		cell := p.under(place{at.x + g.cell().x, at.y + g.cell().y}, c.depth).Sub(p.under(at, c.depth))
		a.Fill += g.rayShare()
		area := cell.X * cell.Y / max(math.Abs(c.normal.Dot(p.toWorld.Z)), grazing)
		if a.Surface += area; math.Abs(c.normal.Y) > level {
			a.Tops += area
		}
		creased, outline := false, a.Outline
		for _, step := range [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			column, row := ray%g.columns+step[0], ray/g.columns+step[1]
			if column < 0 || column >= g.columns || row < 0 || row >= g.rows {
				continue
			}
			if next := row*g.columns + column; firsts[next].met() {
				creased = creased || c.endsAt(firsts[next], p.pointAt(g.place(next), firsts[next].depth).Sub(point))
			} else {
				a.Outline++
			}
		}
		if creased && a.Outline == outline { // at its outline, any round thing turns away fast
			a.Creases = append(a.Creases, point)
		}
	}
	return a
}

// endsAt reports whether a neighbouring ray, whose point is a step away, meets another part or another face.
func (c contact) endsAt(next contact, step geom.Vec) bool {
	const sameFace, relief = 0.85, 0.5 // the cosine between their normals; of the step
	return c.tag != next.tag || math.Abs(c.normal.Dot(next.normal)) < sameFace || math.Abs(step.Dot(c.normal)) > relief*step.Len()
}
