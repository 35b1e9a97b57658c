package cases_test

import (
	"os"
	"path/filepath"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

// limited returns a rig and a profile with some limits, set in Go, and the same set by an XML attribute.
func limited(t *testing.T, limits camera.Limits, attribute string) []kind {
	t.Helper()
	path, element := filepath.Join(t.TempDir(), "limited.xml"), "<limits "+attribute+"/>"
	text := `<camon version="1"><chase name="rig" target="Hero">` + element + `</chase><profile name="shot"><subject name="Hero">
		<visibility visibleFraction="1"/><viewAngle horizontal="180" vertical="15"/><projectionSize size="0.41"/></subject>` + element + `</profile></camon>`
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	library := profiles.Shipped()
	if _, err := library.Load(path); err != nil {
		t.Fatal(err)
	}
	inXML := func(name string) kind {
		return kind{name + " in XML", func(w camera.World, _ camera.Lens) camera.Rig {
			rig, err := library.Driver(name, w)
			if err != nil {
				panic(err)
			}
			return rig
		}}
	}
	settings, profile := camera.DefaultChase(hero), behind(0.41)
	settings.Limits, profile.Limits = limits, limits
	return []kind{
		{"rig in Go", func(w camera.World, _ camera.Lens) camera.Rig { return camera.NewChase(w, settings) }}, inXML("rig"),
		{"shot in Go", func(w camera.World, _ camera.Lens) camera.Rig { return controller(w, profile) }}, inXML("shot"),
	}
}

// peaks films for some seconds. It returns the most that the camera's own moves
// come to, in the hero's frame.
func (s *set) peaks(seconds float64) (most camera.Limits) {
	offset, forward := s.offset(), s.forward()
	s.run(seconds, func() {
		most.Speed = max(most.Speed, s.offset().Dist(offset)/frame)
		most.Acceleration = max(most.Acceleration, s.last.Acceleration)
		most.Orbit = max(most.Orbit, s.offset().Angle(offset)/geom.Degree/frame)
		most.Turn = max(most.Turn, s.forward().Angle(forward)/geom.Degree/frame)
		offset, forward = s.offset(), s.forward()
	})
	return most
}

func TestEachLimitIsReachedAndNotPassed(t *testing.T) {
	far, beside := camera.Pose{Eye: geom.V(0, 8, -40)}, camera.Pose{Eye: geom.V(4, 2, 1), Look: geom.V(0, 1, 0)}
	for attribute, c := range map[string]struct {
		limits camera.Limits
		from   camera.Pose
		share  func(peak camera.Limits) float64
	}{
		`speed="3"`:        {camera.Limits{Speed: 3}, far, func(peak camera.Limits) float64 { return peak.Speed / 3 }},
		`acceleration="5"`: {camera.Limits{Acceleration: 5}, far, func(peak camera.Limits) float64 { return peak.Acceleration / 5 }},
		`orbit="20"`:       {camera.Limits{Orbit: 20}, beside, func(peak camera.Limits) float64 { return peak.Orbit / 20 }},
		`turn="30"`:        {camera.Limits{Turn: 30}, beside.Pan(120), func(peak camera.Limits) float64 { return peak.Turn / 30 }},
	} {
		each(t, limited(t, c.limits, attribute), func(t *testing.T, k kind) {
			s := newSet(t)
			rig := k.make(s.Stage, camera.Lens{})
			rig.Place(c.from)
			s.use(rig)
			about(t, "the peak ÷ "+attribute, c.share(s.peaks(2)), 1, 0.05)
		})
	}
}

func TestTheLimitOnSpeedIsInTheSubjectsFrame(t *testing.T) {
	each(t, limited(t, camera.Limits{Speed: 8}, `speed="8"`), func(t *testing.T, k kind) {
		s := newSet(t)
		s.start(k)
		s.walk(geom.V(0, 0, 30), 0)
		s.run(6, func() { atMost(t, "the distance", s.offset().Len(), 7) })
		s.wantSmooth()
	})
}

func TestPatienceSetsTheTimeOfACut(t *testing.T) {
	each(t, limited(t, camera.Limits{Patience: 0.5}, `patience="0.5"`), func(t *testing.T, k kind) {
		s := newSet(t, room(-5, -5, 5, 5)...)
		s.place(k, geom.V(20, 2, 0))
		for s.Cuts == 0 && s.now < 4 {
			s.run(frame)
		}
		about(t, "the time of the cut", s.now, 0.5, 0.1)
	})
}

func TestAChangeOfVelocityOverTheSlipPassesToTheEye(t *testing.T) {
	const speed = 10.0 // m/s, between the two slips
	for attribute, slip := range map[string]float64{`slip="2"`: 2, `slip="20"`: 20} {
		each(t, limited(t, camera.Limits{Slip: slip}, attribute), func(t *testing.T, k kind) {
			s := newSet(t)
			s.play(k)
			s.dash(geom.V(0, 0, speed), 0)
			if s.run(1); (s.Jolts > 0) != (slip < speed) {
				t.Errorf("with %s: %v", attribute, s.Summary)
			}
		})
	}
}
