package geom

import (
	"math"
	"runtime"
)

// rounding bounds the relative error of a few float32 operations. Bounds and
// queries grow by it, so that a tree never turns away what they would meet.
const rounding = 1.0 / (1 << 20)

// cell is bounds in float32, measured from a tree's origin. It keeps the
// least x, y and z and the negated greatest, so that a union is all minima.
type cell [6]float32

func emptyCell() cell {
	inf := float32(math.Inf(1))
	return cell{inf, inf, inf, inf, inf, inf}
}

func newCell(b Bounds, origin Vec) cell {
	low, high := b.Min.Sub(origin), b.Max.Sub(origin)
	return cell{below(low.X), below(low.Y), below(low.Z), below(-high.X), below(-high.Y), below(-high.Z)}
}

// below returns a float32 a little under x, or the nearest finite one.
func below(x float64) float32 {
	if math.Abs(x) > math.MaxFloat32/2 {
		return float32(math.Copysign(math.MaxFloat32, x))
	}
	return float32(x - math.Abs(x)*rounding)
}

// lesser is min without its care for NaN and −0, which takes four times the instructions.
func lesser(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

// smaller is for numbers whose order a processor cannot guess. Go's min has no branch, but in WebAssembly it is a call.
func smaller(a, b float32) float32 {
	if runtime.GOARCH == "wasm" {
		return lesser(a, b)
	}
	return min(a, b)
}

func (c *cell) grow(d *cell) {
	c[0], c[1], c[2] = smaller(c[0], d[0]), smaller(c[1], d[1]), smaller(c[2], d[2])
	c[3], c[4], c[5] = smaller(c[3], d[3]), smaller(c[4], d[4]), smaller(c[5], d[5])
}

// growToMiddle takes in d's centre.
func (c *cell) growToMiddle(d *cell) {
	x, y, z := d.middle(0), d.middle(1), d.middle(2)
	c.grow(&cell{x, y, z, -x, -y, -z})
}

// trim takes away what lies outside d.
func (c *cell) trim(d *cell) {
	for i := range c {
		c[i] = max(c[i], d[i])
	}
}

func (c *cell) holds(d *cell) bool {
	return c[0] <= d[0] && c[1] <= d[1] && c[2] <= d[2] && c[3] <= d[3] && c[4] <= d[4] && c[5] <= d[5]
}

// middle returns the centre along an axis.
func (c *cell) middle(axis int) float32 { return c[axis]/2 - c[axis+3]/2 }

// extent returns the size along an axis. It is negative for an empty cell.
func (c *cell) extent(axis int) float32 { return -c[axis+3] - c[axis] }

func (c *cell) longestAxis() (longest int) {
	for axis := range 3 {
		if c.extent(axis) > c.extent(longest) {
			longest = axis
		}
	}
	return longest
}

// area returns half the surface area.
func (c *cell) area() float32 {
	x, y, z := c[0]+c[3], c[1]+c[4], c[2]+c[5]
	return x*y + y*z + z*x
}
