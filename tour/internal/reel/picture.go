package reel

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/calc"
	"camon/tour/internal/showing"
)

// Set is what is filmed, and through what lens.
type Set struct {
	Obstacles geom.Obstacles
	Lens      showing.Lens
	Subject   geom.Bounds // what lies outside it is only background
	Depth     float64     // m from which a thing is seen well; what is at half of that is in the way
}

// View is a camera with a level horizon.
type View struct{ Eye, Look geom.Vec }

func (s *Set) frame(v View) geom.Frame {
	way := v.Look.Sub(v.Eye)
	return geom.NewFrame(v.Eye, way.Yaw(), way.Pitch(), [2]float64{s.Lens.HalfWidth, s.Lens.HalfHeight})
}

const columns, rows = 19, 11 // of a picture's rays

// picture is what a coarse grid of rays meets.
type picture struct {
	View
	marks  []mark
	depths [rows][columns]float32 // logarithms of metres
	blank  float64                // the share that is flat wall or nothing
	sky    float64                // the share that is nothing, over the horizon
	backs  float64                // the share that is the back of a surface, as from under the ground
	relief float64                // the share that is an edge on the subject
	clash  float64                // the cost of what is at the lens
	things int                    // the surfaces that have those edges
}

// block is a cube of space. Its size suits the picture's there, so that a near view of a place does not repeat a far one.
type block struct{ scale, x, y, z int32 }

func blockAt(point geom.Vec, scale int32) block {
	const perHalfHeight = 2 // of the picture
	at := point.Mul(math.Ldexp(perHalfHeight, -int(scale)))
	return block{scale, int32(math.Floor(at.X)), int32(math.Floor(at.Y)), int32(math.Floor(at.Z))}
}

// mark is a block's part in a picture's worth.
type mark struct {
	block
	point geom.Vec // one in it
	worth float64
}

// rays is what each ray of a picture meets, with one more row and column for the neighbours of the last.
type rays struct {
	hits [rows + 1][columns + 1]geom.Hit
	met  [rows + 1][columns + 1]bool
}

// edge reports whether the surface breaks between a ray and the next one across or up. A hill only curves, and a groove between tiles is no break.
func (r *rays) edge(y, x int) bool {
	const flat = 0.06                     // of the way between two rays, off a plane
	const crease, parallel = 0.75, 0.9999 // cosines, between which one surface only curves
	hit := &r.hits[y][x]
	breaks := func(y, x int) bool {
		next := &r.hits[y][x]
		bend := next.Normal.Dot(hit.Normal)
		curves := next.Tag == hit.Tag && bend > crease && bend < parallel
		step := next.Point.Sub(hit.Point)
		return r.met[y][x] && !curves && min(math.Abs(step.Dot(hit.Normal)), math.Abs(step.Dot(next.Normal))) > flat*step.Len()
	}
	return breaks(y+1, x) || breaks(y, x+1)
}

// across returns where a ray is in a picture, from −1 to 1.
func across(ray, of int) float64 { return float64(2*ray+1)/float64(of+1) - 1 }

func (s *Set) cast(view *geom.Frame, far float64) (r rays) {
	for y := range r.hits {
		for x := range r.hits[y] {
			way := view.Forward.AddScaled(view.Right, view.Tan[0]*across(x, columns)).AddScaled(view.Up, view.Tan[1]*across(y, rows))
			r.hits[y][x], r.met[y][x] = s.Obstacles.Cast(view.Eye, view.Eye.AddScaled(way, far), geom.Filter{Layers: geom.Opaque})
		}
	}
	return r
}

