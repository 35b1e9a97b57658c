package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/apf"
	"camon/geom"
)

var (
	followBehind = shipped("follow-behind")
	driving      = []kind{field, chase, pursuit, player, shipped("vehicle"), followBehind}
)

func TestACarThatSpeedsUpIsNotLeftBehind(t *testing.T) {
	each(t, driving, func(t *testing.T, k kind) {
		s := newSet(t)
		s.start(k)
		start := s.offset().Len()
		s.walk(geom.V(0, 0, 30), 0)
		s.run(10, func() { atMost(t, "how far it has fallen behind", s.offset().Len()-start, 6) })
		s.wantSmooth()
		s.wantAlwaysSeen()
	})
}

func TestACameraStartsAtTheVelocityOfACar(t *testing.T) {
	each(t, driving, func(t *testing.T, k kind) {
		s := newSet(t)
		s.dash(geom.V(0, 0, 60), 0)
		s.start(k)
		start := s.offset().Len()
		s.run(5, func() { atMost(t, "how far it has fallen behind", s.offset().Len()-start, 2) })
		s.wantSmooth()
	})
}

func TestACarThatStopsDeadStopsTheEye(t *testing.T) {
	each(t, driving, func(t *testing.T, k kind) {
		s := newSet(t)
		s.walk(geom.V(0, 0, 50), 0)
		s.start(k)
		s.run(8)
		s.wantSmooth()
		s.stand(s.feet, 0)
		eye := s.pose.Eye
		s.run(3, func() { atMost(t, "how far the eye runs on", s.pose.Eye.Z-eye.Z, 3) })
		s.wantClear()
	})
}

func TestACarIsFollowedRoundABend(t *testing.T) {
	const speed, radius = 45.0, 65.0
	each(t, []kind{field, chase, shipped("vehicle")}, func(t *testing.T, k kind) {
		s := newSet(t)
		yaw := 0.0
		s.path = func(now float64) (geom.Vec, float64) {
			yaw = speed * max(now-2, 0) / radius
			return geom.V(radius-radius*math.Cos(yaw), 0, speed*min(now, 2)+radius*math.Sin(yaw)), yaw
		}
		s.start(k)
		s.run(3.5)
		s.run(5, func() {
			atMost(t, "the angle from behind it", s.offset().Flat().Angle(geom.Heading(yaw+math.Pi))/geom.Degree, 25)
			atMost(t, "the distance", s.offset().Len(), 7)
		})
		s.wantSmooth()
		s.wantAlwaysSeen()
	})
}

// fly puts the hero in the air as a plane, and calls a check after each frame.
func (s *set) fly(k kind, seconds float64, at func(now float64) (geom.Vec, geom.Quat), check func(plane geom.Box)) {
	put := func(now float64) geom.Box {
		center, rotation := at(now)
		plane := geom.Box{Center: center.Add(geom.Vec{Y: 100}), Half: geom.V(1.5, 0.4, 1.5), Rotation: rotation}
		s.Put(hero, plane, geom.Vec{})
		return plane
	}
	put(0)
	s.start(k)
	for s.now < seconds {
		plane := put(s.now + frame)
		s.step(frame)
		check(plane)
	}
}

func banking(share float64) kind { return shipped("vehicle", func(p *apf.Profile) { p.Bank = share }) }

func TestTheHorizonTakesItsShareOfAPlanesBank(t *testing.T) {
	for _, share := range []float64{0, 0.5, 1} {
		s := newSet(t)
		s.fly(banking(share), 5, func(now float64) (geom.Vec, geom.Quat) {
			return geom.V(0, 0, 35*now), geom.AxisAngle(geom.V(0, 0, 1), min(now, 1)*50*geom.Degree)
		}, func(geom.Box) {})
		about(t, fmt.Sprint("the lean at a share of ", share), s.pose.Lean(), 50*share, 2)
		s.wantSmooth()
	}
}

