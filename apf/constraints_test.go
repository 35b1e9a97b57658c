package apf_test

import (
	"fmt"
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/seeded"
)

func TestAnySizeAngleAndPlaceIsFound(t *testing.T) {
	random := seeded.Rand(seeded.First())
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	for range 40 {
		share, horizontal, vertical := between(0.15, 0.55), between(-180, 180), between(-40, 60)
		x, y := between(0.3, 0.7), between(0.35, 0.65)
		profile := profileOf(apf.Subject{
			Name: "A", Visibility: whole, ProjectionSize: size(share), ViewAngle: angle(horizontal, vertical),
			ScreenPosition: &apf.ScreenPosition{X: x, Y: y},
		})
		profile.Lens.FOV = between(25, 80)
		t.Run(fmt.Sprintf("%.2f from %.0f,%.0f at %.2f,%.2f", share, horizontal, vertical, x, y), func(t *testing.T) {
			bothStarts(t, profile, []geom.Box{person(between(-50, 50), between(-50, 50), between(0, 360))}, func(s *shoot) {
				got := s.picture("A")
				s.want("size", got.size, share, 0.02*share)
				s.want("the angle's error", s.angleOff("A", horizontal, vertical), 0, 1)
				s.want("x", got.x, x, 0.005)
				s.want("y", got.y, y, 0.005)
				s.wantAllMet()
			})
		})
	}
}

func TestFromACupToATower(t *testing.T) {
	for name, c := range map[string]struct {
		box      geom.Box
		vertical float64
	}{
		"cup":            {geom.StandingBox(geom.V(1, 0.8, 2), geom.V(0.08, 0.1, 0.08), 1), 20},
		"tower":          {geom.StandingBox(geom.V(100, 0, 0), geom.V(15, 80, 15), 2), 20},
		"sheet":          {geom.StandingBox(geom.Vec{}, geom.V(2, 1, 0), 0), 20},
		"straight above": {person(0, 0, 30), 90},
		"straight below": {person(0, 0, 30), -90},
		"far from zero":  {person(4e6, -6e6, 200), 20},
	} {
		t.Run(name, func(t *testing.T) {
			profile := profileOf(apf.Subject{Name: "A", Visibility: whole, ProjectionSize: size(0.4), ViewAngle: angle(30, c.vertical)})
			bothStarts(t, profile, []geom.Box{c.box}, func(s *shoot) {
				s.want("size", s.picture("A").size, 0.4, 0.01)
				s.want("the share in frame", s.picture("A").inFrame, 1, 1e-9)
				s.want("the angle's error", s.angleOff("A", 30, c.vertical), 0, 1)
				s.wantAllMet()
			})
		})
	}
}

func TestVisibilityIsAFloorUnderSize(t *testing.T) {
	profile := profileOf(apf.Subject{Name: "A", Visibility: whole, ProjectionSize: size(2), ViewAngle: angle(0, 0)})
	bothStarts(t, profile, []geom.Box{person(0, 0, 0)}, func(s *shoot) {
		s.want("the share in frame", s.picture("A").inFrame, 1, 1e-3)
		s.want("size", s.picture("A").size, 1, 0.03)
	})
}

func TestAVisibleFractionCrops(t *testing.T) {
	for _, fraction := range []float64{0, 0.3, 0.5, 0.8} {
		subject := apf.Subject{Name: "A", Visibility: &apf.Visibility{Fraction: fraction}, ProjectionSize: size(0.6), ViewAngle: angle(20, 5)}
		t.Run(fmt.Sprint("alone ", fraction), func(t *testing.T) {
			bothStarts(t, profileOf(subject), []geom.Box{person(0, 0, 0)}, func(s *shoot) {
				s.want("the share in frame", s.picture("A").inFrame, fraction, 0.02)
			})
		})
		t.Run(fmt.Sprint("beside another ", fraction), func(t *testing.T) {
			subject.Visibility = whole
			other := apf.Subject{Name: "B", Visibility: &apf.Visibility{Fraction: fraction}}
			bothStarts(t, profileOf(subject, other), []geom.Box{person(0, 0, 0), person(2, 0, 0)}, func(s *shoot) {
				s.want("A's share in frame", s.picture("A").inFrame, 1, 0.01)
				s.want("B's share in frame", s.picture("B").inFrame, fraction, 0.08)
			})
		})
	}
}

