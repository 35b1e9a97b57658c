package main

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"camon/camera"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/scene"
)

func TestATourCountsAndNamesARoomThatItCannotReach(t *testing.T) {
	plans(t)
	status, stdout, stderr := runLine("tour rooms.map --style walkthrough --cover 100 -o tour.csv")
	if status != exitSuccess || !strings.Contains(stdout, "showing 7") || !strings.Contains(stderr, "of the floor: the room at 13.") {
		t.Errorf("exit %d, with %q and %q", status, stdout, stderr)
	}
}

func TestFilmOfAHouseOpensOutsideAndCutsToEachRoomByName(t *testing.T) {
	t.Chdir(t.TempDir())
	box := func(x, y, z, width, height, depth float64) []geom.Triangle {
		return geom.StandingBox(geom.V(x, y, z), geom.V(width, height, depth), 0).Triangles()
	}
	w, err := track.Create("house.glb", track.Options{Shapes: []scene.Shape{
		{Name: "Hall", Triangles: box(3, -0.2, 0, 6, 0.2, 5)}, {Name: "Kitchen", Triangles: box(-2, -0.2, 0, 4, 0.2, 5)},
		{Name: "Walls", Triangles: slices.Concat(box(1, 0, 2.5, 10, 2.6, 0.2), box(1, 0, -2.5, 10, 2.6, 0.2), box(6, 0, 0, 0.2, 2.6, 5), box(-4, 0, 0, 0.2, 2.6, 5), box(0, 0, 0.5, 0.2, 2.6, 4))},
		{Name: "Tables", Triangles: slices.Concat(box(4, 0, 1, 1, 0.8, 1), box(-3, 0, 1, 1, 0.8, 1))},
	}})
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(w.Add(0, camera.Pose{Eye: geom.V(0, 9, 9)}), w.Commit()); err != nil {
		t.Fatal(err)
	}
	out := mustRunLine(t, "film house.glb --duration 15 --fps 2 -o film.csv")
	if outside, hall := strings.Index(out, "outside"), strings.Index(out, "Hall"); !strings.HasPrefix(out, "3 shots in 15.0 s; 0%") || outside < 0 || hall < outside || strings.Index(out, "Kitchen") < hall {
		t.Errorf("the report is %s", out)
	}
	if film, err := os.ReadFile("film.csv"); err != nil || strings.Count(string(film), "\n") != 32 {
		t.Errorf("the track is %s: %v", film, err)
	}
}
