package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/alloctest"
	"camon/profiles"
)

// authored returns the camera for the first entry of some XML, which may play the shipped ones.
func (s *set) authored(xml string) camera.Rig {
	s.t.Helper()
	return s.authoredIn(s.Stage, xml)
}

func (s *set) authoredIn(world camera.World, xml string) camera.Rig {
	s.t.Helper()
	library := profiles.Shipped()
	if _, err := library.Add(profiles.File{Name: "film.xml", Data: []byte(xml)}); err != nil {
		s.t.Fatal(err)
	}
	rig, err := library.Driver(library.Entries()[0].Name, world)
	if err != nil {
		s.t.Fatal(err)
	}
	return rig
}

// shot is a sequence of one shot of the hero.
func shot(profile string, seconds float64, held string) string {
	return fmt.Sprintf(`<sequence><shot profile=%q hero=%q seconds="%g">%s</shot></sequence>`, profile, hero, seconds, held)
}

// height returns the share of the frame that the hero's height takes up, some metres in front of his middle.
func (s *set) height(ahead float64) float64 {
	feet := s.feet.Add(geom.Vec{Z: ahead})
	return math.Abs(pixel(s.pose, feet).Y-pixel(s.pose, feet.Add(geom.Vec{Y: personSize.Y})).Y) / 1080
}

func atRates(t *testing.T, test func(t *testing.T, dt float64)) {
	t.Helper()
	for _, fps := range []float64{24, 60, 144} {
		t.Run(fmt.Sprint(fps, "fps"), func(t *testing.T) { test(t, 1/fps) })
	}
}

// film is [set.run] at any frame rate. It gives each check the eye's speed.
func (s *set) film(seconds, dt float64, checks ...func(speed float64)) (speed float64) {
	for range int(math.Round(seconds / dt)) {
		was := s.pose.Eye
		s.step(dt)
		speed = s.pose.Eye.Dist(was) / dt
		for _, check := range checks {
			check(speed)
		}
	}
	return speed
}

// extremes are the least and the most of some numbers.
type extremes struct{ least, most, count float64 }

func (e *extremes) add(x float64) {
	if e.count++; e.count == 1 {
		e.least, e.most = x, x
	}
	e.least, e.most = min(e.least, x), max(e.most, x)
}

func (e *extremes) variation() float64 { return e.most/e.least - 1 }

func TestTurntableGoesOnceRoundAtOneSpeed(t *testing.T) {
	atRates(t, func(t *testing.T, dt float64) {
		s := newSet(t)
		s.use(s.authored(shot("turntable", 6, "")))
		var speeds extremes
		turned, yaw, offCentre := 0.0, s.offset().Yaw(), 0.0
		s.film(6, dt, speeds.add, func(float64) {
			turned, yaw = turned+geom.WrapAngle(s.offset().Yaw()-yaw), s.offset().Yaw()
			offCentre = max(offCentre, s.pose.Look.Sub(s.pose.Eye).Angle(s.offset().Mul(-1)))
		})
		atMost(t, "the error of the turn in degrees", math.Abs(math.Abs(turned)/geom.Degree-360), 0.05)
		atMost(t, "the variation of the speed", speeds.variation(), 0.002)
		atMost(t, "the aim's error in degrees", offCentre/geom.Degree, 0.05)
		s.wantAlwaysSeen()
	})
}

func TestDollyZoomHoldsTheSubjectsSize(t *testing.T) {
	atRates(t, func(t *testing.T, dt float64) {
		s := newSet(t)
		s.use(s.authored(shot("dolly-zoom", 3, "")))
		var fronts, outlines extremes
		measure := func(float64) {
			fronts.add(s.height(personSize.Z / 2))
			outlines.add(s.height(0))
		}
		s.film(1.5, dt, measure)
		atMost(t, "the error of the field of view halfway", math.Abs(s.pose.Lens.FOV-(14+34)/2), 1e-6)
		s.film(1.5, dt, measure)
		atMost(t, "the error of the field of view at the end", math.Abs(s.pose.Lens.FOV-34), 1e-6)
		atMost(t, "the variation of his front's size", fronts.variation(), 0.02)
		atMost(t, "the variation of his outline's size", outlines.variation(), 0.02)
		s.wantSmooth()
	})
}

func TestASizeHoldsThroughAnyZoom(t *testing.T) {
	s := newSet(t)
	s.use(s.authored(shot("dolly-zoom", 3, `<change of="fov" from="18" to="65"/><change of="size" to="0.8"/>`)))
	var sizes extremes
	s.film(3, frame, func(float64) { sizes.add(s.height(personSize.Z / 2)) })
	atMost(t, "the variation of the size", sizes.variation(), 0.005)
}

// wantArrival films for some seconds, and wants the camera to move until then, and no longer.
func (s *set) wantArrival(seconds, dt float64) {
	s.t.Helper()
	var speeds extremes
	s.film(0.9*seconds, dt, speeds.add)
	early := s.pose
	speed := s.film(seconds-math.Round(0.9*seconds/dt)*dt, dt)
	due := s.pose
	s.film(2, dt)
	if early.Eye.Dist(due.Eye) < 0.005 {
		s.t.Error("it arrived early")
	}
	atMost(s.t, "the speed on arrival ÷ the top speed", speed/speeds.most, 0.005)
	atMost(s.t, "the way that was left in metres", s.pose.Eye.Dist(due.Eye), 0.002)
	atMost(s.t, "the turn that was left in degrees", s.pose.Look.Sub(s.pose.Eye).Angle(due.Look.Sub(due.Eye))/geom.Degree, 0.05)
}