func TestAPlaneIsFollowedRoundALoop(t *testing.T) {
	const speed, radius = 35.0, 45.0
	for _, share := range []float64{0, 0.33, 1} {
		s := newSet(t)
		var place geom.Vec
		s.fly(banking(share), 13, func(now float64) (geom.Vec, geom.Quat) {
			turn := min(speed*max(now-2, 0)/radius, 2*math.Pi)
			return geom.V(0, radius-radius*math.Cos(turn), speed*now-radius*turn+radius*math.Sin(turn)), geom.AxisAngle(geom.V(-1, 0, 0), turn)
		}, func(plane geom.Box) {
			if s.now < 2 {
				place = plane.Local(s.pose.Eye)
			}
			atMost(t, fmt.Sprint("at a share of ", share, " the eye's way from its place ÷ its distance"), plane.Local(s.pose.Eye).Dist(place)/place.Len(), 0.4)
			if _, up, _ := plane.Rotation.Axes(); share == 1 {
				atMost(t, "the angle between its up and the picture's", s.pose.Up.Angle(up)/geom.Degree, 16)
			}
		})
		s.wantSmooth()
		s.wantAlwaysSeen()
	}
}

func TestABallThatRollsDoesNotTumbleTheView(t *testing.T) {
	each(t, []kind{field, chase, followBehind}, func(t *testing.T, k kind) {
		for _, course := range []float64{0, 0.3} {
			s := newSet(t)
			roll := func() {
				way := geom.Heading(course).Mul(3 * s.now)
				s.Put(hero, geom.Box{Center: way.Add(geom.Vec{Y: 0.5}), Half: geom.V(0.5, 0.5, 0.5), Rotation: geom.AxisAngle(geom.Heading(course+math.Pi/2), way.Len()/0.5)}, geom.Vec{})
			}
			roll()
			s.start(k)
			turned, was := 0.0, s.forward()
			s.run(6, roll, func() { turned, was = turned+s.forward().Angle(was)/geom.Degree, s.forward() })
			atMost(t, "the view's turning in all", turned, 45)
			s.wantAlwaysSeen()
		}
	})
}

// cabin puts six slabs round a room, with the middle of its floor at a place.
func (s *set) cabin(at, size, velocity geom.Vec) {
	for i, way := range []geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}} {
		half := size.Mul(0.5)
		slab := geom.Box{Center: at.Add(geom.Vec{Y: half.Y}).Add(way.Times(half)).AddScaled(way, 0.05), Half: half.Sub(way.Times(way).Times(half)).Add(geom.V(0.05, 0.05, 0.05))}
		s.Put(fmt.Sprint("Slab", i), slab, velocity)
	}
}

func TestACabinThatMovesIsAsCalmAsOneThatStands(t *testing.T) {
	each(t, []kind{field, chase, pursuit, player, followBehind}, func(t *testing.T, k kind) {
		for _, velocity := range []geom.Vec{{Z: 15}, {X: 30}, {Y: 4}} {
			for _, dt := range []float64{frame, 1.0 / 24, 1.0 / 144} {
				s := newSet(t)
				size := geom.V(3, 2.6, 6)
				s.stand(geom.Vec{Y: 1}, 0)
				s.cabin(s.feet, size, geom.Vec{})
				s.start(k)
				s.walk(velocity, 0)
				var view, place spread
				for s.now < 8 {
					feet, _ := s.path(s.now + dt)
					s.cabin(feet, size, feet.Sub(s.feet).Mul(1/dt))
					if s.step(dt); s.now > 6 {
						view.add(s.forward())
						place.add(s.offset())
					}
					if off, near := s.offset(), 1.4*s.pose.Lens.Near; math.Abs(off.X) > 1.5-near || math.Abs(off.Z) > 3-near || off.Y > 1.7-near || s.pose.Cut {
						t.Fatalf("at %v and %.0f fps the eye is at %.2f from the hero after %.2f s", velocity, 1/dt, off, s.now)
					}
				}
				atMost(t, fmt.Sprintf("at %v and %.0f fps the shake in degrees", velocity, 1/dt), view.size()/geom.Degree, 0.3)
				atMost(t, "the eye's wander", place.size(), 0.02)
			}
		}
	})
}
