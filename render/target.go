package render

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// target is an offscreen framebuffer with colour and depth. The zero value
// holds nothing until it is resized.
type target struct {
	framebuffer uint32
	buffers     [2]uint32 // colour and depth
	size        image.Point
}

// resize binds the target, and gives it a size and a number of samples a pixel.
func (t *target) resize(size image.Point, samples int) {
	if t.framebuffer == 0 {
		gl.GenFramebuffers(1, &t.framebuffer)
		gl.GenRenderbuffers(int32(len(t.buffers)), &t.buffers[0])
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	if t.size == size {
		return
	}
	t.size = size
	for i, layer := range [2]struct{ format, attachment uint32 }{
		{gl.RGBA8, gl.COLOR_ATTACHMENT0}, {gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT},
	} {
		gl.BindRenderbuffer(gl.RENDERBUFFER, t.buffers[i])
		gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, int32(samples), layer.format, int32(size.X), int32(size.Y))
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, layer.attachment, gl.RENDERBUFFER, t.buffers[i])
	}
}

func (t *target) close() {
	gl.DeleteFramebuffers(1, &t.framebuffer)
	gl.DeleteRenderbuffers(int32(len(t.buffers)), &t.buffers[0])
	*t = target{}
}

// setViewport confines drawing to an area, whose rows count from the bottom.
func setViewport(area image.Rectangle) {
	x, y, width, height := int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy())
	gl.Viewport(x, y, width, height)
	gl.Scissor(x, y, width, height)
}

// blendOver sets up the drawing of premultiplied colours, on both faces, with
// no effect on depth.
func blendOver() {
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.Disable(gl.CULL_FACE)
	gl.DepthMask(false)
}
