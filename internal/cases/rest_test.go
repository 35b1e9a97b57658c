package cases_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/seeded"
)

// dice makes the seeded choices of a scene.
type dice struct{ *rand.Rand }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }
func (d dice) yaw() float64                      { return d.between(-math.Pi, math.Pi) }
func (d dice) heads() bool                       { return d.IntN(2) == 0 }

// chamber returns a closed room with its middle at a place, and its ceiling at a height.
func chamber(x, z, width, depth, height float64) []geom.Box {
	boxes := room(x-width/2, z-depth/2, x+width/2, z+depth/2)
	return append(boxes, block(x-width/2, height, z-depth/2, x+width/2, 3.1, z+depth/2))
}

// stillScene returns walls, pillars and crates round a hero at the origin, half the time in a room.
func (d dice) stillScene() (boxes []geom.Box) {
	if d.heads() {
		width, depth := d.between(2.4, 10), d.between(4, 10)
		boxes = chamber(d.between(-1, 1)*(width/2-0.7), d.between(-1, 1)*(depth/2-0.7), width, depth, d.between(2.3, 3))
	}
	for range d.IntN(7) {
		size := [...]geom.Vec{{X: d.between(2, 6), Y: 3, Z: 0.2}, {X: d.between(0.2, 1), Y: 4, Z: 0.5}, {X: 1, Y: d.between(0.5, 1.5), Z: 1}}[d.IntN(3)]
		box := geom.StandingBox(geom.Heading(d.yaw()).Mul(d.between(1, 6)), size, d.yaw())
		if box.Closest(geom.Vec{}).Len() > 0.7 {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// stillCamera returns a chase or a pursuit camera with any settings, or any profile of one or two subjects.
func (d dice) stillCamera(s *set) camera.Rig {
	lens := camera.Lens{FOV: d.between(40, 80)}
	switch d.IntN(5) {
	case 0:
		settings := camera.DefaultChase(hero)
		settings.Lens, settings.Distance, settings.Height = lens, d.between(2, 7), d.between(1, 4)
		return camera.NewChase(s.Stage, settings)
	case 1:
		settings := camera.DefaultPursuit(hero)
		settings.Lens, settings.MinDistance, settings.Altitude = lens, d.between(2, 6), d.between(1, 3)
		return camera.NewPursuit(s.Stage, settings)
	}
	subject := sized(hero, d.between(0.25, 0.9))
	if d.IntN(4) > 0 {
		subject.ViewAngle = &apf.ViewAngle{Horizontal: d.between(-180, 180), Vertical: d.between(0, 50)}
	}
	if d.IntN(3) == 0 {
		subject.ScreenPosition = &apf.ScreenPosition{X: d.between(0.3, 0.7), Y: 0.5}
	}
	subject.Part = [...]apf.Part{apf.Whole, apf.Whole, apf.Torso, apf.Head}[d.IntN(4)]
	profile := apf.Profile{Lens: lens, Subjects: []apf.Subject{subject}}
	if feet := geom.Heading(d.yaw()).Mul(d.between(1, 3)); d.IntN(3) == 0 && s.reaches(s.middle(), feet.Add(s.middle()), 0.45) {
		s.Put(foe, geom.StandingBox(feet, personSize, d.yaw()), geom.Vec{})
		profile.Subjects = append(profile.Subjects, sized(foe, subject.ProjectionSize.Size))
	}
	return controller(s.Stage, profile)
}

// reaches reports whether a sphere gets from one place to another, past all but the hero.
func (s *set) reaches(from, to geom.Vec, radius float64) bool {
	body, _ := s.Subject(hero)
	_, blocked := s.Sweep(from, to, radius, geom.Filter{Ignore: []geom.TagRange{body.Tags}})
	return !blocked
}

// What the eye, in m, and the view, in degrees, may wander at rest.
const eyeAtRest, viewAtRest = 0.01, 0.2

// wander films for some seconds more, and returns how far the eye and the view stray, in m and degrees.
func (s *set) wander(seconds float64) (metres, degrees float64) {
	var eye, view spread
	s.run(seconds, func() {
		eye.add(s.pose.Eye)
		view.add(s.forward())
	})
	return eye.size(), view.size() / geom.Degree
}

// rests films for some seconds more, and reports whether neither the eye nor the view stirs.
func (s *set) rests(seconds float64) bool {
	eye, view := s.wander(seconds)
	return eye <= eyeAtRest && view <= viewAtRest
}

func (s *set) wantRest(seconds float64) {
	s.t.Helper()
	eye, view := s.wander(seconds)
	atMost(s.t, "the eye's wander in m", eye, eyeAtRest)
	atMost(s.t, "the view's wander in degrees", view, viewAtRest)
}

// liesLow reports whether no place that the eye could go straight to within a metre has a clearly lower potential.
func (s *set) liesLow(carrier *camera.Carrier, d dice) bool {
	s.t.Helper()
	const (
		girth        = 0.28     // m; what the eye keeps from walls with the default lens
		least, share = 0.1, 0.2 // of the potential; a smaller fall is not clear
	)
	here := carrier.PotentialAt(s.pose.Eye)
	for range 150 {
		place := s.pose.Eye.AddScaled(geom.V(d.NormFloat64(), d.NormFloat64(), d.NormFloat64()).Unit(), d.Float64())
		there := carrier.PotentialAt(place)
		if there.Total() < (1-share)*here.Total()-least && s.reaches(place, s.pose.Eye.Lerp(place, 0.5), girth) && s.reaches(s.pose.Eye, place, girth/2) {
			s.t.Logf("the eye rests at %.2f with %+.2f, and %.2f has %+.2f", s.pose.Eye, here, place, there)
			return false
		}
	}
	return true
}

func TestInAStillSceneTheCameraStopsAtALowPoint(t *testing.T) {
	var restless, high seeded.Faults
	for _, seed := range seeded.Seeds(100) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			d := dice{seeded.Rand(seed)}
			s := newSet(t, d.stillScene()...)
			s.stand(geom.Vec{}, d.yaw())
			rig := d.stillCamera(s)
			if eye := s.middle().AddScaled(geom.Direction(d.yaw(), d.between(0, 0.4)), d.between(1.5, 7)); s.reaches(s.middle(), eye, 0.3) {
				rig.Place(camera.Pose{Eye: eye, Look: s.middle()})
			}
			s.Wants = nil // judging sight would take longer than filming
			s.use(rig)
			s.run(10)
			restless.Add(seed, !s.rests(2))
			s.wantClear()
			high.Add(seed, !s.liesLow(rig.(interface{ Carrier() *camera.Carrier }).Carrier(), d))
		})
	}
	restless.AtMost(t, "restless", 0.002)
	high.AtMost(t, "at rest beside a lower place", 0.001)
}

