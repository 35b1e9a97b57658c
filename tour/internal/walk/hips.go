package walk

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

const (
	restingKnee = 10 * geom.Degree // a standing knee is never locked
	fullStretch = 0.9999           // of the leg's length
)

// keyFrames are the standing knee's angles at the three key frames of a step,
// and the hips' height over the body's point once both feet are down again.
type keyFrames struct {
	kickOff, balance, touchGround float64
	ride                          float64
}

// setKeyFrames finds the key frames of the steps from one on. With both feet
// down the hips are as high as both legs reach, and on one the knee straightens,
// though less so on a climb, where the hips would rise in jerks.
func (m *Movement) setKeyFrames(first int) {
	const (
		bob, levelBob = 0.015, 0.15 // m that the hips may rise over the standing foot
		give          = 0.015       // m lower on a climb, since a knee that starts out straight snaps
	)
	before := m.highestRide(first-1, m.steps[first].offTime)
	for i := first; i < len(m.steps); i++ {
		s := &m.steps[i]
		s.ride = m.highestRide(i, s.downTime)
		if i+1 < len(m.steps) {
			s.ride = min(s.ride, m.highestRide(i+1, m.steps[i+1].offTime)) - give*s.steepness()
		}
		s.kickOff, s.touchGround = m.standingKnee(i, s.offTime, before), m.standingKnee(i, s.downTime, s.ride)
		s.balance = m.standingKnee(i, s.balanceTime, (before+s.ride)/2+calc.Mix(levelBob, bob, s.steepness()))
		before = s.ride
	}
}

// steepness is 0 for a step on the level, and 1 for one on stairs.
func (s *step) steepness() float64 { return share(math.Abs(s.to.toe.Y-s.from.toe.Y), 0, stepRise) }

// highestRide returns the highest that the hips can be over the body's point with both feet where they are.
func (m *Movement) highestRide(i int, time float64) float64 {
	body := m.Body(time)
	feet, _ := m.feetAt(i, time)
	return min(m.carry(body, Left, feet[Left], restingKnee), m.carry(body, Right, feet[Right], restingKnee)) - body.At.Y
}

// standingKnee returns the bend of step i's standing knee that comes nearest to a height of the hips.
func (m *Movement) standingKnee(i int, time, ride float64) float64 {
	body, side, b := m.Body(time), m.steps[i].side.other(), &m.build
	body.At.Y += ride
	feet, _ := m.feetAt(i, time)
	length := m.hip(body, side).Dist(feet[side].ankle(b)) / fullStretch
	cosine := (length*length - b.Thigh*b.Thigh - b.Shin*b.Shin) / (2 * b.Thigh * b.Shin)
	return max(math.Acos(min(max(cosine, -1), 1)), restingKnee)
}

// hipHeight is for a time when step i is the last to have kicked off. On one leg,
// that leg's knee angle is interpolated between the key frames, and carries the hips.
func (m *Movement) hipHeight(i int, time float64, body Body, feet [2]foot) float64 {
	if i < 0 {
		return body.At.Y + m.highestRide(i, time)
	}
	s := &m.steps[i]
	if time >= s.downTime {
		return body.At.Y + s.ride
	}
	blend := func(from, to float64) float64 {
		part := share(time, from, to)
		return calc.Mix(calc.Ramp(part, 0, 1), part, s.steepness())
	}
	knee := calc.Mix(s.kickOff, s.touchGround, blend(s.offTime, s.downTime))
	if s.offTime < s.balanceTime && s.balanceTime < s.downTime {
		knee = calc.Mix(calc.Mix(s.kickOff, s.balance, blend(s.offTime, s.balanceTime)), s.touchGround, blend(s.balanceTime, s.downTime))
	}
	return m.carry(body, s.side.other(), feet[s.side.other()], knee)
}

// carry returns the height of a hip whose leg stands on a foot, with the knee bent by an angle.
func (m *Movement) carry(body Body, side LegIndex, f foot, knee float64) float64 {
	b, ankle := &m.build, f.ankle(&m.build)
	squared := fullStretch * fullStretch * (b.Thigh*b.Thigh + b.Shin*b.Shin + 2*b.Thigh*b.Shin*math.Cos(knee))
	lean := m.hip(body, side).Sub(ankle).Flat()
	return ankle.Y + math.Sqrt(max(squared-lean.Dot(lean), 0))
}
