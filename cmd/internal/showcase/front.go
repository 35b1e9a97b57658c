package showcase

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
	"camon/scene"
)

// frontOf returns the yaw that a model faces.
func frontOf(world *scene.Scene) float64 {
	if found, _ := world.Orientation(scene.Whole); found.Evidence != scene.FromUser {
		if way, ok := awayFromBackrest(world.Static()); ok {
			return way.Yaw()
		}
	}
	whole, _ := world.Subject(scene.Whole)
	return whole.Box.Forward().Yaw()
}

// awayFromBackrest finds the front of a thing that is a broad, low top with something tall along
// one side: a chair, a sofa, a laptop. A long one does not count, since a lorry's cab is at its front.
func awayFromBackrest(model *geom.BVH) (way geom.Vec, found bool) {
	const (
		spots              = 48              // along each side of the plan
		low, tall          = 0.65, 0.8       // of the height
		level              = 0.8             // of a normal's height
		broad, aside, long = 0.35, 0.25, 1.5 // of the plan; of the depth; of the width
	)
	bounds := model.Bounds()
	if bounds.Empty() {
		return way, false
	}
	size := bounds.Size()
	var seat, back geom.Vec
	var covered, seats, backs float64
	for i := range spots * spots {
		from := bounds.Min.Add(size.Times(geom.V((float64(i%spots)+0.5)/spots, 2, (float64(i/spots)+0.5)/spots)))
		top, met := model.Cast(from, from.Sub(geom.Vec{Y: 2 * size.Y}), geom.Filter{})
		if !met {
			continue
		}
		covered++
		if at := top.Point.Sub(bounds.Min); at.Y > tall*size.Y {
			back, backs = back.Add(at), backs+1
		} else if at.Y < low*size.Y && top.Normal.Y > level {
			seat, seats = seat.Add(at), seats+1
		}
	}
	if backs == 0 || seats < broad*covered {
		return way, false
	}
	way = seat.Mul(1 / seats).Sub(back.Mul(1 / backs)).Flat()
	x, z := math.Abs(way.Unit().X), math.Abs(way.Unit().Z)
	depth, width := calc.Hypot(x*size.X, z*size.Z), calc.Hypot(z*size.X, x*size.Z)
	return way, way.Len() > aside*depth && depth < long*width
}