// take casts a picture. Its worth is in its edges, and the middle counts for more than the rim.
func (s *Set) take(v View) picture {
	const (
		upright, level     = 0.3, 0.95 // the most that a wall's normal points up or down, and the least that a floor's does
		background, atLens = 0.3, 1.0
		share              = 1.0 / (columns * rows)
	)
	view, far := s.frame(v), 4*showing.Range+2*s.Subject.Size().Len()+v.Eye.Dist(v.Look)
	r := s.cast(&view, far)
	p, things := picture{View: v}, []geom.Tag{}
	for ray := range rows * columns {
		y, x := ray/columns, ray%columns
		hit, worth, edge := &r.hits[y][x], background, r.met[y][x] && r.edge(y, x)
		if !r.met[y][x] {
			p.blank, p.depths[y][x] = p.blank+share, float32(math.Log(far))
			if view.Forward.AddScaled(view.Up, view.Tan[1]*across(y, rows)).Y > 0 {
				p.sky += share
			}
			continue
		}
		if !edge && math.Abs(hit.Normal.Y) < upright {
			p.blank += share
		}
		if edge && s.Subject.With(hit.Point) == s.Subject {
			if worth, p.relief = 1, p.relief+share; !slices.Contains(things, hit.Tag) {
				things = append(things, hit.Tag)
			}
		}
		if p.depths[y][x] = float32(math.Log(hit.Distance)); hit.Behind {
			p.backs += share
		}
		central := 1.4 - 0.6*calc.Hypot(across(x, columns), across(y, rows))
		if floor := hit.Normal.Y > level && hit.Point.Y < v.Eye.Y-1; !floor {
			p.clash += share * atLens * central * max(1-2*hit.Distance/s.Depth, 0)
		}
		if edge {
			p.mark(hit, s.Lens.HalfHeight, share*worth*central*min(hit.Distance/s.Depth, 1))
		}
	}
	p.things = len(things)
	return p
}

func (p *picture) mark(hit *geom.Hit, halfHeight, worth float64) {
	_, scale := math.Frexp(hit.Distance * halfHeight)
	b := blockAt(hit.Point, int32(scale))
	for i := range slices.Backward(p.marks) {
		if p.marks[i].block == b {
			p.marks[i].worth += worth
			return
		}
	}
	p.marks = append(p.marks, mark{b, hit.Point, worth})
}

// worth sums a picture up. Many blocks count for more than a few that fill it, so a view with depth beats
// a flight of stairs. A block is worth less for each time that it has been shown. Some sky gives a horizon.
func (p *picture) worth(shown map[block]float64) (sum float64) {
	const blankFrom, blankTo, blankCost = 0.4, 0.9, 0.15
	const variety, many = 0.15, 15 // of the worth, for twice as many things, up to so many
	const usualMark, enoughSky, skyWorth = 0.012, 0.15, 0.15
	for _, m := range p.marks {
		sum += math.Sqrt(usualMark*m.worth) / (1 + shown[m.block])
	}
	return sum*(1+variety*math.Log2(float64(1+min(p.things, many)))) + skyWorth*min(p.sky, enoughSky) - p.clash - blankCost*calc.Ramp(p.blank, blankFrom, blankTo)
}

// likeness returns how alike two pictures look, from 0 to 1, by their views or by their depths.
// So the four sides of a square hall are alike, though one is mirrored.
func (p *picture) likeness(other *picture) float64 {
	const same, unlike, most = 0.06, 0.25, 1.0                         // the mean difference in the logarithm of depth; the most that one ray adds
	const jump, cut, sameEye = 25 * geom.Degree, 50 * geom.Degree, 0.7 // between two views; of the way to what they look at
	var apart [2]float64
	for ray := range rows * columns {
		y, x := ray/columns, ray%columns
		for mirror, facing := range [...]int{x, min(columns-x, columns-1)} {
			apart[mirror] += min(math.Abs(float64(p.depths[y][x]-other.depths[y][facing])), most) / (rows * columns)
		}
	}
	way, near := p.Look.Sub(p.Eye), 0.0
	if p.Eye.Dist(other.Eye) < sameEye*way.Len() {
		near = calc.Ramp(way.Angle(other.Look.Sub(other.Eye)), cut, jump)
	}
	return max(near, calc.Ramp(min(apart[0], apart[1]), unlike, same))
}
