package render

import (
	"math"
	"math/rand/v2"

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

// haze returns the linear colour of the horizon, and of all below it.
func haze() geom.Vec { return geom.V(0.62, 0.73, 0.86) }

// sky draws the background.
type sky struct {
	program *program
	array   uint32 // empty: the shader knows its own vertices
	clouds  uint32
}

func newSky(p *program) *sky {
	s := &sky{program: p, clouds: newTexture()}
	gl.GenVertexArrays(1, &s.array)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, cloudTexels, cloudTexels, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(cloudMap()))
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	return s
}

// clear fills the viewport with haze, infinitely far away.
func (s *sky) clear() {
	encode := func(linear float64) float32 { return float32(1.055*math.Pow(linear, 1/2.4) - 0.055) } // sRGB
	gl.ClearColor(encode(haze().X), encode(haze().Y), encode(haze().Z), 1)
	clearArea(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
}

// draw paints the sky where nothing has been drawn.
func (s *sky) draw(eye *viewpoint) {
	const fanVertices = 6
	s.program.use()
	s.program.setMatrix("toClip", eye.toClip)
	bindTexture(colorUnit, s.clouds)
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	gl.DepthMask(false)
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.BLEND)
	gl.Enable(gl.DEPTH_CLAMP) // or rounding would clip parts of it by the far plane
	gl.BindVertexArray(s.array)
	gl.DrawArrays(gl.TRIANGLE_FAN, 0, fanVertices)
	gl.Disable(gl.DEPTH_CLAMP)
}

func (s *sky) close() {
	gl.DeleteVertexArrays(1, &s.array)
	gl.DeleteTextures(1, &s.clouds)
}

const cloudTexels = 512

// cloudMap returns a tile whose red is the clouds' thickness, and whose green
// is how much sun they catch.
func cloudMap() []uint8 {
	const sunward, relief, depth = 3, 7, 2.2 // texels; gains on the slope, and on the thickness
	thickness := fractalNoise()
	pixels := make([]uint8, 0, bytesPerPixel*len(thickness))
	for i, here := range thickness {
		beyond := thickness[(i+sunward*(cloudTexels+1))%len(thickness)]
		lit := max(0, min(1, 0.9+relief*(here-beyond)-depth*(here-0.6)))
		pixels = append(pixels, uint8(255*here), uint8(255*lit), 0, 0)
	}
	return pixels
}

// fractalNoise returns a tile of smooth values about 0.5, within 0 and 1.
func fractalNoise() []float64 {
	const coarsest, octaves, persistence = 6, 5, 0.5
	random := rand.New(rand.NewPCG(7, 1))
	noise := make([]float64, cloudTexels*cloudTexels)
	cells, amplitude := coarsest, (1-persistence)/(1-math.Pow(persistence, octaves))
	for range octaves {
		lattice := make([]float64, cells*cells)
		for i := range lattice {
			lattice[i] = random.Float64()
		}
		for i := range noise {
			noise[i] += amplitude * sampleLattice(lattice, cells, i%cloudTexels, i/cloudTexels)
		}
		cells, amplitude = 2*cells, amplitude*persistence
	}
	return noise
}

func sampleLattice(lattice []float64, cells, x, y int) float64 {
	locate := func(texel int) (before, after int, share float64) {
		before, share = texel*cells/cloudTexels, float64(texel*cells%cloudTexels)/cloudTexels
		return before, (before + 1) % cells, share * share * (3 - 2*share)
	}
	left, right, across := locate(x)
	top, bottom, down := locate(y)
	row := func(j int) float64 { return lattice[j*cells+left]*(1-across) + lattice[j*cells+right]*across }
	return row(top)*(1-down) + row(bottom)*down
}
