package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

const foe = "Foe"

func TestASwipeIsGivenInFullAtAnyFrameRate(t *testing.T) {
	each(t, steerable, func(t *testing.T, k kind) {
		for _, fps := range []float64{30, 60, 144} {
			for _, in := range []camera.Input{{OrbitRight: 1}, {TurnRight: -1}} {
				s := newSet(t)
				if k.name == "lock-on" {
					s.Put(foe, geom.StandingBox(geom.V(0, 0, 3), personSize, 0), geom.Vec{})
				}
				s.play(k)
				frames := math.Round(0.2 * fps)
				s.input = camera.Input{OrbitRight: in.OrbitRight * 90 * fps / frames, TurnRight: in.TurnRight * 90 * fps / frames}
				for i := range int(frames) {
					got := s.turned(func(count func()) { s.step(1 / fps); count() })
					about(t, fmt.Sprintf("at %v fps under %+v, the turn of frame %d", fps, in, i), got, 90/frames, 1/frames)
				}
				s.wantClear()
			}
		}
	})
}

func TestAFullCircleInACorridorIsGivenInFull(t *testing.T) {
	each(t, circling, func(t *testing.T, k kind) {
		s := newSet(t, block(-1.2, 0, -30, -1, 3, 30), block(1, 0, -30, 1.2, 3, 30), block(-1, 3, -30, 1, 3.2, 30))
		r := s.play(k)
		got := s.turned(func(count func()) {
			s.steer(camera.Input{OrbitRight: 720}, 0.5, count, func() {
				atMost(t, "the hidden share of the hero", r.Status().Hidden, 0.4)
				if _, ahead := s.pose.ToWindow(s.feet.Add(geom.Vec{Y: 1.4}), camera.Viewport{Width: 16, Height: 9}); !ahead && r.Status().Fade < 1 {
					t.Errorf("the hero is behind the eye at %.2f", s.pose.Eye)
				}
			})
		})
		about(t, "the turn", got, 360, 1)
		s.run(2)
		s.wantSmooth()
	})
}

func TestATurnTowardsAWallStaysThere(t *testing.T) {
	each(t, onArm, func(t *testing.T, k kind) {
		s := newSet(t, block(-1.4, 0, -30, -1.2, 4, 30))
		s.play(k)
		pitch := s.forward().Pitch()
		about(t, "the turn", s.turned(func(count func()) {
			s.steer(camera.Input{OrbitRight: 450}, 0.2, count)
			s.run(6, count)
		}), 90, 1)
		about(t, "the change in pitch", (s.forward().Pitch()-pitch)/geom.Degree, 0, 1)
		s.wantSmooth()
	})
}

func TestBackingIntoAWallBringsTheEyeInAndFadesTheHero(t *testing.T) {
	s := newSet(t, block(-30, 0, -6.2, 30, 4, -6))
	s.Wants = nil
	r := s.play(player)
	atMost(t, "the fade in the open", r.Status().Fade, 0)
	view := s.forward()
	s.path = func(now float64) (geom.Vec, float64) { return geom.V(0, 0, max(-4*(now-0.5), -5.7)), math.Pi }
	s.run(3, func() { atMost(t, "the view's turn", s.forward().Angle(view)/geom.Degree, 0.1) })
	atMost(t, "the eye's distance", s.offset().Flat().Len(), 0.5)
	about(t, "the fade at the wall", r.Status().Fade, 1, 0.05)

	s.dash(geom.V(0, 0, 4), 0)
	s.run(4)
	about(t, "the eye's distance in the open again", s.offset().Len(), 4, 0.4)
	s.wantSmooth()
}

