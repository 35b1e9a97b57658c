package render

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/camera"
	"camon/scene"
)

// View is one picture of a scene.
type View struct {
	// Scene is drawn as of its latest Update; nil leaves only the sky. The GPU
	// holds one scene at a time: drawing another frees the one before.
	Scene *scene.Scene
	Pose  camera.Pose

	// Viewport is the part of the frame to fill, in its pixels from the top
	// left corner. Zero means all of it.
	Viewport image.Rectangle

	// Exposure brightens the picture by so many stops, within ±[MaxExposure].
	// Unlit materials and shapes keep their colours.
	Exposure float64

	Paints []Paint // later ones win
	Fades  []Fade  // later ones win
	Shapes *Shapes // can be nil

	Peephole Peephole

	// Studio shows the scene as one model: on a plain backdrop in place of the
	// sky, in clear air and a white light that goes round with the camera, over a soft shadow.
	Studio bool

	// Hide lists actors that this view leaves out, though their shadows stay:
	// the hero, in a first-person view.
	Hide []*scene.Instance

	// Cutaway leaves out all of the levels above the height Ceiling, to look
	// into buildings. Actors stay whole, and roofs still cast shadows.
	Cutaway bool
	Ceiling float64
}

// MaxExposure is the limit of [View.Exposure] either way, in stops.
const MaxExposure = 10

// Paint recolours one instance of a model, for one view.
type Paint struct {
	Instance *scene.Instance
	Material string     // the name of the one to replace; empty means all
	Color    [3]float32 // linear RGB, in place of the material's base colour
	Glow     [3]float32 // in place of its emissive colour; can be above 1
}

// Draw draws a view into the frame, over what is there. Shadows are sharpest
// round the frame's first view, so draw an inset after the main picture.
func (r *Renderer) Draw(view View) {
	frame := image.Rectangle{Max: r.size}
	area := view.Viewport
	if area == (image.Rectangle{}) {
		area = frame
	}
	area.Min.Y, area.Max.Y = r.size.Y-area.Max.Y, r.size.Y-area.Min.Y // OpenGL counts rows from the bottom
	if !area.Overlaps(frame) {
		return
	}
	r.stage.follow(view.Scene)
	r.lighting.follow(&r.stage)
	if view.Studio {
		r.sky.floor.follow(view.Scene, &r.stage)
	}
	eye := &r.eye
	*eye = lookFrom(view.Pose, area.Size(), r.stage.bounds)
	solid := r.light(r.prepare(&view, eye), &view, area.Min)

	r.smoother.begin(r.framebuffer, r.size)
	setViewport(area)
	clearDepth()
	r.meshes.drawOpaque(solid)
	r.sky.draw(solid)
	r.meshes.drawBlended(solid)
	r.fader.draw(&r.meshes, solid, &view)
	r.piercer.draw(&r.meshes, solid, &view)
	if view.Shapes != nil {
		r.shapes.draw(view.Shapes, eye)
	}
	r.smoother.finish(r.framebuffer, area.Intersect(frame))
}

// prepare draws the maps that shading reads, and queues what the eye sees.
func (r *Renderer) prepare(view *View, eye *viewpoint) pass {
	depth := pass{from: eye, ceiling: math.Inf(1), peephole: &r.piercer.hole}
	if view.Cutaway {
		depth.ceiling = view.Ceiling
	}
	if sunlit := !view.Studio || r.lighting.own; sunlit && !r.stage.bounds.Empty() {
		if !r.aimed || r.shadows.generation != r.stage.generation {
			r.shadows.aim(eye, &r.stage, r.lighting.sun)
			r.aimed = true
		}
		r.shadows.update(eye, &r.stage, &r.meshes)
	}
	r.seen = slices.DeleteFunc(r.stage.appendSeen(r.seen[:0], eye), func(it *item) bool {
		return it.scenery && it.bounds.Min.Y > depth.ceiling
	})
	r.seen = r.piercer.split(r.fader.take(r.seen, view), view)
	r.meshes.queue.fill(r.seen, eye, view.Paints)
	if r.occlusion != nil && len(r.seen) > 0 {
		const usual, shareOfSpan, shareOfScene = 1.1, 0.05, 0.12 // metres; for a long shot; for a small scene
		room := image.Pt(max(r.size.X, eye.size.X), max(r.size.Y, eye.size.Y))
		r.occlusion.update(&r.meshes, depth, room, min(max(usual, shareOfSpan*eye.span()), shareOfScene*r.stage.bounds.Size().Len()))
	}
	return depth
}

// light turns a pass of depth into one that shades, for a viewport at origin.
func (r *Renderer) light(solid pass, view *View, origin image.Point) pass {
	// Haze starts behind what is looked at, and thins to suit a large level.
	const clearAir, halfHidden, shareOfScene = 14, 300, 0.5 // metres; metres; of its diagonal
	eye, exposure := solid.from, math.Exp2(min(max(view.Exposure, -MaxExposure), MaxExposure))
	r.lighting.choose(eye, mostLamps(r.quality))
	rooms := &r.stage.scenery.interior
	r.exposure, solid.features = view.Exposure, viewFeatures(view.Exposure, r.lighting.own, rooms)
	if view.Studio {
		solid.features = solid.features&^indoors | studio
	}
	solid.light = func(p *program) {
		p.setVec2("hazeRange", max(clearAir, eye.focus), 1/max(halfHidden, shareOfScene*r.stage.bounds.Size().Len()))
		eye.setSight(p)
		p.setFloat("exposure", exposure)
		gl.Uniform2i(p.location("viewportOrigin"), int32(origin.X), int32(origin.Y))
		r.shadows.setUniforms(p, eye.position)
		r.lighting.setUniforms(p)
		rooms.setUniforms(p, eye.position)
	}
	return solid
}
