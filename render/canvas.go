package render

import (
	"image"
	"image/color"
)

// Canvas collects the 2D drawing of one frame, for [Renderer.DrawCanvas].
// Positions and sizes are in logical pixels, from the top left corner, and
// later drawing covers earlier drawing. The zero value is an empty canvas at
// scale 1. A Canvas needs no OpenGL context.
type Canvas struct {
	density  float64 // framebuffer pixels to a logical one; 0 stands for 1
	vertices []canvasVertex
	batches  []canvasBatch
	glyphs   glyphAtlas
	outline  []point // scratch
}

// canvasVertex is in framebuffer pixels and texels, with a premultiplied colour.
type canvasVertex struct {
	x, y, u, v float32
	color      color.RGBA
}

// canvasBatch is a run of triangles that share one sheet.
type canvasBatch struct {
	sheet *sheet
	image *image.RGBA // the caller's picture, where sheet is nil
	count int         // vertices
}

// Reset empties the canvas for a new frame. scale is the number of framebuffer
// pixels to a logical pixel: 2 on most HiDPI screens.
func (c *Canvas) Reset(scale float64) {
	c.density = scale
	c.vertices = c.vertices[:0]
	c.batches = c.batches[:0]
	c.glyphs.trim()
}

// Image draws a picture stretched over a rectangle. The picture goes to the GPU
// once and stays while every frame draws it, so pass a new one to change it.
func (c *Canvas) Image(picture *image.RGBA, x, y, width, height float64) {
	if picture == nil || picture.Rect.Empty() {
		return
	}
	opaque := color.RGBA{R: 255, G: 255, B: 255, A: 255}
	texels := image.Rectangle{Max: picture.Rect.Size()}
	c.sprite(canvasBatch{image: picture}, texels, c.device(x, y), c.device(x+width, y+height), opaque)
}

// sprite draws a rectangle of texels between two corners.
func (c *Canvas) sprite(source canvasBatch, texels image.Rectangle, from, to point, ink color.RGBA) {
	corner := func(x, y float64, u, v int) canvasVertex {
		return canvasVertex{float32(x), float32(y), float32(u), float32(v), ink}
	}
	topLeft := corner(from.x, from.y, texels.Min.X, texels.Min.Y)
	topRight := corner(to.x, from.y, texels.Max.X, texels.Min.Y)
	bottomRight := corner(to.x, to.y, texels.Max.X, texels.Max.Y)
	bottomLeft := corner(from.x, to.y, texels.Min.X, texels.Max.Y)
	c.add(source, topLeft, topRight, bottomRight, topLeft, bottomRight, bottomLeft)
}

// add appends triangles, and opens a batch only where the source changes.
func (c *Canvas) add(source canvasBatch, vertices ...canvasVertex) {
	last := len(c.batches) - 1
	if last < 0 || c.batches[last].sheet != source.sheet || c.batches[last].image != source.image {
		c.batches = append(c.batches, source)
		last++
	}
	c.batches[last].count += len(vertices)
	c.vertices = append(c.vertices, vertices...)
}

func (c *Canvas) scale() float64 {
	if c.density > 0 {
		return c.density
	}
	return 1
}

// device converts from logical pixels to the framebuffer's.
func (c *Canvas) device(x, y float64) point { return point{x, y}.mul(c.scale()) }

// premultiply multiplies a colour by its own alpha, and by a coverage from 0 to 1.
func premultiply(c color.NRGBA, coverage float64) color.RGBA {
	alpha := float64(c.A) / 255 * coverage
	channel := func(value uint8) uint8 { return uint8(float64(value)*alpha + 0.5) }
	return color.RGBA{R: channel(c.R), G: channel(c.G), B: channel(c.B), A: channel(255)}
}
