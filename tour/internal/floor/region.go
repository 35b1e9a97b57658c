package floor

import "camon/geom"

const noRegion = -1

// region is a set of nodes that can all be walked between.
type region struct {
	size     int
	edges    [wallBack + 1]int // how many nodes have each kind of edge for their nearest
	underTop int
	sum      geom.Vec // of the positions
}

// buried reports whether the region looks like the inside of a solid.
func (r *region) buried() bool { return 2*r.edges[wallBack] > r.size && 2*r.underTop > r.size }

// appeal ranks regions as a place to start: large, and among walls, which a roof is not.
func (r *region) appeal() float64 {
	const bare, buried = 0.1, 0.05 // the worth of a node, beside one near a wall
	if r.buried() {
		return buried * float64(r.size)
	}
	return bare*float64(r.edges[ledge]) + float64(r.size-r.edges[ledge])
}

func (g *Grid) findRegions() {
	var open []Node
	for seed := range Node(len(g.nodes)) {
		if g.nodes[seed].region != noRegion || !g.hasRoom(seed) {
			continue
		}
		id, r := int32(len(g.regions)), region{}
		g.nodes[seed].region = id
		for open = append(open, seed); len(open) > 0; {
			n := open[len(open)-1]
			open = open[:len(open)-1]
			r.add(&g.nodes[n], g.Position(n))
			for d := range Directions {
				if m := g.Next(n, d); m != None && g.nodes[m].region == noRegion {
					g.nodes[m].region = id
					open = append(open, m)
				}
			}
		}
		g.regions = append(g.regions, r)
	}
}

func (r *region) add(n *node, position geom.Vec) {
	r.size++
	r.edges[n.edge]++
	r.sum = r.sum.Add(position)
	if n.underTop {
		r.underTop++
	}
}

// Connected reports whether the walker can get from one node to another.
func (g *Grid) Connected(a, b Node) bool {
	return g.nodes[a].region != noRegion && g.nodes[a].region == g.nodes[b].region
}

// Extent returns the bounds of all that can be reached from a node.
func (g *Grid) Extent(from Node) geom.Bounds {
	b := geom.EmptyBounds()
	for n := range Node(len(g.nodes)) {
		if g.Connected(from, n) {
			b = b.With(g.Position(n))
		}
	}
	return b
}

// Home returns a roomy place near the middle of the main floor.
func (g *Grid) Home() Spot {
	const (
		roomy     = 3.0  // m of clearance, past which more is no better
		centrally = 0.02 // m of clearance that a metre nearer the middle is worth
	)
	main := 0
	for i := range g.regions {
		if g.regions[i].appeal() > g.regions[main].appeal() {
			main = i
		}
	}
	middle := g.regions[main].sum.Mul(1 / float64(g.regions[main].size))
	best, most := None, 0.0
	for n := range Node(len(g.nodes)) {
		if int(g.nodes[n].region) != main {
			continue
		}
		if worth := min(g.Clearance(n), roomy) - centrally*g.Position(n).Dist(middle); best == None || worth > most {
			best, most = n, worth
		}
	}
	return g.Spot(best)
}
