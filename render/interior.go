package render

import (
	"math"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/geom"
)

// interior is a grid of the light from all round, for levels that have rooms:
// cool and bright by openings, warm and tinted by its surfaces deeper in, and
// dim in corners and under furniture. The zero value is for the open air.
type interior struct {
	light   [][bytesPerPixel]uint8 // until it is uploaded
	texture uint32                 // from then on
	size    [3]int
	origin  geom.Vec
	extent  geom.Vec // metres
	side    float64  // of a cell, in metres
}

// brightestInterior is the factor on the light that a byte of 255 stands for.
const brightestInterior = 1.6

func newInterior(levels []level, bounds geom.Bounds) interior {
	const smallestRoom = 6 // square metres
	v := newVoxels(levels, bounds)
	if v == nil || v.roofedArea() < smallestRoom {
		return interior{}
	}
	extent := geom.V(float64(v.size[0]), float64(v.size[1]), float64(v.size[2])).Mul(v.side)
	return interior{light: interiorLight(v), size: v.size, origin: v.origin, side: v.side, extent: extent}
}

// dicer suits the scenery to low quality, which reads the grid at vertices.
func (in *interior) dicer() dicer {
	const cells, mostCuts = 10, 30_000
	if in.light == nil {
		return dicer{}
	}
	return dicer{longest: cells * in.side, budget: mostCuts}
}

func (in *interior) upload() {
	if in.light == nil {
		return
	}
	gl.GenTextures(1, &in.texture)
	in.bind()
	gl.TexImage3D(gl.TEXTURE_3D, 0, gl.RGBA8, int32(in.size[0]), int32(in.size[1]), int32(in.size[2]), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&in.light[0][0]))
	for name, value := range map[uint32]int32{
		gl.TEXTURE_MIN_FILTER: gl.LINEAR, gl.TEXTURE_MAG_FILTER: gl.LINEAR,
		gl.TEXTURE_WRAP_S: gl.CLAMP_TO_EDGE, gl.TEXTURE_WRAP_T: gl.CLAMP_TO_EDGE, gl.TEXTURE_WRAP_R: gl.CLAMP_TO_EDGE,
	} {
		gl.TexParameteri(gl.TEXTURE_3D, name, value)
	}
	in.light = nil
}

// interiorLight gives a solid cube the light of the dimmest empty one within two
// of it, so that daylight does not seep through walls to a floor's edge.
func interiorLight(v *voxels) [][bytesPerPixel]uint8 {
	const blue = 2 // which daylight is richest in
	light := make([][bytesPerPixel]uint8, len(v.solid))
	for i, seen := range v.outlooks() {
		light[i] = seen.light()
	}
	var around []int
	for i, stride := 0, v.strides(); i < 3*3*3; i++ {
		around = append(around, (i%3-1)*stride[0]+(i/3%3-1)*stride[1]+(i/9-1)*stride[2])
	}
	for _, throughSolids := range [...]bool{false, true} {
		before := slices.Clone(light)
		for i, solid := range v.solid {
			for k, dimmest := 0, uint8(0xff); solid && k < len(around); k++ {
				if next := i + around[k]; next >= 0 && next < len(light) && (throughSolids || !v.solid[next]) && before[next][blue] < dimmest {
					light[i], dimmest = before[next], before[next][blue]
				}
			}
		}
	}
	return light
}

// light returns a factor on the ambient light. The eye adapts indoors, so a
// room with no window is only somewhat dimmer than the day.
func (o outlook) light() (texel [bytesPerPixel]uint8) {
	const (
		besideWall      = 0.55 // the share of directions that is not near, by a flat wall
		dimmest, widest = 0.3, 1.1
		fullDay         = 0.3 // the share of sky from which it is as outdoors
		bleeding        = 0.5 // how far the light takes on the surfaces' hue
		faint           = 0.02
	)
	day, room := [3]float32{1.14, 1.22, 1.36}, [3]float32{1.0, 0.83, 0.60}
	open := min(max((1-o.near)/besideWall, dimmest), widest)
	daylit := min(float32(math.Sqrt(float64(o.sky/fullDay))), 1)
	grey := (o.color[0]+o.color[1]+o.color[2])/3 + faint
	for channel := range day {
		indoors := room[channel] * (1 + bleeding*((o.color[channel]+faint)/grey-1))
		texel[channel] = uint8(0xff * min(max(open*(indoors+daylit*(day[channel]-indoors))/brightestInterior, 0), 1))
	}
	return texel
}

func (in *interior) bind() {
	gl.ActiveTexture(gl.TEXTURE0 + interiorUnit)
	gl.BindTexture(gl.TEXTURE_3D, in.texture)
}

// setUniforms prepares shaders/interior.glsl.
func (in *interior) setUniforms(p *program, eye geom.Vec) {
	const clearOfSurface = 1.7 // cells
	in.bind()
	p.setVec4("eyeInInterior", eye.Sub(in.origin), clearOfSurface*in.side)
	p.setVec4("interiorScale", geom.V(1/in.extent.X, 1/in.extent.Y, 1/in.extent.Z), brightestInterior)
}

func (in *interior) close() { gl.DeleteTextures(1, &in.texture) }
