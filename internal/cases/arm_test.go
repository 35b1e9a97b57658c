package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/score"
)

func TestTheCrosshairIsSteady(t *testing.T) {
	target := block(-60, 0, 15, 60, 9, 16)
	t.Run("while strafing", func(t *testing.T) {
		s := newSet(t, target)
		s.play(shoulder)
		view := s.forward()
		for _, speed := range []float64{5, -5, 0, 5} {
			s.dash(geom.V(speed, 0, 0), 0)
			s.run(1, func() { atMost(t, "the swing", s.forward().Angle(view)/geom.Degree, 0.1) })
		}
	})
	onTheSamePoint := func(t *testing.T, s *set, r camera.Rig, act func(check func())) {
		t.Helper()
		point, eye := r.Status().Crosshair, s.pose.Eye
		act(func() {
			atMost(t, "the crosshair's angle off its point", s.forward().Angle(point.Sub(s.pose.Eye))/geom.Degree, 0.1)
		})
		atMost(t, "what the eye's move fell short of 0.3 m by", 0.3-s.pose.Eye.Dist(eye), 0)
		s.wantSmooth()
	}
	level := func(s *set) camera.Rig {
		r := s.play(shoulder)
		s.steer(camera.Input{TurnUp: 15}, 1)
		return r
	}
	t.Run("on a change of shoulder", func(t *testing.T) {
		s := newSet(t, target)
		onTheSamePoint(t, s, level(s), func(check func()) {
			s.steer(camera.Input{SwapShoulder: true}, frame, check)
			s.run(2, check)
		})
	})
	t.Run("when a wall closes in", func(t *testing.T) {
		s := newSet(t, target)
		onTheSamePoint(t, s, level(s), func(check func()) {
			start := s.now
			s.run(3, check, func() {
				x, speed := min(-2+s.now-start, -0.35), 0.0
				if x < -0.35 {
					speed = 1
				}
				s.Put("Wall", block(x-0.2, 0, -9, x, 4, 1), geom.V(speed, 0, 0))
			})
		})
	})
}

func TestLockOnStaysBehindAHeroWhoCirclesHisFoe(t *testing.T) {
	// The lap is the seconds after which he turns back.
	for _, c := range []struct{ radius, lap float64 }{{2, 3.7}, {2, 4.6}, {2, 5}, {2, 5.9}, {3, 5}, {4, 5}} {
		s, radius, lap := newSet(t), c.radius, c.lap
		s.Put(foe, geom.StandingBox(geom.V(0, 0, radius), personSize, math.Pi), geom.Vec{})
		s.Wants = append(s.Wants, score.Want{Name: foe})
		s.play(shipped("lock-on"))
		start, good, frames := s.now, 0, 0
		s.path = func(now float64) (geom.Vec, float64) {
			gone := lap - math.Abs(math.Mod(now-start, 2*lap)-lap)
			turn := 5 * gone / radius
			return geom.V(0, 0, radius).AddScaled(geom.Heading(turn), -radius), turn + math.Pi/2
		}
		s.run(20, func() {
			behind := s.offset().Flat().Angle(s.feet.Sub(geom.V(0, 0, radius))) < 90*geom.Degree
			// When he turns back at once, the eye must shed 13 m/s and gain it the other way.
			const recovery = 1.5 // s
			if since := s.now - start; since < lap || math.Mod(since, lap) > recovery {
				if frames++; behind {
					good++
				}
			}
		})
		atMost(t, fmt.Sprint("the share of frames not behind him, at ", radius), 1-float64(good)/float64(frames), 0.01)
		s.wantAlwaysSeen()
		s.wantSmooth()
	}
}