func TestAHeldButtonHoldsTheView(t *testing.T) {
	each(t, []kind{field, chase, fixed, firstPerson, shipped("side-on")}, func(t *testing.T, k kind) {
		s := newSet(t)
		s.play(k)
		s.run(2)
		shot := s.forward()
		s.steer(camera.Input{OrbitRight: 300, Held: true}, 0.2)
		held := s.forward()
		s.steer(camera.Input{Held: true}, 5, func() { atMost(t, "the drift", s.forward().Angle(held)/geom.Degree, 0.5) })
		s.run(6)
		atMost(t, "the angle from the shot after letting go", s.forward().Angle(shot)/geom.Degree, 1.5)
		s.wantSmooth()
	})
}

func TestLookingUpSlidesTheEyeAlongTheFloor(t *testing.T) {
	each(t, onArm, func(t *testing.T, k kind) {
		s := newSet(t)
		s.Wants = nil
		s.play(k)
		s.steer(camera.Input{TurnUp: 120}, 1)
		s.run(2)
		about(t, "the pitch, which the profile limits", s.forward().Pitch()/geom.Degree, 70, 1)
		atMost(t, "the eye's height", s.pose.Eye.Y, 0.5)
		s.wantSmooth()
	})
}

func TestCameraRelativeControlsRunStraight(t *testing.T) {
	each(t, onArm, func(t *testing.T, k kind) {
		for _, right := range []float64{1, math.Tan(10 * geom.Degree)} {
			s := newSet(t)
			s.play(k)
			about(t, "the view's turn", s.stick(right, 1, 10), 0, 0.01)
			about(t, "the hero's course", s.feet.Yaw(), -math.Atan(right), 1e-3)
		}
	})
}

func TestRecentring(t *testing.T) {
	const delay, rate = 1.5, 20.0
	recentring := shipped("player", func(p *apf.Profile) { p.Arm.RecenterDelay, p.Arm.RecenterRate = delay, rate })
	start := func() *set {
		s := newSet(t)
		s.play(recentring)
		s.steer(camera.Input{OrbitRight: 300}, 0.2)
		return s
	}
	t.Run("waits for its delay, and then turns at its rate", func(t *testing.T) {
		for _, right := range []float64{1, math.Tan(10 * geom.Degree)} {
			s := start()
			about(t, "the turn in the delay", s.stick(right, 1, delay), 0, 0.01)
			s.stick(right, 1, 1.5)
			about(t, "the turn in 5 s", s.stick(right, 1, 5), -5*rate, 5)
			s.wantSmooth()
		}
	})
	t.Run("not while the hero stands", func(t *testing.T) {
		s := start()
		about(t, "the turn", s.turned(func(count func()) { s.run(6, count) }), 0, 0.01)
	})
	t.Run("not while he runs at the camera", func(t *testing.T) {
		about(t, "the turn", start().stick(0.1, -1, 6), 0, 0.01)
	})
	t.Run("ends behind him", func(t *testing.T) {
		s := start()
		s.dash(geom.V(0, 0, 5), 0)
		s.run(8)
		about(t, "the view's yaw", s.forward().Yaw()/geom.Degree, 0, 0.5)
	})
}

func TestTheHeroKeepsHisCourseAcrossACut(t *testing.T) {
	var steering camera.Steering
	north, east := camera.Pose{Look: geom.V(0, -1, 3)}, camera.Pose{Look: geom.V(3, -1, 0)}
	cut := east
	cut.Cut = true
	for i, step := range []struct {
		pose           camera.Pose
		right, forward float64
		want           geom.Vec
	}{
		{north, 0, 1, geom.V(0, 0, 1)},
		{cut, 0, 1, geom.V(0, 0, 1)},
		{east, 0.1, 0.9, geom.V(-0.1, 0, 0.9)}, // a thumb's wobble is no change
		{east, 1, 0, geom.V(0, 0, 1)},
		{east, 0, 1, geom.V(1, 0, 0)},
		{camera.Pose{Look: geom.V(0, -1, 0), Up: geom.V(0, 0, -1)}, 0, 0.5, geom.V(0, 0, -0.5)},
	} {
		atMost(t, fmt.Sprint("the error at step ", i), steering.Direction(step.pose, step.right, step.forward).Dist(step.want), 1e-9)
	}
}
