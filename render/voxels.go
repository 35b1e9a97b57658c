package render

import (
	"math"

	"camon/geom"
	"camon/internal/graphics"
)

// voxels is the levels' opaque scenery as a grid of cubes, X fastest and then Y.
type voxels struct {
	origin geom.Vec // the lowest corner
	side   float64  // of a cube, in metres
	size   [3]int
	solid  []bool
	colors [][3]float32 // of the solid ones
	budget int          // points of surfaces that may still be marked
}

// newVoxels returns nil where the levels are too large for cubes to tell
// their rooms apart, or would take long to mark.
func newVoxels(levels []level, bounds geom.Bounds) *voxels {
	const cubes, finest, coarsest, margin, mostPoints = 200_000, 0.12, 0.8, 2, 8_000_000 // the sides in metres; the margin in cubes
	if bounds.Empty() {
		return nil
	}
	v, extent := &voxels{side: finest, budget: mostPoints}, bounds.Size()
	across := func(metres float64) float64 { return math.Ceil(metres/v.side) + 2*margin + 1 }
	for across(extent.X)*across(extent.Y)*across(extent.Z) > cubes {
		const growth = 1.05
		if v.side *= growth; v.side > coarsest {
			return nil
		}
	}
	v.origin = bounds.Min.Sub(geom.V(1, 1, 1).Mul((margin + 0.5) * v.side))
	v.size = [3]int{int(across(extent.X)), int(across(extent.Y)), int(across(extent.Z))}
	v.solid = make([]bool, v.size[0]*v.size[1]*v.size[2])
	v.colors = make([][3]float32, len(v.solid))
	for _, l := range levels {
		for _, part := range l.StaticParts() {
			for _, p := range part.Mesh.Primitives {
				v.addPrimitive(p, part.World())
			}
		}
	}
	if v.budget <= 0 {
		return nil
	}
	return v
}

func (v *voxels) addPrimitive(p *graphics.Primitive, place geom.Affine) {
	if p.Mode != graphics.Triangles || p.Material.Alpha != graphics.AlphaOpaque {
		return
	}
	corner := func(i int) geom.Vec {
		return place.Point(vectorAt(p.Positions, p.Indices[i])).Sub(v.origin).Mul(1 / v.side)
	}
	for i := 0; i < len(p.Indices) && v.budget > 0; i += 3 {
		color := [3]float32(p.Material.BaseColor[:])
		for channel := 0; channel < len(color) && len(p.Colors) > 0; channel++ {
			color[channel] *= p.Colors[4*int(p.Indices[i])+channel]
		}
		v.addTriangle(corner(i), corner(i+1), corner(i+2), color)
	}
}

// addTriangle marks rows of points, which run from its shortest edge to the
// corner across from it, so that a sliver takes one row.
func (v *voxels) addTriangle(a, b, c geom.Vec, color [3]float32) {
	const spacing = 0.6 // cubes
	for a.Dist(b) > min(b.Dist(c), c.Dist(a)) {
		a, b, c = b, c, a
	}
	rows, points := int(a.Dist(b)/spacing)+1, int(max(b.Dist(c), c.Dist(a))/spacing)+1
	v.budget -= rows * points
	for row := 0; row < rows && v.budget > 0; row++ {
		start := a.Lerp(b, (float64(row)+0.5)/float64(rows))
		for i := range points {
			p := start.Lerp(c, (float64(i)+0.5)/float64(points))
			if index := int(p.X) + v.size[0]*(int(p.Y)+v.size[1]*int(p.Z)); index >= 0 && index < len(v.solid) {
				v.solid[index], v.colors[index] = true, color
			}
		}
	}
}

// strides returns the steps in an index along X, Y and Z.
func (v *voxels) strides() [3]int { return [3]int{1, v.size[0], v.size[0] * v.size[1]} }

// roofedArea returns the square metres of floor that have standing room under a roof.
func (v *voxels) roofedArea() (area float64) {
	const headroom = 1.7 // metres
	stride := v.strides()
	for z := range v.size[2] {
		for x := range v.size[0] {
			floor := math.Inf(1)
			for y := range v.size[1] {
				if !v.solid[x+y*stride[1]+z*stride[2]] {
					continue
				}
				if (float64(y)-floor)*v.side >= headroom {
					area += v.side * v.side
				}
				floor = float64(y)
			}
		}
	}
	return area
}
