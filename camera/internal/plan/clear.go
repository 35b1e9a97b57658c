package plan

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/calc"
)

// patience is the faults of sight at one tick, after which a glimpse of a post is better than a swerve.
const patience = 3

// Untried reports whether the eye has moved at a tick since it was last found clear.
func (p *Path) Untried(tick int) bool {
	const still = 0.01 // m
	m := &p.moments[tick]
	return m.clips || p.Eye(tick).Dist(m.cleared) > still*m.scale.Length
}

// Try checks a tick against the level, which must be as it is then. If the eye has no
// room or no sight, it sets a fence for the next drawing, and reports that.
func (p *Path) Try(tick int) (fenced bool) {
	const gentle, firmer, firmest = 0.1, 0.7, 0.012 // s of a fence's bend: at first, as a factor for each fault, and at last
	m, eye := &p.moments[tick], p.Eye(tick)
	p.level.Scale = m.scale
	m.cleared, m.clips = eye, !p.hasRoom(tick, eye, 0)
	if !m.clips && (m.glimpses >= patience || m.blind || p.sees(m, eye, 0)) {
		return false
	}
	if !m.vetted {
		p.vetGuide(tick)
	}
	if !m.clips && (m.blind || p.sees(m, eye, 0)) {
		return false
	}
	from := p.view(tick)
	to := p.escape(tick, from)
	lag, faults := gentle, &m.glimpses
	if m.clips {
		faults = &m.bumps
	}
	for range *faults {
		lag = max(lag*firmer, firmest)
	}
	for axis, curve := range p.curves {
		switch {
		case to[axis] > from[axis]:
			curve.Fence(tick, geom.Interval{Min: to[axis], Max: math.Inf(1)}, lag)
		case to[axis] < from[axis]:
			curve.Fence(tick, geom.Interval{Min: math.Inf(-1), Max: to[axis]}, lag)
		}
	}
	p.fenced = append(p.fenced, tick)
	*faults, m.cleared = *faults+1, geom.Vec{X: math.Inf(1)}
	return true
}

// good reports whether a view has room and sight to spare.
func (p *Path) good(tick int, v view) bool {
	m, eye := &p.moments[tick], p.eyeAt(tick, v)
	return (m.blind || p.sees(m, eye, 1)) && p.hasRoom(tick, eye, 1)
}

// escape returns the nearest good view on the way to the guide: along one axis if that will do, and otherwise along all.
func (p *Path) escape(tick int, from view) view {
	const halvings = 4
	guide, shortest := p.guide[tick], math.Inf(1)
	best := guide
	for _, end := range [...]view{{from[0], from[1], guide[2]}, {guide[0], from[1], from[2]}, {from[0], guide[1], from[2]}, guide} {
		if shortest < math.Inf(1) && end == guide || !p.good(tick, end) {
			continue
		}
		for bad, i := from, 0; i < halvings; i++ {
			if middle := bad.lerp(end, 0.5); p.good(tick, middle) {
				end = middle
			} else {
				bad = middle
			}
		}
		if way := math.Abs(end[0]-from[0]) + math.Abs(end[1]-from[1]) + math.Abs(end[2]-from[2])/2; way < shortest {
			best, shortest = end, way
		}
	}
	return best
}

// hasRoom reports whether an eye is clear of everything, by a share of what a fence leaves to spare, and came through nothing.
func (p *Path) hasRoom(tick int, eye geom.Vec, spare float64) bool {
	level := &p.level
	if _, touches := level.Nearest(eye, level.CollisionRadius+level.Gap*calc.Mix(0.1, 0.5, spare), level.Solid()); touches {
		return false
	}
	if !level.Hides(p.moments[tick].lead, eye) {
		return true
	}
	return !level.Enclosed(eye) && (spare > 0 || level.Passes(p.Eye(max(tick-1, 0)), eye, 0, level.Scenery()))
}

// sees reports whether an eye has a line to each subject, by a share of what a fence leaves to spare.
func (p *Path) sees(m *moment, eye geom.Vec, spare float64) bool {
	level := &p.level
	for _, other := range m.sought {
		if !p.seesOther(m, other, eye, spare) {
			return false
		}
	}
	return level.Passes(m.lead, eye, m.probeRadius*calc.Mix(0.3, 0.6, spare), barrier(level))
}

func (p *Path) seesOther(m *moment, other, eye geom.Vec, spare float64) bool {
	return p.level.Passes(other, eye, m.probeRadius*calc.Mix(0.1, 0.25, spare), p.level.Opaque())
}

// Travels reports whether the live camera goes anywhere. One that does not is calm
// already, and stands at the least of its cost, which a lattice only comes near.
func (p *Path) Travels() bool {
	const stirring = 0.5 // m
	return slices.ContainsFunc(p.moments, func(m moment) bool { return m.live.Dist(p.moments[0].live) > stirring*m.scale.Length })
}
