package render

import (
	"image/color"
	"math"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl64"

	"camon/geom"
)

// shapePainter turns shapes into triangles that face the eye, and draws them.
// Lines are triangles too, because core profiles need not draw wide lines.
type shapePainter struct {
	program  *program
	stream   stream
	vertices []shapeVertex
	eye      *viewpoint
}

type shapeVertex struct {
	clip  [4]float32
	edge  [2]float32 // pixels from a line's middle, and where its ink ends
	color color.RGBA
}

func newShapePainter(p *program) *shapePainter {
	var v shapeVertex
	return &shapePainter{program: p, stream: newStream(unsafe.Sizeof(v),
		attribute{size: 4, kind: gl.FLOAT},
		attribute{size: 2, kind: gl.FLOAT, offset: unsafe.Offsetof(v.edge)},
		attribute{size: 4, kind: gl.UNSIGNED_BYTE, offset: unsafe.Offsetof(v.color)})}
}

func (p *shapePainter) draw(shapes *Shapes, eye *viewpoint) {
	p.eye, p.vertices = eye, p.vertices[:0]
	for i := range shapes.shapes {
		switch s := &shapes.shapes[i]; s.kind {
		case lineShape, arrowShape:
			p.line(s)
		case sphereShape:
			p.sphere(s.points[0], s.size, s.colors[0])
		case triangleShape:
			for corner, at := range s.points {
				p.solid(p.project(at), s.colors[corner])
			}
		}
	}
	p.program.use()
	fillStream(p.stream, p.vertices)
	blendOver()
	gl.Enable(gl.DEPTH_TEST)
	p.pass(gl.LEQUAL, 1)
	if shapes.Through > 0 {
		p.pass(gl.GREATER, min(shapes.Through, 1))
	}
}

func (p *shapePainter) pass(depthTest uint32, opacity float64) {
	gl.DepthFunc(depthTest)
	p.program.setFloat("opacity", opacity)
	gl.DrawArrays(gl.TRIANGLES, 0, int32(len(p.vertices)))
}

// project returns a point in clip space, lifted towards the eye so that shapes
// that lie on a surface show.
func (p *shapePainter) project(at geom.Vec) mgl64.Vec4 {
	const lift = 0.005 // of the distance
	lifted := at.Sub(p.eye.position).Mul(1 - lift)
	if p.eye.parallel {
		lifted = at.Sub(p.eye.position).AddScaled(p.eye.forward, -lift*p.eye.span())
	}
	return p.eye.toClip.Mul4x1(lifted.Mgl().Vec4(1))
}

func (p *shapePainter) line(s *shape) {
	from, to := p.project(s.points[0]), p.project(s.points[1])
	fromInside, toInside := from.Z()+from.W(), to.Z()+to.W() // of the near plane
	crossing := func() mgl64.Vec4 { return from.Add(to.Sub(from).Mul(fromInside / (fromInside - toInside))) }
	switch {
	case fromInside < 0 && toInside < 0:
		return
	case fromInside < 0:
		from = crossing()
	case toInside < 0:
		to = crossing()
	}
	span := p.pixel(to).sub(p.pixel(from))
	side := span.outward()
	if s.kind == arrowShape && toInside >= 0 {
		to = p.head(to, span, s.size, s.colors[0])
	}
	reach := s.size/2 + fringe
	for _, corner := range [6]struct {
		end  mgl64.Vec4
		sign float64
	}{{from, -1}, {from, 1}, {to, 1}, {from, -1}, {to, 1}, {to, -1}} {
		p.add(p.shift(corner.end, side.mul(corner.sign*reach)), corner.sign*reach, reach, s.colors[0])
	}
}

// head draws an arrow's head, and returns where its shaft ends.
func (p *shapePainter) head(tip mgl64.Vec4, span point, width float64, ink color.RGBA) mgl64.Vec4 {
	const widthsLong, slenderness, longestShare = 5, 0.42, 0.6
	whole := math.Sqrt(span.dot(span))
	if whole == 0 {
		return tip
	}
	length := min(widthsLong*width, longestShare*whole)
	base, half := p.shift(tip, span.mul(-length/whole)), slenderness*length
	for _, sign := range [2]float64{-1, 1} {
		p.add(tip, 0, 0, ink)
		p.add(base, 0, half, ink)
		p.add(p.shift(base, span.outward().mul(sign*half)), 0, 0, ink)
	}
	return base
}

// sphere draws a cone of facets towards the eye, lit from the upper left.
func (p *shapePainter) sphere(center geom.Vec, radius float64, ink color.RGBA) {
	const facets, rimLight, highlightOffset = 24, 0.6, 0.3
	dim := func(channel uint8) uint8 { return uint8(rimLight * float64(channel)) }
	rimInk := color.RGBA{R: dim(ink.R), G: dim(ink.G), B: dim(ink.B), A: ink.A}
	right, up := p.eye.right.Mul(radius), p.eye.up.Mul(radius)
	rim := func(facet int) mgl64.Vec4 {
		sin, cos := math.Sincos(2 * math.Pi * float64(facet) / facets)
		return p.project(center.AddScaled(right, cos).AddScaled(up, sin))
	}
	highlight := p.project(center.AddScaled(up.Sub(right), highlightOffset).AddScaled(p.eye.forward, -radius))
	for facet := range facets {
		p.solid(highlight, ink)
		p.solid(rim(facet), rimInk)
		p.solid(rim(facet+1), rimInk)
	}
}

// pixel returns a point's place from the middle of the viewport.
func (p *shapePainter) pixel(clip mgl64.Vec4) point {
	return point{clip.X() * float64(p.eye.size.X), clip.Y() * float64(p.eye.size.Y)}.mul(0.5 / clip.W())
}

// shift moves a point across the screen by some pixels.
func (p *shapePainter) shift(clip mgl64.Vec4, by point) mgl64.Vec4 {
	by = by.mul(2 * clip.W())
	return clip.Add(mgl64.Vec4{by.x / float64(p.eye.size.X), by.y / float64(p.eye.size.Y)})
}

func (p *shapePainter) solid(clip mgl64.Vec4, ink color.RGBA) { p.add(clip, 0, 1, ink) }

func (p *shapePainter) add(clip mgl64.Vec4, across, reach float64, ink color.RGBA) {
	p.vertices = append(p.vertices, shapeVertex{
		clip:  [4]float32{float32(clip[0]), float32(clip[1]), float32(clip[2]), float32(clip[3])},
		edge:  [2]float32{float32(across), float32(reach)},
		color: ink,
	})
}
