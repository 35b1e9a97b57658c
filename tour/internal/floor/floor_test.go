package floor_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"camon/geom"
	"camon/tour/internal/floor"
	"camon/tour/internal/testlevel"
)

var walker = floor.Walker{Height: 1.8, Radius: 0.35, Step: 0.4, Slope: math.Pi / 4}

func TestRoomAgainstBruteForce(t *testing.T) {
	for cell, tolerance := range map[float64]float64{0.1: 0.01, 0.2: 0.02} {
		level, r := testlevel.Forest(20, 20, 7), rand.New(rand.NewPCG(1, 1))
		g, err := floor.Build(t.Context(), level.Triangles(), walker, floor.Options{Cell: cell})
		if err != nil {
			t.Fatal(err)
		}
		for range 3000 {
			spot, _ := g.Nearest(geom.V(20*r.Float64(), 0, 20*r.Float64()), floor.None)
			got, _ := g.Room(spot)
			if want := level[1:].Distance(spot.At.Add(geom.Up())); got < want-1e-3 || got > 1.03*want+tolerance {
				t.Fatalf("cell %g: room at %v is %.3f, want %.3f", cell, spot.At, got, want)
			}
		}
	}
}

func TestEveryStepCanBeRetraced(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	soup := testlevel.Hall().Triangles()
	for range 300 {
		a := geom.V(24*r.Float64(), 4*r.Float64(), 16*r.Float64())
		near := func() geom.Vec { return a.Add(geom.V(r.NormFloat64(), r.NormFloat64()/4, r.NormFloat64())) }
		soup = append(soup, geom.Triangle{A: a, B: near(), C: near()})
	}
	for _, cell := range []float64{0.2, 1, 2} {
		g, err := floor.Build(t.Context(), soup, floor.Walker{Height: 1, Radius: 0.15, Step: 0.5, Slope: 1}, floor.Options{Cell: cell})
		if err != nil {
			t.Fatal(err)
		}
		for n := range floor.Node(g.Len()) {
			for d := range floor.Directions {
				if m := g.Next(n, d); m != floor.None && (g.Next(m, d.Opposite()) != n || !g.Connected(n, m)) {
					t.Fatalf("cell %g: the step from %v to %v does not lead back", cell, g.Position(n), g.Position(m))
				}
			}
		}
	}
}
