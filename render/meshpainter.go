package render

import (
	"math"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/internal/graphics"
)

// meshPainter draws items.
type meshPainter struct {
	programs *programs
	store    *store
	queue    queue
	prepared []*program // those that have this pass's uniforms
	calls    int        // draw calls so far
}

// pass is one drawing of the queue.
type pass struct {
	from    *viewpoint
	ceiling float64        // above which scenery is cut away; can be infinite
	light   func(*program) // sets the uniforms of shading; nil draws depth alone

	features  feature // that the view adds to every item's
	clearness float64 // the share of what lies behind that shows through

	peephole *Peephole // set wherever an item is pierced
	inHole   bool      // of such an item, draw the opening and not the rest
}

// drawOpaque draws the queue's opaque and masked items.
func (p *meshPainter) drawOpaque(pass pass) {
	gl.Disable(gl.BLEND)
	gl.DepthMask(true)
	p.draw(pass, 0, p.queue.opaque)
}

// drawBlended draws the rest, over what is there.
func (p *meshPainter) drawBlended(pass pass) {
	if pass.features&studio != 0 { // a model is often one mesh, whose far side would be drawn over its near one
		depth := pass
		depth.light = nil
		gl.ColorMask(false, false, false, false)
		gl.DepthMask(true)
		p.draw(depth, p.queue.opaque, len(p.queue.entries))
		gl.ColorMask(true, true, true, true)
	}
	blendOver()
	p.draw(pass, p.queue.opaque, len(p.queue.entries))
}

// drawShadows draws the depth of the whole queue.
func (p *meshPainter) drawShadows(sun *viewpoint) {
	gl.DepthMask(true)
	p.draw(pass{from: sun, ceiling: math.Inf(1)}, 0, len(p.queue.entries))
}

func (p *meshPainter) draw(pass pass, first, end int) {
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	p.prepared = p.prepared[:0]
	for first < end {
		count := p.queue.run(first, end)
		if it := p.queue.entries[first].item; pass.light != nil || it.mesh.mode == gl.TRIANGLES {
			p.apply(pass, it)
			p.queue.draw(first, count)
			p.calls++
		}
		first += count
	}
	gl.Disable(gl.CLIP_DISTANCE0)
	gl.FrontFace(gl.CCW)
}

// apply sets the program and the state that an item needs.
func (p *meshPainter) apply(pass pass, it *item) {
	m, features := it.mesh, p.featuresIn(pass, it)
	program := p.prepare(pass, features)
	program.setInt("influences", m.influences)
	if features&morphed != 0 {
		program.setInt("vertices", m.vertices)
		m.deltas.bind(deltaUnit)
	}
	p.setMaterial(program, m.material)
	enable(gl.CLIP_DISTANCE0, features&cutaway != 0)
	enable(gl.CULL_FACE, !m.material.DoubleSided)
	if it.mirrored {
		gl.FrontFace(gl.CW)
	} else {
		gl.FrontFace(gl.CCW)
	}
}

func (p *meshPainter) featuresIn(pass pass, it *item) feature {
	features := it.features() | pass.features
	if it.scenery && !math.IsInf(pass.ceiling, 1) {
		features |= cutaway
	}
	if it.pierced {
		features |= pierced
	}
	switch {
	case pass.light == nil:
		return features.forDepth()
	case p.programs.quality == Low:
		return features.forLowQuality(it)
	default:
		return features
	}
}

func (p *meshPainter) setMaterial(program *program, m *graphics.Material) {
	const mostlyOpaque = 0.5
	cutoff := float64(m.AlphaCutoff)
	if m.Alpha == graphics.AlphaBlend {
		cutoff = mostlyOpaque
	}
	program.setFloat("cutoff", cutoff)
	gl.Uniform2f(program.location("metalAndRoughness"), m.Metallic, m.Roughness)
	gl.Uniform3f(program.location("strengths"), m.NormalScale, m.OcclusionStrength, m.Transmission)
	p.store.bind(m)
}

func (p *meshPainter) prepare(pass pass, features feature) *program {
	program := p.programs.variant(features)
	program.use()
	if !slices.Contains(p.prepared, program) {
		p.prepared = append(p.prepared, program)
		program.setMatrix("toClip", pass.from.toClip)
		program.setFloat("ceiling", pass.ceiling-pass.from.position.Y)
		if features&pierced != 0 {
			pass.peephole.setUniforms(program, pass.from.position, pass.inHole)
		}
		if pass.light != nil {
			program.setFloat("opacity", 1-pass.clearness)
			pass.light(program)
		}
	}
	return program
}

func enable(capability uint32, on bool) {
	if on {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}
