package cases_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

func TestTheAzimuthWrapsTheShortWay(t *testing.T) {
	each(t, []kind{field, chase}, func(t *testing.T, k kind) {
		for _, turns := range []float64{0, 2} {
			// The wanted azimuth is behind the subject: 179° when it faces −1°.
			s := newSet(t)
			s.stand(geom.Vec{}, -geom.Degree)
			s.start(k)
			s.path = func(now float64) (geom.Vec, float64) { return geom.Vec{}, (min(60*now, 360*turns) - 1) * geom.Degree }
			s.run(6*turns + 5)
			s.stand(geom.Vec{}, (360*turns+1)*geom.Degree)
			bearing, travelled := s.offset().Yaw(), 0.0
			s.run(5, func() {
				travelled += math.Abs(geom.WrapAngle(s.offset().Yaw()-bearing)) / geom.Degree
				bearing = s.offset().Yaw()
			})
			// The field lets half a degree stand on either side.
			atMost(t, "the error in the degrees travelled", math.Abs(travelled-2), 0.55)
		}
	})
}

func TestAHeavyEyeStillAimsSharply(t *testing.T) {
	slowField := kind{"apf", func(w camera.World, _ camera.Lens) camera.Rig {
		profile := behind(0.41)
		profile.Speed = 0.1
		return controller(w, profile)
	}}
	slowChase := kind{"chase", func(w camera.World, _ camera.Lens) camera.Rig {
		settings := camera.DefaultChase(hero)
		settings.Tightness, settings.AimTightness, settings.Sight = 0.002, 1, 0
		return camera.NewChase(w, settings)
	}}
	each(t, []kind{slowField, slowChase, pursuit}, func(t *testing.T, k kind) {
		s := newSet(t)
		s.start(k)
		s.walk(geom.V(5, 0, 0), 0)
		s.run(4, func() {
			atMost(t, "the subject's angle off centre", s.pose.Look.Sub(s.pose.Eye).Angle(s.offset().Mul(-1))/geom.Degree, 2)
		})
	})
}

func TestBobbingStaysOutOfTheEye(t *testing.T) {
	const bob, riser, tread, speed = 0.05, 0.17, 0.3, 1.5
	each(t, riding, func(t *testing.T, k kind) {
		wobble := func(slope float64, height func(now float64) float64) float64 {
			s := newSet(t)
			s.start(k)
			s.path = func(now float64) (geom.Vec, float64) { return geom.V(0, height(now), speed*now), 0 }
			s.run(8)
			var eye spread
			s.run(2, func() { eye.add(geom.Vec{Y: s.pose.Eye.Y - slope*speed*s.now}) })
			return eye.size()
		}
		atMost(t, "the eye's bob", wobble(0, func(now float64) float64 { return bob / 2 * (1 - math.Cos(4*math.Pi*now)) }), bob/10)
		// Each riser falls between two frames, so that rounding does not make the stairs uneven.
		stairs := func(now float64) float64 { return riser * math.Floor(speed*(now+frame/2)/tread) }
		atMost(t, "the eye's bob on stairs", wobble(riser/tread, stairs), riser/10)
	})
}

func TestWalkingDownStairsLeavesNoRipple(t *testing.T) {
	const riser, tread, speed, steps = 0.18, 0.3, 1.0, 50
	var stair []geom.Box
	for i := range steps {
		stair = append(stair, block(-2, 0, tread*float64(i)-20*float64(1-min(i, 1)), 2, riser*float64(steps-i), tread*float64(i+1)))
	}
	each(t, []kind{followBehind, field, chase}, func(t *testing.T, k kind) {
		s := newSet(t, stair...)
		s.stand(geom.Vec{Y: riser * steps}, 0)
		s.start(k)
		s.path = func(now float64) (geom.Vec, float64) {
			return geom.V(0, riser*(steps-math.Floor(speed*(now+frame/2)/tread)), speed*now), 0
		}
		s.run(10)
		var eye spread
		s.run(2, func() { eye.add(geom.Vec{Y: s.pose.Eye.Y + riser/tread*speed*s.now}) })
		atMost(t, "the eye's ripple", eye.size(), riser/10)
		s.wantSmooth()
		s.wantAlwaysSeen()
	})
}

func TestLettingGoGivesBackOnlyWhatTheShotAsksFor(t *testing.T) {
	grab := camera.Input{OrbitRight: 70, OrbitUp: 20, TurnRight: 12}
	loose := kind{"apf", func(w camera.World, _ camera.Lens) camera.Rig {
		return controller(w, apf.Profile{Subjects: []apf.Subject{{Name: hero, Visibility: &apf.Visibility{Fraction: 1}}}})
	}}
	t.Run("under-constrained", func(t *testing.T) {
		each(t, []kind{loose, free}, func(t *testing.T, k kind) {
			s := newSet(t)
			s.start(k)
			start, in := s.pose, grab
			in.Dolly = -0.3
			s.steer(in, 1)
			s.run(0.7)
			put := s.pose
			s.run(5)
			atMost(t, "the drift", s.pose.Eye.Dist(put.Eye)+s.pose.Look.Dist(put.Look), 0.1)
			atMost(t, "what the user's move fell short of 3 m by", 3-put.Eye.Dist(start.Eye), 0)
			s.wantSmooth()
		})
	})
	t.Run("fully constrained", func(t *testing.T) {
		each(t, []kind{field, chase, fixed}, func(t *testing.T, k kind) {
			s := newSet(t)
			s.start(k)
			s.run(3)
			start := s.pose
			s.steer(grab, 1)
			s.run(0.4)
			put := s.pose
			s.run(0.4)
			atMost(t, "what the user's move fell short of 3 m by", 3-put.Eye.Dist(start.Eye), 0)
			atMost(t, "the drift while it waits", s.pose.Eye.Dist(put.Eye), 0.1)
			s.run(5)
			atMost(t, "the distance from the shot", s.pose.Eye.Dist(start.Eye)+s.pose.Look.Dist(start.Look), 0.1)
			s.wantSmooth()
		})
	})
}

func TestASubjectPassesUnderAndOverWithoutAFlip(t *testing.T) {
	for name, height := range map[string]float64{"under": 0, "over": 7} {
		t.Run(name, func(t *testing.T) {
			station := kind{"fixed", func(w camera.World, _ camera.Lens) camera.Rig {
				return camera.NewFixed(w, camera.DefaultFixed(hero, geom.V(0, 4.4, 0)))
			}}
			each(t, append([]kind{station, follow}, trailing...), func(t *testing.T, k kind) {
				s := newSet(t)
				s.stand(geom.V(0, height, -3), 0)
				s.place(k, geom.V(0, 4.4, 0))
				s.walk(geom.V(0, 0, 1.5), 0)
				s.run(5, func() { atMost(t, "how far the picture is upside down", -s.pose.Up.Y, 1e-9) })
				s.wantSmooth()
				s.wantAlwaysSeen()
			})
		})
	}
}
