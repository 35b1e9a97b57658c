package geom

import "math"

// probe is a query as a tree measures it: in float32, from the tree's origin
// and in its frame, and a little too large. Distances stay those of the world.
// A point is a path with a pace of 1 along each axis, and no length.
type probe struct {
	from, direction axes
	pace            axes      // distance along the path for each unit along an axis
	margin          axes      // how far from a plane counts as on it
	ahead, behind   axes      // the start, shifted either way by the margin, times the pace
	enterSide       [4]uint32 // in bytes, from a node's least planes to those by which the path enters
	stretch         axes      // of the placement
	small           float32   // the radius up to which a ball is worth testing; 0 without a sphere
	squaredPace     float32   // along the direction; set only for a sphere
	still           bool      // a point

	fenceCount int
	fences     [maxSupports + 1]fence
}

// axes holds a number for x, y and z, and one that serves for any direction.
type axes [4]float32

const anyAxis = 3

// leastDirection keeps a pace finite, so that a start on a plane makes no NaN.
const leastDirection = 1e-20

// magnitude bounds the numbers that float32 has to hold for a point.
func magnitude(p Vec) float64 { return math.Abs(p.X) + math.Abs(p.Y) + math.Abs(p.Z) }

// aimPortably measures a path that is given in a placed tree's frame.
func (p *probe) aimPortably(way *path, t *tree, in *placement) {
	from := way.from.Sub(t.origin)
	radius, slack := float32(way.radius*(1+rounding)+2*skin), float32(magnitude(from)*rounding)
	p.aimAxis(0, from.X, way.direction.X, radius*in.spread[0]+slack)
	p.aimAxis(1, from.Y, way.direction.Y, radius*in.spread[1]+slack)
	p.aimAxis(2, from.Z, way.direction.Z, radius*in.spread[2]+slack)
	p.margin[anyAxis] = (radius+float32(way.length*rounding))*in.spread[anyAxis] + slack
	p.stretch, p.still = in.stretch, way.length == 0
}

// aimAxis shifts the start by a margin, which is the same as to grow every node.
func (p *probe) aimAxis(axis int, from, direction float64, margin float32) {
	start, speed, backwards := float32(from), float32(direction), math.Float64bits(direction)>>63
	sign := signs[backwards]
	pace := 1 / (speed + sign*leastDirection)
	p.from[axis], p.direction[axis], p.pace[axis], p.enterSide[axis] = start, speed, pace, uint32(backwards)*laneBytes
	p.ahead[axis], p.behind[axis] = (start+sign*margin)*pace, (start-sign*margin)*pace
}

// signs turns a sign bit into a factor without a branch.
var signs = [2]float32{1, -1}
