package geom

// skin is how near counts as touching, in metres. It is far below anything
// visible, and above the rounding of positions 10,000 km from the origin.
const skin = 1e-7

// path is the straight way of a point or of a sphere's centre.
type path struct {
	from      Vec
	direction Vec // unit
	length    float64
	radius    float64
}

// set reports false for a way that leads nowhere or is not finite.
func (p *path) set(from, to Vec, radius float64) bool {
	way := to.Sub(from)
	length := way.Len()
	p.from, p.direction, p.length, p.radius = from, way.Mul(1/length), length, radius
	return length > 0 && (length+radius)*0 == 0
}

// at returns the point reached after a distance.
func (p *path) at(distance float64) Vec { return p.from.AddScaled(p.direction, distance) }

// fallsShort reports whether a sphere is clear of a convex shape and still closing in, so that
// it has not touched it before. It takes the vector from the shape to the centre.
func (p *path) fallsShort(away Vec) bool {
	return away.Dot(p.direction) < 0 && away.Dot(away) > (p.radius+2*skin)*(p.radius+2*skin)
}

// maxAdvances bounds the steps towards one shape. A face takes one step and an
// edge about five; a graze halves its gap at every step.
const maxAdvances = 64

// progress is what became of a sphere on its way to a convex shape.
type progress uint8

const (
	approaching progress = iota
	touching
	passing
)

// advance moves a sphere that has travelled some way towards a convex shape,
// given the vector from the shape's closest point to its centre. The distance
// to a convex shape is convex along a line, so Newton's method never steps past
// the first touch, and a sphere that is not closing in never will.
func (p *path) advance(travelled float64, away Vec) (float64, progress) {
	distance := away.Len()
	gap := distance - p.radius
	closing := -p.direction.Dot(away) / distance
	if !(closing*(p.length-travelled) > max(gap, 0)+skin) {
		return travelled, passing
	}
	if gap <= skin {
		return travelled, touching
	}
	return travelled + gap/closing, approaching
}
