package geom_test

import (
	"math"
	"slices"
	"testing"

	"camon/geom"
)

// globe returns about 4 n² triangles round the origin, at a radius of 1 give or take its ripples.
func globe(n int, ripple float64, place geom.Affine) (triangles []geom.Triangle) {
	at := func(i, j int) geom.Vec {
		yaw, pitch := math.Pi*float64(i)/float64(n), math.Pi*(float64(j)/float64(n)-0.5)
		way := geom.Direction(yaw, pitch)
		return place.Point(way.Mul(1 + ripple*math.Sin(9*way.X)*math.Sin(7*way.Y)*math.Sin(8*way.Z)))
	}
	for i := range 2 * n {
		for j := range n {
			if j > 0 {
				triangles = append(triangles, geom.Triangle{A: at(i, j), B: at(i+1, j), C: at(i, j+1)})
			}
			if j < n-1 {
				triangles = append(triangles, geom.Triangle{A: at(i+1, j), B: at(i+1, j+1), C: at(i, j+1)})
			}
		}
	}
	return triangles
}

// ornament is a rippled globe of triangles far smaller than a camera, and the same as obstacles.
type ornament struct {
	triangles []geom.Triangle
	level     *geom.BVH
	centre    geom.Vec
}

// forOrnaments runs a check under both walks, near the origin and far from it, on plain triangles and on a stretched piece.
func forOrnaments(t *testing.T, check func(*testing.T, dice, ornament)) {
	t.Helper()
	const n, ripple = 20, 0.2
	for name, centre := range map[string]geom.Vec{"near": {}, "far": geom.V(1e6+100, -2e3, 3e6)} {
		place := geom.TRS(centre, newDice(2).rotation(), geom.V(0.3, 0.15, 0.4))
		triangles := globe(n, ripple, place)
		piece := geom.Piece{Mesh: geom.NewBVH(globe(n, ripple, geom.Identity())), Place: place}
		for form, level := range map[string]*geom.BVH{"plain": geom.NewBVH(triangles), "piece": geom.AssembleBVH(nil, nil, []geom.Piece{piece})} {
			t.Run(name+" "+form, func(t *testing.T) {
				check(t, newDice(3), ornament{triangles, level, centre})
				geom.Portably(func() { check(t, newDice(4), ornament{triangles, level, centre}) })
			})
		}
	}
}

func TestFineMeshMatchesBruteForce(t *testing.T) {
	forOrnaments(t, func(t *testing.T, d dice, o ornament) {
		hits := 0
		for range 20 {
			from, to, radius := o.centre.Add(d.direction()), o.centre.Add(d.within(0.8)), d.between(0.05, 0.5)
			if got, want := distanceOf(o.level.Nearest(to, 2, everything)), bruteNearest(o.triangles, to); !near(got, want, 1e-6) {
				t.Fatalf("at %v: got %v, want %v", to, got, want)
			}
			hit, ok := o.level.Sweep(from, to, radius, everything)
			if want := bruteSweep(o.triangles, from, to, radius); !near(distanceOf(hit, ok), want, 1e-5) {
				t.Fatalf("%v to %v, radius %v: got %+v, want %v", from, to, radius, hit, want)
			}
			if ok {
				hits++
			}
		}
		if hits == 0 {
			t.Error("no sweep hit")
		}
	})
}

func TestSphereSunkInAFineMeshSinksNoDeeper(t *testing.T) {
	forOrnaments(t, func(t *testing.T, d dice, o ornament) {
		const radius, samples = 0.4, 16
		for range 40 {
			from := o.centre.AddScaled(d.direction(), 0.5)
			way := d.direction().Mul(0.5)
			hit, ok := o.level.Sweep(from, from.Add(way), radius, everything)
			way = way.Limit(distanceOf(hit, ok))
			allowed := min(radius, bruteNearest(o.triangles, from)) - 1e-6
			for i := 1.0; i <= samples && way.Len() > 0; i++ {
				if got := bruteNearest(o.triangles, from.AddScaled(way, i/samples)); got < allowed {
					t.Fatalf("from %v by %v: comes within %v, having started at %v", from, way, got, allowed)
				}
			}
		}
	})
}

