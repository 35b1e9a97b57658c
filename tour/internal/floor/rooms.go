package floor

import (
	"cmp"
	"slices"

	"camon/geom"
)

// Room is a part of the floor that doorways divide from the rest.
type Room struct {
	Nodes  []Node // the roomiest first
	Area   float64
	Extent geom.Bounds

	// Ledged is set where drops, and not walls, end much of the floor, as on a roof or a bed. Buried is set inside a solid.
	Ledged, Buried bool
}

// basin is the floor round one peak of clearance.
type basin struct {
	into int32 // the basin that it has joined, or itself
	peak Node
	size int
}

// Rooms divides all of the standing room. It floods the floor from its roomiest places, and
// two floods stay apart where they meet in a doorway or on stairs.
func (g *Grid) Rooms(gauge Gauge) []Room {
	const leastArea = 0.3 // m² of floor roomier than its doorway
	order := g.roomiestFirst()
	basins, of, apart := []basin{{}}, make([]int32, len(g.nodes)), map[[2]int32]bool{} // basin 0 is dry floor
	root := func(b int32) int32 {
		for basins[b].into != b {
			basins[b].into = basins[basins[b].into].into
			b = basins[b].into
		}
		return b
	}
	meet := func(a, b int32, from, to Node) {
		high, low := min(a, b), max(a, b)
		if a == b || apart[[2]int32{high, low}] {
			return
		}
		if float64(min(basins[a].size, basins[b].size))*g.cell*g.cell >= leastArea && g.divides(gauge, from, to, basins[high].peak, basins[low].peak) {
			apart[[2]int32{high, low}] = true
			return
		}
		basins[low].into, basins[high].size = high, basins[a].size+basins[b].size
	}
	for _, n := range order {
		uphill := None
		for d := range Directions {
			if m := g.Next(n, d); m != None && of[m] != 0 && (uphill == None || g.Clearance(m) > g.Clearance(uphill)) {
				uphill = m
			}
		}
		if uphill == None {
			of[n], basins = int32(len(basins)), append(basins, basin{int32(len(basins)), n, 1})
			continue
		}
		of[n] = root(of[uphill])
		basins[of[n]].size++
		for d := range Directions {
			if m := g.Next(n, d); m != None && of[m] != 0 {
				meet(root(of[n]), root(of[m]), n, m)
			}
		}
	}
	members := make([][]Node, len(basins))
	for _, n := range order {
		members[root(of[n])] = append(members[root(of[n])], n)
	}
	var rooms []Room
	for _, nodes := range members {
		if nodes != nil {
			rooms = append(rooms, g.roomOf(nodes))
		}
	}
	return rooms
}

// roomiestFirst lists the nodes that have room to stand.
func (g *Grid) roomiestFirst() []Node {
	var order []Node
	for n := range Node(len(g.nodes)) {
		if g.nodes[n].region != noRegion {
			order = append(order, n)
		}
	}
	slices.SortFunc(order, func(a, b Node) int {
		return cmp.Or(cmp.Compare(g.nodes[b].clearance, g.nodes[a].clearance), cmp.Compare(a, b))
	})
	return order
}

func (g *Grid) roomOf(nodes []Node) Room {
	const mostLedge = 0.3 // of the floor
	r := region{extent: geom.EmptyBounds()}
	for _, n := range nodes {
		r.add(&g.nodes[n], g.Position(n))
	}
	return Room{nodes, float64(r.size) * g.cell * g.cell, r.extent, float64(r.edges[ledge]) > mostLedge*float64(r.size), r.buried()}
}

// Level returns the bounds of the whole level.
func (g *Grid) Level() geom.Bounds { return g.whole }

// Whole reports whether all of the level was sampled.
func (g *Grid) Whole() bool { return g.window == g.whole }
