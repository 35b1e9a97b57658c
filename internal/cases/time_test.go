package cases_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/seeded"
)

// A game can step the camera with its world and blend both for drawing, or
// blend the world and step the camera with the frames. Neither may shimmer.
func TestAWorldAt50HzDrawnAt144HzDoesNotShimmer(t *testing.T) {
	const tick, drawn = 1.0 / 50, 1.0 / 144
	each(t, trailing, func(t *testing.T, k kind) {
		for name, dt := range map[string]float64{"with the world": tick, "with the frames": drawn} {
			s := newSet(t)
			s.start(k)
			s.path = func(now float64) (geom.Vec, float64) { return geom.V(0, 0, 5*now), 0 }
			var place spread
			before, was := s.pose, s.middle()
			for now := drawn; now < 4; now += drawn {
				for s.now < now-1e-9 {
					before, was = s.pose, s.middle()
					s.step(dt)
				}
				if share := 1 - (s.now-now)/dt; now > 2 {
					place.add(pixel(camera.Blend(before, s.pose, share), was.Lerp(s.middle(), share)))
				}
			}
			atMost(t, "the subject's wander in pixels, stepping "+name, place.size(), 1)
		}
	})
}

func TestUnevenFramesKeepTheLag(t *testing.T) {
	each(t, riding, func(t *testing.T, k kind) {
		lag := func(next func() float64) (lags spread) {
			s := newSet(t)
			s.start(k)
			s.walk(geom.V(0, 0, 10), 0)
			for s.now < 12 {
				if s.step(next()); s.now > 10 {
					lags.add(s.offset())
				}
			}
			return lags
		}
		random := seeded.Rand(seeded.First())
		uneven := lag(func() float64 { return 0.008 + 0.025*random.Float64() })
		atMost(t, "the lag's variation in m", uneven.size(), 0.001)
		slow, fast := lag(func() float64 { return 1.0 / 30 }), lag(func() float64 { return 1.0 / 240 })
		atMost(t, "the lag at 30 Hz less that at 240 Hz", slow.bounds.Min.Dist(fast.bounds.Min), 0.01*fast.bounds.Min.Len())
	})
}

func TestARigThatIsCutBackToStartsAfresh(t *testing.T) {
	each(t, all, func(t *testing.T, k kind) {
		s := newSet(t)
		director := camera.NewDirector(s.Stage)
		used := k.make(s.Stage, camera.Lens{})
		director.Switch(used, camera.Cut)
		s.use(director)
		s.walk(geom.V(2, 0, 2), 1)
		s.steer(camera.Input{OrbitRight: 50, TurnUp: 10, Dolly: 0.3, Zoom: 5}, 1)

		director.Switch(camera.Still{Eye: geom.V(9, 9, 9)}, camera.Cut)
		s.stand(geom.V(50, 0, 0), 2)
		s.run(1)
		director.Switch(used, camera.Cut)
		fresh := k.make(s.Stage, camera.Lens{})
		s.walk(geom.V(1, 0, 0), 2)
		s.run(1, func() {
			want := fresh.Update(frame, camera.Input{})
			atMost(t, "the distance from a fresh rig's pose", s.pose.Eye.Dist(want.Eye)+s.pose.Look.Dist(want.Look), 1e-6)
		})
	})
}

func TestATeleportKeepsThePicture(t *testing.T) {
	jump := geom.V(300, 0, 400)
	each(t, riding, func(t *testing.T, k kind) {
		for _, told := range []bool{true, false} {
			s := newSet(t)
			r := s.start(k)
			s.walk(geom.V(0, 0, 3), 0)
			s.run(6)
			offset, view, path := s.offset(), s.pose.Look.Sub(s.pose.Eye), s.path
			s.feet = s.feet.Add(jump)
			s.path = func(now float64) (geom.Vec, float64) {
				feet, yaw := path(now)
				return feet.Add(jump), yaw
			}
			if told {
				r.Shift(jump)
			}
			s.step(frame)
			atMost(t, "the change in the relative pose", s.offset().Dist(offset)+s.pose.Look.Sub(s.pose.Eye).Angle(view), 0.001)
			if s.pose.Cut == told {
				t.Errorf("told %v: cut is %v", told, s.pose.Cut)
			}
		}
	})
}

func TestOddTimeStepsMoveNothingAndCostLittle(t *testing.T) {
	each(t, all, func(t *testing.T, k kind) {
		s := newSet(t, block(-9, 0, 2, 9, 3, 2.2))
		r := s.place(k, geom.V(3, 2, -9))
		s.steer(camera.Input{OrbitRight: 30}, 0.3)
		held, busy := s.pose, camera.Input{OrbitRight: 90, Move: geom.V(1, 1, 1)}
		held.Steered = false // with no time there is no turn
		for i := range 603 {
			dt := [...]float64{-1, math.NaN(), math.Inf(-1), 0}[min(i, 3)]
			if got := r.Update(dt, busy); got != held {
				t.Fatalf("dt %v moved the camera from %v to %v", dt, held, got)
			}
		}

		s.Wants = nil
		if body, _ := s.Subject(hero); k.name == firstPerson.name {
			s.Ignore = append(s.Ignore, body.Tags)
		}
		s.step(10)
		s.wantClear()
		const ticks, queriesEach = 16, 200
		atMost(t, "the queries of a 10 s update", float64(r.Status().Queries), ticks*queriesEach)

		nan := math.NaN()
		s.steer(camera.Input{OrbitRight: nan, TurnUp: math.Inf(1), Dolly: nan, Move: geom.V(nan, 0, 0), Zoom: nan}, 0.5)
		s.wantClear()
	})
}

func TestASubjectAtNaNHoldsThePoseAndIsNamed(t *testing.T) {
	each(t, all, func(t *testing.T, k kind) {
		s := newSet(t)
		r := s.start(k)
		s.run(3)
		held := s.pose
		s.Put(hero, geom.StandingBox(geom.V(math.NaN(), 0, 0), personSize, 0), geom.Vec{})
		s.run(1)
		atMost(t, "the pose's drift", s.pose.Eye.Dist(held.Eye)+s.pose.Look.Sub(s.pose.Eye).Angle(held.Look.Sub(held.Eye)), 0.001)
		if got := r.Status().Invalid; got != hero {
			t.Errorf("the status blames %q", got)
		}
	})
}