// Slivers that are cut into stretches pass through the ornament, so that some lie only partly behind a support.
func TestSunkSphereGetsTheSameHitFromAnyTreeAndWalk(t *testing.T) {
	d := newDice(5)
	triangles := globe(30, 0.2, geom.TRS(geom.Vec{}, geom.Quat{}, geom.V(0.5, 0.5, 0.5)))
	for range 400 {
		at, along := d.direction().Mul(0.6), d.direction().Mul(5)
		triangles = append(triangles, geom.Triangle{A: at.Sub(along), B: at.Add(along), C: at.Add(d.within(0.005))})
	}
	other := append(slices.Clone(triangles), d.soup(300, geom.V(0, 60, 0), 30)...)
	slices.Reverse(other)
	first, second := geom.NewBVH(triangles), geom.NewBVH(other)
	for range 3000 {
		from, to, radius := d.within(3), d.within(3), d.between(0.05, 0.5)
		want, _ := first.Sweep(from, to, radius, everything)
		geom.Portably(func() {
			if got, _ := second.Sweep(from, to, radius, everything); got != want {
				t.Fatalf("%v to %v, radius %v:\n%+v\n%+v", from, to, radius, got, want)
			}
		})
	}
}

func TestSunkSphereIsStoppedByItsDeepestTouch(t *testing.T) {
	level := geom.NewBVH(tiles(40, geom.TRS(geom.Vec{}, geom.Quat{}, geom.V(0.02, 1, 0.02))))
	from := geom.V(0.013, 0.1, 0.004)
	hit, ok := level.Sweep(from, from.Add(geom.V(1, -0.1, 0)), 0.3, everything)
	if !ok || hit.Distance != 0 || !same(hit.Normal, geom.Up()) || !same(hit.Point, from.Flat()) {
		t.Errorf("got %+v, %v", hit, ok)
	}
}

func TestSphereSlidesAlongAFineDuct(t *testing.T) {
	const radius = 0.3
	var triangles []geom.Triangle
	for side := range 4 {
		turn := geom.AxisAngle(geom.V(0, 0, 1), float64(side)*math.Pi/2)
		triangles = append(triangles, tiles(20, geom.TRS(turn.Rotate(geom.V(0, -0.25, 0)), turn, geom.V(0.02, 1, 0.05)))...)
	}
	end := geom.Triangle{A: geom.V(-1, -1, 0.9), B: geom.V(0, 2, 0.9), C: geom.V(1, -1, 0.9)}
	level := geom.NewBVH(append(triangles, end))
	if got := distanceOf(level.Sweep(geom.V(0.01, 0.02, -0.5), geom.V(0.01, 0.02, 2), radius, everything)); !near(got, 1.4-radius, 1e-6) {
		t.Errorf("went %v", got)
	}
}

// Each sweep here misses the globe, and has thousands of its triangles within the cube round the sphere.
func TestFineMeshLeavesFewFacetsToTest(t *testing.T) {
	const size, radius, sweeps = 0.2, 0.3, 50
	const whenClear, whenSunk = 16, 1000 // facets that a sweep may be left with
	level := geom.NewBVH(globe(100, 0, geom.TRS(geom.Vec{}, geom.Quat{}, geom.V(size, size, size))))
	check := func() {
		d := newDice(6)
		var passing, stoppingShort, leaving int
		for range sweeps {
			out := d.direction()
			aside, closest := out.Cross(d.direction()).Unit(), out.Mul(size+radius+0.005)
			passing += level.FacetsLeft(closest.Sub(aside), closest.Add(aside), radius)
			stoppingShort += level.FacetsLeft(closest.Add(out), closest, radius)
			sunk := out.Mul(size + radius/2)
			leaving += level.FacetsLeft(sunk, sunk.Add(aside).AddScaled(out, 0.2), radius)
		}
		if max(passing, stoppingShort) > whenClear*sweeps || leaving > whenSunk*sweeps {
			t.Errorf("a sweep is left with %d facets when it passes, %d when it stops short and %d when it leaves", passing/sweeps, stoppingShort/sweeps, leaving/sweeps)
		}
	}
	check()
	geom.Portably(check)
}
