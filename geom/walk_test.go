package geom_test

import (
	"math"
	"slices"
	"testing"

	"camon/geom"
)

// gridded returns queries that start and end on whole and half metres, where
// walls, corners and seams are, so that many of them tie.
func gridded(d dice, reach float64) geom.Vec {
	p := d.within(2 * reach)
	return geom.V(math.Round(p.X), math.Round(p.Y/reach)+1, math.Round(p.Z)).Mul(0.5)
}

func testLevels() map[string][]geom.Triangle {
	return map[string][]geom.Triangle{
		"rooms": rooms(6), "tiles": tiles(12, geom.Identity()), "hills": hills(24), "soup": newDice(1).soup(3000, geom.Vec{}, 12),
		"planks": planks(500), "fan": fan(500),
	}
}

// wantSameHits asks two worlds the same, and wants the same to the last bit.
func wantSameHits(t *testing.T, first, second func(from, to geom.Vec, radius float64) answers) {
	t.Helper()
	d, hits := newDice(2), 0
	for i := range 3000 {
		from, to, radius := d.within(12).Times(geom.V(1, 0.2, 1)), d.within(12), d.between(0.05, 0.5)
		if i%2 == 0 {
			from, to, radius = gridded(d, 12), gridded(d, 12), 0.5
		}
		a, b := first(from, to, radius), second(from, to, radius)
		if hits += a.hits(); a != b {
			t.Fatalf("%v to %v, radius %v:\n%+v\n%+v", from, to, radius, a, b)
		}
	}
	if hits < 1000 {
		t.Errorf("only %d queries hit", hits)
	}
}

func asking(o geom.Obstacles) func(from, to geom.Vec, radius float64) answers {
	return func(from, to geom.Vec, radius float64) answers { return ask(o, from, to, radius, everything) }
}

func TestPortableWalkGivesTheSameHits(t *testing.T) {
	if !geom.Portably(func() {}) {
		t.Skip("this build or processor has only the portable walk, which all the other tests use")
	}
	for name, triangles := range testLevels() {
		t.Run(name, func(t *testing.T) {
			d, mesh := newDice(3), geom.NewBVH(triangles)
			world := geom.Movers{Scenery: mesh}
			for range 10 {
				world.PutPiece(0, geom.Piece{Mesh: mesh, Place: d.place(geom.V(0, 0, 40), 20)}, 0, geom.Sliding(d.within(1)))
				world.PutBoxes(0, wall, geom.Sliding(d.within(1)), d.box(d.within(12)))
			}
			wantSameHits(t, asking(&world), func(from, to geom.Vec, radius float64) (a answers) {
				geom.Portably(func() { a = ask(&world, from, to, radius, everything) })
				return a
			})
		})
	}
}

func TestHitsDoNotDependOnTheShapeOfTheTree(t *testing.T) {
	for name, triangles := range testLevels() {
		t.Run(name, func(t *testing.T) {
			other := append(slices.Clone(triangles), newDice(4).soup(300, geom.V(0, 60, 0), 30)...)
			slices.Reverse(other)
			wantSameHits(t, asking(geom.NewBVH(triangles)), asking(geom.NewBVH(other)))
		})
	}
}

// Shells within shells, each half the size of the last, make a tree as deep as
// it can be, in which a query from the middle has a sibling waiting at each level.
func TestTreeDeeperThanAWalksStack(t *testing.T) {
	var triangles []geom.Triangle
	for i := range 500 {
		size := math.Pow(1.05, float64(i))
		triangles = append(triangles, geom.Box{Center: geom.V(3*size, 0, 0), Half: geom.V(size, size, size)}.Triangles()...)
	}
	level := geom.NewBVH(triangles)
	for _, run := range []func(func()){func(f func()) { f() }, func(f func()) { geom.Portably(f) }} {
		run(func() {
			for x := 1.0; x < 1e6; x *= 1.7 {
				p := geom.V(x, x/9, 0.3)
				if got, want := distanceOf(level.Nearest(p, math.Inf(1), everything)), bruteNearest(triangles, p); !near(got, want, 1e-6) {
					t.Errorf("at %v: got %v, want %v", p, got, want)
				}
			}
		})
	}
}
