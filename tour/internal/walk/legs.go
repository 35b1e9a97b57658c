package walk

import (
	"math"
	"sort"

	"camon/geom"
)

// Phase is what a leg is doing.
type Phase uint8

// The phases, in the order of a step.
const (
	Planted Phase = iota
	KickingOff
	Swinging
)

const (
	restingKnee = 10 * geom.Degree // a standing knee is never locked
	fullStretch = 0.9999           // of the leg's length
)

// Leg is the joints of one leg.
type Leg struct {
	Hip, Knee, Ankle, Toe geom.Vec
	Phase                 Phase
}

// Legs returns the left and right leg at a time.
func (m *Motion) Legs(time float64) (legs [2]Leg) {
	body := m.Body(time)
	i := sort.Search(len(m.steps), func(i int) bool { return m.steps[i].offTime > time }) - 1
	feet, phases := m.feetAt(i, time)
	height := m.hipHeight(i, time)
	for side, f := range feet {
		if phases[side] != Swinging {
			height = min(height, m.carry(body, Side(side), f, 0))
		}
	}
	body.At.Y = height
	for side, f := range feet {
		legs[side] = m.bend(m.hip(body, Side(side)), f, geom.Heading(body.Yaw).Add(geom.Heading(f.yaw)))
		legs[side].Phase = phases[side]
	}
	return legs
}

// feetAt returns the feet at a time when step i, which may be −1, is the last to have kicked off.
func (m *Motion) feetAt(i int, time float64) (feet [2]foot, phases [2]Phase) {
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
			feet[next.side].pitch -= next.heel * risen * risen
			phases[next.side] = KickingOff
		}
	}
	return feet, phases
}

// hipHeight follows the three key frames of a step: kick off, regain balance
// and touch ground. On one leg, that leg's knee angle is interpolated between
// them and carries the hips; on both, the height itself is.
func (m *Motion) hipHeight(i int, time float64) float64 {
	if i < 0 {
		return m.keyHeight(i, time)
	}
	s := &m.steps[i]
	if time >= s.downTime {
		if i+1 == len(m.steps) {
			return m.keyHeight(i, time)
		}
		next := m.steps[i+1].offTime
		return lerp(m.keyHeight(i, s.downTime), m.keyHeight(i+1, next), Ease(share(time, s.downTime, next)))
	}
	off, down := m.keyKnee(i, s.offTime), m.keyKnee(i, s.downTime)
	knee := lerp(off, down, Ease(share(time, s.offTime, s.downTime)))
	if s.offTime < s.balanceTime && s.balanceTime < s.downTime {
		knee = lerp(off, restingKnee, Ease(share(time, s.offTime, s.balanceTime)))
		knee = lerp(knee, down, Ease(share(time, s.balanceTime, s.downTime)))
	}
	feet, _ := m.feetAt(i, time)
	return m.carry(m.Body(time), s.side.other(), feet[s.side.other()], knee)
}

// keyHeight returns the highest that the hips can be with both feet where they are.
func (m *Motion) keyHeight(i int, time float64) float64 {
	body := m.Body(time)
	feet, _ := m.feetAt(i, time)
	return min(m.carry(body, Left, feet[Left], restingKnee), m.carry(body, Right, feet[Right], restingKnee))
}

// keyKnee returns the bend of step i's standing knee with the hips at their key height.
func (m *Motion) keyKnee(i int, time float64) float64 {
	body, side, b := m.Body(time), m.steps[i].side.other(), &m.build
	body.At.Y = m.keyHeight(i, time)
	feet, _ := m.feetAt(i, time)
	length := m.hip(body, side).Dist(feet[side].ankle(b))
	return math.Acos(min(max((length*length-b.Thigh*b.Thigh-b.Shin*b.Shin)/(2*b.Thigh*b.Shin), -1), 1))
}

// carry returns the height of a hip whose leg stands on a foot, with the knee bent by an angle.
func (m *Motion) carry(body Body, side Side, f foot, knee float64) float64 {
	b, ankle := &m.build, f.ankle(&m.build)
	squared := fullStretch * fullStretch * (b.Thigh*b.Thigh + b.Shin*b.Shin + 2*b.Thigh*b.Shin*math.Cos(knee))
	lean := m.hip(body, side).Sub(ankle).Flat()
	return ankle.Y + math.Sqrt(max(squared-lean.Dot(lean), 0))
}

// hip returns a hip joint, at the height of the body's point.
func (m *Motion) hip(body Body, side Side) geom.Vec {
	return body.At.AddScaled(geom.Heading(body.Yaw+math.Pi/2), m.build.HipWidth*(0.5-float64(side)))
}

// bend solves a leg from hip to foot with the knee forwards. A foot out of reach is drawn in.
func (m *Motion) bend(hip geom.Vec, f foot, forward geom.Vec) Leg {
	b, wanted := &m.build, f.ankle(&m.build)
	down := wanted.Sub(hip).Unit()
	length := min(max(wanted.Dist(hip), math.Abs(b.Thigh-b.Shin)+evenness), b.Thigh+b.Shin)
	along := (length*length + b.Thigh*b.Thigh - b.Shin*b.Shin) / (2 * length)
	out := forward.AddScaled(down, -forward.Dot(down)).Unit()
	ankle := hip.AddScaled(down, length)
	return Leg{
		Hip:   hip,
		Knee:  hip.AddScaled(down, along).AddScaled(out, math.Sqrt(max(b.Thigh*b.Thigh-along*along, 0))),
		Ankle: ankle,
		Toe:   f.toe.Add(ankle.Sub(wanted)),
	}
}
