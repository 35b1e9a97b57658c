package plan

import (
	"camon/camera/internal/cost"
	"camon/camera/internal/shot"
	"camon/geom"
)

const jolt = 60.0 // m/s²

// snag is when and where a path clipped or jolted, after all its fences.
type snag struct {
	tick  int
	place geom.Vec
}

func (p *Path) jolts(tick int) bool { return acceleration(p.Eye, tick) > jolt }

func (p *Path) liveJolts(tick int) bool {
	return acceleration(func(tick int) geom.Vec { return p.moments[tick].live }, tick) > jolt
}

// Sound reports whether the path, as it was last tried, clips nowhere, and jolts no more often than the live camera.
func (p *Path) Sound() bool {
	balance := 0
	for tick := range p.moments {
		if p.moments[tick].clips {
			return false
		}
		if p.jolts(tick) {
			balance++
		}
		if p.liveJolts(tick) {
			balance--
		}
	}
	return balance <= 0
}

// Faults returns the first tick of each run in which the path clips or jolts.
func (p *Path) Faults() (ticks []int) {
	faulty := false
	for tick := range p.moments {
		was := faulty
		if faulty = p.moments[tick].clips || p.jolts(tick); faulty && !was {
			ticks = append(ticks, tick)
		}
	}
	return ticks
}

// Reopen marks the seconds round each fault to be searched again, and returns the tick at which the last of them
// ends, or 0 if there is none. The path is then to be told of each tick up to that with [Path.Revisit].
func (p *Path) Reopen() (end int) {
	const reach = 25 * sliceTicks // time to go half way round the lead
	faults := p.Faults()
	for _, tick := range faults {
		p.snags = append(p.snags, snag{tick, p.Eye(tick)})
	}
	if p.reopened, p.search = windowsRound(faults, reach, len(p.moments)), nil; faults == nil {
		return 0
	}
	return p.reopened[len(p.reopened)-1].to
}

// Revisit searches a reopened tick again, with more care and shunning the snags. Each window
// starts and ends on the path that there is. After the last one the path is drawn afresh, and is untried.
func (p *Path) Revisit(tick int, s *shot.Snapshot) {
	if len(p.reopened) == 0 || tick < p.reopened[0].from || tick%sliceTicks != 0 {
		return
	}
	slice, first := tick/sliceTicks, p.search == nil
	if first {
		p.lattice, p.search = new(lattice), &search{calm: float32(p.Calm), checkedFrom: carefullyFrom}
	}
	if p.lattice.measure(s, p.wishes[slice], p.Workers); first && (slice > 0 || p.Joins) {
		p.lattice.startAt(p.states[slice])
	}
	p.shunSnags(tick)
	if p.search.add(&p.lattice.costs, &p.lattice.walls); tick+sliceTicks < p.reopened[0].to {
		return
	}
	end := p.states[slice]
	if slice == len(p.states)-1 && !p.Rejoins {
		end = p.search.cheapest()
	}
	found := p.search.finish(end)
	copy(p.states[slice+1-len(found):], found)
	if p.lattice, p.search, p.reopened = nil, nil, p.reopened[1:]; len(p.reopened) == 0 {
		p.lay()
	}
}

// shunSnags adds a cost to the views of a tick's slice that are near one.
func (p *Path) shunSnags(tick int) {
	const before, radius = 3 * sliceTicks, 1.0 // ticks, and as many after; m
	m, l := &p.moments[tick], p.lattice
	for _, snag := range p.snags {
		for state := 0; state < states && max(snag.tick-tick, tick-snag.tick) <= before; state++ {
			if m.lead.AddScaled(l.outward[state/ranges], l.distances[state%ranges]).Dist(snag.place) < radius*m.scale.Length {
				l.costs[state] += cost.LeadWeight / 2
			}
		}
	}
}
