package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
)

func TestADollyStaysForAMomentAndIsThenGivenBack(t *testing.T) {
	each(t, []kind{field, chase, fixed}, func(t *testing.T, k kind) {
		s := newSet(t)
		s.play(k)
		shot := s.offset().Len()
		s.steer(camera.Input{Dolly: -0.5}, 1)
		s.run(0.8)
		about(t, "the logarithm of the distance ÷ the shot's", math.Log(s.offset().Len()/shot), 0.5, 0.05)
		s.run(6)
		about(t, "the distance in the end", s.offset().Len(), shot, 0.1)
		s.wantSmooth()
	})
}

// aside returns how far the hero's middle is from the middle of the frame, where its sides are at 1.
func (s *set) aside() float64 {
	right, _, forward := s.pose.Axes()
	way := s.offset().Mul(-1)
	return math.Abs(way.Dot(right)) / max(way.Dot(forward), 1e-9) / (camera.DefaultAspect * math.Tan(s.pose.Lens.FOV*geom.Degree/2))
}

func TestAGlanceGivesWayToASubjectWhoGrowsInTheFrame(t *testing.T) {
	s := newSet(t)
	s.stand(geom.Vec{Z: 4}, math.Pi)
	s.play(fixed)
	s.steer(camera.Input{TurnUp: 20}, 1)
	s.dash(geom.Vec{Z: -6}, math.Pi)
	s.run(0.8)
	body, _ := s.Subject(hero)
	atLeast(t, "the share of him in frame", s.inFrame(body.Box), 0.99)
}

// cage puts thin bars round the eye, which hold it and hide nothing.
func (s *set) cage() {
	const radius, bars = 0.5, 14
	for i := range bars {
		feet := s.pose.Eye.Flat().AddScaled(geom.Heading(2*math.Pi*float64(i)/bars), radius)
		s.Put(fmt.Sprint("Bar", i), geom.StandingBox(feet, geom.V(0.01, 30, 0.01), 0), geom.Vec{})
	}
}

func TestAHeldViewThatIsCaughtTurnsToKeepItsSubject(t *testing.T) {
	for _, glance := range []float64{0, -25, 25} {
		s := newSet(t)
		s.play(field)
		s.steer(camera.Input{TurnRight: glance, Held: true}, 1)
		s.cage()
		s.walk(geom.Vec{X: 2}, 0)
		farthest := 0.0
		s.steer(camera.Input{Held: true}, 2.5, func() { farthest = max(farthest, s.aside()) })
		atMost(t, "his way to the side of the frame", farthest, 1)
	}
}

func TestAnArmThatIsCaughtIsHauledInWithNoCut(t *testing.T) {
	var railing []geom.Box
	for z := -1.0; z > -9; z -= 0.3 {
		railing = append(railing, block(1, 0, z, 1.01, 9, z+0.01))
	}
	s := newSet(t, railing...)
	s.play(player)
	s.walk(geom.Vec{X: 4}, 0)
	s.run(4)
	atMost(t, "the longest loss of sight", s.LongestLoss, 0.5)
	about(t, "the cuts", float64(s.Cuts), 0, 0)
}

func TestAJumpStaysInFrameOnAnArmThatAWallHasShortened(t *testing.T) {
	s := newSet(t, block(-30, 0, -1.7, 30, 9, -1.5))
	s.play(player)
	s.path = func(now float64) (geom.Vec, float64) {
		air := max(now-1, 0)
		return geom.Vec{Y: max(7*air-gravity*air*air/2, 0)}, 0
	}
	highest := math.Inf(1)
	s.run(2, func() { highest = min(highest, pixel(s.pose, s.feet.Add(geom.Vec{Y: 1.5})).Y) })
	atLeast(t, "the row that his chin reaches", highest, 0)
}

func TestAChangeOfCameraInMidJumpLeavesTheEyeOnTheGround(t *testing.T) {
	s := newSet(t)
	director := camera.NewDirector(s.Stage)
	director.Switch(field.make(s.Stage, camera.Lens{}), camera.Cut)
	s.use(director)
	s.path = func(now float64) (geom.Vec, float64) {
		air := max(now-1, 0)
		return geom.Vec{Y: max(6.5*air-gravity*air*air/2, 0)}, 0
	}
	s.run(1.3)
	director.Switch(field.make(s.Stage, camera.Lens{}), camera.Move)
	var eye spread
	s.run(2, func() { eye.add(s.pose.Eye) })
	atMost(t, "the eye's move", eye.size(), 0.05)
}

func TestAUserWhoCirclesAWidePairKeepsItsLeadWellInFrame(t *testing.T) {
	s, profile := newSet(t), behind(0.3)
	s.Put(foe, geom.StandingBox(geom.V(0, 0, 10), personSize, math.Pi), geom.Vec{})
	profile.Subjects = append(profile.Subjects, sized(foe, 0.3))
	s.use(controller(s.Stage, profile))
	farthest := 0.0
	s.steer(camera.Input{OrbitRight: 360}, 1, func() { farthest = max(farthest, s.aside()) })
	atMost(t, "his way to the side of the frame", farthest, 0.85)
}
