package cases_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/seeded"
)

// slope is a constraint that falls steadily as the eye goes round from behind, by some potential for each radian.
type slope float64

func (p slope) Read(s *apf.Sighting) apf.Reading {
	return apf.Reading{Kind: apf.KindOwn, Potential: float64(p) * math.Abs(s.View.Eye.Yaw())}
}

func TestOnlyASteepSlopeMovesAYawThatIsLeftToTheUser(t *testing.T) {
	moved := func(fall slope) float64 {
		s, subject := newSet(t), sized(hero, 0.41)
		subject.ProjectionSize.Sphere, subject.Terms = true, []apf.Term{fall}
		s.flyFrom(geom.V(0.5, 2, -4), apf.Profile{Subjects: []apf.Subject{subject}})
		from := s.offset().Flat()
		s.run(4)
		return s.offset().Flat().Angle(from) / geom.Degree
	}
	atMost(t, "the degrees gone down a gentle slope", moved(0.3), 0.1)
	atLeast(t, "those down a steep one", moved(2), 90)
}

func TestASubjectOfLittleImportanceIsStillBroughtIntoView(t *testing.T) {
	for _, importance := range []float64{1, 0.01} {
		s := newSet(t, block(1.2, 0, -1.2, 9, 8, -1))
		s.Put(foe, geom.StandingBox(geom.V(3, 0, 0), personSize, 0), geom.Vec{})
		profile, other := behind(0.3), sized(foe, 0.3)
		other.Importance = importance
		profile.Subjects = append(profile.Subjects, other)
		s.flyFrom(geom.V(0, 2, -6), profile)
		s.run(6)
		atMost(t, "the share of him that is hidden", s.driver.(*apf.Controller).Carrier().Hidden(1, s.pose.Eye), 0.35)
		s.wantSmooth()
	}
}

// inFrame returns the share of a box's rectangle on screen that lies in the frame.
func (s *set) inFrame(box geom.Box) float64 {
	up := math.Tan(s.pose.Lens.FOV * geom.Degree / 2)
	view := geom.NewFrame(s.pose.Eye, s.forward().Yaw(), s.forward().Pitch(), [2]float64{up * camera.DefaultAspect, up})
	return view.InFrame(view.Outline(box))
}

// misled circles at a radian a second, and its first guess is always a quarter turn short of its lowest place.
type misled struct{}

func (misled) Wish(s *camera.Situation) camera.Wish {
	wish := s.Lead.Behind(4, 0.9)
	wish.Spin, wish.Orbit.Yaw = 1, s.Seconds
	return wish
}

func (misled) Potential(s *camera.Situation, eye geom.Vec) float64 {
	off := eye.Sub(s.Lead.Box.Center).Sub(geom.Heading(s.Seconds + math.Pi/2).Mul(4))
	return off.Dot(off) / 16
}

func (misled) Distance(*camera.Situation, geom.Vec, float64) float64 { return 4 }

func TestAVantageAwayFromTheGuessCirclesWithTheWish(t *testing.T) {
	s := newSet(t)
	s.use(camera.NewRig(s.Stage, misled{}, camera.Role{Name: hero}))
	s.run(5)
	var lag spread
	s.run(4, func() { lag.add(geom.Vec{X: geom.WrapAngle(s.now+math.Pi/2-s.offset().Yaw()) / geom.Degree}) })
	atMost(t, "the wobble in degrees", lag.size(), 0.1)
	atMost(t, "the lag in degrees", math.Abs(lag.bounds.Max.X), 0.5)
}

func TestAFreshCameraOpensWhereItWillStay(t *testing.T) {
	var moves seeded.Sample
	for _, seed := range seeded.Seeds(40) {
		d := dice{seeded.Rand(seed)}
		s, profile := newSet(t), apf.Profile{Subjects: []apf.Subject{sized(hero, 0.5), sized(foe, 0.5)}}
		s.Put(foe, geom.StandingBox(geom.V(d.between(1.5, 5), 0, 0), personSize, 0), geom.Vec{})
		profile.Subjects[0].ViewAngle = &apf.ViewAngle{Horizontal: d.between(-180, 180), Vertical: d.between(0, 30)}
		s.Wants = nil
		s.use(controller(s.Stage, profile))
		first := s.pose.Eye
		s.run(2)
		moves = append(moves, s.pose.Eye.Dist(first))
	}
	moves.AtMost(t, "the move after the opening in m", seeded.Norm{Mean: 0.035, Deviation: 0.15})
}

// onStation is the least that a stationed behavior can wish.
type onStation geom.Vec

