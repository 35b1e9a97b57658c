package plan

import (
	"math"
	"slices"

	"camon/camera/internal/probe"
	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/calc"
)

// Path is the eye's way through one stretch of a film. It is told of each tick with [Path.Add], is
// closed, and is then tried against the level and drawn again until it is clear. Where that fails it is reopened.
type Path struct {
	Workers int     // goroutines that may ask the level at once
	Calm    float64 // a factor on the cost of moving round the lead
	Opens   bool    // the film, so that it starts at rest
	Joins   bool    // it starts where the live camera is, and not with a cut
	Rejoins bool    // it ends where the live camera is, which goes on from there

	level   probe.Level
	moments []moment
	wishes  []view // of each slice
	states  []int  // of each slice, as the search has chosen them
	lattice *lattice
	search  *search

	snags    []snag
	reopened []window // that are still to be searched again

	anchors []geom.Vec // the lead's path, smoothed
	guide   []view     // the lattice's path, round those; every fence leaves room for it
	curves  [3]*Curve
	fenced  []int // ticks, since it was last drawn
}

// moment is what is kept of a tick.
type moment struct {
	lead, live, eye geom.Vec
	others          []geom.Vec // the other subjects that must be seen
	scale           probe.Scale
	probeRadius     float64 // m; the radius of a line of sight
	trial
}

// trial is what the tries at a tick have found.
type trial struct {
	cleared         geom.Vec   // where the eye was when it was last tried
	sought          []geom.Vec // the others that can be seen from near its guide
	glimpses, bumps uint8      // how often the eye has had no sight, and no room
	vetted          bool       // its guide has been tried against the level
	blind           bool       // nothing near its guide sees the lead
	clips           bool       // it had no room at the last try
}

// Add goes on by a tick, in which a live camera has this snapshot.
func (p *Path) Add(s *shot.Snapshot) {
	const settling = 0.5 // of the way to the wished pitch and distance in a slice; they waver with the live eye
	m := moment{lead: s.Lead.Box.Center, live: s.View.Eye, scale: s.Level.Scale, probeRadius: s.Level.ProbeRadius(s.Lead)}
	for i := range s.Subjects {
		if t := &s.Subjects[i]; t != s.Lead && t.Watched {
			m.others = append(m.others, t.Box.Center)
		}
	}
	if p.moments = append(p.moments, m); (len(p.moments)-1)%sliceTicks != 0 {
		return
	}
	wished, first := viewOf(s.Wish.Pivot.Add(s.Wish.Orbit.Offset()).Sub(m.lead)), p.search == nil
	wished[2] = max(wished[2], viewOf(m.live.Sub(m.lead))[2]-steps[2]) // a term of the user's may want it farther than the wish says
	if first {
		p.level, p.lattice, p.search = *s.Level, new(lattice), &search{calm: float32(p.Calm), checkedFrom: checkedFrom}
		p.level.Subjects, p.level.Ahead = slices.Clone(s.Level.Subjects), 0
	} else {
		last := p.wishes[len(p.wishes)-1]
		wished[1], wished[2] = calc.Mix(last[1], wished[1], settling), calc.Mix(last[2], wished[2], settling)
	}
	if s.Wish.Loose.Yaw {
		wished[0] = math.NaN()
	}
	p.wishes = append(p.wishes, wished)
	if p.lattice.measure(s, wished, p.Workers); first && p.Joins {
		p.lattice.startAt(wished.state(viewOf(m.live.Sub(m.lead))))
	}
	p.search.add(&p.lattice.costs, &p.lattice.walls)
}

// Close ends the search, and draws the path for the first time.
func (p *Path) Close() {
	last, end := &p.moments[len(p.moments)-1], p.search.cheapest()
	if p.Rejoins {
		end = p.wishes[len(p.wishes)-1].state(viewOf(last.live.Sub(last.lead)))
	}
	p.states, p.anchors = p.search.finish(end), p.smoothLead()
	p.lattice, p.search = nil, nil
	p.lay()
}

