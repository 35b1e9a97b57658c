package plan

import (
	"slices"

	"camon/geom"
)

// nudges are the ways to the views near one, in steps of the lattice, the shortest first.
var nudges = [...]view{
	{}, {0.25, 0, 0}, {-0.25, 0, 0}, {0, 0, -0.5}, {0, 0.25, 0}, {0, -0.25, 0}, {0.5, 0, 0}, {-0.5, 0, 0}, {0, 0, -1}, {0, 0.5, 0}, {0, -0.5, 0},
}

// vetGuide makes a tick's guide a view that fences may lead to. The lattice sees the level only in slices, and between
// them its path may cut a corner. Whom no view nearby can see is no longer sought at that tick, the lead last of all.
func (p *Path) vetGuide(tick int) {
	m, level := &p.moments[tick], &p.level
	if m.vetted = true; p.nudgeGuide(tick) {
		return
	}
	eye := p.eyeAt(tick, p.guide[tick])
	m.sought = slices.DeleteFunc(slices.Clone(m.others), func(other geom.Vec) bool { return !p.seesOther(m, other, eye, 1) })
	if p.nudgeGuide(tick) {
		return
	}
	if m.blind = true; p.nudgeGuide(tick) {
		return
	}
	refuge := level.PushedClear(level.Farthest(m.lead, eye, m.probeRadius/2, level.Scenery()))
	p.guide[tick] = viewOf(refuge.Sub(p.anchors[tick])).near(p.guide[tick][0])
}

// nudgeGuide moves a tick's guide to the nearest good view, and reports whether there is one.
func (p *Path) nudgeGuide(tick int) bool {
	for _, nudge := range nudges {
		v := p.guide[tick]
		for axis, step := range steps {
			v[axis] += nudge[axis] * step
		}
		if p.good(tick, v) {
			p.guide[tick] = v
			return true
		}
	}
	return false
}
