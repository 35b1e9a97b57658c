package geom

import "math"

// probe is a query as a tree measures it: in float32, from the tree's origin
// and in its frame, and a little too large. Distances stay those of the world.
type probe struct {
	from   [3]float32
	margin float32 // how far from a leaf's planes counts as on them
	still  bool    // a point, not a path

	// The start, shifted forwards and backwards by the radius, which is the same
	// as to grow every node. For a point, its greatest and its least coordinates.
	ahead, behind [3]float32

	direction [3]float32
	pace      [3]float32 // distance along the path for each unit along an axis
	enterSide [3]uint32  // 1 where the path runs backwards, and so enters by the greatest plane

	stretch      [3]float32 // for a point: the least distance for each unit along an axis
	leastStretch float32    // and along any direction
}

// magnitude bounds the numbers that float32 has to hold for a point.
func magnitude(p Vec) float64 { return math.Abs(p.X) + math.Abs(p.Y) + math.Abs(p.Z) }

// setPath takes a path in the tree's frame, in which a sphere of radius 1
// reaches as far as the frame's spread.
func (p *probe) setPath(from, direction Vec, length, radius float64, f *frame) {
	radius, slack := radius*(1+rounding)+2*skin, magnitude(from)*rounding
	p.setSlab(0, from.X, direction.X, radius*f.spread.X+slack)
	p.setSlab(1, from.Y, direction.Y, radius*f.spread.Y+slack)
	p.setSlab(2, from.Z, direction.Z, radius*f.spread.Z+slack)
	p.margin = float32((radius+length*rounding)*f.widestSpread + slack)
}

func (p *probe) setSlab(axis int, from, direction, margin float64) {
	// An infinite pace would make NaN of a start on a plane.
	const leastDirection = 1e-30
	backwards := math.Float64bits(direction) >> 63
	sign := signs[backwards]
	p.from[axis], p.direction[axis] = float32(from), float32(direction)
	p.ahead[axis], p.behind[axis] = float32(from+sign*margin), float32(from-sign*margin)
	p.pace[axis], p.enterSide[axis] = 1/float32(direction+sign*leastDirection), uint32(backwards)
}

// signs turns a sign bit into a factor without a branch.
var signs = [2]float64{1, -1}

// setPoint takes a point in the tree's frame.
func (p *probe) setPoint(at Vec, f *frame) {
	margin := magnitude(at)*rounding + skin*f.widestSpread
	p.from[0], p.ahead[0], p.behind[0] = float32(at.X), float32(at.X+margin), float32(at.X-margin)
	p.from[1], p.ahead[1], p.behind[1] = float32(at.Y), float32(at.Y+margin), float32(at.Y-margin)
	p.from[2], p.ahead[2], p.behind[2] = float32(at.Z), float32(at.Z+margin), float32(at.Z-margin)
	p.margin, p.still, p.stretch, p.leastStretch = float32(margin), true, f.stretch, f.leastStretch
}

// rank is the bits of a float32 that is not negative, which order as their
// numbers do: the least distance at which a path can meet a child, or the least
// squared distance from a point. The lowest bits are spent on the child's lane.
type rank uint32

// missed is the rank of a child that a query does not meet, or has visited.
const missed rank = math.MaxUint32

func rankOf(x float32, lane int) rank { return rank(math.Float32bits(x))&^(width-1) | rank(lane) }

// limitRank returns a rank that no rank of x or less exceeds.
func limitRank(x float64) rank {
	const largestFinite = 0x7f7fffff
	return min(rankOf(float32(x), width-1), largestFinite)
}

func (r rank) value() float32 { return math.Float32frombits(uint32(r)) }
