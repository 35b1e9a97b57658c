package geom

import "math"

// width is the number of children of a node.
const width = 4

// node holds its children's bounds, so that one visit to two cache lines
// decides on all four. An unused child has bounds that nothing can meet.
type node struct {
	planes [6][width]float32 // least x, y and z, then greatest
	first  [width]uint32     // the index of a node, or of a leaf's first facet
	count  [width]uint8      // of a leaf's facets; 0 for a node

	// A gate is the top of a subtree that is all of one surface, which a filter
	// can turn away at once: a filmed statue costs nothing, however fine it is.
	surface Surface
	gate    bool
}

// closedTo reports whether a filter refuses all that is below the node.
func (n *node) closedTo(filter *Filter) bool {
	return n.gate && !filter.Takes(n.surface.Tag, n.surface.Layers)
}

// rank is the bits of a float32. Ranks order as their numbers do, except that
// the negative ones only stay below the rest. Go compares integers without
// branching, which it does not do as cheaply for floats.
type rank int32

// unreached is the rank of a child that a query does not meet.
const unreached rank = math.MaxInt32

func rankOf(x float32) rank { return rank(math.Float32bits(x)) }

func (r rank) value() float32 { return math.Float32frombits(uint32(r)) }

// labelled spends the lowest two bits of a rank on a child's number.
func (r rank) labelled(child int) rank { return r&^(width-1) | rank(child) }

// child returns the label.
func (r rank) child() int { return int(r & (width - 1)) }

// limitRank returns a rank that no labelled rank of x or less exceeds.
func limitRank(x float64) rank { return rankOf(float32(x)) | (width - 1) }

// sortRanks is the sorting network for four values.
func sortRanks(a, b, c, d rank) (first, second, third, fourth rank) {
	a, b = ordered(a, b)
	c, d = ordered(c, d)
	a, c = ordered(a, c)
	b, d = ordered(b, d)
	b, c = ordered(b, c)
	return a, b, c, d
}

// ordered is min and max of ranks that are not negative. The built-in ones
// would branch here, because their results choose an address.
func ordered(a, b rank) (low, high rank) {
	excess := (a - b) & ((a - b) >> 31)
	return b + excess, a - excess
}

// rounding bounds the relative error of a few float32 operations. Queries grow
// by it, so that the tree never turns away a facet that they would meet.
const rounding = 1.0 / (1 << 20)

// cell is bounds in float32, measured from the tree's origin. It keeps the
// least x, y and z and the negated greatest, so that a union is all minima.
type cell [6]float32

func emptyCell() cell {
	inf := float32(math.Inf(1))
	return cell{inf, inf, inf, inf, inf, inf}
}

func newCell(low, high Vec) cell {
	return cell{below(low.X), below(low.Y), below(low.Z), below(-high.X), below(-high.Y), below(-high.Z)}
}

// below returns a finite float32 a little under x, if there is one.
func below(x float64) float32 {
	return float32(min(max(x-math.Abs(x)*rounding, -math.MaxFloat32), math.MaxFloat32))
}

func (c *cell) grow(d *cell) {
	c[0], c[1], c[2] = min(c[0], d[0]), min(c[1], d[1]), min(c[2], d[2])
	c[3], c[4], c[5] = min(c[3], d[3]), min(c[4], d[4]), min(c[5], d[5])
}

// middle returns the centre along an axis.
func (c *cell) middle(axis int) float32 { return c[axis]/2 - c[axis+3]/2 }

// area returns half the surface area.
func (c *cell) area() float32 {
	x, y, z := c[0]+c[3], c[1]+c[4], c[2]+c[5]
	return x*y + y*z + z*x
}

// setBounds stores a child's bounds.
func (n *node) setBounds(child int, c cell) {
	for axis := range 3 {
		n.planes[axis][child], n.planes[axis+3][child] = c[axis], -c[axis+3]
	}
}
