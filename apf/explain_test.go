package apf_test

import (
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/seeded"
)

func TestReadingsAndGuidesAgreeWithThePicture(t *testing.T) {
	s := newShoot(t, profileOf(apf.Subject{
		Name: "A", Visibility: whole, ProjectionSize: size(0.6), ViewAngle: angle(90, 30), ScreenPosition: &apf.ScreenPosition{X: 0.3, Y: 0.6},
	}), person(0, 0, 0))
	s.cam.Place(camera.Pose{Eye: geom.V(0, 0.9, 9), Look: geom.V(1, 1.5, 0)})
	s.pose = s.cam.Update(0, camera.Input{})
	seen := s.picture("A")
	present := map[apf.Kind]float64{
		apf.KindVisibility: 1, apf.KindSize: seen.size, apf.KindHorizontal: 0, apf.KindVertical: 0, apf.KindScreenX: seen.x, apf.KindScreenY: seen.y,
	}
	unmet := map[apf.Kind]bool{apf.KindSize: true, apf.KindHorizontal: true, apf.KindVertical: true}
	readings := s.cam.Readings()
	s.want("the number of readings", float64(len(readings)), float64(len(present)), 0)
	for _, r := range readings {
		s.want(r.Kind.String(), r.Present, present[r.Kind], 1e-6)
		if unmet[r.Kind] && (r.Met || r.Potential == 0) {
			t.Errorf("%s is met, or costs nothing: %+v", r.Kind, r)
		}
	}
	guide := s.cam.Guides()[0]
	s.want("the box's height", guide.Present.Bottom-guide.Present.Top, seen.size, 1e-6)
	s.want("the wanted height", guide.Wanted.Bottom-guide.Wanted.Top, 0.6, 1e-6)
	s.want("the wanted middle", (guide.Wanted.Left+guide.Wanted.Right)/2, 0.3, 1e-6)
}

func TestTheCameraRestsWhereThePotentialsAreLowest(t *testing.T) {
	s := newShootIn(t, walledIn(), rightProfile, person(0, 0, 0))
	s.run(5, camera.Input{})
	eye, aim := s.cam.PositionPotential(s.pose.Eye), s.cam.AimPotential(s.pose.Look)
	s.want("the eye's potential", eye, 0, 0.02)
	s.want("the aim's potential", aim, 0, 0.01)
	s.want("the potential in a wall", s.cam.PositionPotential(geom.V(5.85, 2, 0)), 1, 1e-9)
	random := seeded.Rand(seeded.First())
	for range 200 {
		offset := geom.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
		if there := s.cam.PositionPotential(s.pose.Eye.Add(offset)); there <= eye || there > 1 {
			t.Fatalf("the eye's potential is %.3f, and %.3f at %.2f from it", eye, there, offset)
		}
		if there := s.cam.AimPotential(s.pose.Look.Add(offset)); there < aim || there > 1 {
			t.Fatalf("the aim's potential is %.3f, and %.3f at %.2f from it", aim, there, offset)
		}
	}
}

func TestACaptureGivesThePictureAgainElsewhere(t *testing.T) {
	random := seeded.Rand(seeded.First())
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	for range 40 {
		here, there := person(0, 0, between(0, 360)), person(40, -7, between(0, 360))
		eye := here.Center.AddScaled(geom.Direction(between(0, 7), between(-0.5, 1)), between(2.2, 10))
		pose := camera.Pose{Eye: eye, Look: here.Center, Lens: camera.Lens{FOV: between(35, 75)}}.Pan(between(-18, 18)).Tilt(between(-10, 10))
		profile, err := apf.Capture(pose, 0, "A", here)
		if err != nil {
			t.Fatal(err)
		}
		s := newShoot(t, profile, there)
		s.run(6, camera.Input{})
		got, want := s.picture("A"), pictureOf(pose, here)
		s.want("x", got.x, want.x, 0.02)
		s.want("y", got.y, want.y, 0.02)
		s.want("the eye's error", there.Local(s.pose.Eye).Dist(here.Local(eye))/eye.Dist(here.Center), 0, 0.04)
	}
	if _, err := apf.Capture(camera.Pose{Eye: geom.V(0, 1, 3), Look: geom.V(0, 1, 9)}, 0, "A", person(0, 0, 0)); err == nil {
		t.Error("a subject behind the eye was captured")
	}
}
