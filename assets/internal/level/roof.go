package level

import (
	"math"

	"camon/assets/internal/model"
	"camon/geom"
	"camon/internal/calc"
)

// A roof is hipped, sags towards its eaves and turns up at the corners. Its
// ridge runs along X, and its eaves are at height 0.
type roof struct {
	halfWidth, halfDepth float64 // at the eaves
	run                  float64 // how far it reaches inwards; halfDepth gives a ridge
	rise                 float64
	flare                float64 // lift of the corners
	row                  float64 // width of a row of tiles
	tiles                model.Color
}

const eaveThickness = 0.18

// roofCourses are the heights at which a roof bends, as shares of its run.
var roofCourses = []float64{0, 0.4, 1}

// mesh returns the roof with its ridges.
func (r roof) mesh() model.Mesh {
	soffit := r.ring(0, plaster)
	for i := range soffit.Points {
		soffit.Points[i].Y -= eaveThickness
	}
	under := r.ring(min(1, 1.6/r.run), vermilion.Times(0.75))
	for i := range under.Points {
		under.Points[i].Y = -eaveThickness / 2
	}
	rings := []model.Ring{under, soffit}
	for _, course := range roofCourses {
		rings = append(rings, r.ring(course, r.tiles))
	}
	return model.Join(striped(model.Skin(rings...)), r.hips())
}

// point returns the surface at a share of the run, and at u and v from −1 to 1 round that course.
func (r roof) point(course, u, v float64) geom.Vec {
	halfWidth, halfDepth := r.halfWidth-course*r.run, r.halfDepth-course*r.run
	fromCorner := (1-math.Abs(u))*r.halfWidth + (1-math.Abs(v))*r.halfDepth
	corner := max(0, 1-fromCorner/min(r.halfDepth, 3.5))
	height := r.rise*course*(0.45+0.55*course) + r.flare*corner*corner*(1-course)*(1-course)
	return geom.V(u*halfWidth, height, v*halfDepth)
}

// ring goes round a course, with a point between each row of tiles and the next.
func (r roof) ring(course float64, color model.Color) model.Ring {
	ring := model.Ring{Color: color}
	corners := model.Square()
	for side, from := range corners {
		to := corners[(side+1)%len(corners)]
		rows := 2*int([]float64{r.halfWidth, r.halfDepth}[side%2]/r.row) + 1
		for i := range rows {
			s := float64(i) / float64(rows)
			ring.Points = append(ring.Points, r.point(course, calc.Mix(from.U, to.U, s), calc.Mix(from.V, to.V, s)))
		}
	}
	return ring
}

// striped darkens every other row, of tiles above and of rafters below.
func striped(shell model.Mesh) model.Mesh {
	index := 0
	return shell.EachFace(func(f *model.Face) {
		if index++; index%2 == 0 {
			f.Shade(0.78)
		}
	})
}

// hips are the raised ridges from the corners to the top, and along it.
func (r roof) hips() model.Mesh {
	color := r.tiles.Times(0.6)
	size := 0.07 + 0.016*r.halfDepth
	knot := func(p geom.Vec, radius float64) model.Slice {
		return model.Disc(p.Y+size/2, radius, color).At(p.X, p.Z)
	}
	tip := r.point(0, 1, 1).Add(geom.V(size, 2*size, size).Mul(1.5))
	knots := []model.Slice{knot(tip, 0)}
	for _, course := range roofCourses {
		knots = append(knots, knot(r.point(course, 1, 1), size))
	}
	hips := model.Tube(model.Round(4), knots...).Paired().Around(2)
	top := r.point(1, 1, 1)
	if r.run < r.halfDepth || top.X == 0 {
		return hips
	}
	ridge := model.Block(2*top.X+2*size, 2*size, top.Y-size, top.Y+2*size, color)
	finial := model.Tube(model.Round(4),
		model.Disc(top.Y+size, 1.8*size, gold).At(top.X-size, 0),
		model.Disc(top.Y+3.5*size, 1.3*size, gold).At(top.X+size, 0),
		model.Disc(top.Y+6.5*size, 0, gold).At(top.X-size/2, 0),
	)
	return model.Join(hips, ridge, finial.Paired())
}
