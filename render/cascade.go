package render

import (
	"image"
	"math"

	"camon/geom"
)

// A cascade's map reaches this many of its radii, so that the camera can move
// and turn for a while before the scenery must be drawn into it again.
const cascadeMargin = 1.3

// cascade is one square of the shadow map. It serves a sphere that glides with
// the camera, from a cube that jumps after it by whole texels. So a shadow's
// edge never crawls, and the jumps do not show.
type cascade struct {
	area   image.Rectangle // of the map
	center geom.Vec        // of the sphere
	radius float64
	sun    viewpoint         // of the cube
	stale  bool              // the scenery must be drawn again
	marked []image.Rectangle // where moving things are drawn
}

// serve moves the sphere, and the cube if it no longer holds the sphere.
func (c *cascade) serve(center geom.Vec, radius float64, from sun) {
	const border = 0.02 // of the radius, kept for the filter and the offsets
	c.center = center
	if radius == c.radius && c.sun.forward == from.toward.Mul(-1) && center.Dist(c.sun.position) < (cascadeMargin-1-border)*radius {
		return
	}
	c.radius, c.stale = radius, true
	var snapped geom.Vec
	right, up, forward := from.axes()
	for _, axis := range [...]geom.Vec{right, up, forward} {
		snapped = snapped.AddScaled(axis, math.Round(center.Dot(axis)/c.texel())*c.texel())
	}
	c.sun = lookFromSun(from, snapped, cascadeMargin*radius)
}

// texel returns the side of a texel, in metres.
func (c *cascade) texel() float64 { return 2 * cascadeMargin * c.radius / float64(c.area.Dy()) }

// locate returns a point's place in the whole map, and its depth, in texels.
func (c *cascade) locate(p geom.Vec) geom.Vec {
	offset, half := p.Sub(c.sun.position).Mul(1/c.texel()), float64(c.area.Dy())/2
	return geom.V(float64(c.area.Min.X)+half+offset.Dot(c.sun.right), half+offset.Dot(c.sun.up), half+offset.Dot(c.sun.forward))
}

// mark notes the texels that something within bounds can cover.
func (c *cascade) mark(b geom.Bounds) {
	const mostMarks = 24 // past this many, one large copy is cheaper
	center, half := c.locate(b.Center()), b.Size().Mul(0.5/c.texel())
	reach := point{absolute(c.sun.right).Dot(half) + 2, absolute(c.sun.up).Dot(half) + 2}
	limit := func(texel float64) int { return int(max(0, min(texel, float64(c.area.Max.X)))) }
	area := image.Rect(limit(center.X-reach.x), limit(center.Y-reach.y), limit(center.X+reach.x), limit(center.Y+reach.y)).Intersect(c.area)
	if last := len(c.marked) - 1; last >= mostMarks || last >= 0 && c.marked[last].Overlaps(area) {
		c.marked[last] = c.marked[last].Union(area)
	} else {
		c.marked = append(c.marked, area)
	}
}
