package main

import (
	"io"
	"math"
	"slices"
	"testing"

	"camon/geom"
	"camon/internal/atomicfile"
	"camon/internal/testflat"
	"camon/scene"
)

func writeFlat(t *testing.T, shapes []testflat.Shape, toFile geom.Affine) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := atomicfile.Write("flat.gltf", func(w io.Writer) error { return testflat.Write(w, shapes, toFile) }); err != nil {
		t.Fatal(err)
	}
}

func TestWalkthroughSeesAllRoomsInTheFilesOwnSpace(t *testing.T) {
	for name, c := range map[string]struct {
		shapes []testflat.Shape
		metres float64
		up     string
	}{
		"shut doors":            {slices.Concat(testflat.Shell(), testflat.Doors()), 1, "y"},
		"millimetres":           {testflat.Shell(), 0.001, "y"},
		"an architect's export": {slices.Concat(testflat.Shell(), testflat.Doors(), testflat.Spaces()), 0.001, "z"},
	} {
		t.Run(name, func(t *testing.T) {
			writeFlat(t, c.shapes, testflat.In(c.metres, c.up == "z"))
			mustRunLine(t, "tour flat.gltf --style walkthrough --fps 5 --output tour.csv")
			for _, column := range []string{"eye_x", "guide_x"} {
				if x := tourColumn(t, column); slices.Min(x)*c.metres > 4.6 || slices.Max(x)*c.metres < 7.4 || slices.Max(x)*c.metres > 12 {
					t.Errorf("%s goes from %g to %g", column, slices.Min(x), slices.Max(x))
				}
			}
			if high := tourColumn(t, "eye_"+c.up); slices.Min(high)*c.metres < 1.2 || slices.Max(high)*c.metres > 2 || slices.Min(tourColumn(t, "up_"+c.up)) < 0.8 {
				t.Errorf("the eye is from %g to %g high, or is not upright", slices.Min(high), slices.Max(high))
			}
		})
	}
}

func TestExportOfABuildingLacksItsDoorsAndKeepsItsSpace(t *testing.T) {
	shapes := append(testflat.Shell(), testflat.Doors()[0])
	shapes[2] = append(shapes[2], testflat.Doors()[1]...) // the other is in one mesh with the outer walls
	writeFlat(t, shapes, testflat.In(0.001, true))
	mustRunLine(t, "tour flat.gltf --style walkthrough --start 2000,-2500,0 --stop 10000,-2500,0 --fps 5 --output tour.glb")
	model, err := scene.Load("tour.glb", scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var world scene.Scene
	world.AddLevel(model)
	if want := 12 * len(slices.Concat(testflat.Shell()...)); model.Triangles() != want {
		t.Errorf("%d triangles, want the shell's %d", model.Triangles(), want)
	}
	if pose := world.Views()[0].Pose(); math.Hypot(pose.Eye.X-2000, pose.Eye.Y+2500) > 200 || math.Abs(pose.Eye.Z-1600) > 200 || pose.Up.Z < 0.8 {
		t.Errorf("the camera starts as %+v", pose)
	}
}
