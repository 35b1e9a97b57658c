package cases_test

import (
	"testing"

	"camon/camera"
	"camon/geom"
)

func TestShakeAndHandheldAreSeededAndTheSameAtAnyFrameRate(t *testing.T) {
	after := func(effect string, dt float64) camera.Pose {
		s := newSet(t)
		s.use(s.authored(shot("chase", 9, effect)))
		s.film(2.25, dt)
		return s.pose
	}
	apart := func(a, b camera.Pose) float64 { return min(a.Eye.Dist(b.Eye), a.Look.Dist(b.Look)) }
	still := after("", frame)
	for _, effect := range []struct{ one, other string }{
		{`<shake seed="1"/>`, `<shake seed="2"/>`}, {`<handheld seed="1"/>`, `<handheld seed="2"/>`}, {`<impulse start="2.2"/>`, `<impulse start="2.14"/>`},
	} {
		pose := after(effect.one, frame)
		for _, dt := range []float64{1.0 / 24, 1.0 / 144} {
			other := after(effect.one, dt)
			atMost(t, effect.one+": the gap between two frame rates", other.Eye.Dist(pose.Eye)+other.Look.Dist(pose.Look), 1e-9)
		}
		if apart(pose, still) < 0.001 || apart(pose, after(effect.other, frame)) < 0.001 {
			t.Errorf("%s gives the same pose as no effect, or as %s", effect.one, effect.other)
		}
	}
}

func TestEffectsAreAlwaysClearInACorridor(t *testing.T) {
	for _, effect := range []string{`<shake reach="1" angle="10"/>`, `<handheld reach="2"/>`, `<impulse reach="3" x="1" y="1" seconds="5"/>`} {
		s := newSet(t, room(-0.5, -9, 0.5, 40)...)
		s.use(s.authored(shot("chase", 9, effect)))
		s.walk(geom.Vec{Z: 3}, 0)
		var eyes extremes
		s.run(5, func() { eyes.add(s.pose.Eye.X) })
		if s.wantClear(); eyes.most-eyes.least < 0.4 {
			t.Errorf("%s used only %.2f m of the corridor", effect, eyes.most-eyes.least)
		}
	}
}

func TestKnocksAddUpAndDieAway(t *testing.T) {
	swing := func(knocks int) (first float64) {
		s, impulse := newSet(t), camera.DefaultImpulse()
		s.use(camera.WithEffects(s.Stage, chase.make(s.Stage, camera.Lens{}), &impulse))
		s.run(1)
		rest := s.pose.Eye
		for range knocks {
			impulse.Knock(geom.Vec{X: 1})
		}
		s.run(2 * frame)
		first = s.pose.Eye.X - rest.X
		s.run(impulse.Seconds)
		atMost(t, "the swing that is left", s.pose.Eye.Dist(rest), 1e-9)
		return first
	}
	if one, two := swing(1), swing(2); one < 0.1 || two < 1.99*one {
		t.Errorf("one knock moves the eye by %.3f m, and two by %.3f m", one, two)
	}
}

func TestAShakeKeepsItsPlaceWhenItsFrequencyChanges(t *testing.T) {
	s, sway := newSet(t), camera.Handheld()
	s.use(camera.WithEffects(s.Stage, chase.make(s.Stage, camera.Lens{}), &sway))
	s.run(10)
	sway.Frequency *= 1.25
	atMost(t, "the eye's speed in m/s", s.film(frame, frame), 0.1)
}
