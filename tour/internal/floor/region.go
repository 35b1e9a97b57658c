package floor

import (
	"math"

	"camon/geom"
)

const noRegion = -1

// region is a set of nodes that can all be walked between.
type region struct {
	size     int
	edges    [wallBack + 1]int // how many nodes have each kind of edge for their nearest
	underTop int
	onRoof   int
	sum      geom.Vec // of the positions
	extent   geom.Bounds
}

// buried reports whether the region looks like the inside of a solid.
func (r *region) buried() bool { return 2*r.edges[wallBack] > r.size && 2*r.underTop > r.size }

// appeal ranks regions as a place to start, in m²: large, and among walls, which a roof or a sky is not.
func (r *region) appeal(cell float64) float64 {
	const bare, buried = 0.3, 0.05 // m for each metre across bare floor; the worth of buried floor
	if r.buried() {
		return buried * math.Sqrt(float64(r.size)) * cell
	}
	const roofed, roofWorth = 0.9, 0.05 // the share of a roof that lies over rooms; its parapets are walls too
	worth := bare*math.Sqrt(float64(r.edges[ledge]))*cell + float64(r.size-r.edges[ledge])*cell*cell
	if float64(r.onRoof) > roofed*float64(r.size) {
		return roofWorth * worth
	}
	return worth
}

func (g *Grid) findRegions() {
	var open []Node
	for seed := range Node(len(g.nodes)) {
		if g.nodes[seed].region != noRegion || !g.hasRoom(seed) {
			continue
		}
		id, r := int32(len(g.regions)), region{extent: geom.EmptyBounds()}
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
	r.sum, r.extent = r.sum.Add(position), r.extent.With(position)
	if n.underTop {
		r.underTop++
	}
	if n.onRoof {
		r.onRoof++
	}
}

// Connected reports whether the walker can get from one node to another.
func (g *Grid) Connected(a, b Node) bool {
	return g.nodes[a].region != noRegion && g.nodes[a].region == g.nodes[b].region
}

// Extent returns the bounds of all that can be reached from a node that has room.
func (g *Grid) Extent(from Node) geom.Bounds { return g.regions[g.nodes[from].region].extent }

// Area returns how many square metres of standing room can be reached from a node that has room.
func (g *Grid) Area(from Node) float64 {
	return float64(g.regions[g.nodes[from].region].size) * g.cell * g.cell
}

// Spread returns about so many good places to stand, all over the floor that can be
// reached from a spot: that one, and the roomiest in each square of each storey.
func (g *Grid) Spread(from Spot, count int) []Spot {
	return g.SpreadOver(from, g.Area(from.Node)/float64(count), func(n Node) bool { return g.Connected(from.Node, n) })
}

// SpreadOver is [Grid.Spread] over some of the nodes, with squares of an area in m².
func (g *Grid) SpreadOver(from Spot, areaEach float64, wanted func(Node) bool) []Spot {
	const storey, closest = 2.0, 0.3 // m
	side := max(math.Sqrt(areaEach), closest)
	squares, best := map[geom.Vec]int{}, []Node{}
	for n := range Node(len(g.nodes)) {
		if !wanted(n) {
			continue
		}
		at := g.Position(n).Sub(from.At)
		key := geom.V(math.Floor(at.X/side), math.Round(at.Y/storey), math.Floor(at.Z/side))
		if i, ok := squares[key]; !ok {
			squares[key], best = len(best), append(best, n)
		} else if g.Clearance(n) > g.Clearance(best[i]) {
			best[i] = n
		}
	}
	spots := []Spot{from}
	for _, n := range best {
		if !g.Raised(n) {
			spots = append(spots, g.Spot(n))
		}
	}
	return spots
}

// NearWalls returns a test of whether a node is within about 3 to 6 m of a wall.
func (g *Grid) NearWalls() func(Node) bool {
	const side, beside = 3.0, 1.0 // m
	cubeOf := func(n Node) [3]int {
		at := g.Position(n).Sub(g.origin).Mul(1 / side)
		return [3]int{int(at.X), int(at.Y), int(at.Z)}
	}
	walled, near := map[[3]int]bool{}, map[[3]int]bool{}
	for n := range Node(len(g.nodes)) {
		if g.nodes[n].edge >= wallFront && g.Clearance(n) < g.walker.Radius+beside && g.hasRoom(n) {
			walled[cubeOf(n)] = true
		}
	}
	for c := range walled {
		for i := range 27 {
			near[[3]int{c[0] + i%3 - 1, c[1] + i/3%3 - 1, c[2] + i/9 - 1}] = true
		}
	}
	return func(n Node) bool { return near[cubeOf(n)] }
}