func TestAViewInTheWorldsFrameNeverYaws(t *testing.T) {
	each(t, []kind{shipped("side-on"), shipped("top-down")}, func(t *testing.T, k kind) {
		s := newSet(t)
		s.play(k)
		for _, speed := range []float64{5, -5, 5, 0} {
			s.dash(geom.V(speed, 0, 0), math.Copysign(math.Pi/2, speed))
			s.run(1.5, func() {
				atMost(t, "the view's yaw off −Z", s.forward().Flat().Angle(geom.V(0, 0, -1))/geom.Degree, 1e-6)
			})
		}
		s.wantSmooth()
		s.wantAlwaysSeen()
	})
}

func TestTheSteeperTheViewTheSlowerItSpins(t *testing.T) {
	last := math.Inf(1)
	for _, vertical := range []float64{45, 65, 75, 90} {
		profile := behind(0.3)
		profile.Subjects[0].ViewAngle.Vertical = vertical
		s := newSet(t)
		s.use(controller(s.Stage, profile))
		s.stand(geom.Vec{}, 170*geom.Degree)
		fastest, was := 0.0, s.pose.Up
		s.run(8, func() {
			fastest, was = max(fastest, s.pose.Up.Flat().Angle(was.Flat())/geom.Degree/frame), s.pose.Up
		})
		atMost(t, fmt.Sprint("the fastest spin from ", vertical), fastest, 0.9*last)
		about(t, "the yaw of the picture's top in the end", s.pose.Up.Yaw()/geom.Degree, 170, 2)
		last = fastest
	}
	atMost(t, "the fastest spin straight down", last, 40)
}

func TestAnArmRisesOrComesInForAWallThatHidesTheHerosChest(t *testing.T) {
	for _, height := range []float64{1.3, 1.6} {
		s := newSet(t, block(-30, 0, -0.8, 30, height, -0.6))
		s.play(player)
		s.run(2)
		if _, hidden := s.Cast(s.pose.Eye, geom.V(0, 1.25, -0.21), geom.Filter{}); hidden {
			t.Errorf("behind a wall of %v m his chest is hidden from %.2f", height, s.pose.Eye)
		}
	}
}

func TestAChangeOfCameraInMidTurnKeepsUpWithARunner(t *testing.T) {
	s := newSet(t)
	s.Wants = nil
	director := camera.NewDirector(s.Stage)
	director.Switch(player.make(s.Stage, camera.Lens{}), camera.Cut)
	s.use(director)
	s.steer(camera.Input{OrbitRight: 20}, 0.5)
	s.walk(geom.V(0, 0, 9), 0)
	s.steer(camera.Input{OrbitRight: 20}, 3)
	offset := s.offset()
	director.Switch(player.make(s.Stage, camera.Lens{}), camera.Move)
	s.run(1, func() { atMost(t, "the eye's slip", s.offset().Flat().Dist(offset.Flat()), 0.1) })
}

func TestAUserWhoCirclesALockOnKeepsTheHeroInFrame(t *testing.T) {
	s := newSet(t, block(-30, 0, -3.2, 30, 6, -3))
	s.Put(foe, geom.StandingBox(geom.V(0, 0, 14), personSize, math.Pi), geom.Vec{})
	s.play(shipped("lock-on"))
	s.steer(camera.Input{OrbitRight: 180}, 2, func() {
		if pixel, ahead := s.pose.ToWindow(s.middle(), camera.Viewport{Width: 16, Height: 9}); !ahead || pixel.X < 0 || pixel.X > 16 {
			t.Fatalf("after %.2f s the hero is at %.1f", s.now, pixel)
		}
	})
	s.wantClear()
}

func TestAViewAlongTheTravelFollowsAHeroWhoRunsSideways(t *testing.T) {
	profile := behind(0.41)
	profile.Subjects[0].ViewAngle.Frame = apf.TravelFrame
	s := newSet(t)
	s.use(controller(s.Stage, profile))
	s.walk(geom.V(4, 0, 0), 0)
	s.run(5)
	s.walk(geom.Vec{X: 0.01}, math.Pi)
	s.run(3)
	about(t, "the view's yaw, once he has stopped and turned", s.forward().Yaw()/geom.Degree, 90, 2)
}
