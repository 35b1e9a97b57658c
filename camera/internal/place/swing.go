package place

import (
	"math"

	"camon/camera/internal/cost"
	"camon/camera/internal/probe"
	"camon/camera/internal/route"
	"camon/geom"
)

// swing is an arm's freedom to point aside from the view, above it or below, so as to stay long.
type swing struct {
	Turns  [2]float64
	Probes uint8
}

const swingPeriod = 3 // ticks from one weighing to the next

// swingProbes are tried in turn, as shares of a radian from the swing that the arm has.
var swingProbes = [...][2]float64{{0.3, 0}, {-0.3, 0}, {0, 0.2}, {2, 0}, {-2, 0}, {0, -0.2}}

// step weighs home, the swing that it has, the ways past what stops those, and one probe. Each counts
// with the least length that it has, now and a moment ahead.
func (s *swing) step(b *Brief, fan *route.Fan) {
	const (
		foresight = 0.22 // s
		loyalty   = 1.0  // the cost of changing the swing by a radian; it keeps the arm to one side of a pillar
	)
	b.field.Snapshot = *b.Snapshot
	open := &b.field.Snapshot
	open.Wish.Pivot, open.Wish.Guess = fan.Origin, geom.OrbitOf(fan.Offset([2]float64{}))
	way, turn, moves := route.Foresee(b.Level, b.Lead, fan.Origin, b.Hand.Spin, foresight)
	held, lowest := fan.Clamp(s.Turns), math.Inf(1)

	// try returns a swing's way past what stops it, and whether anything does.
	try := func(turns [2]float64) (past [2]float64, stopped bool) {
		offset, origin := fan.Offset(turns), fan.Origin
		change := geom.V(turns[0]-held[0], turns[1]-held[1], 0)
		length, sight := route.Free(b.Level, b.Lead, geom.Vec{}, origin, offset)
		if moves {
			if later, ahead := route.Free(b.Level, b.Lead, way, origin, turn.Rotate(offset)); later < length {
				length, sight, origin = later, ahead, origin.Add(way)
				sight = probe.Sight{End: origin.Add(turn.Inverse().Rotate(sight.End.Sub(origin))), Short: true, Normal: turn.Inverse().Rotate(sight.Normal)}
			}
		}
		eye := fan.Origin.AddScaled(offset, max(length, b.Level.CollisionRadius)/fan.Length)
		if c := cost.InTheOpen(open, eye).Total() + loyalty*change.Dot(change); c < lowest {
			s.Turns, lowest = turns, c
		}
		if !sight.Short {
			return turns, false
		}
		past = fan.Past(turns, sight, origin)
		return past, past != turns
	}
	past, stopped := try([2]float64{})
	if stopped {
		if past, stopped = try(past); stopped && held == ([2]float64{}) {
			try(past)
		}
	} else if lowest < 1e-3 && held == ([2]float64{}) {
		return
	}
	if held != ([2]float64{}) {
		if past, stopped = try(held); stopped {
			try(past)
		} else {
			try([2]float64{0.8 * held[0], 0.8 * held[1]})
		}
	}
	s.Probes = (s.Probes + 1) % uint8(len(swingProbes))
	if probe := fan.Clamp([2]float64{s.Turns[0] + swingProbes[s.Probes][0], s.Turns[1] + swingProbes[s.Probes][1]}); probe != s.Turns && lowest > 0.3 {
		try(probe)
	}
}
