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

// sampledTarget is a framebuffer of one texture, which shaders read afterwards.
type sampledTarget struct {
	framebuffer, texture uint32
	size                 image.Point
}

// resize binds the target, and gives it a size and a format: R8, RGBA or one of depth.
func (t *sampledTarget) resize(size image.Point, format int32) {
	if t.framebuffer == 0 {
		gl.GenFramebuffers(1, &t.framebuffer)
		t.texture = newTexture()
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	if t.size == size {
		return
	}
	t.size = size
	var layout, attachment uint32 = gl.BGRA, gl.COLOR_ATTACHMENT0
	if format != gl.R8 && format != gl.RGBA {
		layout, attachment = gl.DEPTH_COMPONENT, gl.DEPTH_ATTACHMENT
		gl.DrawBuffer(gl.NONE)
		gl.ReadBuffer(gl.NONE)
	}
	bindTexture(colorUnit, t.texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(size.X), int32(size.Y), 0, layout, gl.UNSIGNED_BYTE, nil)
	setSampling(gl.NEAREST, gl.NEAREST)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, t.texture, 0)
}

func (t *sampledTarget) close() {
	gl.DeleteFramebuffers(1, &t.framebuffer)
	gl.DeleteTextures(1, &t.texture)
}

// clearDepth clears the viewport's depth, and nothing outside it.
func clearDepth() {
	gl.DepthMask(true)
	gl.Enable(gl.SCISSOR_TEST)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	gl.Disable(gl.SCISSOR_TEST)
}

// copyArea copies a layer between the same areas of two framebuffers, and
// leaves the second one bound.
func copyArea(from, to uint32, area image.Rectangle, layer uint32) {
	left, bottom, right, top := int32(area.Min.X), int32(area.Min.Y), int32(area.Max.X), int32(area.Max.Y)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, from)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, to)
	gl.BlitFramebuffer(left, bottom, right, top, left, bottom, right, top, layer, gl.NEAREST)
}
