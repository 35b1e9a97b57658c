package render

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// occlusion darkens the light from all round in creases and under things. It
// works on the screen, from a drawing of depth alone.
type occlusion struct {
	estimate, blur       *program
	depth, rough, smooth sampledTarget
	array                uint32 // empty: the shader knows its own vertices
}

func newOcclusion(ps *programs) *occlusion {
	o := &occlusion{estimate: ps.build("", "occlusion"), blur: ps.build("#define BLUR\n", "occlusion")}
	gl.GenVertexArrays(1, &o.array)
	return o
}

// update leaves the map of the painter's queue on its texture unit. room is a
// size that holds every view of the frame, and reach is in metres.
func (o *occlusion) update(painter *meshPainter, depthPass pass, room image.Point, reach float64) {
	eye := depthPass.from
	o.depth.resize(room, gl.DEPTH_COMPONENT24)
	setViewport(image.Rectangle{Max: eye.size})
	clearDepth()
	painter.drawOpaque(depthPass)
	bindTexture(depthUnit, o.depth.texture)
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.CULL_FACE)
	gl.BindVertexArray(o.array)
	for _, step := range [...]struct {
		*program
		into *sampledTarget
	}{{o.estimate, &o.rough}, {o.blur, &o.smooth}} {
		step.into.resize(room, gl.R8)
		step.use()
		step.setVec2("viewportSize", float64(eye.size.X), float64(eye.size.Y))
		step.setVec2("halfTan", eye.halfTan.x, eye.halfTan.y)
		step.setVec2("shift", eye.shift.x, eye.shift.y)
		step.setVec2("planes", eye.near, eye.far)
		eye.setSight(step.program)
		step.setFloat("reach", reach)
		gl.DrawArrays(gl.TRIANGLES, 0, 3)
		bindTexture(occlusionUnit, step.into.texture)
	}
}

func (o *occlusion) close() {
	o.depth.close()
	o.rough.close()
	o.smooth.close()
	gl.DeleteVertexArrays(1, &o.array)
}
