package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// overlayPainter draws canvases.
type overlayPainter struct {
	program *program
	stream  stream
	// Textures live for as long as every frame draws them.
	textures map[image.Image]*overlayTexture
}

type overlayTexture struct {
	id       uint32
	revision int
	used     bool
}

func newOverlayPainter(p *program) *overlayPainter {
	var v canvasVertex
	return &overlayPainter{
		program: p,
		stream: newStream(unsafe.Sizeof(v),
			attribute{size: 4, kind: gl.FLOAT},
			attribute{size: 4, kind: gl.UNSIGNED_BYTE, offset: unsafe.Offsetof(v.color)}),
		textures: map[image.Image]*overlayTexture{},
	}
}

func (o *overlayPainter) draw(c *Canvas, frame image.Point) {
	o.program.use()
	o.program.setVec2("frameSize", float64(frame.X), float64(frame.Y))
	fillStream(o.stream, c.vertices)
	first := 0
	for _, batch := range c.batches {
		if batch.sheet != nil {
			o.bind(batch.sheet.pixels, batch.sheet.revision)
		} else {
			o.bind(batch.image, 1)
		}
		gl.DrawArrays(gl.TRIANGLES, int32(first), int32(batch.count))
		first += batch.count
	}
}

// bind makes a sheet's or a caller's pixels the current texture.
func (o *overlayPainter) bind(pixels image.Image, revision int) {
	texture := o.textures[pixels]
	if texture == nil {
		texture = &overlayTexture{id: newTexture()}
		o.textures[pixels] = texture
	}
	bindTexture(colorUnit, texture.id)
	size := pixels.Bounds().Size()
	o.program.setVec2("textureExtent", float64(size.X), float64(size.Y))
	if texture.revision != revision {
		uploadOverlay(pixels)
	}
	texture.revision, texture.used = revision, true
}

func uploadOverlay(pixels image.Image) {
	switch pixels := pixels.(type) {
	case *image.Alpha:
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, sheetSize, sheetSize, 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(pixels.Pix))
		coverage := [4]int32{gl.RED, gl.RED, gl.RED, gl.RED}
		gl.TexParameteriv(gl.TEXTURE_2D, gl.TEXTURE_SWIZZLE_RGBA, &coverage[0])
		setSampling(gl.NEAREST, gl.NEAREST)
	case *image.RGBA:
		uploadPixels(gl.RGBA8, pixels.Pix, pixels.Stride, pixels.Rect.Size())
		setSampling(gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR)
		const sharper = -0.7 // levels; blending two mipmaps evenly blurs a picture that is seen head on
		gl.TexParameterf(gl.TEXTURE_2D, gl.TEXTURE_LOD_BIAS, sharper)
	}
}

// sweep frees the textures that were not drawn since the last sweep.
func (o *overlayPainter) sweep() {
	for pixels, texture := range o.textures {
		if !texture.used {
			gl.DeleteTextures(1, &texture.id)
			delete(o.textures, pixels)
		}
		texture.used = false
	}
}

func (o *overlayPainter) close() {
	for _, texture := range o.textures {
		gl.DeleteTextures(1, &texture.id)
	}
	o.stream.close()
}