func TestCamerasRestInASmallRoomUnderALowCeiling(t *testing.T) {
	each(t, trailing, func(t *testing.T, k kind) {
		for _, at := range []geom.Vec{{}, {X: 1, Z: -1.5}, {X: -2.2, Z: 2}} {
			s := newSet(t, chamber(0, 0, 6, 6, 2.4)...)
			s.stand(at, at.X)
			s.start(k)
			s.run(4)
			s.wantRest(3)
			s.wantSmooth()
			s.wantAlwaysSeen()
		}
	})
}

func TestACloseUpWithANeighbourRests(t *testing.T) {
	for _, degrees := range []float64{0, 20, 45, -30, 90} {
		t.Run(fmt.Sprint(degrees, "° from his front"), func(t *testing.T) {
			s := newSet(t)
			s.Put("Neighbour", geom.StandingBox(geom.Heading(degrees*geom.Degree).Mul(1.4), personSize, math.Pi), geom.Vec{})
			rig := s.start(shipped("close-up", func(p *apf.Profile) { p.Subjects[0].Name = "@hero" }))
			s.Wants = nil // most of him is out of frame
			s.run(4)
			s.wantRest(3)
			s.wantSmooth()
			atMost(t, "the share of him that is hidden", rig.Status().Hidden, 0)
			atMost(t, "the distance", s.offset().Len(), 2)
		})
	}
}

