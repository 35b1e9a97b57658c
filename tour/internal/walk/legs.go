package walk

import (
	"math"
	"sort"

	"camon/geom"
	"camon/internal/calc"
)

// Phase is what a leg is doing.
type Phase uint8

// The phases, in the order of a step.
const (
	Planted Phase = iota
	KickingOff
	Swinging
)

// Leg is the joints of one leg.
type Leg struct {
	Hip, Knee, Ankle, Toe geom.Vec
	Phase                 Phase
}

// Legs returns the left and right leg at a time.
func (m *Movement) Legs(time float64) (legs [2]Leg) {
	body := m.Body(time)
	i := sort.Search(len(m.steps), func(i int) bool { return m.steps[i].offTime > time }) - 1
	feet, phases := m.feetAt(i, time)
	height := m.hipHeight(i, time, body, feet)
	for side, f := range feet {
		if phases[side] != Swinging {
			height = min(height, m.carry(body, LegIndex(side), f, 0))
		}
	}
	body.At.Y = height
	for side, f := range feet {
		legs[side] = m.bend(m.hip(body, LegIndex(side)), f, geom.Heading(body.Yaw).Add(geom.Heading(f.yaw)))
		legs[side].Phase = phases[side]
	}
	return legs
}

// feetAt returns the feet at a time when step i, which may be −1, is the last to have kicked off.
func (m *Movement) feetAt(i int, time float64) (feet [2]foot, phases [2]Phase) {
	feet = m.start
	if i >= 0 {
		s := &m.steps[i]
		feet[s.side], feet[s.side.other()] = s.to, s.standing
		if time < s.downTime {
			feet[s.side], phases[s.side] = s.swing(share(time, s.offTime, s.downTime)), Swinging
		}
	}
	if i+1 < len(m.steps) {
		if next := &m.steps[i+1]; next.heel > 0 && time > next.heelTime {
			risen := share(time, next.heelTime, next.offTime)
			feet[next.side].pitch -= next.heel * calc.Ramp(risen, 0, 1)
			phases[next.side] = KickingOff
		}
	}
	return feet, phases
}

// hip returns a hip joint, at the height of the body's point.
func (m *Movement) hip(body Body, side LegIndex) geom.Vec {
	return body.At.AddScaled(geom.Heading(body.Yaw+math.Pi/2), m.build.HipWidth*(0.5-float64(side)))
}

// bend solves a leg from hip to foot with the knee forwards. A foot out of reach is drawn in.
func (m *Movement) bend(hip geom.Vec, f foot, forward geom.Vec) Leg {
	b, wanted := &m.build, f.ankle(&m.build)
	down := wanted.Sub(hip).Unit()
	length := min(max(wanted.Dist(hip), math.Abs(b.Thigh-b.Shin)+evenness), b.Thigh+b.Shin)
	along := (length*length + b.Thigh*b.Thigh - b.Shin*b.Shin) / (2 * length)
	out := down.Cross(geom.Up().Cross(forward)).Unit()
	ankle := hip.AddScaled(down, length)
	return Leg{
		Hip:   hip,
		Knee:  hip.AddScaled(down, along).AddScaled(out, math.Sqrt(max(b.Thigh*b.Thigh-along*along, 0))),
		Ankle: ankle,
		Toe:   f.toe.Add(ankle.Sub(wanted)),
	}
}
