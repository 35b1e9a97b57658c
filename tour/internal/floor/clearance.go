package floor

import (
	"math"
	"slices"

	"camon/geom"
)

// tie is the difference of distances, in metres, within which two walls are equally near.
const tie = 1e-3

// markWall gives the nodes within a cell of a triangle their exact distance to
// the part of it between step and head. Looking no farther is what lets stairs
// through: each step is judged from the one before it.
func (g *Grid) markWall(t geom.Triangle) { g.mark(t, g.cell+tie, float64(g.step)+tie) }

// markCorner looks twice as far, over twice the step. That finds the tips of
// corners, which may be the nearest point to no node within one cell.
func (g *Grid) markCorner(t geom.Triangle) {
	if math.Abs(t.Normal().Y) < math.Cos(g.walker.Slope) {
		g.mark(t, 2*g.cell, 2*float64(g.step)+tie)
	}
}

func (g *Grid) mark(t geom.Triangle, reach, rise float64) {
	box, normal := t.Bounds(), t.Normal()
	g.rows(t, reach, func(z, x0, x1 int) {
		if x0 > x1 {
			return
		}
		for n := g.first[z*g.nx+x0]; n < g.first[z*g.nx+x1+1]; n++ {
			at := &g.nodes[n]
			low, high := float64(at.y)+rise, float64(at.y)+g.walker.Height-tie
			if box.Max.Y < low || box.Min.Y > high {
				continue
			}
			centre := geom.V(float64(int(at.column)-z*g.nx)*g.cell, low, float64(z)*g.cell)
			limit := min(reach, float64(at.clearance)+tie)
			if centre.Max(box.Min).Min(box.Max).Sub(centre).Flat().Len() > limit {
				continue
			}
			part := slab(t, geom.Up(), low, high)
			if wall := part.nearest(centre); wall.Len() <= limit {
				at.meetWall(wall, normal.Dot(wall) > 0)
			}
		}
	})
}

// meetWall notes a wall that is at least as near as any before. Where two
// solids touch, the back of one wins over the front of the other.
func (n *node) meetWall(wall geom.Vec, fromBehind bool) {
	distance := float32(wall.Len())
	if fromBehind {
		n.edge = wallBack
	} else if distance < n.clearance-tie {
		n.edge = wallFront
	}
	if distance < n.clearance {
		n.wallX, n.wallZ, n.clearance = float32(wall.X), float32(wall.Z), distance
	}
}

// markLedges puts an edge wherever the floor ends, unless a wall explains it.
func (g *Grid) markLedges() {
	half := float32(g.cell / 2)
	for n := range g.nodes {
		at := &g.nodes[n]
		for d := Direction(0); d < Directions && at.edge == noEdge; d += 2 {
			if g.beside(Node(n), d) == None {
				at.wallX, at.wallZ = float32(offsets[d].x)*half, float32(offsets[d].z)*half
				at.clearance, at.edge = half, ledge
			}
		}
	}
}

// spreadClearance hands each nearest edge on from node to node, in one sweep
// forwards and one back.
func (g *Grid) spreadClearance() {
	for n := range g.nodes {
		g.adopt(Node(n), Directions/2)
	}
	for n := range slices.Backward(g.nodes) {
		g.adopt(Node(n), 0)
	}
}

// adopt takes a nearer edge from any of four neighbours, counted from a direction.
func (g *Grid) adopt(n Node, first Direction) {
	at, cell := &g.nodes[n], float32(g.cell)
	for d := first; d < first+Directions/2; d++ {
		m := g.beside(n, d)
		if m == None || g.nodes[m].edge == noEdge {
			continue
		}
		from := &g.nodes[m]
		x, z := from.wallX+float32(offsets[d].x)*cell, from.wallZ+float32(offsets[d].z)*cell
		if squared := x*x + z*z; squared < at.clearance*at.clearance {
			at.wallX, at.wallZ, at.edge = x, z, from.edge
			at.clearance = float32(math.Sqrt(float64(squared)))
		}
	}
}

// link records the steps that can be walked, each in both directions.
func (g *Grid) link() {
	for n := range Node(len(g.nodes)) {
		if !g.hasRoom(n) {
			continue
		}
		for d := range Directions / 2 {
			if m := g.beside(n, d); m != None && g.hasRoom(m) && g.beside(m, d.Opposite()) == n && g.passable(n, m, d) {
				g.nodes[n].moves |= 1 << d
				g.nodes[m].moves |= 1 << d.Opposite()
			}
		}
	}
}

func (g *Grid) hasRoom(n Node) bool { return g.Clearance(n) >= g.walker.Radius }

// passable reports whether the step between two nodes with room keeps that room on the way.
func (g *Grid) passable(n, m Node, d Direction) bool {
	const graze = 0.9 // of the radius: a straight step may cut a corner that smoothing will round
	if min(g.nodes[n].clearance, g.nodes[m].clearance) >= float32(g.walker.Radius+g.cell) {
		return true
	}
	if d.Diagonal() && (g.beside(n, d-1) == None || g.beside(n, d+1) == None) {
		return false
	}
	step := geom.V(float64(offsets[d].x), 0, float64(offsets[d].z)).Mul(g.cell)
	ahead, behind := g.Wall(n), g.Wall(m)
	least := min(nearestOnSegment(ahead, ahead.Sub(step)).Len(), nearestOnSegment(behind, behind.Add(step)).Len())
	return least >= graze*g.walker.Radius
}