func (p onStation) Wish(s *camera.Situation) camera.Wish {
	return camera.Wish{Hold: camera.Stationed, Station: geom.Vec(p), Pivot: s.Lead.Box.Center}
}

func TestAStationWithNoOrbitIsNotTakenForACloseUp(t *testing.T) {
	s := newSet(t)
	s.use(camera.NewRig(s.Stage, onStation{Y: 2, Z: -5}, camera.Role{Name: hero}))
	s.run(1)
	about(t, "the near plane", s.pose.Lens.Near, camera.DefaultNear, 1e-9)
}

func TestPostsThatEachHideLittleCountTogether(t *testing.T) {
	var restless, screened seeded.Faults
	for _, seed := range seeded.Seeds(120) {
		d := dice{seeded.Rand(seed)}
		var posts []geom.Box
		for range 14 {
			posts = append(posts, geom.StandingBox(geom.Heading(d.yaw()).Mul(d.between(0.8, 2.5)), geom.V(d.between(0.03, 0.3), 5, d.between(0.03, 0.15)), d.yaw()))
		}
		s := newSet(t, posts...)
		s.Wants = nil
		s.start(field)
		s.run(6)
		var eye spread
		s.run(2, func() { eye.add(s.pose.Eye) })
		s.wantClear()
		restless.Add(seed, eye.size() > 0.01)
		screened.Add(seed, s.driver.(*apf.Controller).Carrier().Hidden(0, s.pose.Eye) > 0.5)
	}
	restless.AtMost(t, "restless", 0.01)
	screened.AtMost(t, "most of him is hidden in the end", 0.001)
}

func TestWhereNoSideIsClearTheEyeTakesTheOneThatHidesLeast(t *testing.T) {
	const sill, lintel = 1.2, 1.65 // m, of a hatch in the front of his booth
	s := newSet(t,
		block(-0.6, 0, -0.6, 0.6, 4, -0.5), block(-0.6, 0, -0.6, -0.5, 4, 0.6), block(0.5, 0, -0.6, 0.6, 4, 0.6),
		block(-0.6, 1.85, -0.6, 0.6, 4, 0.6), block(-0.6, 0, 0.5, 0.6, sill, 0.6), block(-0.6, lintel, 0.5, 0.6, 4, 0.6))
	rig := s.start(field)
	s.run(8)
	atLeast(t, "the eye's way in front of him", s.pose.Eye.Z, 1)
	atMost(t, "the share of him that is hidden", rig.Status().Hidden, 0.7)
}

func TestOnItsWayRoundAPairTheEyeComesInBeforeAWall(t *testing.T) {
	middle := geom.V(0, 0, 0.6)
	pair := func(s *set) *apf.Controller {
		s.Put(foe, geom.StandingBox(middle.Mul(2), personSize, 0), geom.Vec{})
		profile := behind(0.35)
		profile.Subjects[0].ViewAngle.Horizontal = 150
		profile.Subjects = append(profile.Subjects, sized(foe, 0.35))
		return controller(s.Stage, profile)
	}
	open := newSet(t)
	open.use(pair(open))
	vantage := open.pose.Eye

	// The wall's end reaches a tenth of the way into the circle that the eye would take.
	aside := math.Copysign(0.9*vantage.Sub(middle).Flat().Len()+1, vantage.X)
	s := newSet(t, geom.StandingBox(middle.Add(geom.Vec{X: aside}), geom.V(2, 8, 0.6), 0))
	rig := pair(s)
	rig.Place(camera.Pose{Eye: geom.V(vantage.X, vantage.Y, 2*middle.Z-vantage.Z), Look: s.middle()})
	s.use(rig)
	s.run(2.3)
	atMost(t, "the way that is left", s.pose.Eye.Dist(vantage), 0.5)
	s.wantSmooth()
}

func TestAfterARouteTheEyeIsNotDrawnInByWallsThatItHasLeft(t *testing.T) {
	for _, z := range []float64{1.5, 3} {
		s := newSet(t, block(1.2, 0, -0.5, 1.4, 5, 0.5), block(-1.4, 0, -0.5, -1.2, 5, 0.5))
		rig := s.place(field, geom.V(3, 1.5, z))
		var routed bool
		var farthest, drawn float64
		s.run(8, func() {
			if len(rig.Status().Route) > 0 {
				routed = true
			} else if routed {
				farthest = max(farthest, s.offset().Len())
				drawn = max(drawn, farthest-s.offset().Len())
			}
		})
		atLeast(t, "its distance after a route", farthest, 2)
		atMost(t, "the way that it came back in", drawn, 0.2)
	}
}
