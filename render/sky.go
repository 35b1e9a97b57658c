package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/geom"
)

// toSun returns the unit vector towards the sun: in the south-east, 38° high.
func toSun() geom.Vec { return geom.V(0.66, 0.62, 0.42).Unit() }

// sunAxes returns the shadow map's right and up, and the way that light travels.
func sunAxes() (right, up, forward geom.Vec) {
	forward = toSun().Mul(-1)
	right = forward.Cross(geom.Up()).Unit()
	return right, right.Cross(forward), forward
}

// haze returns the linear colour of the horizon.
func haze() geom.Vec { return geom.V(0.62, 0.73, 0.86) }

// sky draws the background.
type sky struct {
	halves [2]*program // above and below the horizon
	array  uint32      // empty: the shader knows its own vertices
	clouds uint32
}

func newSky(ps *programs) *sky {
	s := &sky{halves: [2]*program{ps.build("", "daylight", "sky"), ps.build("#define BELOW\n", "daylight", "sky")}, clouds: newTexture()}
	gl.GenVertexArrays(1, &s.array)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, cloudTexels, cloudTexels, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(cloudMap()))
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	return s
}

// draw paints the sky where nothing has been drawn.
func (s *sky) draw(eye *viewpoint) {
	const fanVertices = 6
	bindTexture(colorUnit, s.clouds)
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	gl.DepthMask(false)
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.BLEND)
	gl.Enable(gl.DEPTH_CLAMP) // or rounding would clip parts of it by the far plane
	gl.BindVertexArray(s.array)
	for _, half := range s.halves {
		half.use()
		half.setMatrix("toClip", eye.toClip)
		gl.DrawArrays(gl.TRIANGLE_FAN, 0, fanVertices)
	}
	gl.Disable(gl.DEPTH_CLAMP)
}

func (s *sky) close() {
	gl.DeleteVertexArrays(1, &s.array)
	gl.DeleteTextures(1, &s.clouds)
}
