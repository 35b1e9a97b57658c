package place

import (
	"math"

	"camon/camera/internal/cost"
	"camon/geom"
	"camon/internal/calc"
)

// siding takes an eye off its rail for a lead who runs along that. Dodging him at the
// last moment would keep it clear, but no view could turn fast enough to keep him in frame.
type siding struct {
	Way             geom.Vec // unit, or zero while he is not coming
	Aside, Velocity geom.Vec // of the eye, from its dolly
}

// step moves the eye aside by a tick, or back. The dolly is at a place, with a velocity.
func (s *siding) step(b *Brief, dolly, velocity geom.Vec) {
	const (
		warning = 1.5 // s before he is near
		turning = 0.6 // of the limit on the view's turn, at which he may pass
		rate    = 5.0 // 1/s
		calm    = 0.4 // of the limit on acceleration
	)
	var wanted geom.Vec
	if lead := b.Lead; lead != nil {
		course, to := lead.Velocity.Flat().Unit(), dolly.Sub(lead.Box.Center)
		ahead, speed := to.Dot(course), max(lead.Velocity.Sub(velocity).Dot(course), 0)
		miss := to.AddScaled(course, -ahead)
		berth := max(b.Wish.Distances.Min, 2*lead.Whole.Half.Len(), lead.Velocity.Len()/(turning*b.Wish.Limits.Turn*geom.Degree))
		switch near := berth + warning*speed; {
		case math.Abs(ahead) > near || stands(b, lead.Velocity):
			s.Way = geom.Vec{}
		case s.Way == geom.Vec{} && ahead > 0 && speed > b.Level.Speed/2 && miss.Flat().Len() < 2*lead.Breadth() && miss.Len() < berth:
			s.Way = cheapestWay(b, dolly, course, berth)
		}
		wanted = s.Way.Mul(max(berth-miss.Dot(s.Way), 0))
	}
	change := wanted.Sub(s.Aside).Mul(rate*rate).AddScaled(s.Velocity, -2*rate).Limit(calm * b.Wish.Limits.Acceleration)
	s.Velocity = s.Velocity.AddScaled(change, calc.Tick)
	s.Aside = s.Aside.AddScaled(s.Velocity, calc.Tick)
}

// cheapestWay returns the side of a course on which an eye does best to wait, or up.
func cheapestWay(b *Brief, dolly, course geom.Vec, berth float64) (best geom.Vec) {
	left, lowest := geom.Up().Cross(course), math.Inf(1)
	for i, way := range [...]geom.Vec{left, left.Mul(-1), geom.Up()} {
		const overhead = 1 // the cost of a view that has to spin as he passes below
		end := dolly.AddScaled(way, berth)
		shortfall := b.Level.Farthest(dolly, end, b.Level.Clearance(), b.Level.Scenery()).Dist(end)
		if c := cost.At(b.Snapshot, end).Total() + cost.LeadWeight*shortfall/berth + overhead*float64(i/2); c < lowest {
			best, lowest = way, c
		}
	}
	return best
}
