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

// step weighs home, the swing that it has, the ways past what stops those, and one probe.
func (s *swing) step(b *Brief, fan *route.Fan) {
	const (
		foresight = 0.22      // s
		homeward  = 0.8       // the share of a free swing that is tried in its place
		met, poor = 1e-3, 0.3 // the cost under which home needs no more thought, and over which a probe is worth its queries
	)
	b.field.Snapshot = *b.Snapshot
	b.field.Wish.Pivot, b.field.Wish.Guess = fan.Origin, geom.OrbitOf(fan.Offset([2]float64{}))
	held := fan.Clamp(s.Turns)
	w := weighing{swing: s, brief: b, fan: fan, held: held, lowest: math.Inf(1)}
	w.way, w.turn, w.moves = route.Foresee(b.Level, b.Lead, fan.Origin, b.Hand.Spin, foresight)
	past, stopped := w.try([2]float64{})
	if stopped {
		if past, stopped = w.try(past); stopped && held == ([2]float64{}) {
			w.try(past)
		}
	} else if w.lowest < met && held == ([2]float64{}) {
		return
	}
	if held != ([2]float64{}) {
		if past, stopped = w.try(held); stopped {
			w.try(past)
		} else {
			w.try([2]float64{homeward * held[0], homeward * held[1]})
		}
	}
	s.Probes = (s.Probes + 1) % uint8(len(swingProbes))
	if probe := fan.Clamp([2]float64{s.Turns[0] + swingProbes[s.Probes][0], s.Turns[1] + swingProbes[s.Probes][1]}); probe != s.Turns && w.lowest > poor {
		w.try(probe)
	}
}

// weighing is one step's search for the cheapest swing.
type weighing struct {
	swing  *swing
	brief  *Brief // whose field is the cost round the arm's origin
	fan    *route.Fan
	held   [2]float64 // the swing at its start
	lowest float64

	// How a moment ahead moves the arm's origin and turns it, if it does either.
	way   geom.Vec
	turn  geom.Quat
	moves bool
}

// try takes a swing if it is the cheapest so far, at the least length that it has now and a moment ahead.
// It returns the way past what stops it, and whether anything does.
func (w *weighing) try(turns [2]float64) (past [2]float64, stopped bool) {
	const loyalty = 1.0 // the cost of changing the swing by a radian; it keeps the arm to one side of a pillar
	b, fan := w.brief, w.fan
	offset, origin := fan.Offset(turns), fan.Origin
	change := geom.V(turns[0]-w.held[0], turns[1]-w.held[1], 0)
	length, sight := route.Free(b.Level, b.Lead, geom.Vec{}, origin, offset)
	if w.moves {
		if later, ahead := route.Free(b.Level, b.Lead, w.way, origin, w.turn.Rotate(offset)); later < length {
			back := w.turn.Inverse()
			length, origin = later, origin.Add(w.way)
			sight = probe.Sight{End: origin.Add(back.Rotate(ahead.End.Sub(origin))), Short: true, Normal: back.Rotate(ahead.Normal)}
		}
	}
	eye := fan.Origin.AddScaled(offset, max(length, b.Level.CollisionRadius)/fan.Length)
	if c := cost.InTheOpen(&b.field.Snapshot, eye).Total() + loyalty*change.Dot(change); c < w.lowest {
		w.swing.Turns, w.lowest = turns, c
	}
	if !sight.Short {
		return turns, false
	}
	past = fan.Past(turns, sight, origin)
	return past, past != turns
}
