package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/score"
	"camon/profiles"
)

const foe = "Foe"

// roles gives a stage's boxes the names that the shipped profiles use.
type roles struct{ camera.World }

func (r roles) Subject(name string) (geom.Body, bool) {
	return r.World.Subject(map[string]string{"@hero": hero, "@target": foe}[name])
}

// shipped is a shipped profile, with some changes.
func shipped(name string, changes ...func(*apf.Profile)) kind {
	return kind{name, func(w camera.World, _ camera.Lens) camera.Rig {
		rig, err := profiles.Shipped().Driver(name, roles{w})
		if err != nil {
			panic(err)
		}
		profile := rig.(*apf.Controller).Profile()
		for _, change := range changes {
			change(&profile)
		}
		return controller(roles{w}, profile)
	}}
}

var (
	player, shoulder = shipped("player"), shipped("aim")

	onArm     = []kind{player, shoulder}
	circling  = []kind{player, shoulder, field, chase, pursuit, shipped("vehicle"), shipped("side-on")}
	steerable = append([]kind{follow, fixed, free, firstPerson, shipped("top-down"), shipped("lock-on")}, circling...)
)

// play starts a camera that may enter the hero, since the game fades him.
func (s *set) play(k kind) camera.Rig {
	r := s.start(k)
	if _, arm := r.(*apf.Controller); arm && r.Status().Within != (geom.TagRange{}) {
		s.Ignore = append(s.Ignore, r.Status().Within)
	}
	s.run(0.5)
	return r
}

// dash has the hero take on a velocity at once.
func (s *set) dash(velocity geom.Vec, yaw float64) {
	from, start := s.feet, s.now
	s.path = func(now float64) (geom.Vec, float64) { return from.AddScaled(velocity, now-start), yaw }
}

func (s *set) forward() geom.Vec { return s.pose.Look.Sub(s.pose.Eye).Unit() }

// turned returns the degrees by which the view turns to the left during some action.
func (s *set) turned(action func(count func())) (degrees float64) {
	yaw := s.forward().Yaw()
	action(func() {
		degrees += geom.WrapAngle(s.forward().Yaw()-yaw) / geom.Degree
		yaw = s.forward().Yaw()
	})
	return degrees
}

// stick runs the hero at 5 m/s where a stick points under the camera, and returns how far the view turned.
func (s *set) stick(right, forward, seconds float64) float64 {
	var steering camera.Steering
	return s.turned(func(count func()) {
		for range int(math.Round(seconds / frame)) {
			way := steering.Direction(s.pose, right, forward)
			s.dash(way.Unit().Mul(5), way.Yaw())
			s.run(frame, count)
		}
	})
}

func about(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4g, want %.4g ± %.2g", what, got, want, tolerance)
	}
}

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
