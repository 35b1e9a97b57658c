package judge

import "camon/geom"

// subjectRays is how many rays go across a subject's rectangle, and how many up it, however small it is.
const subjectRays = 14

// growth is how much larger than a part's box its triangles are looked for, since a calm box lags a little behind them.
const growth = 1.1

// Showing is how much of a subject, or of a part of one, a picture shows. Shares are from 0 to 1.
type Showing struct {
	InFrame  float64  // of its outline
	Unhidden float64  // of what is in frame
	Fill     float64  // the share of the frame in which it shows
	Hider    geom.Tag // the surface that hides the most of it, if any does
}

// Visible returns the share that is both in frame and unhidden.
func (s Showing) Visible() float64 { return s.InFrame * s.Unhidden }

// Subject measures all the triangles of a body, with what it carries and however far it reaches out of its box.
// It reports false if no ray meets one, as for a marker.
func (p *Picture) Subject(body geom.Body) (Showing, bool) {
	bounds := body.Box.Bounds()
	for _, m := range p.movers {
		if body.Tags.Holds(m.tag) {
			bounds = bounds.Union(m.Bounds())
		}
	}
	return p.Part(geom.Body{Box: bounds.Box(geom.Identity()), Tags: body.Tags})
}

// Part is [Picture.Subject] for only the triangles in the body's box, such as a head's. The rest of the body can hide them.
func (p *Picture) Part(body geom.Body) (Showing, bool) {
	showing, whole := p.measure(body, func(_, _ geom.Vec) bool { return true })
	return showing, whole.all > 0
}

// area is of an outline, in frames.
type area struct{ all, chosen float64 }

// measure is of the chosen points of a part. It also returns the part's whole outline, in frame or not.
func (p *Picture) measure(part geom.Body, chosen func(point, normal geom.Vec) bool) (s Showing, whole area) {
	const (
		thinnest = 1e-3 // m
		farthest = 8    // frames; past this, a subject beside the eye has no useful outline
	)
	part.Box.Half = part.Box.Half.Mul(growth).Max(geom.V(thinnest, thinnest, thinnest))
	outline, depths := p.outline(part.Box)
	survey := func(w window) (g grid, own []contact, covered area) {
		if g = (grid{w, subjectRays, subjectRays}); w.empty() {
			return g, nil, covered
		}
		own = p.alone(g, part)
		for ray, c := range own {
			if !c.met() {
				continue
			}
			if covered.all += g.rayShare(); chosen(p.pointAt(g.place(ray), c.depth), c.normal) {
				covered.chosen += g.rayShare()
			} else {
				own[ray] = contact{}
			}
		}
		return g, own, covered
	}
	g, own, framed := survey(outline.within(frames(1)))
	if whole = framed; g.window != outline {
		_, _, whole = survey(outline.within(frames(farthest)))
		whole = area{max(whole.all, framed.all), max(whole.chosen, framed.chosen)}
	}
	if framed.chosen > 0 {
		s.InFrame = framed.chosen / whole.chosen
		s.Unhidden, s.Hider = unhidden(own, p.firsts(g, depths.Max), part)
		s.Fill = s.Unhidden * framed.chosen
	}
	return s, whole
}

// unhidden compares what rays would meet of a part with what they meet first.
func unhidden(own, firsts []contact, part geom.Body) (share float64, hider geom.Tag) {
	const coplanar = 1e-4                                              // m
	worn := min(part.Box.Half.X, part.Box.Half.Y, part.Box.Half.Z) / 4 // how far a nose or a mask may stand out of the box
	rays, shown, hidden := 0, 0, map[geom.Tag]int{}
	for ray, c := range own {
		if !c.met() {
			continue
		}
		first := firsts[ray]
		lead := c.depth - first.depth
		if rays++; !first.met() || lead < coplanar || part.Tags.Holds(first.tag) && lead < worn {
			shown++
		} else if hidden[first.tag]++; hidden[first.tag] > hidden[hider] {
			hider = first.tag
		}
	}
	return float64(shown) / float64(rays), hider
}
