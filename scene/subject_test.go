package scene_test

import (
	"math"
	"slices"
	"testing"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

var (
	unit       = geom.V(1, 1, 1)
	ahead      = geom.Vec{Z: 1}
	personSize = geom.V(0.6, 1.8, 0.4)
)

func TestBoxHoldsDescendantsInTheNodesFrame(t *testing.T) {
	f := newFile()
	cart := f.AddRoot(gltf.Node{Name: "Cart", Translation: [3]float64{10, 0, 0}, Rotation: quadruple(geom.YawRotation(math.Pi / 2)), Scale: &[3]float64{-2, 2, 2}})
	f.AddChild(cart, box("Bed", geom.V(0, 1, 0), geom.V(1, 0.5, 2)))
	lamp := f.AddChild(cart, box("Lamp", geom.V(0, 2, 0), geom.V(0.1, 0.5, 0.1)))
	f.AddRoot(gltf.Node{Name: "Spot", Translation: [3]float64{1, 2, 3}})
	f.animate("raise", lamp, gltf.Translation, 0, 2, 0, 0, 3, 0)
	s, _ := f.level(t)
	wantBox(t, s, "Cart", geom.V(10, 3, 0), geom.V(4, 4, 8), geom.Vec{X: 1})
	wantBox(t, s, "Spot", geom.V(1, 2, 3), unit.Mul(0.25), ahead)
	playTo(s, 1)
	wantBox(t, s, "Cart", geom.V(10, 4, 0), geom.V(4, 6, 8), geom.Vec{X: 1})

	cartTags := body(t, s, "Cart").Tags
	if body(t, s, "Cart/Lamp").Tags != cartTags || body(t, s, "Lamp").Tags == cartTags {
		t.Error("only as a part should the lamp have the cart's tags")
	}
	if _, ok := s.Subject("Spot/Lamp"); ok {
		t.Error("the lamp is no part of the spot")
	}
	want := []scene.Listing{{"Cart", scene.Still}, {"Bed", scene.Still}, {"Lamp", scene.Moving}, {"Spot", scene.Marker}}
	if got := s.Subjects(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestCharacterStandsUprightByAnyOfItsNames(t *testing.T) {
	f := newFile()
	f.addPerson()
	s, _ := f.level(t)
	wantBox(t, s, "Ann", geom.Vec{Y: 0.9}, personSize, ahead)
	wantBox(t, s, "AnnMesh", geom.Vec{Y: 0.9}, personSize, ahead)
	for _, name := range []string{"Ann/Head", "AnnMesh/head", "rig:Head"} {
		wantBox(t, s, name, geom.Vec{Y: 1.65}, unit.Mul(0.3), ahead)
	}
	from, to := geom.V(0, 1.65, 5), geom.Vec{Y: 1.65}
	if hit, ok := s.Cast(from, to, geom.Filter{}); !ok || math.Abs(hit.Distance-4.8) > tolerance {
		t.Errorf("the character's box should be in the way, got %+v", hit)
	}
	for _, name := range []string{"Ann", "AnnMesh", "Ann/Head", "rig:Head"} {
		if _, ok := s.Cast(from, to, geom.Filter{Ignore: []geom.TagRange{body(t, s, name).Tags}}); ok {
			t.Errorf("%s is hidden by its own body", name)
		}
	}
}

func TestBoxFollowsRootMotion(t *testing.T) {
	f := newFile()
	hips := f.addPerson()
	f.animate("walk", hips, gltf.Translation, 0, 0, -100, 0, 2000, -100)
	s, level := f.level(t)
	playTo(s, 0.25)
	wantBox(t, s, "Ann", geom.V(0, 0.9, 5), personSize, ahead)

	_, walk, _ := level.Model().Gaits()
	s.AddActor("Hero", level.Model()).Pose(scene.Layer{Clip: walk, Time: 0.25, Weight: 1})
	s.Update(0)
	wantBox(t, s, "Hero", geom.Vec{Y: 0.9}, personSize, ahead)
	wantVec(t, "the actor's head, which walks on the spot", body(t, s, "Hero/Head").Box.Center, geom.Vec{Y: 1.65})
}

func TestAliasesAndRemoval(t *testing.T) {
	var s scene.Scene
	m := scene.NewModel(scene.Shape{Name: "Top", Triangles: geom.StandingBox(geom.Vec{}, personSize, 0).Triangles()})
	first, second := s.AddActor("A", m), s.AddActor("B", m)
	second.Place(geom.Vec{X: 3}, geom.Quat{})
	second.SetHidden(true)
	s.Update(0)
	s.Alias("@hero", "B")
	s.Alias("@target", "@hero")
	wantBox(t, &s, "@target/Top", geom.V(3, 0.9, 0), personSize, ahead)
	if body(t, &s, "A").Tags.End > body(t, &s, "B").Tags.First {
		t.Error("two actors share tags")
	}
	s.Remove(first)
	if _, ok := s.Nearest(geom.Vec{}, 100, geom.Filter{}); ok {
		t.Error("a removed or a hidden actor is in the way")
	}
	s.Alias("@hero", "@target")
	for _, name := range []string{"A", "@hero", "Top", "", "/"} {
		if _, ok := s.Subject(name); ok {
			t.Errorf("%q should be unknown", name)
		}
	}
}

func TestSplitLetsAGameDriveANode(t *testing.T) {
	f := newFile()
	f.addPerson()
	f.Nodes[0].Translation = [3]float64{4, 0, 2}
	f.Nodes[0].Rotation = quadruple(geom.YawRotation(math.Pi / 2).Mul(geom.AxisAngle(geom.Vec{X: 1}, math.Pi/2)))
	f.animate("walk", 0, gltf.Translation, 4, 0, 2, 9, 0, 9)
	f.AddRoot(box("Wall", geom.Vec{X: -5}, unit))
	for _, name := range []string{"Ann", "AnnMesh", "rig:Head"} {
		split, ok := f.load(t, scene.Options{}).Split(name)
		if !ok || split.Level.Triangles() != 12 || split.Actor.Triangles() != 24 || math.Abs(split.Yaw-90) > tolerance {
			t.Fatalf("%s: got %+v", name, split)
		}
		wantVec(t, "the position", split.Position, geom.V(4, 0, 2))
		var s scene.Scene
		s.AddLevel(split.Level)
		s.AddActor("Hero", split.Actor).Pose(scene.Layer{Clip: split.Actor.Clip("walk"), Time: 1, Weight: 1})
		s.Update(0)
		wantBox(t, &s, "Hero", geom.Vec{Y: 0.9}, personSize, ahead)
		wantBox(t, &s, "Wall", geom.Vec{X: -5}, unit.Mul(2), ahead)
	}
}

func TestViewsFollowTheirNodes(t *testing.T) {
	f := newFile()
	f.Cameras = []gltf.Camera{{Type: "perspective", Perspective: &gltf.Perspective{YFov: math.Pi / 4, ZNear: 0.2}}}
	f.animate("pan", f.AddRoot(gltf.Node{Name: "Cam", Camera: new(0), Translation: [3]float64{0, 2, 0}}), gltf.Rotation, turn(geom.Up(), 90)...)
	s, _ := f.level(t)
	playTo(s, 1)
	pose := s.Views()[0].Pose()
	_, _, forward := pose.Axes()
	wantVec(t, "the eye", pose.Eye, geom.Vec{Y: 2})
	wantVec(t, "the view", forward, geom.Vec{X: -1})
	if math.Abs(pose.Lens.FOV-45) > tolerance || pose.Lens.Near != 0.2 {
		t.Errorf("the lens is %+v", pose.Lens)
	}
}

func TestBoxesStayFiniteWhenScaledToNothing(t *testing.T) {
	for _, scale := range [][3]float64{{}, {0.01, 0, 0.01}, {0.01, 0.01, 1e-300}} {
		f := newFile()
		f.addPerson()
		f.Nodes[0].Scale = &scale
		s, _ := f.level(t)
		for _, subject := range s.Subjects() {
			if b := body(t, s, subject.Name).Box; !b.Point(unit).Finite() {
				t.Errorf("at a scale of %v, %s is %v", scale, subject.Name, b)
			}
		}
	}
}
