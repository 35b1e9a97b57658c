package apf

import (
	"cmp"
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// ProjectionSize asks for the subject's size on screen: the larger of its
// width ÷ the frame's and its height ÷ the frame's. The tolerance is a share of
// Size, up to 1; the default is 0.01. Distance meets it, or an orthographic lens's height.
type ProjectionSize struct {
	Size float64 // from 0.001 to 10
	Strength

	// Sphere measures the sphere round the subject, which is as large from every
	// side, so that the distance does not change as the camera goes round.
	Sphere bool

	// Cylinder measures the upright cylinder that the subject sweeps in a turn. The distance
	// holds as with Sphere, which it overrules, and a long, low thing is much larger on screen.
	Cylinder bool
}

// measure returns a subject's size in a frame that has outlined it.
func (p *ProjectionSize) measure(frame *geom.Frame, m *member) float64 {
	if p.Cylinder {
		return frame.CylinderSize(m.Box)
	}
	if !p.Sphere {
		return frame.Size(m.outline)
	}
	return frame.SphereSize(m.Box.Half.Len(), frame.Eye.Dist(m.Box.Center))
}

const (
	sizeTolerance = 0.01

	// Of the squared logarithm. Walls make a subject too large, which is worse than the
	// too small that a group must put up with; and no distance makes unlike sizes alike.
	tooLargeWeight, tooSmallWeight, unevenWeight = 4.0, 1.0, 0.2
)

// Read implements [Term].
func (p *ProjectionSize) Read(s *Sighting) Reading {
	r := Reading{Kind: KindSize, Wanted: p.Size, Present: p.measure(&s.View, s.member)}
	r.Met = math.Abs(r.Present-r.Wanted) <= p.Size*(cmp.Or(p.Tolerance, sizeTolerance)+shareSlack)
	weight, uneven := tooSmallWeight, s.member.oversize-s.oversize
	if s.oversize > 0 {
		weight = tooLargeWeight
	}
	r.Potential = s.weight(p.Strength) * (weight*s.oversize*s.oversize + unevenWeight*uneven*uneven)
	return r
}

// oversize returns the mean logarithm of the subjects' sizes ÷ the wanted ones,
// beyond their tolerances, and the depth that it goes with. It reports false if no size is wanted.
func (b *behavior) oversize(frame *geom.Frame) (logarithm, depth float64, sized bool) {
	var excess, nearness mean
	for _, m := range b.cast {
		if size := m.ProjectionSize; size != nil {
			m.oversize = calc.Dead(math.Log(size.measure(frame, m)/size.Size), m.sizeSlack)
			excess.add(m.oversize, m.weight(size.Strength))
			nearness.add(1/max(m.outline.Depth, b.distance/100), m.weight(size.Strength))
		}
	}
	return excess.value, 1 / nearness.value, excess.weight > 0
}