func TestAPartIsWhatIsMeasured(t *testing.T) {
	for part, middle := range map[apf.Part]float64{apf.Whole: 0.9, apf.Head: 1.65, apf.Shoulders: 1.5, apf.Torso: 1.35, apf.Legs: 0.45} {
		profile := profileOf(apf.Subject{Name: "A", Part: part, Visibility: whole, ProjectionSize: size(0.5), ViewAngle: angle(0, 0)})
		bothStarts(t, profile, []geom.Box{person(0, 0, 0)}, func(s *shoot) {
			s.want("the eye's height", s.pose.Eye.Y, middle, 0.04)
			s.want("the part's size", pictureOf(s.pose, s.cam.Guides()[0].Box).size, 0.5, 0.01)
		})
	}
}

func TestLimitsOverruleSizeAndAngle(t *testing.T) {
	inf := math.Inf(1)
	for name, c := range map[string]struct {
		distance, height         *apf.Range
		wantDistance, wantHeight float64 // zero for any
	}{
		"no nearer":  {distance: &apf.Range{Min: 8, Max: inf}, wantDistance: 8},
		"no farther": {distance: &apf.Range{Max: 3}, wantDistance: 3},
		"tolerant":   {distance: &apf.Range{Min: 8, Max: inf, Strength: apf.Strength{Tolerance: 1}}, wantDistance: 7},
		"no lower":   {height: &apf.Range{Min: 4, Max: inf}, wantHeight: 4},
		"no higher":  {height: &apf.Range{Min: -inf, Max: 1}, wantHeight: 1},
		"both":       {&apf.Range{Min: 10, Max: 12}, &apf.Range{Min: 1, Max: 2}, 10, 2},
	} {
		t.Run(name, func(t *testing.T) {
			profile := profileOf(apf.Subject{Name: "A", Visibility: whole, ProjectionSize: size(0.35), ViewAngle: angle(0, 20), Distance: c.distance, Height: c.height})
			bothStarts(t, profile, []geom.Box{person(0, 0, 0)}, func(s *shoot) {
				if c.wantDistance > 0 {
					s.want("distance", s.pose.Eye.Dist(s.box("A").Center), c.wantDistance, 0.05)
				}
				if c.wantHeight > 0 {
					s.want("height", s.pose.Eye.Y, c.wantHeight, 0.05)
				}
			})
		})
	}
}

func TestRelations(t *testing.T) {
	for side, holds := range map[apf.Side]func(s *shoot) bool{
		apf.LeftOf:    func(s *shoot) bool { return s.picture("A").x < s.picture("B").x-0.05 },
		apf.RightOf:   func(s *shoot) bool { return s.picture("A").x > s.picture("B").x+0.05 },
		apf.InFrontOf: func(s *shoot) bool { return s.picture("A").size > 1.05*s.picture("B").size },
	} {
		for bearing := 0.0; bearing < 360; bearing += 45 {
			t.Run(fmt.Sprint(side, " ", bearing), func(t *testing.T) {
				profile := profileOf(
					apf.Subject{Name: "A", Visibility: whole, ProjectionSize: size(0.3), Relations: []apf.Relation{{Side: side, Other: "B"}}},
					apf.Subject{Name: "B", Visibility: whole},
				)
				at := geom.Heading(bearing * geom.Degree).Mul(3)
				bothStarts(t, profile, []geom.Box{person(0, 0, 0), person(at.X, at.Z, 0)}, func(s *shoot) {
					if !holds(s) {
						s.t.Errorf("A is %+.2f and B %+.2f", s.picture("A"), s.picture("B"))
					}
					s.wantAllMet()
				})
			})
		}
	}
}

