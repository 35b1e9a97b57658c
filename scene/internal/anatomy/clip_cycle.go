package anatomy

import (
	"math"

	"camon/geom"
)

// closes reports whether the clip ends in the pose that it began in, wherever it
// has got to. Exporters often leave out the last frame or two of a cycle.
func (p *plotter) closes() bool {
	const stride, stoop, turn, missing = 0.15, 0.05, 0.35, 2 // of the size, twice; a chord of 20°; steps
	last := len(p.postures) - 1
	first, before, end := p.silhouette(0), p.silhouette(last-1), p.silhouette(last)
	return end.apart(first) <= stride*p.size+missing*end.apart(before) &&
		math.Abs(end.height-first.height) <= stoop*p.size && end.heading.Dist(first.heading) <= turn
}

// silhouette is a pose, as seen from its hips.
type silhouette struct {
	points  []geom.Vec
	height  float64
	heading geom.Vec
}

func (p *plotter) silhouette(step int) (s silhouette) {
	fromWorld := p.visit(step)
	hips := fromWorld.Mul(p.hips.frame(p.pose))
	for _, v := range p.outline {
		s.points = append(s.points, fromWorld.Point(p.pose.Position(v)).Sub(hips.Origin))
	}
	s.height, s.heading = p.pose.BoundsOf(p.outline, fromWorld).Size().Y, headingOf(hips)
	return s
}

func (s silhouette) apart(other silhouette) (most float64) {
	for i, point := range s.points {
		most = max(most, point.Dist(other.points[i]))
	}
	return most
}
