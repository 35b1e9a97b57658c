package render

import (
	"image"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// smoother anti-aliases what is drawn between begin and finish.
type smoother interface {
	// begin binds the framebuffer to draw a view in.
	begin(frame uint32, size image.Point)
	// finish leaves an area of the view in the frame.
	finish(frame uint32, area image.Rectangle)
	close()
}

// multisampler smooths with several samples a pixel.
type multisampler struct{ samples, resolved target }

func (m *multisampler) begin(_ uint32, size image.Point) {
	const samples = 4 // the most that OpenGL 3.3 promises
	m.resolved.resize(size, 0)
	m.samples.resize(size, samples)
}

func (m *multisampler) finish(frame uint32, area image.Rectangle) {
	// Samples resolve only into their own format, which a window need not have.
	copyArea(m.samples.framebuffer, m.resolved.framebuffer, area, gl.COLOR_BUFFER_BIT)
	copyArea(m.resolved.framebuffer, frame, area, gl.COLOR_BUFFER_BIT)
}

func (m *multisampler) close() {
	m.samples.close()
	m.resolved.close()
}

// edgeSmoother filters the finished picture on the CPU. That suits a software
// renderer alone: its pixels are in memory already, and it pays for every
// sample, and for every branch of a shader, at every pixel.
type edgeSmoother struct {
	filter   edgeFilter
	pixels   []uint32
	filtered sampledTarget
}

func (e *edgeSmoother) begin(frame uint32, size image.Point) {
	e.filtered.resize(size, gl.RGBA)
	gl.BindFramebuffer(gl.FRAMEBUFFER, frame)
}

func (e *edgeSmoother) finish(frame uint32, area image.Rectangle) {
	x, y, width, height := int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy())
	e.pixels = slices.Grow(e.pixels[:0], area.Dx()*area.Dy())[:area.Dx()*area.Dy()]
	gl.ReadPixels(x, y, width, height, gl.BGRA, gl.UNSIGNED_INT_8_8_8_8_REV, gl.Ptr(e.pixels))
	e.filter.apply(e.pixels, area.Dx(), area.Dy())
	// Mesa keeps a window as BGRA, top row first. From the same layout, a copy needs no shader.
	bindTexture(colorUnit, e.filtered.texture)
	for row := range height {
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, x, y+height-1-row, width, 1, gl.BGRA, gl.UNSIGNED_INT_8_8_8_8_REV, gl.Ptr(&e.pixels[row*width]))
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, e.filtered.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, frame)
	gl.BlitFramebuffer(x, y+height, x+width, y, x, y, x+width, y+height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
}

func (e *edgeSmoother) close() { e.filtered.close() }
