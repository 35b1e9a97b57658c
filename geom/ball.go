package geom

import "math"

// Bounds and planes that are moved out by a sphere's radius have corners, which
// the sphere has not. Round a thing much smaller than the sphere they are mostly
// corner, and a fine mesh would offer hundreds of facets at once. So such a
// thing is tested twice more: by the ball that holds it, and then by the plane
// across the line from its centre to where the sphere meets that ball.

// smallness is the radius up to which a ball gets these tests, in radii of the sphere.
const smallness = 2

// ball holds a child, and is measured from the start of a query.
type ball struct{ x, y, z, radius float32 }

// discs holds the circle round each facet of a leaf, in the facet's plane.
type discs struct{ x, y, z, radius lanes }

// set takes the circle about the middle of the longest edge. The opposite corner lies outside it only if it is acute.
func (d *discs) set(lane int, f *facet, origin Vec) {
	bc := f.ac.Sub(f.ab)
	middle, longest, opposite := f.ab.Mul(0.5), f.ab.Dot(f.ab), f.ac
	if squared := f.ac.Dot(f.ac); squared > longest {
		middle, longest, opposite = f.ac.Mul(0.5), squared, f.ab
	}
	if squared := bc.Dot(bc); squared > longest {
		middle, longest, opposite = f.ab.Lerp(f.ac, 0.5), squared, Vec{}
	}
	centre, off := f.corner.Sub(origin).Add(middle), opposite.Sub(middle)
	d.x[lane], d.y[lane], d.z[lane] = float32(centre.X), float32(centre.Y), float32(centre.Z)
	d.radius[lane] = float32(math.Sqrt(max(longest/4, off.Dot(off))) * (1 + 4*rounding))
}

func (d *discs) ball(p *probe, lane int) ball {
	return ball{d.x[lane] - p.from[0], d.y[lane] - p.from[1], d.z[lane] - p.from[2], d.radius[lane]}
}

// root is one instruction on the processors that have it.
func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func absolute(x float32) float32 { return float32(math.Abs(float64(x))) }

// meet returns how far the sphere goes before it touches a ball, which is at
// least enter, and false if it does not touch it from there on.
func (p *probe) meet(b ball, enter float32) (float32, bool) {
	d := &p.direction
	closest := (b.x*d[0] + b.y*d[1] + b.z*d[2]) * p.squaredPace
	x, y, z, reach := b.x-closest*d[0], b.y-closest*d[1], b.z-closest*d[2], b.radius+p.margin[anyAxis]
	room := (reach*reach - x*x - y*y - z*z) * p.squaredPace
	if room < 0 {
		return 0, false
	}
	half := root(room)
	return greater(closest-half, enter), !(closest+half < enter)
}

// towards returns the vector to a ball's centre from a place on the path.
func (p *probe) towards(b ball, at float32) (x, y, z float32) {
	return b.x - at*p.direction[0], b.y - at*p.direction[1], b.z - at*p.direction[2]
}

// advance returns where the sphere comes to the plane across a vector from
// [probe.towards] that has a child behind it. The child reaches out from its
// centre by extent ÷ the vector's length. A sphere that never comes gets +Inf.
func (p *probe) advance(at, x, y, z, extent float32) float32 {
	squared := x*x + y*y + z*z
	if gap := squared - extent - p.margin[anyAxis]*root(squared); gap > 0 {
		return at + gap/greater(x*p.direction[0]+y*p.direction[1]+z*p.direction[2], 0)
	}
	return at
}

// approach puts off the distance at which a sphere enters a child's bounds, if they are small.
func (n *node) approach(p *probe, lane int, enter float32) float32 {
	lowX, lowY, lowZ := n.planes[0][0][lane], n.planes[1][0][lane], n.planes[2][0][lane]
	halfX, halfY, halfZ := (n.planes[0][1][lane]-lowX)/2, (n.planes[1][1][lane]-lowY)/2, (n.planes[2][1][lane]-lowZ)/2
	squared := halfX*halfX + halfY*halfY + halfZ*halfZ
	if !(squared < p.small*p.small) {
		return enter
	}
	b := ball{lowX - p.from[0] + halfX, lowY - p.from[1] + halfY, lowZ - p.from[2] + halfZ, root(squared)}
	enter, ok := p.meet(b, enter)
	if !ok {
		return float32(math.Inf(1))
	}
	x, y, z := p.towards(b, enter)
	return p.advance(enter, x, y, z, absolute(x)*halfX+absolute(y)*halfY+absolute(z)*halfZ)
}

// approach does the same for a facet, which is small.
func (l *leaf) approach(p *probe, lane int, enter float32) float32 {
	b := l.discs.ball(p, lane)
	enter, ok := p.meet(b, enter)
	if !ok {
		return float32(math.Inf(1))
	}
	x, y, z := p.towards(b, enter)
	return p.advance(enter, x, y, z, b.radius*l.flatLength(lane, x, y, z, 1+4*rounding))
}

// flatLength returns the length of a vector within a facet's plane. The bias says which way to err.
func (l *leaf) flatLength(lane int, x, y, z, bias float32) float32 {
	height := x*l.face.x[lane] + y*l.face.y[lane] + z*l.face.z[lane]
	return root(greater((x*x+y*y+z*z)*bias-height*height, 0))
}
