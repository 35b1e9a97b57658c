package main

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"camon/geom"
	"camon/internal/testflat"
	"camon/scene"
)

func part(name string, feet, size geom.Vec) scene.Shape {
	return scene.Shape{Name: name, Triangles: geom.StandingBox(feet, size, 0).Triangles()}
}

func twoVases() []scene.Shape {
	size := geom.V(0.08, 0.16, 0.08)
	return []scene.Shape{part("Vase", geom.Vec{}, size), part("Vase2", geom.Vec{X: 0.12}, size)}
}

func carInParts() []scene.Shape {
	shapes := []scene.Shape{part("Body", geom.Vec{Y: 0.2}, geom.V(1.8, 1, 4.2))}
	for _, x := range []float64{0.85, -0.85} {
		wheel := geom.V(0.25, 0.66, 0.66)
		shapes = append(shapes, part("Wheel", geom.V(x, 0, 1.4), wheel), part("Wheel", geom.V(x, 0, -1.4), wheel))
	}
	return shapes
}

func eyesOf(t *testing.T, path string) (eyes []geom.Vec) {
	t.Helper()
	columns := readColumns(t, path)
	for row := range columns["eye_x"] {
		number := func(name string) float64 {
			value, err := strconv.ParseFloat(columns[name][row], 64)
			if err != nil {
				t.Fatal(err)
			}
			return value
		}
		eyes = append(eyes, geom.V(number("eye_x"), number("eye_y"), number("eye_z")))
	}
	return eyes
}

func TestATurntableMakesOneEvenCircleRoundAModel(t *testing.T) {
	for name, c := range map[string]struct {
		shapes   []scene.Shape
		flags    string
		middle   geom.Vec
		farthest float64 // m
	}{
		"two vases":        {twoVases(), "", geom.Vec{X: 0.06}, 0.6},
		"one vase of them": {twoVases(), "--hero Vase", geom.Vec{}, 0.6},
		"a car in parts":   {carInParts(), "", geom.Vec{}, 6.5},
	} {
		t.Chdir(t.TempDir())
		writeSet(t, c.shapes...)
		mustRunLine(t, "shoot set.glb --name turntable --duration 10 -o t.csv "+c.flags)
		eyes := eyesOf(t, "t.csv")
		radius, turned := eyes[0].Sub(c.middle).Flat().Len(), 0.0
		for i, eye := range eyes[1:] {
			now, before := eye.Sub(c.middle).Flat(), eyes[i].Sub(c.middle).Flat()
			if turned += now.Angle(before) / geom.Degree; math.Abs(now.Len()/radius-1) > 0.03 {
				t.Fatalf("%s: the radius goes from %.3f to %.3f m at frame %d", name, radius, now.Len(), i+1)
			}
		}
		if math.Abs(turned-360) > 2 || radius > c.farthest {
			t.Errorf("%s: it goes %.0f° round, %.2f m away", name, turned, radius)
		}
	}
}

func TestAModelGetsAFilmOfTenSeconds(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSet(t, carInParts()...)
	for _, out := range []string{"reveal.csv", "reveal.glb"} {
		if report := mustRunLine(t, "film set.glb --fps 24 -o "+out); !strings.Contains(report, "241 frames in 10 s, 3 cuts") {
			t.Errorf("the report is:\n%s", report)
		}
	}
	if shots := slices.Compact(readColumns(t, "reveal.csv")["shot"]); !slices.Equal(shots, []string{"opening", "detail", "whole"}) {
		t.Errorf("the shots are %q", shots)
	}
	for _, flags := range []string{"--stills 0 -o a.png", "--stills 13 -o a.png", "--stills 2 -o a.csv"} {
		if status, _, stderr := runLine("film set.glb " + flags); status == exitSuccess || !strings.Contains(stderr, "--stills") {
			t.Errorf("%s: exit %d: %s", flags, status, stderr)
		}
	}
}

func TestABuildingOnItsSideIsNoModel(t *testing.T) {
	writeFlat(t, testflat.Shell(), testflat.In(1, true))
	if report := mustRunLine(t, "film flat.gltf --duration 10 --fps 1 -o film.csv"); !strings.Contains(report, "blank wall") {
		t.Errorf("the report is:\n%s", report)
	}
}

func TestAGroundPlaneIsNoPartOfAModel(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSet(t, append(carInParts(), part("Plane", geom.Vec{Y: -0.01}, geom.V(30, 0.01, 30)))...)
	for _, line := range []string{"film set.glb", "shoot set.glb --name turntable --duration 2"} {
		if status, _, stderr := runLine(line + " --fps 5 -o t.csv"); status != exitSuccess || !strings.Contains(stderr, "ground plane") {
			t.Fatalf("%s: exit %d: %s", line, status, stderr)
		}
		for _, eye := range eyesOf(t, "t.csv") {
			if eye.Len() > 10 {
				t.Fatalf("%s: the eye is %.1f m from the car", line, eye.Len())
			}
		}
	}
}

func TestTheShippedMovesKeepAModelLarge(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSet(t, carInParts()...)
	for _, move := range []string{"push-in", "crane"} {
		mustRunLine(t, "shoot set.glb --duration 3 --fps 5 -o t.csv --name "+move)
		for _, eye := range eyesOf(t, "t.csv") {
			if eye.Len() > 12 {
				t.Fatalf("%s: the eye is %.1f m from the car", move, eye.Len())
			}
		}
	}
}