func TestCraneAndPushInArriveAtRestOnTime(t *testing.T) {
	for _, name := range []string{"crane", "push-in"} {
		t.Run(name, func(t *testing.T) {
			atRates(t, func(t *testing.T, dt float64) {
				s := newSet(t)
				s.use(s.authored(shot(name, 4, "")))
				s.wantArrival(4, dt)
				s.wantSmooth()
			})
		})
	}
}

func TestAChangeIsOnItsValueWhileTheSubjectRuns(t *testing.T) {
	s := newSet(t)
	s.use(s.authored(`<chase target="Hero" tightness="1" height="0.9"><change of="distance" from="3" to="9" start="2" seconds="2"/>
		<change of="distance" to="5" seconds="1" start="4"/><change of="roll" to="20" start="2" seconds="2"/></chase>`))
	s.walk(geom.Vec{Z: 4}, 0)
	s.run(2)
	for _, want := range []struct{ distance, roll float64 }{{6, 10}, {9, 20}, {5, 20}} {
		s.run(1)
		atMost(t, "the error of the distance", math.Abs(s.offset().Len()-want.distance), 0.01)
		atMost(t, "the error of the roll", math.Abs(s.pose.Lean()-want.roll), 0.01)
	}
	s.wantSmooth()
}

func TestWallsStopAMoveAndItGoesOnAfterThem(t *testing.T) {
	for _, name := range []string{"turntable", "crane", "push-in", "dolly-zoom"} {
		t.Run(name, func(t *testing.T) {
			open, s := newSet(t), newSet(t, room(-1.5, -2.5, 3, 6)...)
			for _, s := range []*set{open, s} {
				s.use(s.authored(shot(name, 8, "")))
				s.run(8)
			}
			if s.wantSmooth(); name == "crane" { // it ends above the roof
				s.wantSeenNow()
			} else {
				atMost(t, "the gap to where it ends in the open", s.pose.Eye.Dist(open.pose.Eye), 0.05)
			}
		})
	}
}

func TestAShotThatIsMovedIntoCatchesUpWithItsChangesSmoothly(t *testing.T) {
	s := newSet(t)
	s.use(s.authored(`<sequence><shot profile="chase" hero="Hero" seconds="1"/><shot profile="turntable" hero="Hero" seconds="8"/></sequence>`))
	s.run(7)
	atMost(t, "the error of the bearing in degrees", math.Abs(s.offset().Yaw()/geom.Degree-90), 0.5)
	s.wantSmooth()
}

func TestSeekingAndCutsBetweenFramesKeepAMoveOnTime(t *testing.T) {
	const film = `<sequence><shot profile="chase" hero="Hero" seconds="1.01"/>
		<shot profile="turntable" hero="Hero" seconds="4" transition="cut"><handheld/></shot></sequence>`
	played, sought := newSet(t), newSet(t)
	played.use(played.authored(film))
	played.film(3, 1.0/24)
	sequence := sought.authored(film).(*camera.Sequence)
	sequence.Seek(3)
	sought.use(sequence)
	atMost(t, "the gap between the two eyes", played.pose.Eye.Dist(sought.pose.Eye), 0.002)
	atMost(t, "the error of the bearing in degrees", math.Abs(played.offset().Yaw()/geom.Degree+90*1.99), 0.4)
}

func TestScriptsAllocateNothingAndRestoreExactly(t *testing.T) {
	const film = `<sequence><shot profile="crane" hero="Hero" seconds="1"><shake/><impulse start="0.4"/></shot>
		<shot profile="push-in" hero="Hero" seconds="1" moveSeconds="0.9"><confine><node x="-9" z="-9"/><node x="9" y="9" z="9"/></confine></shot>
		<shot profile="chase" hero="Hero" seconds="1" lock="all" transition="cut"/>
		<shot profile="chase" hero="Hero" seconds="9" transition="cut"><rail><node x="4" y="1"/><node x="4" y="2" z="20"/></rail></shot></sequence>`
	s := newSet(t)
	s.use(s.authored(film))
	s.walk(geom.Vec{Z: 1}, 0)
	for range 4 {
		s.run(0.3)
		twin := s.authored(film).(*camera.Sequence)
		if err := twin.Restore(s.driver.(camera.Saver).Save()); err != nil {
			t.Fatal(err)
		}
		s.run(0.7, func() {
			if pose := twin.Update(frame, camera.Input{}); pose != s.pose {
				t.Fatalf("at %.2f s the restored camera is at %v, and the saved one at %v", s.now, pose, s.pose)
			}
		})
	}
	rig := s.driver.(camera.Rig)
	atMost(t, "allocations", alloctest.Least(func() {
		rig.Reset()
		for range 240 {
			rig.Update(frame, camera.Input{})
		}
	}), 0)
}
