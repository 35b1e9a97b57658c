package render

import (
	"fmt"
	"image"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/geom"
)

// shadowPlan sizes the cascades.
type shadowPlan struct {
	cascades int
	texels   int     // on the side of each
	radius   float64 // of the first, in metres, for a camera near what it looks at
	growth   float64 // from one radius to the next
}

func shadowPlanFor(quality Quality, device Device) shadowPlan {
	plan := shadowPlan{cascades: 3, texels: 2048, radius: 8, growth: 3.2}
	if quality == Low {
		plan = shadowPlan{cascades: 2, texels: 1024, radius: 7, growth: 5.5}
	}
	plan.texels = min(plan.texels, device.MaxSize/plan.cascades)
	return plan
}

// shadows keeps the sun's shadow map. The scenery's share is kept in a second
// map, from which each frame rubs out the moving things of the frame before.
type shadows struct {
	plan        shadowPlan
	sun         sun
	cascades    []cascade
	names       [][2]string // of each cascade's uniforms
	still, live sampledTarget

	generation int      // of the stage's scenery
	zoom       float64  // a power of two on the radii, for a distant camera
	center     geom.Vec // of a sphere round the whole scene
	extent     float64  // its radius
	casters    []*item  // scratch
}

func newShadows(plan shadowPlan) *shadows {
	s := &shadows{plan: plan, zoom: 1}
	for i := range plan.cascades {
		s.cascades = append(s.cascades, cascade{area: image.Rect(i*plan.texels, 0, (i+1)*plan.texels, plan.texels)})
		s.names = append(s.names, [2]string{fmt.Sprintf("cascadeSphere[%d]", i), fmt.Sprintf("cascadeMap[%d]", i)})
	}
	size := image.Pt(plan.cascades*plan.texels, plan.texels)
	s.still.resize(size, gl.DEPTH_COMPONENT16)
	s.live.resize(size, gl.DEPTH_COMPONENT16)
	setSampling(gl.LINEAR, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
	return s
}

// aim puts the cascades where a camera needs them.
func (s *shadows) aim(eye *viewpoint, st *stage, from sun) {
	const ahead = 0.6 // of its radius: how far a cascade's middle is in front of the eye
	s.sun = from
	s.enclose(st)
	// The zoom changes only when it is well off, so it does not flicker.
	if wanted := eye.span() / (2 * s.plan.radius); wanted > s.zoom || wanted < s.zoom/4 {
		s.zoom = max(1, math.Exp2(math.Ceil(math.Log2(wanted))))
	}
	// From outside the scene, or through a long lens, what is near the eye matters little.
	start := max(distanceTo(st.bounds, eye.position), eye.focus-eye.span())
	radius := s.plan.radius * s.zoom
	for i := range s.cascades {
		served := min(radius, s.extent)
		depth := start + ahead*served
		if eye.parallel {
			depth = max(eye.focus, min(depth, start+eye.span())) // the picture does not widen, so each is round the same place
		}
		offset := eye.alongMiddle(depth).Sub(s.center)
		s.cascades[i].serve(s.center.Add(offset.Limit(s.extent-served)), served, from)
		radius *= s.plan.growth
	}
}

// enclose keeps a roomy sphere round the scene. No cascade need be larger, so
// a small scene gets fine shadows.
func (s *shadows) enclose(st *stage) {
	const room, unfaded, smallest = 1.5, 0.85, 1e-6
	center, radius := st.bounds.Center(), max(st.bounds.Size().Len()/2, smallest)
	if s.generation != st.generation || center.Dist(s.center)+radius > unfaded*s.extent {
		s.generation, s.center, s.extent = st.generation, center, room*radius
		for i := range s.cascades {
			s.cascades[i].stale = true
		}
	}
}

// update draws the shadows that a camera may see.
func (s *shadows) update(eye *viewpoint, st *stage, painter *meshPainter) {
	gl.Enable(gl.DEPTH_CLAMP) // what is nearer the sun than the cube still casts
	for i := range s.cascades {
		s.restore(&s.cascades[i], st, painter)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.live.framebuffer)
	for i := range s.cascades {
		c := &s.cascades[i]
		s.casters = s.casters[:0]
		for j := range st.moving {
			if it := &st.moving[j]; c.sun.sees(it.bounds) && s.needs(i, it.bounds, eye, st.bounds) {
				s.casters = append(s.casters, it)
				c.mark(it.bounds)
			}
		}
		s.cast(c, painter)
	}
	gl.Disable(gl.DEPTH_CLAMP)
	bindTexture(shadowUnit, s.live.texture)
}

// restore leaves only the scenery in a cascade.
func (s *shadows) restore(c *cascade, st *stage, painter *meshPainter) {
	if c.stale {
		gl.BindFramebuffer(gl.FRAMEBUFFER, s.still.framebuffer)
		setViewport(c.area)
		clearDepth()
		s.casters = st.scenery.tree.appendSeen(s.casters[:0], &c.sun)
		s.cast(c, painter)
		c.stale, c.marked = false, append(c.marked[:0], c.area)
	}
	for _, area := range c.marked {
		copyArea(s.still.framebuffer, s.live.framebuffer, area, gl.DEPTH_BUFFER_BIT)
	}
	c.marked = c.marked[:0]
}

// needs reports whether a shadow can fall in view, on what a cascade serves.
func (s *shadows) needs(index int, caster geom.Bounds, eye *viewpoint, world geom.Bounds) bool {
	const unblended = 0.85 // of a radius: within it, the next cascade is not read
	fall := s.sun.fall(caster, world)
	if index > 0 {
		finer := &s.cascades[index-1]
		farthest := max(caster.Center().Dist(finer.center), caster.Center().Add(fall).Dist(finer.center))
		if farthest+caster.Size().Len()/2 < unblended*finer.radius {
			return false
		}
	}
	return eye.volume.touchesSwept(caster, fall)
}

func (s *shadows) cast(c *cascade, painter *meshPainter) {
	setViewport(c.area)
	painter.queue.fill(s.casters, &c.sun, nil)
	painter.drawShadows(&c.sun)
}

// setUniforms prepares shaders/shadow.glsl.
func (s *shadows) setUniforms(p *program, eye geom.Vec) {
	const bias = 1 // texels of depth
	texel := geom.V(1/float64(s.live.size.X), 1/float64(s.live.size.Y), 1/float64(s.live.size.Y))
	for i := range s.cascades {
		c := &s.cascades[i]
		p.setVec4(s.names[i][0], c.center.Sub(eye), 1/c.radius)
		p.setVec4(s.names[i][1], c.locate(eye).Sub(geom.Vec{Z: bias}).Times(texel), 1/c.texel())
	}
}

func (s *shadows) close() {
	s.still.close()
	s.live.close()
}
