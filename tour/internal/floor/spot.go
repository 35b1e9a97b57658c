package floor

import (
	"math"

	"camon/geom"
)

// Spot is any point of the floor, with the node of its column that says which storey.
type Spot struct {
	Node Node
	At   geom.Vec
}

// Spot returns the spot at a node's centre.
func (g *Grid) Spot(n Node) Spot { return Spot{n, g.Position(n)} }

// Slide follows the floor from a spot to the one over or under a point. It
// heeds no walls, and is false where the floor ends on the way.
func (g *Grid) Slide(from Spot, to geom.Vec) (Spot, bool) {
	n, steps := from.Node, math.Ceil(to.Sub(from.At).Flat().Len()/g.cell)
	for i := 1.0; i <= steps; i++ {
		x, z := g.columnAt(from.At.Lerp(to, i/steps))
		if n = g.level(z*g.nx+x, g.nodes[n].y, math.Sqrt2*g.step); n == None {
			return from, false
		}
	}
	return Spot{n, geom.V(to.X, g.origin.Y+float64(g.nodes[n].y), to.Z)}, true
}

// Room returns the clearance at a spot, and the unit vector away from what limits it.
func (g *Grid) Room(s Spot) (clearance float64, away geom.Vec) {
	offset := s.At.Sub(g.Position(s.Node)).Flat()
	away = g.fromWall(s.Node, offset)
	for d := range Directions {
		step := geom.V(float64(offsets[d].x), 0, float64(offsets[d].z)).Mul(g.cell)
		if step.X*offset.X < 0 || step.Z*offset.Z < 0 {
			continue
		}
		if m := g.beside(s.Node, d); m != None {
			if v := g.fromWall(m, offset.Sub(step)); v.Dot(v) < away.Dot(away) {
				away = v
			}
		}
	}
	return away.Len(), away.Unit()
}

// fromWall returns the vector from a node's wall to a point given relative to the node.
// On a coarse grid the wall is a piece about a cell long, so that no way leads between two wall points.
func (g *Grid) fromWall(n Node, offset geom.Vec) geom.Vec {
	wall := g.Wall(n)
	if g.cell <= usualCell {
		return offset.Sub(wall)
	}
	half := wall.Cross(geom.Up()).Unit().Mul((g.cell - usualCell) / 2)
	return nearestOnSegment(offset.Sub(wall).Sub(half), offset.Sub(wall).Add(half))
}

// Nearest returns the standing place that a point most likely means, and how
// remote it is, in about metres. Unless within is None, only places that can be
// reached from that node count. In a grid with no floor it is infinitely remote.
func (g *Grid) Nearest(p geom.Vec, within Node) (Spot, float64) {
	if len(g.regions) == 0 {
		return Spot{Node: None}, math.Inf(1)
	}
	best, least := None, math.Inf(1)
	try := func(x, z int) {
		if x < 0 || x >= g.nx || z < 0 || z >= g.nz {
			return
		}
		for n := g.first[z*g.nx+x]; n < g.first[z*g.nx+x+1]; n++ {
			if !g.hasRoom(n) || within != None && !g.Connected(within, n) {
				continue
			}
			if r := g.remoteness(p, n, within == None); best == None || r < least {
				best, least = n, r
			}
		}
	}
	x, z := g.columnAt(p)
	try(x, z)
	for ring := 1; ring < max(g.nx, g.nz) && float64(ring-1)*g.cell < least; ring++ {
		for i := -ring; i < ring; i++ {
			try(x+i, z-ring)
			try(x+ring, z+i)
			try(x-i, z+ring)
			try(x-ring, z-i)
		}
	}
	return g.refine(best, p), least
}

// remoteness weighs the way from a point to a node. People give points at eye
// level but seldom under the floor, and do not mean a table top or the inside of a wall.
func (g *Grid) remoteness(p geom.Vec, n Node, judgeRegion bool) float64 {
	const (
		withinBody, belowFloor = 0.25, 3.0 // weights of a height
		tinyArea               = 1.0       // m² of standing room
		tinyCost, buriedCost   = 1.0, 4.0  // in heights of the walker
	)
	offset, height := p.Sub(g.Position(n)), g.walker.Height
	offset.Y = max(-belowFloor*offset.Y, withinBody*offset.Y, offset.Y-(1-withinBody)*height)
	switch r := &g.regions[g.nodes[n].region]; {
	case judgeRegion && r.buried():
		return offset.Len() + buriedCost*height
	case judgeRegion && float64(r.size)*g.cell*g.cell < tinyArea:
		return offset.Len() + tinyCost*height
	}
	return offset.Len()
}

// refine moves from a node's centre to the point itself, if there is room there.
func (g *Grid) refine(n Node, p geom.Vec) Spot {
	spot := g.Spot(n)
	if offset := p.Sub(spot.At); max(math.Abs(offset.X), math.Abs(offset.Z)) <= g.cell/2+tie {
		exact := Spot{n, geom.V(p.X, spot.At.Y, p.Z)}
		if room, _ := g.Room(exact); room >= g.walker.Radius {
			return exact
		}
	}
	return spot
}

// Under returns the node under or over a point that is nearest to it in height,
// or None. Floor within the walker's radius of what can be reached from a node
// comes first, and reached says whether it is such floor.
func (g *Grid) Under(p geom.Vec, from Node) (best Node, reached bool) {
	x, z := g.columnAt(p)
	best, least := None, math.Inf(1)
	for n := g.first[z*g.nx+x]; n < g.first[z*g.nx+x+1]; n++ {
		near, rise := g.borders(n, from), math.Abs(g.origin.Y+float64(g.nodes[n].y)-p.Y)
		if near && !reached || near == reached && rise < least {
			best, least, reached = n, rise, near
		}
	}
	return best, reached
}

// borders reports whether backing away from a node's walls leads to floor that can be reached.
func (g *Grid) borders(n, from Node) bool {
	const walls = 3 // enough to leave a corner
	for range walls {
		if g.hasRoom(n) {
			break
		}
		spot := g.Spot(n)
		spot, _ = g.Slide(spot, spot.At.AddScaled(g.Wall(n).Unit(), g.Clearance(n)-g.walker.Radius-g.cell*math.Sqrt2/2-tie))
		n = spot.Node
	}
	return g.Connected(from, n)
}

// Width returns the width of the passage that a spot is in, from wall to wall.
func (g *Grid) Width(s Spot) float64 {
	const step = 0.005 // m
	room, away := g.Room(s)
	for {
		next, ok := g.Slide(s, s.At.AddScaled(away, step))
		more, _ := g.Room(next)
		if !ok || more <= room {
			return 2 * room
		}
		s, room = next, more
	}
}
