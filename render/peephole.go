package render

import (
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/camera"
	"camon/geom"
)

// Peephole lets one view see a subject through what hides him. Only the part of
// an occluder that lies before him and near the line of sight fades, so a pillar
// goes and a roof gets a soft round opening. Shadows stay whole.
type Peephole struct {
	Occluders []camera.Occluder // as in [camera.Status]
	Subject   geom.Box          // its height gives the opening its size
	Floor     float64           // the height up to which nothing fades, so that the ground stays
}

// ghostOpacity is how much is left of an occluder of full weight: enough to tell that it is there.
const ghostOpacity = 0.2

// tagRun is those of a mesh's indices that are one node's. A count of 0 means all.
type tagRun struct {
	tag          geom.Tag
	first, count int32
}

// opening is an object that the peephole goes through.
type opening struct {
	tags   geom.TagRange
	weight float64
}

// piercer draws the objects that a view's peephole goes through, in two passes: round
// the opening with all that is solid, and then the opening over that.
type piercer struct {
	hole     Peephole
	openings []opening
	pieces   []item  // of the items in sight that hold such an object
	own      []*item // scratch
}

// weightOf returns how far a node is to fade, from 0 to 1.
func (p *piercer) weightOf(tag geom.Tag) (weight float64) {
	for _, o := range p.openings {
		if o.tags.Holds(tag) {
			weight = max(weight, o.weight)
		}
	}
	return weight
}

// split replaces each item that holds an occluder by one for each of its nodes.
func (p *piercer) split(seen []*item, view *View) []*item {
	p.hole, p.openings, p.pieces = view.Peephole, p.openings[:0], p.pieces[:0]
	if view.Scene == nil || !(view.Peephole.Subject.Half.Y > 0) {
		return seen
	}
	for _, o := range view.Peephole.Occluders {
		p.openings = append(p.openings, opening{view.Scene.Object(o.Tag), min(o.Weight, 1)})
	}
	seen = slices.DeleteFunc(seen, func(it *item) bool {
		if !slices.ContainsFunc(it.nodes, func(run tagRun) bool { return p.weightOf(run.tag) > 0 }) && !(p.weightOf(it.run.tag) > 0) {
			return false
		}
		runs := it.nodes
		if runs == nil {
			runs = []tagRun{it.run}
		}
		for _, run := range runs {
			piece := *it
			piece.run, piece.pierced = run, p.weightOf(run.tag) > 0
			p.pieces = append(p.pieces, piece)
		}
		return true
	})
	for i := range p.pieces {
		seen = append(seen, &p.pieces[i])
	}
	return seen
}

// draw fills the openings in, faintly. The lightest come first, so that what has hardly
// begun to fade looks as it did. It replaces the painter's queue.
func (p *piercer) draw(painter *meshPainter, solid pass, view *View) {
	solid.inHole = true
	for done := 0.0; ; {
		next := 2.0
		for _, o := range p.openings {
			if o.weight > done {
				next = min(next, o.weight)
			}
		}
		if done = next; done > 1 {
			return
		}
		p.own = p.own[:0]
		for i := range p.pieces {
			if p.weightOf(p.pieces[i].run.tag) == done {
				p.own = append(p.own, &p.pieces[i])
			}
		}
		painter.queue.fill(p.own, solid.from, view.Paints)
		solid.clearness = done * (1 - ghostOpacity)
		painter.drawFaded(solid)
	}
}

// setUniforms gives a program what shaders/peephole.glsl reads.
func (h *Peephole) setUniforms(p *program, eye geom.Vec, inHole bool) {
	end := h.Subject.Center.Sub(eye)
	axis, inside := end.Unit(), 0
	if inHole {
		inside = 1
	}
	gl.Uniform4f(p.location("holeEnd"), float32(end.X), float32(end.Y), float32(end.Z), float32(h.Subject.Half.Y))
	gl.Uniform4f(p.location("holeAxis"), float32(axis.X), float32(axis.Y), float32(axis.Z), float32(h.Floor-eye.Y))
	p.setInt("inHole", inside)
}
