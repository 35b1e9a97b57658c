package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/geom"
)

// haze returns the linear colour of the horizon.
func haze() geom.Vec { return geom.V(0.62, 0.73, 0.86) }

// sky draws the background.
type sky struct {
	programs *programs
	array    uint32 // empty: the shader knows its own vertices
	clouds   uint32
	floor    studioFloor
}

func newSky(ps *programs) *sky {
	s := &sky{programs: ps, clouds: newTexture()}
	gl.GenVertexArrays(1, &s.array)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, cloudTexels, cloudTexels, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(cloudMap()))
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	return s
}

// draw paints the sky where nothing has been drawn.
func (s *sky) draw(solid pass) {
	const fanVertices = 6
	bindTexture(colorUnit, s.clouds)
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	gl.DepthMask(false)
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.BLEND)
	gl.Enable(gl.DEPTH_CLAMP) // or rounding would clip parts of it by the far plane
	gl.BindVertexArray(s.array)
	for _, side := range [...]feature{upperSky, lowerSky} {
		half := s.programs.variant(side | solid.features&(ownLights|exposed|studio))
		half.use()
		half.setMatrix("toClip", solid.from.toSky)
		solid.light(half)
		if solid.features&studio != 0 {
			s.floor.setUniforms(half, solid.from.position)
		}
		gl.DrawArrays(gl.TRIANGLE_FAN, 0, fanVertices)
	}
	gl.Disable(gl.DEPTH_CLAMP)
}

func (s *sky) close() {
	gl.DeleteVertexArrays(1, &s.array)
	gl.DeleteTextures(1, &s.clouds)
	s.floor.close()
}
