package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

func TestAFastOrbitBesideAWallNeverClips(t *testing.T) {
	each(t, outside, func(t *testing.T, k kind) {
		s := newSet(t, block(1, 0, -20, 1.2, 4, 20))
		s.start(k)
		for _, rate := range []float64{720, -720} {
			turned := s.turned(func(count func()) { s.steer(camera.Input{OrbitRight: rate}, 2, count) })
			about(t, "the share of the turn that was given", turned/(2*rate), 1, 0.02)
		}
		s.wantSmooth()
	})
}

func TestAnEyeThatIsWantedBeyondAWallStaysOnTheSubjectsSide(t *testing.T) {
	const face = -0.3 // 0.1 m from the subject's back
	each(t, trailing, func(t *testing.T, k kind) {
		for _, placed := range []bool{false, true} {
			s := newSet(t, block(-30, 0, face-0.2, 30, 6, face))
			if placed {
				s.place(k, geom.V(1, 2, 4))
			} else {
				s.start(k)
			}
			s.run(8, func() { atMost(t, "the eye's way past the wall", face-s.pose.Eye.Z, 0) })
			s.wantSmooth()
			s.wantAlwaysSeen()
		}
	})
}

func TestAWideLensClearsACorner(t *testing.T) {
	each(t, trailing, func(t *testing.T, k kind) {
		for _, aspect := range []float64{16.0 / 9, 32.0 / 9} {
			s := newSet(t, block(0.6, 0, -20, 20, 6, 6))
			s.input.Aspect = aspect
			s.startWith(k, camera.Lens{FOV: 90, Near: 0.3})
			s.path = func(now float64) (geom.Vec, float64) {
				const straight, radius = 6.0, 0.6
				gone := 2*min(now, 0.5)*min(now, 0.5) + 2*max(now-0.5, 0)
				turn := min(max(gone-straight, 0)/radius, math.Pi/2)
				beyond := max(gone-straight-radius*math.Pi/2, 0)
				return geom.V(radius-radius*math.Cos(turn)+beyond, 0, min(gone, straight)+radius*math.Sin(turn)), turn
			}
			s.run(8)
			s.wantSmooth()
			s.wantSeenNow()
			if s.pose.Lens.Near != 0.3 {
				t.Errorf("the near plane is at %v", s.pose.Lens.Near)
			}
		}
	})
}

func TestTheEyeNeverEntersASeam(t *testing.T) {
	each(t, outside, func(t *testing.T, k kind) {
		for _, seam := range []float64{0, 0.01, 0.1} {
			s := newSet(t, block(-20, 0, -3, -seam/2, 20, -2), block(seam/2, 0, -3, 20, 20, -2))
			s.place(k, geom.V(0, 1.7, -1.5))
			inFront := func() {
				if s.Cuts == 0 {
					atMost(t, fmt.Sprint("the eye's way into a seam of ", seam), -2-s.pose.Eye.Z, 0)
				}
			}
			s.steer(camera.Input{Dolly: -1, Move: geom.V(0, 0, -3)}, 2, inFront)
			s.run(2, inFront)
			s.wantClear()
			// Only the fixed camera, whose place is beyond the wall, has any call to cut.
			if s.Cuts > 0 && k.name != fixed.name {
				t.Errorf("cut at a seam of %v", seam)
			}
		}
	})
}

func TestAnOrbitInANarrowCorridorGoesAllTheWayRound(t *testing.T) {
	each(t, trailing, func(t *testing.T, k kind) {
		s := newSet(t, block(-1, 0, -30, -0.75, 2.2, 30), block(0.75, 0, -30, 1, 2.2, 30), block(-1, 2.2, -30, 1, 2.4, 30))
		rig := s.start(k)
		s.run(2)
		bearing, turned, most := s.offset().Yaw(), 0.0, 0.0
		s.steer(camera.Input{OrbitRight: 90}, 4, func() {
			turned += geom.WrapAngle(s.offset().Yaw()-bearing) / geom.Degree
			bearing, most = s.offset().Yaw(), max(most, turned)
			atMost(t, "the turn against the input in degrees", most-turned, 0.5)
			atMost(t, "the hidden share", rig.Status().Hidden, 0)
		})
		s.wantClear()
		about(t, "the orbit in degrees", turned, 360, 5)
	})
}

func TestAShortenedDistanceNeverPassesTheSubject(t *testing.T) {
	limited := func(metres float64) apf.Profile {
		return apf.Profile{Subjects: []apf.Subject{{
			Name: hero, ViewAngle: &apf.ViewAngle{Horizontal: 180, Vertical: 15}, Distance: &apf.Range{Min: metres, Max: metres},
		}}}
	}
	each(t, trailing, func(t *testing.T, k kind) {
		s := newSet(t, block(-30, 0, -2.2, 30, 20, -2))
		r := k.make(s.Stage, camera.Lens{})
		want := func(metres float64) {
			switch r := r.(type) {
			case *apf.Controller:
				if err := r.SetProfile(limited(metres)); err != nil {
					t.Fatal(err)
				}
			case *camera.Chase:
				r.Distance, r.Height = metres, 1.5
			case *camera.Pursuit:
				r.MinDistance, r.MaxDistance, r.Altitude = metres, metres, 1.5
			}
		}
		want(10)
		r.Place(camera.Pose{Eye: geom.V(0, 1.5, -1.7), Look: s.middle()})
		s.use(r)
		s.run(0.5)
		want(1)
		s.run(5, func() { atMost(t, "the eye's way past the subject", s.pose.Eye.Z, 0) })
		s.wantSmooth()
		about(t, "the final distance", s.offset().Len(), 1.1, 0.15)
	})
}

func TestAStartInsideSomethingMovesToAClearPlace(t *testing.T) {
	each(t, []kind{field, chase, pursuit, follow}, func(t *testing.T, k kind) {
		s := newSet(t, block(-30, 0, -6, 30, 8, -3))
		s.place(k, geom.V(0, 2, -4))
		s.wantSeenNow()
		atMost(t, "the distance from the asked place", s.pose.Eye.Dist(geom.V(0, 2, -4)), 2.5)
		s.run(2)
		s.wantSmooth()

		s = newSet(t)
		s.place(k, geom.V(0, 1.2, 0.05))
		s.wantSeenNow()
		s.run(2)
		s.wantSmooth()
	})
}
