package render

import (
	"image"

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
