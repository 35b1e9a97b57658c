package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
)

// pitch returns the view's, in degrees.
func (s *set) pitch() float64 { return s.forward().Pitch() / geom.Degree }

// flick gives one frame of input.
func (s *set) flick(in camera.Input) { s.steer(in, frame) }

func TestAFlyerKeepsThePitchThatThePlayerSet(t *testing.T) {
	each(t, onArm, func(t *testing.T, k kind) {
		s := newSet(t)
		s.stand(geom.Vec{Y: 200}, 0)
		s.play(k)
		s.flick(camera.Input{LookUp: 20})
		pitch, worst := s.pitch(), 0.0
		for _, climb := range []float64{-12, 8, -4} {
			s.walk(geom.V(0, climb, 5), 0)
			s.run(3, func() { worst = max(worst, math.Abs(s.pitch()-pitch)) })
		}
		atMost(t, "the change in pitch", worst, 0.5)
	})
}

func TestAMouseIsObeyedInFullInAPauseAndInAHitch(t *testing.T) {
	each(t, []kind{player, shoulder, firstPerson, free, inDirector(player)}, func(t *testing.T, k kind) {
		for _, dt := range []float64{0, frame / 10, frame, 0.5} {
			s := newSet(t)
			s.play(k)
			pitch := s.pitch()
			s.input = camera.Input{LookRight: 40, LookUp: -10}
			about(t, fmt.Sprint("the turn in ", dt, " s"), s.turned(func(count func()) { s.step(dt); count() }), -40, 0.5)
			about(t, fmt.Sprint("the tilt in ", dt, " s"), s.pitch()-pitch, -10, 0.5)
		}
	})
}

func TestLeavingLockOnGivesBackThePlayersPitch(t *testing.T) {
	s := newSet(t)
	s.Put(foe, geom.StandingBox(geom.V(3, 0, 5), personSize, math.Pi), geom.Vec{})
	own, director := player.make(s.Stage, camera.Lens{}), camera.NewDirector(s.Stage)
	director.Switch(own, camera.Cut)
	s.use(director)
	s.flick(camera.Input{LookUp: -30})
	pitch := s.pitch()
	director.MoveTo(shipped("lock-on").make(s.Stage, camera.Lens{}), 0.4)
	s.run(3)
	atLeast(t, "how far lock-on has changed the pitch", math.Abs(s.pitch()-pitch), 10)
	director.MoveTo(own, 0.4)
	s.run(2)
	about(t, "the pitch afterwards", s.pitch(), pitch, 1)
}

func TestLockOnNeverFilmsEmptyFloor(t *testing.T) {
	for name, c := range map[string]struct {
		way  geom.Vec // for 3 s
		wall geom.Box
	}{
		"past his foe":            {geom.V(0.5, 0, 6), block(-40, 0, -6.7, 40, 5, -6.5)},
		"with his back to a wall": {geom.V(0, 0, -2), block(-40, 0, -6.2, 40, 5, -6.05)},
		"along a wall":            {geom.V(5, 0, 0), block(-40, 0, -0.6, 40, 5, -0.4)},
		"round a corner":          {geom.V(4, 0, 0), block(2, 0, -9, 40, 5, -0.4)},
		"out of his foe's sight":  {geom.V(4, 0, 0), block(1, 0, 0.6, 40, 5, 1)},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t, c.wall)
			s.Put(foe, geom.StandingBox(geom.V(0, 0, 8), personSize, math.Pi), geom.Vec{})
			r := s.play(shipped("lock-on"))
			s.walk(c.way, 0)
			lost, longest := 0.0, 0.0
			s.run(3, func() {
				shows := middleShows(s.pose, s.feet) || middleShows(s.pose, s.feet.Add(geom.Vec{Y: 0.7}))
				if lost += frame; shows && r.Status().Hidden < 1 || r.Status().Fade > 0.5 {
					lost = 0
				}
				longest = max(longest, lost)
			})
			atMost(t, "the longest time that the hero is lost", longest, 0.3)
			about(t, "the cuts", float64(s.Cuts), 0, 0)
		})
	}
}

func TestTheDriverOfALorrySeesTheRoadAhead(t *testing.T) {
	size := geom.V(2.5, 3.8, 12)
	s := newSet(t)
	lorry := geom.StandingBox(geom.Vec{}, size, 0)
	s.Put(hero, lorry, geom.Vec{})
	s.start(shipped("vehicle"))
	s.run(3)
	road := geom.V(0, 0, size.Z/2+22)
	if _, hidden := lorry.Cast(s.pose.Eye, road); hidden {
		t.Errorf("from %.1f the lorry hides the road 22 m ahead of it", s.pose.Eye)
	}
	about(t, "the road's row in the picture", pixel(s.pose, road).Y, 540, 540)
}

