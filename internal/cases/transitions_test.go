package cases_test

import (
	"slices"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

// direct starts a director on a still pose.
func (s *set) direct(from camera.Pose) *camera.Director {
	director := camera.NewDirector(s.Stage)
	director.Switch(camera.Still(from), camera.Cut)
	s.use(director)
	return director
}

func TestATransitionGoesThroughADoorOrCuts(t *testing.T) {
	still := kind{name: "still"}
	view := camera.Pose{Eye: geom.V(-2, 2, -3), Look: geom.V(0, 1, 0)}
	each(t, []kind{field, chase, pursuit, fixed, firstPerson, still}, func(t *testing.T, k kind) {
		for _, sealed := range []bool{false, true} {
			rooms := append(room(-5, -5, 15, 5), block(5, 0, -5, 5.2, 3, 3), block(5, 0, 4.2, 5.2, 3, 5), block(5, 2.1, 3, 5.2, 3, 4.2))
			if sealed {
				rooms = append(rooms, block(5, 0, 3, 5.2, 2.1, 4.2))
			}
			s := newSet(t, rooms...)
			director := s.direct(camera.Pose{Eye: geom.V(12, 1.7, -3), Look: geom.V(15, 1.7, 0)})
			var to camera.Driver = camera.Still(view)
			if k.make != nil {
				to = k.make(s.Stage, camera.Lens{})
			}
			if body, _ := s.Subject(hero); k.name == firstPerson.name {
				s.Ignore, s.Wants = []geom.TagRange{body.Tags}, nil
			}
			director.Switch(to, camera.Move)
			s.run(8)
			s.wantSeenNow()
			atMost(t, "the eye's x", s.pose.Eye.X, 5)
			if k.make == nil && s.pose.Eye != view.Eye {
				t.Errorf("ended at %v, not at the driver's pose", s.pose.Eye)
			}
			if s.Clipped+s.Jolts > 0 || (s.Cuts == 1) != sealed || s.Cuts > 1 {
				t.Errorf("sealed %v: %v", sealed, s.Summary)
			}
		}
	})
}

func TestATransitionHoldsWhileItsSubjectIsGone(t *testing.T) {
	each(t, []kind{field, chase, pursuit, fixed}, func(t *testing.T, k kind) {
		s := newSet(t)
		director := s.direct(camera.Pose{Eye: geom.V(20, 3, 20), Look: geom.V(30, 0, 20)})
		director.Switch(k.make(s.Stage, camera.Lens{}), camera.Move)
		s.run(0.6)
		s.Remove(hero)
		s.run(1.5)
		held := s.pose
		s.run(2)
		atMost(t, "the pose's drift", s.pose.Eye.Dist(held.Eye)+s.pose.Look.Dist(held.Look), 0.001)
		if got := director.Status().Missing; got != hero {
			t.Errorf("the status names %q", got)
		}

		s.stand(geom.V(3, 0, 3), 1)
		s.run(5)
		s.wantSeenNow()
		s.wantSmooth()
		if got := director.Status().Missing; got != "" {
			t.Errorf("the status still names %q", got)
		}
	})
}

func TestTheShotSettlesAsASecondSubjectComesAndGoes(t *testing.T) {
	s := newSet(t)
	profile := behind(0.5)
	profile.Subjects = append(profile.Subjects, sized("Other", 0.5))
	c := controller(s.Stage, profile)
	s.use(c)
	settles := func(readings int) {
		s.run(2.5)
		at := s.pose.Eye
		s.run(3)
		atMost(t, "the way still to go after 2.5 s, as a share of the distance", at.Dist(s.pose.Eye)/s.offset().Len(), 0.03)
		seen := slices.DeleteFunc(c.Readings(), func(r apf.Reading) bool { return r.Kind != apf.KindVisibility || !r.Met })
		if len(seen) != readings {
			t.Errorf("%d subjects are visible, want %d", len(seen), readings)
		}
	}
	s.Put("Other", geom.StandingBox(geom.V(6, 0, 0), personSize, 0), geom.Vec{})
	settles(2)
	s.Remove("Other")
	settles(1)
	s.wantSmooth()
}

func TestAGoalThatChangesHalfwayIsReachedSmoothly(t *testing.T) {
	const speedCap = 16.5 // m/s
	each(t, []kind{field, chase, pursuit}, func(t *testing.T, k kind) {
		for _, length := range []float64{5, 100} {
			s := newSet(t)
			s.Wants = nil
			start := geom.V(0, 2, -4-length)
			director := s.direct(camera.Pose{Eye: start, Look: s.middle()})
			director.Switch(k.make(s.Stage, camera.Lens{}), camera.Move)
			was := s.pose.Eye
			capped := func() {
				atMost(t, "the speed", s.pose.Eye.Dist(was)/frame, speedCap)
				was = s.pose.Eye
			}
			for s.pose.Eye.Dist(start) < length/2 && s.now < 20 {
				s.run(frame, capped)
			}
			other := camera.Still{Eye: geom.V(length, 3, -length), Look: geom.V(length, 0, 0)}
			director.Switch(other, camera.Move)
			s.run(length/8+4, capped)
			s.wantSmooth()
			atMost(t, "the distance from the second goal", s.pose.Eye.Dist(other.Eye), 0)
		}
	})
}

func TestEveryCameraHandsOverToEveryOtherSmoothly(t *testing.T) {
	for _, from := range all {
		each(t, all, func(t *testing.T, to kind) {
			s := newSet(t, block(1.5, 0, -3, 2, 3, -2), block(-3, 0, 4, -2, 3, 9))
			body, _ := s.Subject(hero)
			s.Ignore, s.Wants = []geom.TagRange{body.Tags}, nil
			director := camera.NewDirector(s.Stage)
			director.Switch(from.make(s.Stage, camera.Lens{FOV: 40}), camera.Cut)
			s.use(director)
			s.walk(geom.V(0, 0, 2), 0)
			s.steer(camera.Input{OrbitRight: 60, Roll: 40}, 1.5)
			director.Switch(to.make(s.Stage, camera.Lens{}), camera.Move)
			s.run(4)
			if s.wantSmooth(); t.Failed() {
				t.Log("from", from.name)
			}
			atMost(t, "the field of view's error", 60-s.pose.Lens.FOV, 0.01)
		})
	}
}