// lay draws the path along the chosen states, with no fences and nothing tried.
func (p *Path) lay() {
	const joint = 3 // ticks that give a place, a velocity and an acceleration
	chosen := p.choose(p.states)
	p.guide, p.fenced = make([]view, len(p.moments)), nil
	var wanted [3][]float64
	for tick, m := range p.moments {
		p.moments[tick].trial = trial{sought: m.others}
		slice := tick / sliceTicks
		v := chosen[slice].lerp(chosen[min(slice+1, len(chosen)-1)], float64(tick%sliceTicks)/sliceTicks)
		p.guide[tick] = viewOf(m.lead.Add(v.offset()).Sub(p.anchors[tick])).near(v[0])
		for axis := range wanted {
			wanted[axis] = append(wanted[axis], v[axis])
		}
	}
	for axis, lag := range [...]float64{0.4, 0.6, 0.35} {
		p.curves[axis] = NewCurve(wanted[axis], lag, p.Opens)
		for tick, m := range p.moments {
			if p.Joins && tick < joint || p.Rejoins && tick >= len(p.moments)-joint {
				p.curves[axis].Pin(tick, viewOf(m.live.Sub(p.anchors[tick])).near(p.guide[tick][0])[axis])
			}
		}
	}
	p.draw([]window{{0, len(p.moments)}})
}

// choose returns the views of some states. One beside the wished bearing takes that exactly.
func (p *Path) choose(path []int) []view {
	views, yaw := make([]view, len(path)), 0.0
	for slice, state := range path {
		wished := p.wishes[slice]
		v := wished.at(state)
		if math.Abs(geom.WrapAngle(v[0]-wished[0])) < steps[0] {
			v[0] = wished[0]
		}
		views[slice] = v.near(yaw)
		yaw = views[slice][0]
	}
	return views
}

// smoothLead rounds the lead's sharpest turns, which would be jolts of the eye.
func (p *Path) smoothLead() []geom.Vec {
	const level, upright = 0.12, 0.2 // s
	along := func(axis geom.Vec, lag float64) []float64 {
		values := make([]float64, len(p.moments))
		for tick := range values {
			values[tick] = p.moments[tick].lead.Dot(axis)
		}
		curve := NewCurve(values, lag, p.Opens)
		curve.Draw()
		return curve.Values
	}
	x, y, z := along(geom.Vec{X: 1}, level), along(geom.Up(), upright), along(geom.Vec{Z: 1}, level)
	anchors := make([]geom.Vec, len(x))
	for tick := range anchors {
		anchors[tick] = geom.V(x[tick], y[tick], z[tick])
	}
	return anchors
}

// Draw finds the path anew, round the fences that its tries have set since it was last drawn.
func (p *Path) Draw() {
	p.draw(windowsRound(p.fenced, sway, len(p.moments)))
	p.fenced = p.fenced[:0]
}

// draw lets fences give way where they make it lurch: a glimpse of a wall is better than a jolt.
func (p *Path) draw(windows []window) {
	const lurch = 50.0 // m/s²
	lurches := func(tick int) bool { return acceleration(p.Eye, tick) > lurch*p.moments[tick].scale.Force }
	giveWay := func(tick int) {
		for _, curve := range p.curves {
			curve.Soften(tick)
		}
		p.moments[tick].glimpses = patience
	}
	draw := func(w window) {
		for _, curve := range p.curves {
			curve.draw(w)
		}
		for tick := w.from; tick < w.to; tick++ {
			p.moments[tick].eye = p.eyeAt(tick, p.view(tick))
		}
	}
	drawGently(windows, len(p.moments), draw, giveWay, lurches)
}

// acceleration returns that of a path as it comes to a tick, in m/s².
func acceleration(at func(tick int) geom.Vec, tick int) float64 {
	if tick < 2 {
		return 0
	}
	return at(tick).Add(at(tick-2)).Dist(at(tick-1).Mul(2)) / (calc.Tick * calc.Tick)
}

// Ticks returns its length.
func (p *Path) Ticks() int { return len(p.moments) }

// Eye returns its place at one of its ticks.
func (p *Path) Eye(tick int) geom.Vec { return p.moments[tick].eye }

func (p *Path) eyeAt(tick int, v view) geom.Vec { return p.anchors[tick].Add(v.offset()) }

func (p *Path) view(tick int) view {
	return view{p.curves[0].Values[tick], p.curves[1].Values[tick], p.curves[2].Values[tick]}
}
