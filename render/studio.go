package render

import (
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/geom"
	"camon/scene"
)

// studioFloor is the soft shadow that a model casts on the backdrop under it.
type studioFloor struct {
	texture    uint32
	generation int      // of the stage, when the shadow was cast
	corner     geom.Vec // of the square that it covers
	side       float64  // metres
}

const floorTexels = 96

// follow casts the shadow for a new scene, and for every frame of one that moves.
func (f *studioFloor) follow(world *scene.Scene, st *stage) {
	if world == nil || f.generation == st.generation && len(st.moving) == 0 {
		return
	}
	if f.texture == 0 {
		f.texture = newTexture()
		setSampling(gl.LINEAR, gl.LINEAR)
	}
	const margin, spread = 1.3, 0.9 // of the model's plan; of its height, to each side
	bounds := world.Bounds()
	size := bounds.Size()
	f.generation, f.side = st.generation, margin*size.Flat().Len()+2*spread*size.Y
	f.corner = geom.V(bounds.Center().X-f.side/2, bounds.Min.Y-f.side/1000, bounds.Center().Z-f.side/2)
	shade := softened(softened(f.cast(castersOf(world), size.Y+f.side), 1), floorTexels)
	bindTexture(colorUnit, f.texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R16F, floorTexels, floorTexels, 0, gl.RED, gl.FLOAT, gl.Ptr(shade))
}

// casters are what shades the floor.
type casters struct{ still, moving *geom.BVH }

// castersOf poses what moves, since to the scene's own queries a character is a box.
func castersOf(world *scene.Scene) casters {
	var posed []geom.Triangle
	for _, in := range world.Instances() {
		for _, part := range in.MovingParts() {
			if !in.Hidden() {
				posed = part.AppendOpaque(posed)
			}
		}
	}
	return casters{world.Static(), geom.NewBVH(posed)}
}

// stopped returns the share of the light along a ray that does not get through.
func (c casters) stopped(from, to geom.Vec) float32 {
	const byGlass = 0.35
	if _, met := c.moving.Cast(from, to, geom.Filter{}); met {
		return 1
	}
	if _, met := c.still.Cast(from, to, geom.Filter{Layers: geom.Opaque}); met {
		return 1
	}
	if _, met := c.still.Cast(from, to, geom.Filter{}); met {
		return byGlass
	}
	return 0
}

// cast returns the share of a broad light overhead that the model hides from each texel.
// Nine neighbours share its directions out between them, and softening puts those together.
func (f *studioFloor) cast(model casters, reach float64) []float32 {
	const tile, rays, widest = 3, 8, 0.85 // texels; for each; the sine of the light's angular radius
	var directions [tile * tile * rays]geom.Vec
	for i := range directions {
		directions[i] = geom.Direction(2*math.Pi*math.Phi*float64(i), math.Acos(widest*math.Sqrt((float64(i)+0.5)/float64(len(directions))))).Mul(reach)
	}
	shade, texel := make([]float32, floorTexels*floorTexels), f.side/floorTexels
	for i := range shade {
		x, z := i%floorTexels, i/floorTexels
		from := f.corner.Add(geom.V((float64(x)+0.5)*texel, 0, (float64(z)+0.5)*texel))
		for ray := x%tile + tile*(z%tile); ray < len(directions); ray += tile * tile {
			shade[i] += model.stopped(from, from.Add(directions[ray])) / rays
		}
	}
	return shade
}

// softened blurs along the axis on which neighbours are a stride apart. It is two box filters of three texels.
func softened(shade []float32, stride int) []float32 {
	weights := [...]float32{1, 2, 3, 2, 1}
	soft := make([]float32, len(shade))
	for i := range soft {
		along := i / stride % floorTexels
		for tap, weight := range weights {
			step := min(max(along+tap-len(weights)/2, 0), floorTexels-1) - along
			soft[i] += shade[i+step*stride] * weight / 9
		}
	}
	return soft
}

// setUniforms prepares the STUDIO variant of shaders/sky.glsl.
func (f *studioFloor) setUniforms(p *program, eye geom.Vec) {
	bindTexture(colorUnit, f.texture)
	p.setVec4("eyeOverFloor", eye.Sub(f.corner).Mul(1/f.side), 0)
}

func (f *studioFloor) close() { gl.DeleteTextures(1, &f.texture) }
