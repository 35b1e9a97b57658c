package scene_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"camon/geom"
	"camon/internal/testflat"
	"camon/scene"
)

func loadFlat(t *testing.T, shapes []testflat.Shape, toFile geom.Affine, options scene.Options) (*scene.Model, error) {
	t.Helper()
	var file bytes.Buffer
	if err := testflat.Write(&file, shapes, toFile); err != nil {
		t.Fatal(err)
	}
	return scene.LoadFS(fstest.MapFS{"flat.gltf": {Data: file.Bytes()}}, "flat.gltf", options)
}

func TestABuildingsUnitsAndUpAreFound(t *testing.T) {
	turned := geom.TRS(geom.Vec{}, geom.YawRotation(0.5), geom.V(1, 1, 1))
	for _, metres := range []float64{1, 0.3048, 0.0254, 0.01, 0.001} {
		for _, zUp := range []bool{false, true} {
			for _, shapes := range [][]testflat.Shape{testflat.Shell(), slices.Concat(testflat.Shell(), testflat.Doors(), testflat.Spaces())} {
				toFile := testflat.In(metres, zUp)
				model, err := loadFlat(t, shapes, toFile.Mul(turned), scene.Options{Use: scene.AsBuilding})
				if err != nil {
					t.Fatalf("%g m, Z up %t: %v", metres, zUp, err)
				}
				p := geom.V(1, 2, 3)
				if c := model.Conversion(); c.FromFile().Point(toFile.Point(p)).Dist(p) > 1e-6 || c.ToFile().Point(p).Dist(toFile.Point(p)) > 1e-6 {
					t.Errorf("%g m, Z up %t, %d shapes: converted by %v", metres, zUp, len(shapes), c.FromFile())
				}
				if told := strings.Contains(strings.Join(model.Warnings(), ""), "taken to be in"); told != (metres != 1 || zUp) {
					t.Errorf("%g m, Z up %t: told %q", metres, zUp, model.Warnings())
				}
			}
		}
	}
}

func TestWhatIsGivenOverrulesWhatIsFound(t *testing.T) {
	for _, c := range []struct {
		options scene.Options
		height  float64
	}{
		{scene.Options{}, 5400},
		{scene.Options{Scale: 0.001}, 5.4},
		{scene.Options{Use: scene.AsSet}, 3},
		{scene.Options{Use: scene.AsBuilding, Scale: 0.002, Up: []string{"z"}}, 6},
		{scene.Options{Use: scene.AsBuilding, Scale: 0.001, Up: []string{"+y"}}, 5.4},
		{scene.Options{Use: scene.AsBuilding, Up: []string{"Floor=+y"}}, 3},
	} {
		model, err := loadFlat(t, testflat.Shell(), testflat.In(0.001, true), c.options)
		if err != nil {
			t.Fatal(err)
		}
		if got := model.Bounds().Size().Y; math.Abs(got-c.height) > 0.01 {
			t.Errorf("%+v: %g m high, want %g", c.options, got, c.height)
		}
	}
}

func TestARoomWithNoDoorwayGoesByItsCeiling(t *testing.T) {
	room := testflat.Shell()[:3]
	if model, err := loadFlat(t, room, testflat.In(0.001, false), scene.Options{Use: scene.AsBuilding}); err != nil || model.Bounds().Size().Y > 3.01 {
		t.Errorf("in millimetres: error %v", err)
	}
	if model, err := loadFlat(t, room, testflat.In(0.001, false), scene.Options{Use: scene.AsSet}); err != nil || model.Bounds().Size().Y < 2999 {
		t.Errorf("what may be a hollow product was scaled, or refused: %v", err)
	}
	for _, toFile := range []geom.Affine{testflat.In(0.001, true), testflat.In(0.002, false)} {
		if _, err := loadFlat(t, room, toFile, scene.Options{Use: scene.AsBuilding}); err == nil || !strings.Contains(err.Error(), "no doorway") {
			t.Errorf("an ambiguous room: error %v", err)
		}
	}
}

func TestOnlyDoorsAndSpacesAreLeftOut(t *testing.T) {
	kept := append(testflat.Shell(),
		testflat.Shape{testflat.Block(1, 0, 1, 1.9, 2, 1.04)},     // a screen
		testflat.Shape{testflat.Block(5, 0, 0, 6, 2.1, 0.6)},      // a wardrobe
		testflat.Shape{testflat.Block(5, 0, 0.6, 5.9, 2, 0.62)},   // its door
		testflat.Shape{testflat.Block(9.5, 0, 2, 10.7, 2.6, 3.2)}, // a pier
		testflat.Shape{testflat.Block(0, 0, 4, 1, 2, 4.1), testflat.Block(2, 0, 4, 3, 2, 4.1), testflat.Block(0, 2, 4, 3, 2.6, 4.1)},
		testflat.Shape{testflat.Block(1, 0, 4, 2, 2, 4.1)}, // a flush piece of that partition
	)
	want, err := loadFlat(t, kept, geom.Identity(), scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for name, extra := range map[string][]testflat.Shape{
		"nothing": nil, "doors": testflat.Doors(), "joined doors": {slices.Concat(testflat.Doors()...)}, "spaces": testflat.Spaces()[2:],
	} {
		model, err := loadFlat(t, slices.Concat(kept, extra), geom.Identity(), scene.Options{Use: scene.AsBuilding})
		if err != nil {
			t.Fatal(err)
		}
		if model.Triangles() != want.Triangles() {
			t.Errorf("with %s: %d triangles are left, want %d", name, model.Triangles(), want.Triangles())
		}
	}
}

func TestDoorsWithNoFrameAndNarrowPairsAreLeftOut(t *testing.T) {
	shell := 12 * len(slices.Concat(testflat.Shell()...))
	for name, leaves := range map[string][]testflat.Shape{
		"no frame": {{testflat.Block(3.98, 0.02, 2.06, 4.02, 2.04, 2.84)}},
		"a pair":   {{testflat.Block(3.98, 0, 1.99, 4.02, 2.1, 2.445)}, {testflat.Block(3.98, 0, 2.455, 4.02, 2.1, 2.91)}},
	} {
		model, err := loadFlat(t, slices.Concat(testflat.Shell(), leaves), geom.Identity(), scene.Options{Use: scene.AsBuilding})
		if err != nil {
			t.Fatal(err)
		}
		if model.Triangles() != shell {
			t.Errorf("%s: %d triangles are left, want %d", name, model.Triangles(), shell)
		}
	}
}
