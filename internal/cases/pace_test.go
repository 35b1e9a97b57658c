package cases_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

// flyFrom starts a profile at an eye that looks at the hero.
func (s *set) flyFrom(eye geom.Vec, profile apf.Profile) {
	c := controller(s.Stage, profile)
	c.Place(camera.Pose{Eye: eye, Look: s.middle()})
	s.use(c)
}

// change gives the set's controller another profile.
func (s *set) change(profile apf.Profile) {
	s.t.Helper()
	if err := s.driver.(*apf.Controller).SetProfile(profile); err != nil {
		s.t.Fatal(err)
	}
}

func TestASlowShotGathersItsSpeed(t *testing.T) {
	s, profile := newSet(t), behind(0.41)
	profile.Speed = 0.25
	s.flyFrom(geom.V(4, 2, 0), profile)
	first := s.peaks(0.25).Speed
	atMost(t, "the speed in the first quarter second ÷ the top speed", first/s.peaks(4).Speed, 0.5)
}

func TestThePictureShrinksNoFasterThanTheEyeCanFollow(t *testing.T) {
	s := newSet(t)
	s.flyFrom(geom.V(0, 1.1, -0.8), behind(0.15))
	fastest, was := 0.0, s.offset().Len()
	s.run(3, func() { fastest, was = max(fastest, math.Log(s.offset().Len()/was)/frame), s.offset().Len() })
	atMost(t, "the e-folds of distance a second", fastest, 2.3)
}

func TestANearMoveIsGentleAndALongOneOrAGiantsIsNot(t *testing.T) {
	peak := func(eye geom.Vec, scale float64) float64 {
		s := newSet(t)
		s.Put(hero, geom.StandingBox(geom.Vec{}, personSize.Mul(scale), 0), geom.Vec{})
		s.flyFrom(eye.Mul(scale), behind(0.41))
		return s.peaks(2).Acceleration
	}
	beside := geom.V(4, 2, 0)
	about(t, "the acceleration of a near move", peak(beside, 1), 24, 1)
	about(t, "that of a long one", peak(geom.V(0, 8, -40), 1), 40, 1)
	about(t, "that round a giant", peak(beside, 10), 52, 1)
}

func TestTheEyeComesRoundFasterBehindOneWhoHasSprinted(t *testing.T) {
	fastestOrbit := func(speed float64) float64 {
		s := newSet(t)
		s.use(controller(s.Stage, behind(0.6)))
		s.walk(geom.Vec{Z: speed}, 0)
		s.run(2)
		s.stand(s.feet, 0)
		s.run(0.7)
		s.stand(s.feet, 170*geom.Degree)
		return s.peaks(2).Orbit / camera.DefaultLimits().Orbit
	}
	about(t, "after a run, the orbit ÷ its limit", fastestOrbit(4), 1, 0.05)
	about(t, "after a sprint, it", fastestOrbit(7), 1.4, 0.07)
}

func TestTheViewNodsMoreSlowlyBehindAWalker(t *testing.T) {
	risen := func(speed float64) float64 {
		s, profile := newSet(t), behind(0.41)
		s.use(controller(s.Stage, profile))
		s.dash(geom.Vec{Z: speed}, 0)
		s.run(2)
		from := s.offset().Pitch()
		profile.Subjects[0].ViewAngle.Vertical += 15
		s.change(profile)
		s.run(0.25)
		return s.offset().Pitch() - from
	}
	atMost(t, "the rise behind a walker ÷ that behind one who stands", risen(1.5)/risen(0), 0.7)
}

func TestALensWidensOnlyIntoFreeRoom(t *testing.T) {
	s, profile := newSet(t, block(-0.7, 0, -30, -0.5, 3, 30), block(0.5, 0, -30, 0.7, 3, 30)), behind(0.41)
	s.use(controller(s.Stage, profile))
	profile.Lens = camera.Lens{FOV: 100, Near: 0.5}
	s.change(profile)
	s.run(3)
	s.wantSmooth()
	about(t, "the field of view", s.pose.Lens.FOV, 100, 0.01)
}
