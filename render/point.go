package render

import "math"

// point is a place or a direction on the screen, in framebuffer pixels.
type point struct{ x, y float64 }

func (p point) add(q point) point   { return point{p.x + q.x, p.y + q.y} }
func (p point) sub(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) mul(s float64) point { return point{p.x * s, p.y * s} }
func (p point) dot(q point) float64 { return p.x*q.x + p.y*q.y }

// near reports whether two points are too close for an edge between them to
// have a direction.
func (p point) near(q point) bool {
	const tolerance = 1e-3 // pixels
	d := p.sub(q)
	return d.dot(d) < tolerance*tolerance
}

// outward returns the unit normal that leaves a clockwise outline through the edge p.
func (p point) outward() point {
	length := math.Sqrt(p.dot(p))
	if length == 0 {
		return point{}
	}
	return point{p.y / length, -p.x / length}
}

// offset returns corner i of a closed outline whose edges have moved outwards by distance.
func offset(outline []point, i int, distance float64) point {
	const bluntest = 0.125 // keeps the mitre of a sharp corner within four distances
	n := len(outline)
	corner := outline[i%n]
	before, after := corner.sub(outline[(i+n-1)%n]).outward(), outline[(i+1)%n].sub(corner).outward()
	return corner.add(before.add(after).mul(distance / max(1+before.dot(after), bluntest)))
}
