package floor

import (
	"cmp"
	"math"
	"slices"
)

// widestCrack is the metres of missing floor that a foot steps over: a groove between bevelled tiles, or a gap at a threshold.
const widestCrack = 0.25

// bridgeCracks lays floor over cracks, along one axis and then the other, so that it covers their crossings too.
// A wall that stands in a crack is marked afterwards, as anywhere else.
func (g *Grid) bridgeCracks() {
	for _, stride := range [...]int{1, g.nx} {
		if bridges := g.bridges(stride); len(bridges) > 0 {
			g.insert(bridges)
		}
	}
}

// bridges returns a node for each column of a crack with level floor at both sides. The columns are a stride apart.
func (g *Grid) bridges(stride int) (bridges []node) {
	const level = 0.05 // m between the two sides
	widest := int(widestCrack / g.cell)
	for _, from := range g.nodes {
		column := func(steps int) int { return min(int(from.column)+steps*stride, g.nx*g.nz-1) }
		width := 0
		for width <= widest && g.level(column(width+1), from.y, g.step) == None {
			width++
		}
		if wraps := stride == 1 && int(from.column)%g.nx+width+1 >= g.nx; wraps || width > widest || g.level(column(width+1), from.y, level) == None {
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
