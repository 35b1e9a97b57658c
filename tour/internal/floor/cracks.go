package floor

import (
	"cmp"
	"math"
	"slices"
)

// widestCrack is the metres of missing or sunken floor that a foot steps over: a groove between bevelled tiles, or a gap at a threshold.
const widestCrack = 0.25

// bridgeCracks lays floor over cracks, in one direction after another, so that it covers their crossings too.
// A wall that stands in a crack is marked afterwards, as anywhere else.
func (g *Grid) bridgeCracks() {
	for _, stride := range [...]int{1, -1, g.nx, -g.nx} {
		if bridges := g.bridges(stride); len(bridges) > 0 {
			g.insert(bridges)
		}
	}
}

// bridges returns a node for each column of a crack whose far side is level with the near one, or a step up. The columns are a stride apart.
func (g *Grid) bridges(stride int) (bridges []node) {
	const level = 0.05 // m, by which the far side may be lower
	widest := int(widestCrack / g.cell)
	for _, from := range g.nodes {
		column := func(steps int) int { return min(max(int(from.column)+steps*stride, 0), g.nx*g.nz-1) }
		width := 0
		for width <= widest && g.level(column(width+1), from.y+(g.step-level)/2, (g.step+level)/2) == None {
			width++
		}
		if wraps := stride*stride == 1 && column(width+1)/g.nx != column(0)/g.nx; wraps || width > widest {
			continue
		}
		for steps := range width {
			bridge := from
			bridge.column = int32(column(steps + 1))
			bridges = append(bridges, bridge)
		}
	}
	return bridges
}

// insert adds nodes, in place of those that they leave no headroom.
func (g *Grid) insert(added []node) {
	nodes := slices.Concat(g.nodes, added)
	slices.SortStableFunc(nodes, func(a, b node) int { return cmp.Or(cmp.Compare(a.column, b.column), cmp.Compare(a.y, b.y)) })
	g.nodes = nodes[:0]
	clear(g.first)
	for i, n := range nodes {
		if i+1 == len(nodes) || nodes[i+1].column != n.column || math.Abs(float64(nodes[i+1].y-n.y)) >= g.walker.Height {
			g.nodes = append(g.nodes, n)
			g.first[n.column+1]++
		}
	}
	for column := 1; column < len(g.first); column++ {
		g.first[column] += g.first[column-1]
	}
}
