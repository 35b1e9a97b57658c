package apf_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/seeded"
)

func TestTheExamplesTermIsMetAmongWallsWithoutClipping(t *testing.T) {
	light := sunlit{toSun: geom.V(1, 1, 0), within: 20}
	profile := profileOf(apf.Subject{Name: "A", Visibility: whole, ProjectionSize: size(0.4), Terms: []apf.Term{light}})
	s := newShootIn(t, walledIn(), profile, person(3.5, 4.5, 0)) // too near the sunny wall for that size
	s.cam.Place(camera.Pose{Eye: geom.V(-2, 2, 4), Look: s.box("A").Center})
	s.run(8, camera.Input{})
	s.wantSmooth()
	s.want("the degrees from the sun", s.pose.Eye.Sub(s.box("A").Center).Flat().Angle(geom.Vec{X: 1})/geom.Degree, 0, 60)
}

// constant is a term with one potential everywhere.
type constant float64

func (c constant) Read(*apf.Sighting) apf.Reading {
	return apf.Reading{Kind: apf.KindOwn, Potential: float64(c)}
}

func TestATermThatIsNonsenseLeavesTheShotToTheOthers(t *testing.T) {
	for _, potential := range []constant{constant(math.NaN()), constant(math.Inf(1)), constant(math.Inf(-1)), -5, 1e300} {
		subject := rightProfile.Subjects[0]
		subject.Terms = []apf.Term{potential}
		s := newShootIn(t, walledIn(), profileOf(subject), person(0, 0, 0))
		s.run(1, camera.Input{})
		s.wantSmooth()
		s.want("the angle's error", s.angleOff("A", 100, 45), 0, 2)
	}
}

func TestReadingsAddUpToThePotentialThatTheEyeDescends(t *testing.T) {
	level, ownTerms := walledIn(), 0
	for _, seed := range seeded.Seeds(60) {
		random := seeded.Rand(seed)
		s := newShootIn(t, level, anyProfile(random), person(0, 0, 0), person(2, 1, 90), person(-3, 2, 200))
		s.cam.Place(camera.Pose{Eye: geom.Direction(7*random.Float64(), 0.2).Mul(2 + 8*random.Float64()), Look: geom.V(0, 1, 0)})
		s.run(0.1, camera.Input{})
		sum := 0.0
		for _, r := range s.cam.Readings() {
			if sum += r.Potential; r.Kind >= apf.KindHidden && r.Kind <= apf.KindHabit {
				ownTerms++
			}
		}
		s.want("the sum of the readings", sum, s.cam.Carrier().PotentialAt(s.pose.Eye).Total(), 1e-6)
	}
	if ownTerms == 0 {
		t.Error("no take had a term of the camera's own")
	}
}

func TestEvaluateReadsAnyPoseWhereItIs(t *testing.T) {
	s := newShootIn(t, walledIn(), rightProfile, person(0, 0, 0))
	for name, c := range map[string]struct {
		pose                camera.Pose
		visible, horizontal float64
		own                 apf.Kind // the camera's own term that it must have, if any
	}{
		"in front":      {pose: camera.Pose{Eye: geom.V(0, 0.9, 4), Look: geom.V(0, 0.9, 0)}, visible: 1},
		"a long lens":   {pose: camera.Pose{Eye: geom.V(-5, 0.9, 0), Look: geom.V(0, 0.9, 0), Lens: camera.Lens{FOV: 30}}, visible: 1, horizontal: 90},
		"behind a wall": {pose: camera.Pose{Eye: geom.V(0, 0.9, 9), Look: geom.V(0, 0.9, 0)}, own: apf.KindHidden},
		"in a wall":     {pose: camera.Pose{Eye: geom.V(0, 0.9, 6), Look: geom.V(0, 0.9, 0)}, own: apf.KindRoom},
	} {
		readings, err := apf.Evaluate(s.Stage, rightProfile, c.pose, 0)
		if err != nil {
			t.Fatal(err)
		}
		present := map[apf.Kind]float64{}
		for _, r := range readings {
			present[r.Kind] = r.Present
		}
		s.want(name+": visibility", present[apf.KindVisibility], c.visible, 1e-6)
		s.want(name+": size", present[apf.KindSize], pictureOf(c.pose, s.box("A")).size, 1e-6)
		s.want(name+": angle", present[apf.KindHorizontal], c.horizontal, 1e-6)
		if c.own != 0 && present[c.own] < 1 {
			t.Errorf("%s: the term for %v is %v", name, c.own, present[c.own])
		}
	}
}

func TestEvaluateHasNoReadingsOfWhatCannotBeRead(t *testing.T) {
	pose := camera.Pose{Eye: geom.V(0, 1, 4)}
	if readings, err := apf.Evaluate(nil, rightProfile, pose, 0); readings != nil || err != nil {
		t.Errorf("an empty world gives %v, %v", readings, err)
	}
	stage := newShoot(t, rightProfile, person(0, 0, 0)).Stage
	if _, err := apf.Evaluate(stage, apf.Profile{}, pose, 0); err == nil {
		t.Error("a profile with no subject was taken")
	}
	pose.Eye.X = math.NaN()
	if readings, err := apf.Evaluate(stage, rightProfile, pose, 0); err == nil {
		t.Errorf("a pose that is not finite gives %v", readings)
	}
}
