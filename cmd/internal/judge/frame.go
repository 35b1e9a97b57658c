package judge

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/person"
)

// frameRays is about how many rays go through the whole frame.
const frameRays = 32 * 18

// Frame is what fills a picture besides its subjects, in shares of it.
type Frame struct {
	Wall    float64 // flat and upright, whatever is painted on it
	Nothing float64 // the sky, or the void round a set

	// Foreground stands between the camera and all of the subjects, as a pillar or a listener's head does. A floor is none.
	Foreground float64
	Hider      geom.Tag // the surface that is the most of it
}

// Blank returns the share that is blank wall or nothing.
func (f Frame) Blank() float64 { return f.Wall + f.Nothing }

// Frame measures the whole picture, which is of some subjects.
func (p *Picture) Frame(subjects ...geom.Body) Frame { return p.frameBy(frameRays, subjects) }

func (p *Picture) frameBy(rays int, subjects []geom.Body) (f Frame) {
	const mostLean = 0.3 // the most upward part of a wall's normal
	rows := max(int(math.Round(math.Sqrt(float64(rays)/p.aspect))), 2)
	g := grid{frames(1), max(rays/rows, 2), rows}
	nearest := 0.0
	for i, subject := range subjects {
		if _, depths := p.outline(subject.Box); i == 0 || depths.Min < nearest {
			nearest = depths.Min
		}
	}
	firsts, before := p.firsts(g, math.Inf(1)), map[geom.Tag]int{}
	for ray, c := range firsts {
		if !c.met() {
			f.Nothing += g.rayShare()
			continue
		}
		if slices.ContainsFunc(subjects, func(s geom.Body) bool { return s.Tags.Holds(c.tag) }) {
			continue
		}
		if math.Abs(c.normal.Y) < mostLean && p.flatAt(g, firsts, ray) {
			f.Wall += g.rayShare()
		}
		underfoot := math.Abs(c.normal.Y) > person.SteepestFloor && p.pointAt(g.place(ray), c.depth).Y < p.toWorld.Origin.Y
		if c.depth < nearest && !underfoot {
			f.Foreground += g.rayShare()
			if before[c.tag]++; before[c.tag] > before[f.Hider] {
				f.Hider = c.tag
			}
		}
	}
	return f
}

// flatAt reports whether the next ray across and the next one up meet the same plane as this one.
func (p *Picture) flatAt(g grid, firsts []contact, ray int) bool {
	const relief = 0.1 // of the distance between two rays
	across, up := ray+1, ray+g.columns
	if across%g.columns == 0 {
		across = ray - 1
	}
	if up >= len(firsts) {
		up = ray - g.columns
	}
	here := p.pointAt(g.place(ray), firsts[ray].depth)
	for _, next := range [...]int{across, up} {
		step := p.pointAt(g.place(next), firsts[next].depth).Sub(here)
		if !firsts[next].met() || math.Abs(step.Dot(firsts[ray].normal)) > relief*step.Len() {
			return false
		}
	}
	return true
}
