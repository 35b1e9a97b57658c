package cases_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

// roles gives a stage's boxes the names that the shipped profiles use.
type roles struct{ camera.World }

func (r roles) Subject(name string) (geom.Body, bool) {
	return r.World.Subject(map[string]string{"@hero": hero, "@target": foe}[name])
}

// shipped is a shipped profile, with some changes.
func shipped(name string, changes ...func(*apf.Profile)) kind {
	return kind{name, func(w camera.World, _ camera.Lens) camera.Rig {
		rig, err := profiles.Shipped().Driver(name, roles{w})
		if err != nil {
			panic(err)
		}
		profile := rig.(*apf.Controller).Profile()
		for _, change := range changes {
			change(&profile)
		}
		return controller(roles{w}, profile)
	}}
}

var (
	player, shoulder = shipped("player"), shipped("aim")

	onArm     = []kind{player, shoulder}
	circling  = []kind{player, shoulder, field, chase, pursuit, shipped("vehicle"), shipped("side-on")}
	steerable = append([]kind{follow, fixed, free, firstPerson, shipped("top-down"), shipped("lock-on")}, circling...)
)

// play starts a camera that may enter the hero, since the game fades him.
func (s *set) play(k kind) camera.Rig {
	r := s.start(k)
	if _, arm := r.(*apf.Controller); arm && r.Status().Within != (geom.TagRange{}) {
		s.Ignore = append(s.Ignore, r.Status().Within)
	}
	s.run(0.5)
	return r
}

// dash has the hero take on a velocity at once.
func (s *set) dash(velocity geom.Vec, yaw float64) {
	from, start := s.feet, s.now
	s.path = func(now float64) (geom.Vec, float64) { return from.AddScaled(velocity, now-start), yaw }
}

func (s *set) forward() geom.Vec { return s.pose.Look.Sub(s.pose.Eye).Unit() }

// turned returns the degrees by which the view turns to the left during some action.
func (s *set) turned(action func(count func())) (degrees float64) {
	yaw := s.forward().Yaw()
	action(func() {
		degrees += geom.WrapAngle(s.forward().Yaw()-yaw) / geom.Degree
		yaw = s.forward().Yaw()
	})
	return degrees
}

// stick runs the hero at 5 m/s where a stick points under the camera, and returns how far the view turned.
func (s *set) stick(right, forward, seconds float64) float64 {
	var steering camera.Steering
	return s.turned(func(count func()) {
		for range int(math.Round(seconds / frame)) {
			way := steering.Direction(s.pose, right, forward)
			s.dash(way.Unit().Mul(5), way.Yaw())
			s.run(frame, count)
		}
	})
}

func about(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4g, want %.4g ± %.2g", what, got, want, tolerance)
	}
}
