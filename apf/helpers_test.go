package apf_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/score"
)

const frame = 1.0 / 60

var (
	personSize = geom.V(0.6, 1.8, 0.4)
	whole      = &apf.Visibility{Fraction: 1}
)

func person(x, z, yawDegrees float64) geom.Box {
	return geom.StandingBox(geom.V(x, 0, z), personSize, yawDegrees*geom.Degree)
}

func size(share float64) *apf.ProjectionSize { return &apf.ProjectionSize{Size: share} }

func angle(horizontal, vertical float64) *apf.ViewAngle {
	return &apf.ViewAngle{Horizontal: horizontal, Vertical: vertical}
}

func profileOf(subjects ...apf.Subject) apf.Profile { return apf.Profile{Subjects: subjects} }

// shoot is a controller on a stage, with the score of what it has filmed.
type shoot struct {
	*camera.Stage
	cam  *apf.Controller
	take score.Take
	pose camera.Pose
	t    testing.TB
}

// newShoot puts the boxes on an empty stage as A, B and so on.
func newShoot(t testing.TB, profile apf.Profile, boxes ...geom.Box) *shoot {
	t.Helper()
	return newShootIn(t, nil, profile, boxes...)
}

func newShootIn(t testing.TB, level geom.Obstacles, profile apf.Profile, boxes ...geom.Box) *shoot {
	t.Helper()
	s := &shoot{Stage: camera.NewStage(level), t: t}
	for i, box := range boxes {
		s.Put(string(rune('A'+i)), box, geom.Vec{})
	}
	cam, err := apf.New(s.Stage, profile)
	if err != nil {
		t.Fatal(err)
	}
	s.cam, s.take = cam, score.Take{World: s.Stage}
	return s
}

// bothStarts runs a check on a shot that has been found at once, and on one that has been flown to.
func bothStarts(t *testing.T, profile apf.Profile, boxes []geom.Box, check func(s *shoot)) {
	t.Helper()
	for _, start := range []string{"fresh", "flown"} {
		t.Run(start, func(t *testing.T) {
			s := newShoot(t, profile, boxes...)
			if first := boxes[0]; start == "flown" {
				s.cam.Place(camera.Pose{Eye: first.Center.AddScaled(geom.V(7, 3, -6), first.Half.Len()), Look: first.Center})
			}
			s.run(12, camera.Input{})
			s.wantSmooth()
			check(s)
		})
	}
}

func (s *shoot) step(in camera.Input) {
	s.pose = s.cam.Update(frame, in)
	s.take.Steered = in != camera.Input{Dolly: in.Dolly}
	s.take.Add(frame, s.pose)
}

func (s *shoot) run(seconds float64, in camera.Input) {
	for range int(math.Round(seconds / frame)) {
		s.step(in)
	}
}

func (s *shoot) box(name string) geom.Box {
	body, _ := s.Subject(name)
	return body.Box
}

// picture is a box's rectangle on screen, measured apart from the controller.
type picture struct{ x, y, size, inFrame float64 }

func (s *shoot) picture(name string) picture { return pictureOf(s.pose, s.box(name)) }

func pictureOf(pose camera.Pose, box geom.Box) picture {
	bounds := geom.EmptyBounds()
	for _, corner := range box.Corners() {
		pixel, inFront := pose.ToWindow(corner, camera.Viewport{Width: 16, Height: 9})
		if !inFront {
			return picture{}
		}
		bounds = bounds.With(geom.V(pixel.X/16, pixel.Y/9, 0))
	}
	low, high, extent := bounds.Min, bounds.Max, bounds.Size()
	shown := max(min(high.X, 1)-max(low.X, 0), 0) * max(min(high.Y, 1)-max(low.Y, 0), 0)
	return picture{(low.X + high.X) / 2, (low.Y + high.Y) / 2, max(extent.X, extent.Y), shown / (extent.X * extent.Y)}
}

// angleOff returns the degrees between the eye and a view angle of a subject.
func (s *shoot) angleOff(name string, horizontal, vertical float64) float64 {
	box := s.box(name)
	return s.pose.Eye.Sub(box.Center).Angle(score.Angle{Horizontal: horizontal, Vertical: vertical}.Direction(box)) / geom.Degree
}

func (s *shoot) want(what string, got, want, tolerance float64) {
	s.t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		s.t.Errorf("%s is %.4g, want %.4g ± %.2g", what, got, want, tolerance)
	}
}

func (s *shoot) wantSmooth() {
	s.t.Helper()
	if s.take.Clipped+s.take.Jolts+s.take.Cuts > 0 {
		s.t.Errorf("not smooth: %v", s.take.Summary)
	}
}

func (s *shoot) wantAllMet() {
	s.t.Helper()
	for _, r := range s.cam.Readings() {
		if !r.Met {
			s.t.Errorf("%s of %s is %.3f, want %.3f", r.Kind, r.Subject, r.Present, r.Wanted)
		}
	}
}
