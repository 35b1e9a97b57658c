package judge

import (
	"slices"

	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

// mover is a mesh that the scene's static tree does not hold. It is posed only if a ray may meet it.
type mover struct {
	scene.Part
	tag    geom.Tag // one of its subject's
	window window
	depths geom.Interval
	posed  bool
	points []geom.Vec // the vertices of all its primitives, in the camera's frame
	places []place    // theirs, where they are past the near plane
}

// listMovers keeps the memory of the last picture's vertices.
func (p *Picture) listMovers() {
	p.movers = p.movers[:0]
	for _, instance := range p.world.Instances() {
		for _, part := range instance.MovingParts() {
			if bounds := part.Bounds(); !instance.Hidden() && !bounds.Empty() {
				p.movers = slices.Grow(p.movers, 1)[:len(p.movers)+1]
				m := &p.movers[len(p.movers)-1]
				m.Part, m.tag, m.posed = part, part.Tag(), false
				if owner := p.world.Object(m.tag); !owner.Holds(m.tag) {
					m.tag = owner.First // a character is its skeleton, and its skin can be a node beside that
				}
				m.window, m.depths = p.outline(bounds.Box(geom.Identity()))
			}
		}
	}
}

// pose morphs and skins a mover's vertices, as the renderer does.
func (p *Picture) pose(m *mover) {
	m.posed, m.points, m.places = true, m.points[:0], m.places[:0]
	p.joints = m.AppendJoints(p.joints[:0])
	for i, joint := range p.joints {
		p.joints[i] = p.toUs.Mul(joint)
	}
	rigid, morphs := p.toUs.Mul(m.World()), m.Weights()
	for _, primitive := range m.Mesh.Primitives {
		for vertex := range uint32(len(primitive.Positions) / 3) { //nolint:gosec // indices have 32 bits
			point := primitive.Position(vertex, morphs)
			if m.Skinned() && primitive.Joints != nil {
				point = skin(point, primitive, vertex, p.joints)
			} else {
				point = rigid.Point(point)
			}
			m.points, m.places = append(m.points, point), append(m.places, p.placeOf(point))
		}
	}
}

func skin(point geom.Vec, of *graphics.Primitive, vertex uint32, joints []geom.Affine) (skinned geom.Vec) {
	for i := graphics.Influences * vertex; i < graphics.Influences*(vertex+1); i++ {
		// A vertex that no triangle uses can name a joint that is not listed.
		if joint := int(of.Joints[i]); of.Weights[i] > 0 && joint < len(joints) {
			skinned = skinned.AddScaled(joints[joint].Point(point), float64(of.Weights[i]))
		}
	}
	return skinned
}

// castMover tells meet of every crossing of a grid's rays with a mover's triangles. It goes
// by triangle, and tries only the rays in each one's rectangle, so a pose needs no tree.
func (p *Picture) castMover(m *mover, g grid, meet func(ray int, c contact, opaque bool)) {
	if m.window.within(g.window).empty() {
		return
	}
	if !m.posed {
		p.pose(m)
	}
	points, places, cell, near := m.points, m.places, g.cell(), p.frustum.Near
	for _, primitive := range m.Mesh.Primitives {
		opaque := m.Opaque(primitive)
		for corners := range slices.Chunk(primitive.Indices[:3*primitive.TriangleCount()], 3) {
			a, b, c := corners[0], corners[1], corners[2]
			w := window{places[a], places[a]}.with(places[b]).with(places[c])
			if points[a].Z < near || points[b].Z < near || points[c].Z < near {
				w = p.windowOf([]geom.Vec{points[a], points[b], points[c]})
			}
			left, right := among(w.low.x, w.high.x, g.low.x, cell.x, g.columns)
			if left >= right {
				continue
			}
			bottom, top := among(w.low.y, w.high.y, g.low.y, cell.y, g.rows)
			for row := bottom; row < top; row++ {
				for ray := row*g.columns + left; ray < row*g.columns+right; ray++ {
					if crossing, ok := p.cross(g.place(ray), geom.Triangle{A: points[a], B: points[b], C: points[c]}); ok {
						crossing.tag = m.tag
						meet(ray, crossing, opaque)
					}
				}
			}
		}
		vertices := len(primitive.Positions) / 3
		points, places = points[vertices:], places[vertices:]
	}
}

// cross finds where the ray under a place meets either side of a triangle of our frame.
func (p *Picture) cross(at place, t geom.Triangle) (contact, bool) {
	origin := p.under(at, 0)
	direction := p.under(at, 1).Sub(origin)
	a, b, c := t.A.Sub(origin), t.B.Sub(origin), t.C.Sub(origin)
	u, v, w := direction.Dot(b.Cross(c)), direction.Dot(c.Cross(a)), direction.Dot(a.Cross(b))
	if min(u, v, w) < 0 && max(u, v, w) > 0 {
		return contact{}, false
	}
	depth := (u*a.Z + v*b.Z + w*c.Z) / (u + v + w)
	return contact{depth: depth, normal: p.toWorld.Vector(b.Sub(a).Cross(c.Sub(a))).Unit()}, depth >= p.frustum.Near
}
