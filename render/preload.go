package render

import (
	"image"
	"math"
	"slices"
	"time"

	"camon/scene"
)

// Preload is a scene on its way to the GPU, while another is still drawn. It
// spares the scene's first frame the work that would freeze a window.
type Preload struct {
	instances []*scene.Instance
	layout    *layout
	lit       bool // the scene has lights of its own

	items    []func(*store) []item // those that are left; each uploads its meshes
	waiting  []item                // whose maps and shader are still to do
	compiled map[feature]bool
}

// NewPreload arranges a scene for drawing. It needs no OpenGL context, and can
// run on any goroutine. Leave the scene alone until its upload is done.
func NewPreload(world *scene.Scene) *Preload {
	p := &Preload{instances: slices.Clone(world.Instances()), compiled: map[feature]bool{}}
	p.layout = newLayout(levelsOf(p.instances))
	for _, c := range p.layout.chunks {
		p.items = append(p.items, func(*store) []item { return []item{c.item()} })
	}
	for _, part := range p.layout.loose {
		p.items = append(p.items, func(s *store) []item { return part.appendItems(nil, &poseTable{}, s) })
	}
	for _, in := range p.instances {
		p.lit = p.lit || len(in.AppendLights(nil)) > 0
		for _, part := range in.MovingParts() {
			p.items = append(p.items, func(s *store) []item {
				return new(poseTable).appendItems(nil, in, part, part.Mesh.Primitives, s)
			})
		}
	}
	return p
}

// Upload works on a preload for about the given time, and reports whether it is
// done. Call it between frames until it is, and then draw the scene. It does one
// step at least: a mesh, a texture or a shader. A preload serves one renderer
// once, and is dropped if another starts before its scene is drawn.
func (r *Renderer) Upload(p *Preload, budget time.Duration) (done bool) {
	r.stage.expect(p)
	for start := time.Now(); r.uploadStep(p); {
		if time.Since(start) >= budget {
			return false
		}
	}
	return true
}

// uploadStep reports false if there was nothing left to do.
func (r *Renderer) uploadStep(p *Preload) bool {
	p.layout.interior.upload()
	switch {
	case len(p.waiting) > 0:
		if it := &p.waiting[0]; !r.stage.store.uploadOneMap(it.mesh.material) {
			r.compile(p, it)
			p.waiting = p.waiting[1:]
		}
	case len(p.items) > 0:
		p.waiting, p.items = p.items[0](r.stage.store), p.items[1:]
	default:
		return false
	}
	return true
}

// compile draws an item into no pixels, if it is the first of its shader: drivers
// put off most of their compiling until then.
func (r *Renderer) compile(p *Preload, it *item) {
	rooms := &p.layout.interior
	shading := pass{
		from: &r.eye, ceiling: math.Inf(1), features: viewFeatures(r.exposure, p.lit, rooms),
		light: func(*program) { rooms.bind() },
	}
	if variant := r.meshes.featuresIn(shading, it); !p.compiled[variant] && !(image.Rectangle{Max: r.size}).Empty() {
		p.compiled[variant] = true
		r.smoother.begin(r.framebuffer, r.size)
		setViewport(image.Rectangle{})
		r.meshes.queue.fill([]*item{it}, &r.eye, nil)
		r.meshes.drawOpaque(shading)
		r.meshes.drawBlended(shading)
	}
}
