package main

import (
	"io"
	"math"
	"slices"
	"strings"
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

func TestFilmOfABuildingOnItsSideIsInTheFilesOwnSpace(t *testing.T) {
	writeFlat(t, slices.Concat(testflat.Shell(), testflat.Doors(), testflat.Spaces()), testflat.In(0.001, true))
	status, _, stderr := runLine("film flat.gltf --fps 5 --output tour.csv")
	if status != 0 || strings.Count(stderr, "millimetres with +z up") != 1 || !strings.Contains(stderr, "2 shut doors and 3 space volumes") {
		t.Fatalf("status %d, and told %q", status, stderr)
	}
	if x := tourColumn(t, "eye_x"); slices.Min(x) > 4000 || slices.Max(x) < 8000 || slices.Min(tourColumn(t, "up_z")) < 0.7 {
		t.Errorf("the eye goes from x = %g to %g, or is not upright", slices.Min(x), slices.Max(x))
	}
}

// storey returns a walled floor of 10 × 8 m. Each but the lowest has a stairwell, and a flight of open treads that comes up through it.
func storey(number int, tread, width float64) (shapes []testflat.Shape) {
	const high, risers = 2.8, 14
	block, y := testflat.Block, high*float64(number)
	shapes = []testflat.Shape{{block(-0.2, y, -0.2, 10.2, y+high, 0), block(-0.2, y, 8, 10.2, y+high, 8.2), block(-0.2, y, 0, 0, y+high, 8), block(10, y, 0, 10.2, y+high, 8)}}
	if number == 0 {
		return append(shapes, testflat.Shape{block(0, -0.2, 0, 10, 0, 8)})
	}
	top := 2 + tread*(risers-1)
	flight := testflat.Shape{block(2, y-high, width, top, y+1, width+0.1)}
	for i := 1.0; i < risers; i++ {
		flight = append(flight, block(2+tread*(i-1), y-high+i*high/risers-0.04, 0, 2.02+tread*i, y-high+i*high/risers, width))
	}
	return append(shapes, flight, testflat.Shape{block(0, y-0.2, width, 10, y, 8), block(0, y-0.2, 0, 2, y, width), block(top, y-0.2, 0, 10, y, width)})
}

func TestWalkthroughTakesTheStairsToEveryStorey(t *testing.T) {
	for _, flight := range []struct{ tread, width float64 }{{0.28, 1}, {0.22, 0.8}, {0.19, 0.7}} {
		shapes := []testflat.Shape{{testflat.Block(-0.2, 8.2, -0.2, 10.2, 8.4, 8.2)}}
		for number := range 3 {
			shapes = append(shapes, storey(number, flight.tread, flight.width)...)
		}
		writeFlat(t, shapes, geom.Identity())
		mustRunLine(t, "tour flat.gltf --style walkthrough --fps 5 --output tour.csv")
		if y := tourColumn(t, "guide_y"); slices.Min(y) > 0.1 || math.Abs(slices.Max(y)-5.6) > 0.1 {
			t.Errorf("%+v: the walk is from %g to %g m up", flight, slices.Min(y), slices.Max(y))
		}
	}
}

func TestATourKeepsOffTheRoof(t *testing.T) {
	shapes := testflat.Shell()
	for _, wall := range shapes[2] { // a parapet
		shapes = append(shapes, testflat.Shape{testflat.Block(wall.Min.X, 2.8, wall.Min.Z, wall.Max.X, 3.8, wall.Max.Z)})
	}
	writeFlat(t, shapes, geom.Identity())
	mustRunLine(t, "tour flat.gltf --style walkthrough --fps 5 --output tour.csv")
	if y := tourColumn(t, "guide_y"); slices.Max(y) > 0.1 {
		t.Errorf("the walk is %g m up", slices.Max(y))
	}
}

func TestATourGoesRoundALake(t *testing.T) {
	studio(t)
	slab := func(name string, b geom.Bounds) scene.Shape {
		return scene.Shape{Name: name, Triangles: b.Box(geom.Identity()).Triangles()}
	}
	writeSet(t, slab("Waterfront", testflat.Block(-10, -1, -10, 10, 0, 10)), slab("Lake.001", testflat.Block(-4, 0, -4, 4, 0.02, 4)))
	mustRunLine(t, "tour set.glb --start -8,0,0 --stop 8,0,0 --fps 5 --output tour.csv")
	z := tourColumn(t, "guide_z")
	for i, x := range tourColumn(t, "guide_x") {
		if max(math.Abs(x), math.Abs(z[i])) < 4 {
			t.Fatalf("the guide is in the lake at %g, %g", x, z[i])
		}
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

// houseOnALawn returns two storeys with a front door, in the middle of a square of ground.
func houseOnALawn(side, depth float64) []testflat.Shape {
	block, ground := testflat.Block, storey(0, 0, 0)
	ground[0][1] = block(-0.2, 2.1, 8, 10.2, 2.8, 8.2)
	return slices.Concat(ground, storey(1, 0.28, 1), []testflat.Shape{
		{block(-0.2, 0, 8, 4, 2.1, 8.2), block(5, 0, 8, 10.2, 2.1, 8.2)}, {block(-0.2, 5.4, -0.2, 10.2, 5.6, 8.2)},
		{block(-side/2, -depth, -side/2, side/2, -0.1, side/2)},
	})
}

func TestATourOfAHouseIsNotOfItsLawn(t *testing.T) {
	writeFlat(t, houseOnALawn(80, 0.3), geom.Identity())
	mustRunLine(t, "tour flat.gltf --style walkthrough --fps 5 --output tour.csv")
	if y := tourColumn(t, "guide_y"); slices.Max(y) < 2.7 {
		t.Errorf("the walk gets %g m up, and not upstairs", slices.Max(y))
	}
	for _, column := range []string{"guide_x", "guide_z"} {
		if at := tourColumn(t, column); slices.Min(at) < -10 || slices.Max(at) > 20 {
			t.Errorf("%s strays from the house: %g to %g", column, slices.Min(at), slices.Max(at))
		}
	}
}

func TestATourOfAHouseWithNoWayInIsOfItsRooms(t *testing.T) {
	shapes := append(testflat.Shell(), testflat.Shape{testflat.Block(-40, -0.5, -40, 40, -0.2, 40)})
	writeFlat(t, shapes, geom.Identity())
	mustRunLine(t, "tour flat.gltf --style walkthrough --fps 5 --output tour.csv")
	if z := tourColumn(t, "guide_z"); slices.Min(z) < 0 || slices.Max(z) > 5 {
		t.Errorf("the walk is outside: z is from %g to %g", slices.Min(z), slices.Max(z))
	}
}

func TestEachStoreyOfAStairHallHasAShot(t *testing.T) {
	writeFlat(t, houseOnALawn(30, 0.3), geom.Identity())
	_, report, _ := runLine("film flat.gltf --duration 12 --fps 5 --output tour.csv")
	if strings.Count(report, "the room at") != 2 || !strings.Contains(report, ",2.8,") {
		t.Errorf("the film is:\n%s", report)
	}
}

func TestGroundsDoNotCloseANarrowDoor(t *testing.T) {
	shapes, block := houseOnALawn(60, 0.3), testflat.Block
	shapes = append(shapes, testflat.Shape{block(0, 0, 4, 2.96, 2.6, 4.2), block(3.44, 0, 4, 10, 2.6, 4.2)}) // 0.48 m, between the front door and the stairs
	writeFlat(t, shapes, geom.Identity())
	mustRunLine(t, "tour flat.gltf --style walkthrough --radius 0.18 --start 4.5,0,12 --stop 8,2.8,6 --fps 5 --output tour.csv")
	if y := tourColumn(t, "guide_y"); slices.Max(y) < 2.7 {
		t.Errorf("the walk gets %g m up, and not upstairs", slices.Max(y))
	}
}
