package geom

import "math"

// probe is a query as a tree measures it: in float32, from the tree's origin
// and in its frame, and a little too large. Distances stay those of the world.
type probe struct {
	from   [3]float32
	margin float32 // how far from a leaf's planes counts as on them
	still  bool    // a point, not a path

	// For a path: its start times its pace, shifted forwards and backwards by the
	// radius, which is the same as to grow every node. For a point: its greatest
	// and its least coordinates.
	ahead, behind [3]float32

	direction [3]float32
	pace      [3]float32 // distance along the path for each unit along an axis
	enterSide [3]uint32  // in bytes, from a node's least planes to those by which the path enters

	stretch      [3]float32 // for a point: the least distance for each unit along an axis
	leastStretch float32    // and along any direction
}

// magnitude bounds the numbers that float32 has to hold for a point.
func magnitude(p Vec) float64 { return math.Abs(p.X) + math.Abs(p.Y) + math.Abs(p.Z) }

// setPath takes a path in the tree's frame.
func (p *probe) setPath(from, direction Vec, length, radius float64, f *placement) {
	radius, slack := radius*(1+rounding)+2*skin, magnitude(from)*rounding
	p.margin = float32((radius+length*rounding)*f.widestSpread + slack)
	p.from = [3]float32{float32(from.X), float32(from.Y), float32(from.Z)}
	p.direction = [3]float32{float32(direction.X), float32(direction.Y), float32(direction.Z)}
	p.setSlab(0, float32(radius*f.spread.X+slack))
	p.setSlab(1, float32(radius*f.spread.Y+slack))
	p.setSlab(2, float32(radius*f.spread.Z+slack))
}

func (p *probe) setSlab(axis int, margin float32) {
	// An infinite pace would make NaN of a start on a plane.
	const leastDirection = 1e-20
	backwards := math.Float32bits(p.direction[axis]) >> 31
	sign := signs[backwards]
	pace := 1 / (p.direction[axis] + sign*leastDirection)
	p.pace[axis], p.enterSide[axis] = pace, backwards*laneBytes
	p.ahead[axis], p.behind[axis] = (p.from[axis]+sign*margin)*pace, (p.from[axis]-sign*margin)*pace
}

// signs turns a sign bit into a factor without a branch.
var signs = [2]float32{1, -1}

// setPoint takes a point in the tree's frame.
func (p *probe) setPoint(at Vec, f *placement) {
	margin := magnitude(at)*rounding + skin*f.widestSpread
	p.from[0], p.ahead[0], p.behind[0] = float32(at.X), float32(at.X+margin), float32(at.X-margin)
	p.from[1], p.ahead[1], p.behind[1] = float32(at.Y), float32(at.Y+margin), float32(at.Y-margin)
	p.from[2], p.ahead[2], p.behind[2] = float32(at.Z), float32(at.Z+margin), float32(at.Z-margin)
	p.margin, p.still, p.stretch, p.leastStretch = float32(margin), true, f.stretch, f.leastStretch
}
