package scene_test

import (
	"math"
	"testing"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

func origin(s *scene.Scene, name string) geom.Vec {
	frame, _ := s.Locate(name)
	return frame.Origin
}

func TestInterpolations(t *testing.T) {
	along := func(xs ...float32) (values []float32) {
		for _, x := range xs {
			values = append(values, x, 0, 0)
		}
		return values
	}
	seconds := []float64{math.NaN(), -5, 1, 1.5, 3, 3.5, 9, 99}
	for how, c := range map[gltf.Interpolation]struct {
		values []float32
		want   []float64
	}{
		gltf.Linear: {along(1, 9, 729), []float64{1, 1, 1, 3, 9, 69, 729, 729}},
		gltf.Step:   {along(1, 9, 729), []float64{1, 1, 1, 1, 9, 9, 729, 729}},
		// With its true tangents, a cubic spline is t³ exactly.
		gltf.CubicSpline: {along(3, 1, 3, 27, 27, 27, 243, 729, 243), []float64{1, 1, 1, 3.375, 27, 42.875, 729, 729}},
	} {
		f := newFile()
		var a gltf.Animation
		f.AddChannel(&a, f.AddRoot(gltf.Node{Name: "N"}), gltf.Translation, how, []float32{1, 3, 9}, c.values)
		gltf.Append(&f.Animations, a)
		s, _ := f.level(t)
		for i, at := range seconds {
			playTo(s, at)
			wantVec(t, string(how), origin(s, "N"), geom.Vec{X: c.want[i]})
		}
	}
}

func TestATimeOnAKeyTakesNothingFromTheNext(t *testing.T) {
	f := newFile()
	var a gltf.Animation
	f.AddChannel(&a, f.AddRoot(gltf.Node{Name: "N"}), gltf.Translation, gltf.Linear, []float32{0, 599.0 / 60, 10}, []float32{0, 0, 0, 0, 0, 0, 1e6, 0, 0})
	gltf.Append(&f.Animations, a)
	s, _ := f.level(t)
	if playTo(s, 599.0/60); origin(s, "N") != (geom.Vec{}) {
		t.Errorf("got %v", origin(s, "N"))
	}
}

func TestBlendIsAWeightedMeanThatTheRestPoseFills(t *testing.T) {
	f := newFile()
	n := f.AddRoot(gltf.Node{Name: "N", Translation: [3]float64{0, 0, 8}})
	f.animate("x", n, gltf.Translation, 4, 0, 0, 4, 0, 0)
	f.animate("y", n, gltf.Translation, 0, 4, 0, 0, 4, 0)
	f.animate("turn", n, gltf.Rotation, turn(geom.Up(), 90)...)
	s, in := f.level(t)
	m := in.Model()
	for _, c := range []struct {
		x, y float64
		want geom.Vec
	}{{0, 0, geom.V(0, 0, 8)}, {1, 0, geom.V(4, 0, 0)}, {0.25, 0.25, geom.V(1, 1, 4)}, {3, 1, geom.V(3, 1, 0)}, {math.NaN(), -1, geom.V(0, 0, 8)}} {
		in.Pose(scene.Layer{Clip: m.Clip("x"), Weight: c.x}, scene.Layer{Clip: m.Clip("y"), Weight: c.y}, scene.Layer{Clip: m.Clip("turn"), Time: 1, Weight: 0.5}, scene.Layer{Weight: 1})
		s.Update(0)
		wantBox(t, s, "N", c.want, unit.Mul(0.25), geom.Heading(math.Pi/4))
	}
	// The second clip is an alternative to the first; the third plays with it.
	playTo(s, 1)
	wantBox(t, s, "N", geom.Vec{X: 4}, unit.Mul(0.25), geom.Vec{X: 1})
}

func TestJointSetByHandMovesTheSkin(t *testing.T) {
	f := newFile()
	f.addPerson()
	var s scene.Scene
	in := s.AddActor("Hero", f.load(t, scene.Options{}))
	head, ok := in.Joint("rig:Head")
	if !ok {
		t.Fatal("no head")
	}
	head.SetRotation(geom.AxisAngle(geom.Vec{X: 1}, math.Pi/2))
	in.Place(geom.Vec{X: 1}, geom.Quat{})
	s.Update(0)
	wantVec(t, "the joint at rest", head.Rest().Origin, geom.Vec{Y: 1.5})
	posed, _ := s.Locate("Hero/rig:Head")
	wantVec(t, "the joint", posed.Origin, geom.V(1, 1.5, 0))
	wantVec(t, "the far corner of what is drawn", boundsOf(drawn(in.MovingParts())).Max, geom.V(1.3, 1.65, 0.3))
	wantVec(t, "that of the part's bounds", in.MovingParts()[0].Bounds().Max, geom.V(1.3, 1.65, 0.3))
}

func TestChannelsThatHoldTheRestPoseLeaveANodeStatic(t *testing.T) {
	f := newFile()
	f.animate("baked", f.AddRoot(box("Wall", geom.Vec{X: 0.1}, unit)), gltf.Translation, 0.1, 0, 0, 0.1, 0, 0)
	f.animate("slide", f.AddRoot(box("Door", geom.Vec{}, unit)), gltf.Translation, 0, 0, 0, 0.001, 0, 0)
	s, in := f.level(t)
	if len(in.StaticParts()) != 1 || len(in.MovingParts()) != 1 || len(s.SolidTriangles()) != 12 || s.Duration() != 1 {
		t.Errorf("%d static and %d moving parts", len(in.StaticParts()), len(in.MovingParts()))
	}
}