func TestTwoPlacesOnScreenAreBothMet(t *testing.T) {
	profile := profileOf(
		apf.Subject{Name: "A", Visibility: whole, ProjectionSize: size(0.6), ScreenPosition: &apf.ScreenPosition{X: 0.3, Y: 0.55}},
		apf.Subject{Name: "B", Visibility: whole, ScreenPosition: &apf.ScreenPosition{X: 0.65, Y: 0.5}},
	)
	bothStarts(t, profile, []geom.Box{person(0, 0, 0), person(0, 4, 180)}, (*shoot).wantAllMet)
}

func TestLeadLeavesRoomAhead(t *testing.T) {
	for horizontal, x := range map[float64]float64{90: 0.3, -90: 0.7} {
		profile := profileOf(apf.Subject{
			Name: "A", Visibility: whole, ProjectionSize: size(0.4), ViewAngle: angle(horizontal, 0),
			ScreenPosition: &apf.ScreenPosition{X: 0.5, Y: 0.5, Lead: 0.2},
		})
		bothStarts(t, profile, []geom.Box{person(0, 0, 0)}, func(s *shoot) { s.want("x", s.picture("A").x, x, 0.02) })
	}
}

func TestTheAimRestsInsideTheDeadZone(t *testing.T) {
	turned := func(deadZone float64) float64 {
		place := &apf.ScreenPosition{X: 0.5, Y: 0.5, Strength: apf.Strength{Tolerance: deadZone}}
		s := newShoot(t, profileOf(apf.Subject{Name: "A", Visibility: whole, ProjectionSize: size(0.3), ViewAngle: angle(180, 15), ScreenPosition: place}), person(0, 0, 0))
		s.run(2, camera.Input{})
		before := s.pose.Look.Sub(s.pose.Eye)
		for step := range 120 {
			s.Put("A", person(0, 0, 6*min(float64(step)/30, 1)), geom.Vec{})
			s.step(camera.Input{})
		}
		s.want("x", s.picture("A").x, 0.5, deadZone+0.005)
		return before.Angle(s.pose.Look.Sub(s.pose.Eye)) / geom.Degree
	}
	if with, without := turned(0.15), turned(0); with > 0.5 || without < 4 {
		t.Errorf("the aim turned by %.2f° with a dead zone, and by %.2f° without", with, without)
	}
}

func TestTheMoreImportantSubjectWins(t *testing.T) {
	off := func(importance, weight float64) (a, b float64) {
		front := &apf.ViewAngle{Vertical: 10, Strength: apf.Strength{Weight: weight}}
		s := newShoot(t, profileOf(
			apf.Subject{Name: "A", Importance: importance, Visibility: whole, ViewAngle: front, ProjectionSize: size(0.3)},
			apf.Subject{Name: "B", Visibility: whole, ViewAngle: angle(0, 10), ProjectionSize: size(0.3)},
		), person(-1.5, 0, 50), person(1.5, 0, -50))
		s.run(8, camera.Input{})
		s.want("A's share in frame", s.picture("A").inFrame, 1, 1e-9)
		s.want("B's share in frame", s.picture("B").inFrame, 1, 1e-9)
		return s.angleOff("A", 0, 10), s.angleOff("B", 0, 10)
	}
	if a, b := off(1, 1); math.Abs(a-b) > 2 {
		t.Errorf("equals are %.0f° and %.0f° off", a, b)
	}
	if a, b := off(4, 1); a > b/2 {
		t.Errorf("with more importance A is %.0f° off, and B %.0f°", a, b)
	}
	if a, b := off(1, 0.25); b > a/2 {
		t.Errorf("with less weight A is %.0f° off, and B %.0f°", a, b)
	}
}

func TestAToleranceLetsAnErrorStand(t *testing.T) {
	loose := &apf.ViewAngle{Vertical: 10, Strength: apf.Strength{Tolerance: 30}}
	s := newShoot(t, profileOf(apf.Subject{Name: "A", Visibility: whole, ProjectionSize: size(0.4), ViewAngle: loose}), person(0, 0, 0))
	s.cam.Place(camera.Pose{Eye: geom.V(4, 1.6, 0), Look: geom.V(0, 0.9, 0)})
	s.run(8, camera.Input{})
	s.want("the angle's error", s.angleOff("A", 0, 10), 30, 1.5)
	s.wantAllMet()
}
