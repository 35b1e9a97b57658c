package place

import (
	"math"

	"camon/camera/internal/cost"
	"camon/camera/internal/shot"
	"camon/camera/internal/spline"
	"camon/camera/internal/vantage"
	"camon/internal/calc"
)

// rail is free along a curve, unless time picks the place. A dolly with mass runs on it. Its places are metres along the curve.
type rail struct {
	Placed       bool
	Along, Speed float64 // of the dolly
	Best, Drift  float64 // where that is to be, and how fast that moves
	Probes       uint32
	Siding       siding
}

// railProbes is how many places along a rail are tried for a lower cost.
const railProbes = 97

func (r *rail) Mount() shot.Mount { return shot.Mount{Anchored: true, Exact: true} }

func (r *rail) Start(*Brief) { *r = rail{} }

func (r *rail) Goal(b *Brief) shot.Goal {
	curve, jumping := b.Script.Rail, !r.Placed || b.Effort != Tracking
	switch {
	case !math.IsNaN(b.Script.At):
		r.Best = b.Script.At
	case jumping:
		r.solve(b)
	default:
		r.track(b)
	}
	was := r.Along
	if jumping {
		was, r.Along, r.Placed, r.Siding = r.Best, r.Best, true, siding{}
	} else {
		r.push(b)
	}
	place := curve.At(r.Along)
	velocity := place.Sub(curve.At(was)).Mul(1 / calc.Tick)
	if !jumping {
		r.Siding.step(b, place, velocity)
	}
	goal := b.GoalAt(place.Add(r.Siding.Aside))
	goal.Carry = velocity.Add(r.Siding.Velocity)
	return goal
}

// push draws the dolly to its goal, no faster than the eye's limits let it take the bends and stop at the ends.
func (r *rail) push(b *Brief) {
	const calm = 0.5 // of the limit on acceleration, along the rail and across it
	curve, w := b.Script.Rail, &b.Wish
	r.Along += b.Script.Along
	most := calm * w.Limits.Acceleration
	gain := min(w.Rate*w.Pace, shot.DefaultRate)
	arriving := func(way float64) float64 {
		return math.Copysign(min(math.Sqrt(most*math.Abs(way)), gain*math.Abs(way)), way)
	}
	wanted := r.Drift + arriving(curve.Way(r.Along, r.Best))

	reach := max(r.Speed*r.Speed/most, b.Level.Length)
	fastest := min(w.Limits.Speed*b.Level.Speed, math.Sqrt(most/bend(curve, r.Along, math.Copysign(reach, wanted))))
	wanted = calc.Clamp(wanted, -fastest, fastest)
	wanted = calc.Clamp(wanted, arriving(curve.Span().Min-r.Along), arriving(curve.Span().Max-r.Along))
	r.Speed += calc.Clamp(4*gain*(wanted-r.Speed), -most, most) * calc.Tick
	if next := r.Along + r.Speed*calc.Tick; curve.Clamp(next) == next {
		r.Along = next
	} else {
		r.Along, r.Speed = curve.Clamp(next), 0
	}
}

// bend returns the greatest curvature of a stretch of a curve, in 1/m.
func bend(curve *spline.Curve, from, way float64) (most float64) {
	const samples = 4
	step, at := way/samples, curve.At(from)
	heading := at.Sub(curve.At(from - step))
	for i := range samples {
		next := curve.At(from + float64(i+1)*step)
		most = max(most, heading.Angle(next.Sub(at))/math.Abs(step))
		at, heading = next, next.Sub(at)
	}
	return most
}

func (b *Brief) costOnRail(along float64) float64 {
	return cost.At(b.Snapshot, b.Script.Rail.At(along)).Total()
}

// solve finds the lowest place at once, or refines the one that it has.
func (r *rail) solve(b *Brief) {
	const refinements = 8
	curve := b.Script.Rail
	spacing := curve.Length() / (railProbes - 1)
	for lowest, i := math.Inf(1), 0; i < railProbes && (!r.Placed || b.Effort == Solving); i++ {
		if potential := b.costOnRail(float64(i) * spacing); potential < lowest {
			lowest, r.Best = potential, float64(i)*spacing
		}
	}
	for range refinements {
		r.Best, _ = vantage.Descend(b.costOnRail, r.Best, spacing, curve.Span())
	}
}

// track spends a tick's effort: a step downhill, and one probe anywhere.
func (r *rail) track(b *Brief) {
	const (
		scatter  = 37   // shares no factor with the number of probes
		loyalty  = 0.25 // the cost that a far place must gain
		driftLag = 0.1  // s
	)
	curve := b.Script.Rail
	next, potential := vantage.Descend(b.costOnRail, r.Best, b.Wish.Limits.Speed*b.Level.Speed*calc.Tick, curve.Span())
	r.Best, r.Drift, r.Probes = next, calc.Ease(r.Drift, (next-r.Best)/calc.Tick, driftLag), (r.Probes+scatter)%railProbes
	if far := curve.Length() * float64(r.Probes) / (railProbes - 1); potential > loyalty && b.costOnRail(far) < potential-loyalty {
		r.Best = far
	}
}
