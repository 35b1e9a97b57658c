package plan

import (
	"camon/camera/internal/cost"
	"camon/geom"
)

// Snag is where and when a path could not be got clear. The lattice
// sees the level only in slices, and something lay between two of them.
type Snag struct {
	tick  int
	place geom.Vec
}

// Snagged returns the path's earlier snags, and any that its last try has met.
func (p *Path) Snagged() (snags []Snag, anew bool) {
	snags = p.Snags
	for tick, m := range p.moments {
		if m.clips && (tick == 0 || !p.moments[tick-1].clips) {
			snags, anew = append(snags, Snag{tick, m.eye}), true
		}
	}
	return snags, anew
}

// shunSnags adds a cost to the views of the latest slice that are near one.
func (p *Path) shunSnags(wished view) {
	const before, radius = 3 * sliceTicks, 1.0 // ticks, and as many after; m
	tick := len(p.moments) - 1
	m := &p.moments[tick]
	for _, snag := range p.Snags {
		for state := 0; state < states && max(snag.tick-tick, tick-snag.tick) <= before; state++ {
			if m.lead.Add(wished.at(state).offset()).Dist(snag.place) < radius*m.scale.Length {
				p.lattice.costs[state] += cost.LeadWeight / 2
			}
		}
	}
}
