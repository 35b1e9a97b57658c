package cases_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/geom"
	"camon/internal/score"
	"camon/internal/seeded"
)

// pacing returns the way of one who walks from a point along Z and back, and turns on the spot at each end.
func pacing(from geom.Vec, length float64) func(now float64) (geom.Vec, float64) {
	const speed, turning = 1.2, 0.6 // m/s; s
	walking := math.Abs(length) / speed
	return func(now float64) (geom.Vec, float64) {
		legs, since := math.Floor(now/(walking+turning)), math.Mod(now, walking+turning)
		share := min(since/walking, 1)
		if math.Mod(legs, 2) == 1 {
			share = 1 - share
		}
		return from.Add(geom.Vec{Z: share * length}), geom.Vec{Z: length}.Yaw() + math.Pi*(legs+max(since-walking, 0)/turning)
	}
}

func TestAPairStaysInFrameAsTheEyeSweepsPastIt(t *testing.T) {
	var lost seeded.Faults
	for _, seed := range seeded.Seeds(30) {
		random := seeded.Rand(seed)
		gap, length := 3+2*random.Float64(), 10+4*random.Float64()
		s := newSet(t)
		s.Wants = append(s.Wants, score.Want{Name: foe})
		s.path = pacing(geom.Vec{}, length)
		other := pacing(geom.V(gap, 0, 0.6*length), -0.8*length)
		moveOther := func() {
			feet, yaw := other(s.now + frame)
			before, _ := other(s.now)
			s.Put(foe, geom.StandingBox(feet, personSize, yaw), feet.Sub(before).Mul(1/frame))
		}
		moveOther()
		profile := apf.Profile{Subjects: []apf.Subject{sized(hero, 1), sized(foe, 1)}}
		for i := range profile.Subjects {
			profile.Subjects[i].ViewAngle = &apf.ViewAngle{Horizontal: -30, Vertical: 10}
		}
		s.use(controller(s.Stage, profile))
		s.run(40, moveOther)
		lost.Add(seed, s.Seen < s.Frames)
		s.wantSmooth()
	}
	lost.AtMost(t, "one of them is lost", 0.007)
}

func TestOneWhoBrushesPastHisFoeDoesNotFlingALockOn(t *testing.T) {
	s := newSet(t)
	s.Put(foe, geom.StandingBox(geom.V(0.6, 0, 4), personSize, math.Pi), geom.Vec{})
	s.play(shipped("lock-on"))
	s.walk(geom.Vec{Z: 4}, 0)
	atMost(t, "the eye's top speed round him", s.peaks(3).Speed, 13) // a half turn of a 4 m arm in a second
	s.wantAlwaysSeen()
	s.wantSmooth()
}
