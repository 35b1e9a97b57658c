package render

import (
	"image/color"
	"math"
)

// Panel fills a rectangle whose corners are rounded by radius, which may be 0.
func (c *Canvas) Panel(x, y, width, height, radius float64, ink color.NRGBA) {
	c.fill(c.roundedRect(x, y, width, height, radius), premultiply(ink, 1))
}

// Outline draws the edge of a [Canvas.Panel], centred on it.
func (c *Canvas) Outline(x, y, width, height, radius, thickness float64, ink color.NRGBA) {
	c.stroke(c.roundedRect(x, y, width, height, radius), thickness, ink)
}

// Circle fills a disc.
func (c *Canvas) Circle(x, y, radius float64, ink color.NRGBA) {
	c.Panel(x-radius, y-radius, 2*radius, 2*radius, radius, ink)
}

// Triangle fills a triangle.
func (c *Canvas) Triangle(x0, y0, x1, y1, x2, y2 float64, ink color.NRGBA) {
	p, q, r := c.device(x0, y0), c.device(x1, y1), c.device(x2, y2)
	if q.sub(p).outward().dot(r.sub(p)) > 0 {
		q, r = r, q
	}
	c.fill([]point{p, q, r}, premultiply(ink, 1))
}

// Line draws a segment with square ends.
func (c *Canvas) Line(x0, y0, x1, y1, thickness float64, ink color.NRGBA) {
	p, q := c.device(x0, y0), c.device(x1, y1)
	if p == q {
		return
	}
	half, solid := c.pen(thickness, ink)
	side := q.sub(p).outward().mul(half)
	c.fill([]point{p.add(side), q.add(side), q.sub(side), p.sub(side)}, solid)
}

// pen returns half a line's width in the framebuffer. A line thinner than a
// pixel is drawn a pixel wide and fainter.
func (c *Canvas) pen(thickness float64, ink color.NRGBA) (float64, color.RGBA) {
	width := max(thickness*c.scale(), 0)
	return max(width, 1) / 2, premultiply(ink, min(width, 1))
}

// roundedRect returns a clockwise outline, valid until the next call.
func (c *Canvas) roundedRect(x, y, width, height, radius float64) []point {
	if !(width > 0 && height > 0) {
		return nil
	}
	// Chords of this many pixels times √radius stray a tenth of a pixel from the arc.
	const chord, maxSteps = 0.9, 64
	radius = max(0, min(radius, width/2, height/2))
	steps := min(maxSteps, int(math.Ceil(math.Pi/2*math.Sqrt(radius*c.scale())/chord)))
	left, top, right, bottom := x+radius, y+radius, x+width-radius, y+height-radius
	c.outline = c.outline[:0]
	for quarter, center := range [4]point{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		for step := range steps + 1 {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(quarter) + float64(step)/float64(max(steps, 1))))
			p := c.device(center.x+radius*cos, center.y+radius*sin)
			if n := len(c.outline); n == 0 || !p.near(c.outline[n-1]) && !p.near(c.outline[0]) {
				c.outline = append(c.outline, p)
			}
		}
	}
	return c.outline
}

// fringe is how far an edge fades on each side of its true place, in pixels.
const fringe = 0.5

// fill paints a convex, clockwise outline with a smooth edge.
func (c *Canvas) fill(outline []point, ink color.RGBA) {
	if len(outline) < 3 {
		return
	}
	inner := func(i int) canvasVertex { return solidVertex(offset(outline, i, -fringe), ink) }
	hub, source := inner(0), canvasBatch{sheet: c.glyphs.current()}
	for i := 2; i < len(outline); i++ {
		c.add(source, hub, inner(i-1), inner(i))
	}
	c.band(outline, -fringe, fringe, ink, color.RGBA{})
}

// stroke paints along a closed outline.
func (c *Canvas) stroke(outline []point, thickness float64, ink color.NRGBA) {
	half, solid := c.pen(thickness, ink)
	c.band(outline, -half-fringe, -half+fringe, color.RGBA{}, solid)
	c.band(outline, -half+fringe, half-fringe, solid, solid)
	c.band(outline, half-fringe, half+fringe, solid, color.RGBA{})
}

// band paints a gradient between two offsets of a closed outline.
func (c *Canvas) band(outline []point, from, to float64, inner, outer color.RGBA) {
	source := canvasBatch{sheet: c.glyphs.current()}
	for i := range outline {
		p, q := solidVertex(offset(outline, i, from), inner), solidVertex(offset(outline, i, to), outer)
		r, s := solidVertex(offset(outline, i+1, to), outer), solidVertex(offset(outline, i+1, from), inner)
		c.add(source, p, q, r, p, r, s)
	}
}

// solidVertex samples the white texel in the corner of every sheet.
func solidVertex(p point, ink color.RGBA) canvasVertex {
	return canvasVertex{float32(p.x), float32(p.y), 0.5, 0.5, ink}
}