func TestPostsOfNearlyOneWidthAreTreatedAlike(t *testing.T) {
	for _, speed := range []float64{1.4, 4} {
		for _, width := range []float64{0.08, 0.1, 0.12} {
			var fence []geom.Box
			for z := 2.0; z < 30; z += 1.3 {
				fence = append(fence, block(-2, 0, z, -2+width, 3, z+width))
			}
			s := newSet(t, fence...)
			s.use(controller(s.Stage, sideOn(0)))
			s.walk(geom.V(0, 0, speed), 0)
			s.run(2)
			var eye spread
			s.run(4, func() { eye.add(s.offset()) })
			atMost(t, fmt.Sprintf("at %v m/s past posts of %v m the weave", speed, width), eye.size(), 0.02)
			s.wantSmooth()
		}
	}
}

func TestPostsNearTheEyeAreNotTakenForWalls(t *testing.T) {
	for _, width := range []float64{0.14, 0.18} {
		var fence []geom.Box
		for z := 2.0; z < 30; z += 2.6 {
			fence = append(fence, block(-2.2, 0, z, -2.2+width, 3, z+width))
		}
		s := newSet(t, fence...)
		s.use(controller(s.Stage, sideOn(0)))
		s.walk(geom.V(0, 0, 3.5), 0)
		s.run(2)
		var eye spread
		s.run(4, func() { eye.add(s.offset()) })
		atMost(t, fmt.Sprintf("past posts of %v m the weave", width), eye.size(), 0.02)
	}
}

// pit is a constraint that is never met, and costs less by some depth at the places that it has.
type pit struct {
	depth float64
	has   func(geom.Vec) bool
}

func (p *pit) Read(s *apf.Sighting) apf.Reading {
	const rim = 20
	if p.has != nil && p.has(s.View.Eye) {
		return apf.Reading{Kind: apf.KindOwn, Potential: rim - p.depth}
	}
	return apf.Reading{Kind: apf.KindOwn, Potential: rim}
}

// stirs lets a profile come to rest, opens a pit, and reports whether the eye moves within some seconds.
func (s *set) stirs(profile apf.Profile, opened pit, seconds float64) bool {
	var p pit
	profile.Subjects[0].Terms = []apf.Term{&p}
	s.use(controller(s.Stage, profile))
	s.run(5)
	from := s.pose.Eye
	p = opened
	s.run(seconds)
	return s.pose.Eye.Dist(from) > 0.01
}

func TestACameraAtRestStirsOnlyForAClearGain(t *testing.T) {
	aside := func(eye geom.Vec) bool { return math.Abs(eye.X) > 0.15 }
	for depth, want := range map[float64]bool{0.02: false, 0.2: true} {
		if got := newSet(t).stirs(behind(0.5), pit{depth, aside}, 4); got != want {
			t.Errorf("for a gain of %v, it stirs: %v", depth, got)
		}
	}
}

func TestAStillPairsFarVantageIsFoundWithinTwoSeconds(t *testing.T) {
	for yaw := 0.0; yaw < 360; yaw += 30 {
		s := newSet(t)
		s.Put(foe, geom.StandingBox(geom.V(1, 0, 0), personSize, 0), geom.Vec{})
		profile := behind(0.4)
		profile.Subjects = append(profile.Subjects, sized(foe, 0.4))
		high := func(eye geom.Vec) bool {
			at := geom.OrbitOf(eye.Sub(geom.V(0.5, 0.9, 0)))
			return at.Pitch > 42*geom.Degree && math.Abs(geom.WrapAngle(at.Yaw-yaw*geom.Degree)) < 7*geom.Degree
		}
		if !s.stirs(profile, pit{20, high}, 2) {
			t.Errorf("it has not set out for %v°", yaw)
		}
	}
}
