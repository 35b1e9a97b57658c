package apf_test

import (
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/archive"
)

func orthographic(subjects ...apf.Subject) apf.Profile {
	return apf.Profile{Lens: camera.Lens{Height: 10}, Subjects: subjects}
}

func TestAnOrthographicLensMeetsTheSizeAtAnyDistance(t *testing.T) {
	for _, distance := range []float64{4, 30} {
		for _, side := range []*apf.ViewAngle{angle(30, 20), {Horizontal: 30, Vertical: 20, Frame: apf.WorldFrame}} {
			profile := orthographic(apf.Subject{
				Name: "A", Visibility: whole, ViewAngle: side, ProjectionSize: size(0.3),
				ScreenPosition: &apf.ScreenPosition{X: 0.45, Y: 0.55}, Distance: &apf.Range{Min: distance, Max: distance + 1},
			})
			bothStarts(t, profile, []geom.Box{person(0, 0, 0)}, func(s *shoot) {
				got := s.picture("A")
				s.want("size", got.size, 0.3, 0.02)
				s.want("x", got.x, 0.45, 0.01)
				s.want("y", got.y, 0.55, 0.01)
				s.want("distance", s.pose.Eye.Dist(s.box("A").Center), distance+0.5, 0.7)
				if !s.pose.Lens.Orthographic() {
					s.t.Errorf("the lens is %+v", s.pose.Lens)
				}
			})
		}
	}
}

func TestAnOrthographicLensKeepsTheSizeInASmallRoom(t *testing.T) {
	room := geom.StandingBox(geom.V(0, -0.01, 0), geom.V(5, 3, 5), 0)
	profile := orthographic(apf.Subject{Name: "A", Visibility: whole, ViewAngle: angle(0, 20), ProjectionSize: size(0.2)})
	s := newShootIn(t, geom.NewBVH(room.Triangles()), profile, person(0, 0, 0))
	s.run(5, camera.Input{})
	s.wantSmooth()
	s.want("size", s.picture("A").size, 0.2, 0.01)
	s.want("the eye's way out of the room", room.Dist(s.pose.Eye), 0, 1e-9)
}

func TestAnOrthographicLensWidensForAGroupThatParts(t *testing.T) {
	s := newShoot(t, orthographic(apf.Subject{Name: "A", Visibility: whole, ViewAngle: angle(0, 30)}, apf.Subject{Name: "B", Visibility: whole}),
		person(0, 0, 0), person(2, 0, 0))
	s.run(1, camera.Input{})
	s.want("the height while they fit", s.pose.Lens.Height, 10, 1e-9)
	for tick := range 600 {
		s.Put("B", person(2+4*frame*float64(tick), 0, 0), geom.V(4, 0, 0))
		if s.step(camera.Input{}); min(s.picture("A").inFrame, s.picture("B").inFrame) < 0.99 {
			t.Fatalf("at tick %d one is out of a picture %.1f m high", tick, s.pose.Lens.Height)
		}
	}
	s.Put("B", s.box("B"), geom.Vec{})
	s.run(5, camera.Input{})
	s.want("the degrees from A's front, far off centre", s.pose.Eye.Sub(s.pose.Look).Yaw()/geom.Degree, 0, 1.5)
}

func TestAnOrthographicLensHasParallelLinesOfSight(t *testing.T) {
	for wall, want := range map[float64]float64{6: 0, 3: 1} { // before B; and halfway to the eye from him
		level := geom.NewBVH(geom.StandingBox(geom.V(wall, -2, 5), geom.V(1.5, 6, 0.2), 0).Triangles())
		s := newShootIn(t, level, orthographic(apf.Subject{Name: "A"}, apf.Subject{Name: "B", Visibility: whole}), person(-6, 0, 0), person(6, 0, 0))
		pose := camera.Pose{Eye: geom.V(0, 0.9, 10), Look: geom.V(0, 0.9, 0), Lens: camera.Lens{Height: 10}}
		readings, err := apf.Evaluate(s.Stage, s.cam.Profile(), pose, 0)
		if err != nil {
			t.Fatal(err)
		}
		s.want("what shows of B", readings[0].Present, want, 1e-9)
	}
}

func TestTheDollyZoomsAnOrthographicLensForGood(t *testing.T) {
	s := newShoot(t, orthographic(apf.Subject{Name: "A", ViewAngle: angle(0, 30), ProjectionSize: size(0.2)}), person(0, 0, 0))
	s.run(1, camera.Input{})
	before := s.pose.Lens.Height
	s.run(0.5, camera.Input{Dolly: 1.3863}) // twice ln 2
	s.want("the height at once", s.pose.Lens.Height, before/2, 0.01)
	s.run(6, camera.Input{})
	s.want("the height later", s.pose.Lens.Height, before/2, 0.01)

	state := s.cam.Save()
	archive.Revision++
	defer func() { archive.Revision-- }()
	later := newShoot(t, s.cam.Profile(), person(0, 0, 0))
	if err := later.cam.Restore(state); err != nil {
		t.Fatal(err)
	}
	later.run(3, camera.Input{})
	later.want("the height in a later release", later.pose.Lens.Height, before/2, 0.02*before)
}

func TestAnOrthographicPictureIsCaptured(t *testing.T) {
	box := person(0, 0, 0)
	pose := camera.Pose{Eye: geom.V(9, 9, 9), Look: geom.V(0.3, 1, 0), Lens: camera.Lens{Height: 5}}
	profile, err := apf.Capture(pose, 0, "A", box)
	if err != nil {
		t.Fatal(err)
	}
	s := newShoot(t, profile, box)
	s.run(3, camera.Input{})
	s.want("height", s.pose.Lens.Height, 5, 0.15)
	s.want("x", s.picture("A").x, pictureOf(pose, box).x, 0.01)
}
