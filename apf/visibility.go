package apf

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

// Visibility asks for a share of the subject to be in the frame and unhidden.
// Its tolerance is a share too, and none by default.
type Visibility struct {
	// Fraction is from 0 to 1. Under 1 the frame crops the subject by that
	// much: from below if it is alone, else from its outer side. 0 keeps it out.
	Fraction float64
	Strength
}

const (
	loneMargin  = 0.01 // of the frame, left round one subject
	groupMargin = 0.10 // and round a group, whose outline changes as its members move

	// Not fitting in the frame soon costs more than any size gains, up to a most.
	overflowWeight, overflowMost = 300.0, 6.0

	coverWeight    = 0.7 // of being wholly behind another subject
	coverAllowed   = 0.6 // of the occlusion threshold, that a subject on the move may be covered for nothing
	coverForesight = 0.5 // s; enough to start rising before two subjects line up
)

// Read implements [Term]. Its potential is for not fitting in the frame, and for
// being behind other subjects. What obstacles hide is the camera's own term.
func (v *Visibility) Read(s *Sighting) Reading {
	b, m := s.behavior, s.member
	r := Reading{Kind: KindVisibility, Wanted: v.Fraction, Present: s.visible}
	r.Met = math.Abs(r.Present-r.Wanted) <= v.Tolerance+shareSlack
	if s.overflow > 0 {
		r.Potential = overflowMost * (1 - calc.Exp(-overflowWeight/overflowMost*s.overflow*s.overflow)) / float64(s.framed)
	}
	if len(b.cast) == 1 {
		return r
	}
	if v.Fraction < 1 {
		err := m.misplaced[b.cropAxis(m)]
		r.Potential += s.weight(v.Strength) * placeWeight * err * err
	}
	if care := v.firmness() * calc.Ramp(b.threshold, 1, camera.DefaultOcclusionThreshold); care > 0 && m.watched {
		// Round people who stand still there is time to find a view with nobody in the way.
		allowed := coverAllowed * b.threshold * calc.Ramp(m.Velocity.Len(), 0, 1)
		r.Potential += care * m.share * coverWeight * calc.Clamp((b.covered(&s.View, m)-allowed)/(1-allowed), 0, 1)
	}
	return r
}

// covered returns the greatest share of a subject that another hides, now or a moment ahead.
func (b *behavior) covered(view *geom.Frame, far *member) (share float64) {
	overlap := func(a, b geom.Interval) float64 { return max(min(a.Max, b.Max)-max(a.Min, b.Min), 0) / a.Width() }
	across := func(m *member) float64 {
		return m.Velocity.Sub(b.velocity).Sub(geom.Vec{Y: b.spin}.Cross(m.Box.Center.Sub(b.pivot))).Dot(view.Right) / view.Scale(max(m.outline.Depth, m.Box.Half.Y))
	}
	for _, near := range b.cast {
		// Two parts of one subject do not hide each other.
		if near.outline.Depth >= far.outline.Depth || near.outline.Depth <= 0 || near.Whole.Center == far.Whole.Center {
			continue
		}
		span := near.outline.Span[0]
		travel := (across(near) - across(far)) * coverForesight
		nearest := geom.Interval{Min: min(travel, 0), Max: max(travel, 0)}.Clamp(far.outline.Span[0].Middle() - span.Middle())
		span = geom.Interval{Min: span.Min + nearest, Max: span.Max + nearest}
		share = max(share, overlap(far.outline.Span[0], span)*overlap(far.outline.Span[1], near.outline.Span[1]))
	}
	return share
}

// excess returns the size of the outlines' needed parts, once centred, over what
// fits in a frame with its margin, and the depth of the nearest. It is 0 if none is needed.
func (b *behavior) excess(frame *geom.Frame) (factor, depth float64) {
	spans, depth, ok := b.needed()
	if !ok {
		return 0, 0
	}
	for axis, span := range spans {
		factor = max(factor, frame.Fit(axis, span))
	}
	if b.group {
		return factor / (1 - groupMargin), depth
	}
	return factor / (1 - loneMargin), depth
}
