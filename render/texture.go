package render

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Every sampler of every shader has a texture unit of its own.
const (
	colorUnit  = colorMap // and a material's other maps after it
	shadowUnit = mapCount + iota - 1
	occlusionUnit
	depthUnit
	poseUnit
	deltaUnit
	interiorUnit
)

var samplerNames = [...]string{
	colorMap: "colorMap", glowMap: "glowMap", metalMap: "metalMap", normalMap: "normalMap", crannyMap: "crannyMap", clearMap: "clearMap",
	shadowUnit: "shadowMap", occlusionUnit: "occlusionMap",
	depthUnit: "depthMap", poseUnit: "poses", deltaUnit: "deltas", interiorUnit: "interiorMap",
}

// newTexture makes a texture, and binds it to the colour unit.
func newTexture() (texture uint32) {
	gl.GenTextures(1, &texture)
	bindTexture(colorUnit, texture)
	return texture
}

func bindTexture(unit, texture uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_2D, texture)
}

// setSampling sets the bound texture's filters, and clamps it at its edges.
func setSampling(minify, magnify int32) {
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minify)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, magnify)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
}

const bytesPerPixel = 4

// uploadPixels fills the bound texture, and its mipmaps, from rows of RGBA bytes.
func uploadPixels(format int32, pixels []uint8, stride int, size image.Point) {
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(stride/bytesPerPixel))
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
	gl.GenerateMipmap(gl.TEXTURE_2D)
}
