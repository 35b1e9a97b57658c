package showcase_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/cmd/internal/judge"
	"camon/cmd/internal/showcase"
	"camon/geom"
	"camon/scene"
)

// car is long and low, and faces +Z.
func car(scale float64) (boxes []geom.Box) {
	boxes = append(boxes, geom.StandingBox(geom.Vec{Y: 0.2}.Mul(scale), geom.V(1.8, 0.8, 4.4).Mul(scale), 0))
	for _, at := range []geom.Vec{{X: 0.9, Z: 1.4}, {X: -0.9, Z: 1.4}, {X: 0.9, Z: -1.4}, {X: -0.9, Z: -1.4}} {
		boxes = append(boxes, geom.StandingBox(at.Mul(scale), geom.V(0.25, 0.66, 0.66).Mul(scale), 0))
	}
	return boxes
}

func show(t *testing.T, boxes []geom.Box, aspect float64) (*showcase.Showcase, *scene.Scene) {
	t.Helper()
	var shapes []scene.Shape
	for _, box := range boxes {
		shapes = append(shapes, scene.Shape{Triangles: box.Triangles()})
	}
	world := new(scene.Scene)
	world.AddLevel(scene.NewModel(shapes...))
	s, err := showcase.Of(t.Context(), world, aspect)
	if err != nil {
		t.Fatal(err)
	}
	return s, world
}

// extent returns how far the boxes reach from the middle of the picture: 1 at its edge.
func extent(boxes []geom.Box, pose camera.Pose, aspect float64) (most float64) {
	right, up, forward := pose.Axes()
	tan := math.Tan(pose.Lens.FOV / 2 * geom.Degree)
	for _, box := range boxes {
		for _, corner := range box.Corners() {
			to := corner.Sub(pose.Eye)
			most = max(most, max(math.Abs(to.Dot(right))/aspect, math.Abs(to.Dot(up)))/to.Dot(forward)/tan)
		}
	}
	return most
}

func TestALongLowCarFillsTheFrameFromTheFrontAtAnySize(t *testing.T) {
	for _, scale := range []float64{0.01, 1, 1000} {
		s, world := show(t, car(scale), 0)
		pose := s.Stills(1)[0].Pose(0)
		var picture judge.Picture
		picture.Take(world, pose, 0)
		if fill := picture.Appeal().Fill; fill < 0.25 || pose.Eye.Z <= 0 || pose.Eye.Y <= pose.Look.Y {
			t.Errorf("at a scale of %g it fills %.2f, from %v", scale, fill, pose.Eye)
		}
	}
}

func TestTheRevealShowsAllOfTheModelAndThenCloser(t *testing.T) {
	for _, aspect := range []float64{16.0 / 9, 1, 9.0 / 16} {
		s, _ := show(t, car(1), aspect)
		shots := s.Reveal(10)
		if len(shots) != 4 || math.Abs(shots[3].End-10) > 1e-9 {
			t.Fatalf("got %+v", shots)
		}
		for _, shot := range shots {
			for time := shot.Start; time < shot.End; time += 0.1 {
				reach := extent(car(1), shot.Pose(time), aspect)
				if detail := shot.Name == "detail"; detail && reach < 1.2 || !detail && (reach < 0.5 || reach > 0.9) {
					t.Fatalf("at an aspect of %.2f and %.1f s, the model reaches %.2f of the %s", aspect, time, reach, shot.Name)
				}
			}
		}
		if short := s.Reveal(3); len(short) != 1 {
			t.Errorf("3 s hold %d shots", len(short))
		}
	}
}

func TestStillsDiffer(t *testing.T) {
	s, _ := show(t, car(1), 0)
	stills := s.Stills(showcase.MaxStills)
	for i, a := range stills {
		for j, b := range stills[:i] {
			p, q := a.Pose(0), b.Pose(0)
			if angle := p.Look.Sub(p.Eye).Angle(q.Look.Sub(q.Eye)) / geom.Degree; a.Name == b.Name && angle < 25 {
				t.Errorf("stills %d and %d are %.0f° apart", j+1, i+1, angle)
			}
		}
	}
}

func TestTheSideWithTheFeaturesWinsOverABlankFront(t *testing.T) {
	cabinet := []geom.Box{geom.StandingBox(geom.Vec{}, geom.V(2, 1, 0.6), 0)}
	for _, x := range []float64{-0.7, -0.25, 0.25, 0.7} {
		cabinet = append(cabinet, geom.StandingBox(geom.V(x, 0.15, -0.32), geom.V(0.3, 0.7, 0.05), 0))
	}
	if s, _ := show(t, cabinet, 0); s.Stills(1)[0].Pose(0).Eye.Z > 0 {
		t.Error("the best view is of the side without doors")
	}
}

func TestAChairIsShownFromItsFrontWhicheverWayItFaces(t *testing.T) {
	for quarter := range 4 {
		yaw := float64(quarter) * math.Pi / 2
		block := func(feet, size geom.Vec) geom.Box {
			return geom.StandingBox(geom.YawRotation(yaw).Rotate(feet), size, yaw)
		}
		chair := []geom.Box{block(geom.V(0, 0.4, 0), geom.V(0.5, 0.06, 0.5)), block(geom.V(0, 0.4, -0.22), geom.V(0.5, 0.6, 0.05))}
		for x := -0.22; x < 0.23; x += 0.088 { // slats, which make its back its busiest side
			chair = append(chair, block(geom.V(x, 0, -0.26), geom.V(0.04, 1, 0.03)))
		}
		s, _ := show(t, chair, 0)
		if pose := s.Stills(1)[0].Pose(0); pose.Eye.Sub(pose.Look).Angle(geom.Heading(yaw)) > 70*geom.Degree {
			t.Errorf("facing %d°, it is shown from %v", 90*quarter, pose.Eye)
		}
	}
}

func TestOnlyAFlatThingIsShownFromHighAbove(t *testing.T) {
	lamp := []geom.Box{geom.StandingBox(geom.Vec{}, geom.V(0.3, 0.03, 0.3), 0), geom.StandingBox(geom.Vec{}, geom.V(0.02, 1.6, 0.02), 0),
		geom.StandingBox(geom.Vec{Y: 1.5}, geom.V(0.35, 0.25, 0.35), 0)}
	board := []geom.Box{geom.StandingBox(geom.Vec{}, geom.V(0.44, 0.012, 0.14), 0)}
	for high, boxes := range map[bool][]geom.Box{false: lamp, true: board} {
		s, _ := show(t, boxes, 0)
		pose := s.Stills(1)[0].Pose(0)
		if fromAbove := pose.Eye.Sub(pose.Look).Angle(geom.Up()) / geom.Degree; fromAbove < 60 != high {
			t.Errorf("a thing of %d parts is shown %.0f° from straight above", len(boxes), fromAbove)
		}
	}
}

func TestNoMomentOfTheRevealIsFromBehind(t *testing.T) {
	s, _ := show(t, car(1), 0)
	for _, shot := range s.Reveal(10) {
		for time := shot.Start; time < shot.End; time += 0.1 {
			if pose := shot.Pose(time); pose.Eye.Sub(pose.Look).Flat().Angle(geom.Vec{Z: 1}) > 100*geom.Degree {
				t.Fatalf("at %.1f s the %s is from %v", time, shot.Name, pose.Eye)
			}
		}
	}
}
