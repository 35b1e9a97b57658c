package main

import (
	"bytes"
	"encoding/csv"
	"image"
	"image/png"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// plans adds to the studio two rooms with a door between and a sealed third, as rooms.map and rooms.png.
func plans(t *testing.T) {
	t.Helper()
	studio(t)
	rows := []string{"...@...@..", "...@...@..", ".......@.."}
	const pixels = 15 // to a cell
	picture := image.NewGray(image.Rect(0, 0, pixels*len(rows[0]), pixels*len(rows)))
	for i := range picture.Pix {
		if rows[i/picture.Stride/pixels][i%picture.Stride/pixels] == '.' {
			picture.Pix[i] = 0xff
		}
	}
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{"rooms.png": data.String(), "rooms.map": "type octile\nheight 3\nwidth 10\nmap\n" + strings.Join(rows, "\n")} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func tourColumn(t *testing.T, name string) (values []float64) {
	t.Helper()
	data, err := os.ReadFile("tour.csv")
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || !slices.Contains(rows[0], name) {
		t.Fatalf("no column %s: %v", name, err)
	}
	for _, row := range rows[1:] {
		value, err := strconv.ParseFloat(row[slices.Index(rows[0], name)], 64)
		if err != nil {
			t.Fatal(err)
		}
		values = append(values, value)
	}
	return values
}

func TestTourOfAFlatPlanGoesThroughTheDoor(t *testing.T) {
	plans(t)
	for _, plan := range []string{"rooms.map", "rooms.png", "rooms.map --route middle"} {
		mustRunLine(t, "tour "+plan+" --start 2,0,1 --stop 8,0,1 --fps 25 --output tour.csv --plot plot.png")
		times, x, z := tourColumn(t, "t"), tourColumn(t, "guide_x"), tourColumn(t, "guide_z")
		if last := len(times) - 1; x[0] != 2 || x[last] != 8 || slices.Max(z) < 3.35 || math.Abs(times[last]-float64(last)/25) > 1e-6 {
			t.Errorf("%s: from x = %g to %g, as far as z = %g, in %d frames and %g s", plan, x[0], x[last], slices.Max(z), last, times[last])
		}
		data, _ := os.ReadFile("plot.png")
		if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != plotSize {
			t.Errorf("%s: the plot is %+v, error %v", plan, size, err)
		}
	}
}

func TestTourShowsANodeAndWarnsOfAStopInAWall(t *testing.T) {
	plans(t)
	status, stdout, stderr := runLine("tour yard.glb --start -5,0,0 --stop Crate --stop 5,0,0.1 --output tour.csv")
	if status != exitSuccess || !strings.HasPrefix(stdout, "2 stops") || !strings.Contains(stdout, "Crate") ||
		strings.Count(stderr, "warning") != 1 || !strings.Contains(stderr, "stop 2 at 5,0,0.1 has no room") {
		t.Errorf("exit %d\n%s%s", status, stdout, stderr)
	}
}

func TestTourExportsSceneCameraAndGuide(t *testing.T) {
	plans(t)
	mustRunLine(t, "tour rooms.map --stop 8,0,1 --output tour.glb")
	out := strings.Fields(mustRunLine(t, "inspect tour.glb"))
	if !slices.Contains(out, "Walls") || !slices.Contains(out, "Guide") {
		t.Errorf("inspect says %q", out)
	}
}

func TestTourRefusals(t *testing.T) {
	plans(t)
	for flags, want := range map[string]struct {
		status int
		text   string
	}{
		"rooms.map --start 2,0,1 --stop 8,0,1 --stop 14,0,2": {exitBadInput, "stop 2 at 14,0,2 cannot be reached"},
		"yard.glb --stop Crat":                               {exitBadInput, `"Crate"`},
		"missing.map --stop 1,0,1":                           {exitBadInput, "missing.map"},
		"rooms.map --stop 1,0,1 --cell -1":                   {exitBadInput, "cell size is -1"},
		"rooms.map --stop 1,0,1 --plot no/folder.png":        {exitBadInput, "folder.png"},
		"rooms.map --stop 90,0,1":                            {exitBadInput, "far outside the level"},
		"rooms.map --style drone":                            {exitBadUsage, "guided or walkthrough"},
		"rooms.map --cover 101":                              {exitBadUsage, "from 0 to 100"},
		"rooms.map --name close-up":                          {exitBadUsage, "--style walkthrough"},
		"rooms.map --style walkthrough --name chase":         {exitBadInput, "not a profile"},
		"rooms.map --stop 1,2":                               {exitBadUsage, "three numbers"},
		"rooms.map --stop 1,0,1 --route scenic":              {exitBadUsage, "short or middle"},
		"rooms.map --stop 1,0,1 --lazy-angle 90":             {exitBadUsage, "from 0 to 30"},
		"rooms.map --stop 1,0,1 --fps 0":                     {exitBadUsage, "--fps"},
		"rooms.png --stop 1,0,1 --plot ./rooms.png":          {exitBadInput, "overwrite"},
	} {
		status, _, stderr := runLine("tour --output tour.csv " + flags)
		if _, err := os.Stat("tour.csv"); status != want.status || !strings.Contains(stderr, want.text) || err == nil {
			t.Errorf("%s: exit %d, track written %v: %s", flags, status, err == nil, stderr)
		}
	}
}
