package judge

import (
	"math"
	"slices"

	"camon/geom"
	"camon/scene"
)

// A picture costs as much as thirty steps of a camera. So a few rays say when to take one,
// and a few more whether it is plainly good. Only one that may have a flaw gets them all.

// glance reports whether a moment's subjects are much as they were in the picture, by a few points of each.
func (f *Film) glance(world *scene.Scene, m Moment) (unchanged bool) {
	const points, change = 4, 2
	f.picture.aim(world, m.Pose, m.Aspect)
	f.glimpses, unchanged = f.glimpses[:0], len(m.Subjects) == len(f.sights)
	for i, s := range m.Subjects {
		shown := f.picture.shownPoints(s.Body, points)
		if f.glimpses = append(f.glimpses, shown); unchanged {
			was, then := f.taken.Subjects[i], f.sights[i].glimpse
			unchanged = was.Tags == s.Tags && was.Featured == s.Featured && max(shown-then, then-shown) < change
		}
	}
	return unchanged
}

// shownPoints counts how many of some points of a body's box are in frame and unhidden.
// No two lie in line along any of its axes, so that a post or a rail cannot pass between them all.
func (p *Picture) shownPoints(body geom.Body, points int) (shown int) {
	p.ignored[0] = body.Tags
	filter := geom.Filter{Layers: geom.Opaque, Ignore: p.ignored[:]}
	for i := range points {
		across := func(step float64) float64 { return 2 * (step*float64(i) - math.Round(step*float64(i))) }
		point := body.Box.Point(geom.V(across(math.Phi), float64(2*i+1)/float64(points)-1, across(math.Sqrt2)))
		own := p.toUs.Point(point)
		if at := p.placeOf(own); own.Z > p.frustum.Near && math.Abs(at.x) <= 1 && math.Abs(at.y) <= 1 {
			if _, hidden := p.world.Cast(p.pointAt(at, p.frustum.Near), point, filter); !hidden {
				shown++
			}
		}
	}
	return shown
}

// inTheOpen reports whether a body is well within the frame, with nothing before it.
func (p *Picture) inTheOpen(body geom.Body) bool {
	const points = 24
	grown := body.Box
	grown.Half = grown.Half.Mul(growth)
	outline, depths := p.outline(grown)
	if depths.Min < p.frustum.Near || outline.within(frames(1)) != outline {
		return false
	}
	for i := range p.movers {
		m := &p.movers[i]
		itself := body.Tags.Holds(m.tag) && inside(grown, m.Bounds().Center()) // a hand or a hat is no part of a head, and can hide it
		if !itself && m.depths.Min < depths.Max && !m.window.within(outline).empty() {
			return false
		}
	}
	return p.shownPoints(body, points) == points
}

// plainFrame reports whether a picture of some subjects is far from being mostly wall or foreground.
// It poses nothing: whatever else moves counts as both, with all of its rectangle.
func (p *Picture) plainFrame(subjects ...geom.Body) bool {
	const (
		rays                       = 9 * 5
		foregroundDoubt, wallDoubt = 0.12, 0.3 // so few rays find less of a wall flat
	)
	others := 0.0
	for i := range p.movers {
		m := &p.movers[i]
		own := slices.ContainsFunc(subjects, func(s geom.Body) bool { return s.Tags.Holds(m.tag) })
		if w := m.window.within(frames(1)); !own && !w.empty() {
			others += grid{w, 1, 1}.rayShare()
		}
	}
	set := *p
	set.movers = nil
	rough := set.frameBy(rays, subjects)
	return rough.Foreground+others < mostForeground-foregroundDoubt && rough.Wall+others < mostWall-wallDoubt
}
