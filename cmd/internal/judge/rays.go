package judge

import (
	"math"

	"camon/geom"
)

// contact is where a ray meets a surface. The zero value is of a ray that meets none.
type contact struct {
	depth  float64
	normal geom.Vec // in the world, to either side
	tag    geom.Tag
}

func (c contact) met() bool { return c.depth > 0 }

func (c *contact) keepNearer(other contact) {
	if !c.met() || other.depth < c.depth {
		*c = other
	}
}

// pointAt returns the point of the world under a place, at a depth.
func (p *Picture) pointAt(at place, depth float64) geom.Vec {
	return p.toWorld.Point(p.under(at, depth))
}

func (p *Picture) castStatic(from, to geom.Vec, filter geom.Filter) contact {
	hit, ok := p.world.Static().Cast(from, to, filter)
	if !ok {
		return contact{}
	}
	return contact{depth: p.toUs.Point(hit.Point).Z, normal: hit.Normal, tag: hit.Tag}
}

// firsts returns the first opaque surface on each ray. It looks at least as far as a depth.
func (p *Picture) firsts(g grid, far float64) []contact { return p.firstsOf(g, far, geom.Opaque) }

// firstsOf is [Picture.firsts] for the opaque layer, or with no layers for glass too.
func (p *Picture) firstsOf(g grid, far float64, layers geom.Layers) []contact {
	firsts, near, staticFar := make([]contact, g.rays()), p.frustum.Near, min(far, p.frustum.Far)
	for ray := 0; ray < len(firsts) && staticFar > near; ray++ {
		at := g.place(ray)
		firsts[ray] = p.castStatic(p.pointAt(at, near), p.pointAt(at, staticFar), geom.Filter{Layers: layers})
	}
	for i := range p.movers {
		if m := &p.movers[i]; m.depths.Min < far {
			p.castMover(m, g, func(ray int, c contact, opaque bool) {
				if opaque || layers == 0 {
					firsts[ray].keepNearer(c)
				}
			})
		}
	}
	return firsts
}

// alone returns what each ray would meet of a body if nothing else were there: of its surfaces, those in its box.
func (p *Picture) alone(g grid, body geom.Body) []contact {
	contacts := make([]contact, g.rays())
	others := geom.Filter{Ignore: []geom.TagRange{{End: body.Tags.First}, {First: body.Tags.End, End: math.MaxUint32}}}
	_, depths := p.outline(body.Box)
	for ray := range contacts {
		at := g.place(ray)
		from, to := p.pointAt(at, p.frustum.Near), p.pointAt(at, depths.Max)
		if entry, ok := body.Box.Cast(from, to); ok && !inside(body.Box, from) {
			from = entry.Point
		} else if !inside(body.Box, from) {
			continue
		}
		if c := p.castStatic(from, to, others); c.met() && inside(body.Box, p.pointAt(at, c.depth)) {
			contacts[ray] = c
		}
	}
	for i := range p.movers {
		if m := &p.movers[i]; body.Tags.Holds(m.tag) {
			p.castMover(m, g, func(ray int, c contact, _ bool) {
				if inside(body.Box, p.pointAt(g.place(ray), c.depth)) {
					contacts[ray].keepNearer(c)
				}
			})
		}
	}
	return contacts
}

func inside(box geom.Box, point geom.Vec) bool {
	local := box.Local(point)
	return math.Abs(local.X) <= box.Half.X && math.Abs(local.Y) <= box.Half.Y && math.Abs(local.Z) <= box.Half.Z
}
