package route_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/geom"
	"camon/internal/layout"
	"camon/tour/internal/floor"
	"camon/tour/internal/route"
	"camon/tour/internal/testlevel"
)

var walker = floor.Walker{Height: 1.8, Radius: 0.35, Step: 0.4, Slope: math.Pi / 4}

func walk(t *testing.T, g *floor.Grid, places ...geom.Vec) (line []geom.Vec, length float64) {
	t.Helper()
	spots := make([]floor.Spot, len(places))
	for i, p := range places {
		spots[i], _ = g.Nearest(p, floor.None)
	}
	legs, err := route.Find(t.Context(), g, spots[0], spots[1:], route.Options{}, func(float64) {})
	if err != nil || len(legs) != len(places)-1 {
		t.Fatalf("%d legs, error %v", len(legs), err)
	}
	for _, leg := range legs {
		line = append(line, leg.Line...)
	}
	for i := 1; i < len(line); i++ {
		length += line[i].Dist(line[i-1])
	}
	return line, length
}

func TestTwoHundredStopsOnALattice(t *testing.T) {
	g, err := floor.Build(t.Context(), testlevel.Yard(44, 32).Triangles(), walker, floor.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const stops, apart = 200, 2
	places := make([]geom.Vec, stops+1)
	for i := range places {
		k := i * 77 % len(places) // shuffled
		places[i] = geom.V(float64(2+apart*(k%20)), 0, float64(2+apart*(k/20)))
	}
	if _, length := walk(t, g, places...); length > 1.04*stops*apart {
		t.Errorf("the walk is %.0f m, and the best about %d", length, stops*apart)
	}
}

// wallDistance is in cells, and looks one cell round the point.
func wallDistance(l *layout.Layout, p geom.Vec) float64 {
	p, least := p.Mul(1/l.Cell), 1.0
	for k := range 9 {
		if x, z := math.Floor(p.X)+float64(k%3-1), math.Floor(p.Z)+float64(k/3-1); !l.Free(int(x), int(z)) {
			least = min(least, testlevel.Level{testlevel.Block(x, -1, z, x+1, 1, z+1)}.Distance(p))
		}
	}
	return least
}

func TestCornersAreKeptOnACoarseGrid(t *testing.T) {
	l, err := layout.ParseMap([]byte("height 6\nwidth 11\nmap\n...@...@...\n...@.......\n...@...@...\n.......@...\n...@...@...\n...@...@..."))
	if err != nil {
		t.Fatal(err)
	}
	level, err := l.Raise()
	if err != nil {
		t.Fatal(err)
	}
	for _, parts := range []float64{1, 3} {
		g, err := floor.Build(t.Context(), slices.Concat(level.Floor, level.Walls), walker, floor.Options{Cell: l.Cell / parts})
		if err != nil {
			t.Fatal(err)
		}
		line, _ := walk(t, g, geom.V(2, 0, 1), geom.V(14, 0, 8))
		for _, p := range line {
			if room := wallDistance(l, p) * l.Cell; room < 0.33 {
				t.Fatalf("%g plan cells to the map's: %.2f m from a wall at %v", parts, room, p)
			}
		}
	}
}

func TestPublishedLengths(t *testing.T) {
	files, _ := filepath.Glob("../../../../shared/data/maps/*/*.scen")
	if len(files) == 0 {
		t.Skip("the Moving AI benchmark maps are not in ../shared/data/maps")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			lines := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
			l, g := openMap(t, filepath.Join(filepath.Dir(file), filepath.Base(strings.Fields(lines[0])[1])))
			const tried = 24
			worst := 0.0
			for i := range tried {
				var from, to geom.Vec
				var published float64
				fields := strings.Fields(lines[i*(len(lines)-1)/(tried-1)])[4:]
				if _, err := fmt.Sscan(strings.Join(fields, " "), &from.X, &from.Z, &to.X, &to.Z, &published); err != nil {
					t.Fatal(err)
				}
				middle := geom.V(0.5, 0, 0.5)
				line, length := walk(t, g, from.Add(middle).Mul(l.Cell), to.Add(middle).Mul(l.Cell))
				tight := slices.ContainsFunc(line, func(p geom.Vec) bool { return wallDistance(l, p)*l.Cell < walker.Radius })
				if length /= l.Cell; length > 1.05*published+1 || tight || length < from.Dist(to)-1e-6 {
					t.Errorf("%v: %.2f cells long; too near a wall: %v", fields, length, tight)
				}
				worst = max(worst, length/max(published, 1))
			}
			t.Logf("at most %.3f times the published length", worst)
		})
	}
}

func openMap(t *testing.T, path string) (*layout.Layout, *floor.Grid) {
	t.Helper()
	l, err := layout.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	level, err := l.Raise()
	if err != nil {
		t.Fatal(err)
	}
	g, err := floor.Build(t.Context(), slices.Concat(level.Floor, level.Walls), walker, floor.Options{Cell: l.PlanCell(), Include: l.Corners()})
	if err != nil {
		t.Fatal(err)
	}
	return l, g
}