func TestACrouchKeepsTheDistance(t *testing.T) {
	s := newSet(t)
	s.play(player)
	back := s.offset().Flat().Len()
	s.Put(hero, geom.StandingBox(geom.Vec{}, geom.V(personSize.X, 1, personSize.Z), 0), geom.Vec{})
	worst := 0.0
	s.run(4, func() { worst = max(worst, math.Abs(s.offset().Flat().Len()/back-1)) })
	atMost(t, "the share by which the distance changes", worst, 0.1)
}

func TestTheWheelsZoomStays(t *testing.T) {
	for _, wheel := range []float64{0.25, -0.25} {
		s := newSet(t)
		s.play(player)
		back := s.offset().Flat().Len()
		s.flick(camera.Input{Wheel: wheel})
		s.walk(geom.V(0, 0, 4), 0)
		s.run(6)
		s.stand(s.feet, 0)
		s.run(4)
		about(t, "the e-folds by which the eye has come in", math.Log(back/s.offset().Flat().Len()), wheel, 0.03)
	}
}

func TestTheArmDoesNotCollapse(t *testing.T) {
	for name, c := range map[string]struct {
		thing geom.Box
		look  camera.Input
		end   geom.Vec // to where he goes, from the open
	}{
		"behind waist-high cover": {block(3, 0, -0.7, 30, 1.1, -0.4), camera.Input{}, geom.Vec{X: 8}},
		"along a wall":            {block(2.4, 0, -30, 2.6, 4, 30), camera.Input{LookRight: 15}, geom.V(2, 0, 6)},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t, c.thing)
			s.play(player)
			s.flick(c.look)
			view, back, start := s.forward(), s.offset().Flat().Len(), s.now
			shortest := back
			s.run(8, func() {
				s.feet = c.end.Mul(0.5 - 0.5*math.Cos(math.Pi*min((s.now-start)/6, 1)))
				s.Put(hero, geom.StandingBox(s.feet, personSize, 0), geom.Vec{})
				shortest = min(shortest, s.offset().Flat().Len())
			})
			atLeast(t, "the least share of the arm that is left", shortest/back, 0.7)
			atMost(t, "the view's turn", s.forward().Angle(view)/geom.Degree, 0.5)
			if hit, hidden := c.thing.Cast(s.pose.Eye, c.end.Add(geom.Vec{Y: 0.9 * personSize.Y})); hidden {
				t.Errorf("from %.2f his head is hidden at %.2f", s.pose.Eye, hit.Point)
			}
			s.wantClear()
		})
	}
}

func TestTakingAimKeepsThePointUnderTheCrosshair(t *testing.T) {
	s := newSet(t, block(-60, 0, 15, 60, 9, 16))
	director := camera.NewDirector(s.Stage)
	director.Switch(player.make(s.Stage, camera.Lens{}), camera.Cut)
	s.use(director)
	s.flick(camera.Input{LookUp: -s.pitch()})
	s.run(1)
	point := director.Status().Crosshair
	director.MoveTo(shoulder.make(s.Stage, camera.Lens{}), 0.25)
	s.run(1)
	atMost(t, "the eye's distance", s.offset().Len(), 3)
	atMost(t, "the crosshair's angle off its point", s.forward().Angle(point.Sub(s.pose.Eye))/geom.Degree, 0.2)
}

func TestAimNeverHasTheHeroUnderTheCrosshair(t *testing.T) {
	s := newSet(t, block(-0.6, 0, -30, -0.4, 4, 30)) // at his right shoulder
	r := s.play(shoulder)
	body, _ := s.Subject(hero)
	solid := 0
	s.steer(camera.Input{TurnRight: 60}, 6, func() {
		if _, covers := body.Box.Cast(s.pose.Eye, s.pose.Eye.AddScaled(s.forward(), 10)); covers && r.Status().Fade < 0.5 {
			solid++
		}
	})
	atMost(t, "the frames with his body unfaded under the crosshair", float64(solid), 0)
}

func TestAnArmDoesNotForeseeTheHeroPassingThroughLowCover(t *testing.T) {
	s := newSet(t, block(-9, 0, -0.6, 9, 1.1, -0.35))
	s.stand(geom.V(0, 0, 3), 0)
	s.play(player)
	full := s.offset().Len()
	shortest := full
	measure := func() { shortest = min(shortest, s.offset().Len()) }
	s.dash(geom.V(0, 0, -3), 0)
	s.run(1, measure)
	s.stand(s.feet, 0)
	s.run(1, measure)
	atMost(t, "the metres that the arm comes in", full-shortest, 0.5)
}
