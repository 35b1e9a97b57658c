package geom_test

import (
	"math"
	"testing"

	"camon/geom"
)

func TestBoxQueriesMatchBruteForce(t *testing.T) {
	d := newDice(1)
	for i := range 1500 {
		around := geom.V(2e6, 0, -1e6).Mul(float64(i % 2))
		box, from, to, radius := d.box(around), around.Add(d.within(4)), around.Add(d.within(4)), d.between(0.05, 0.8)
		surface, nearest := box.Triangles(), box.Nearest(from)
		distance := bruteNearest(surface, from)
		if nearest.Behind {
			distance = -distance
		}
		if nearest.Behind != same(box.Closest(from), from) || !same(nearest.Point.AddScaled(nearest.Normal, distance), from) ||
			!near(nearest.Distance, max(distance, 0), 1e-6) {
			t.Fatalf("%+v from %v: got %+v, want a surface at %v", box, from, nearest, distance)
		}
		if distance <= radius {
			continue
		}
		if want, _ := bruteCast(surface, from, to); !near(distanceOf(box.Cast(from, to)), want, 1e-6) {
			t.Fatalf("%+v, cast from %v to %v: want %v", box, from, to, want)
		}
		hit, ok := box.Sweep(from, to, radius)
		center := from.AddScaled(to.Sub(from).Unit(), hit.Distance)
		if want := bruteSweep(surface, from, to, radius); !near(distanceOf(hit, ok), want, 1e-5) ||
			ok && !same(hit.Point.AddScaled(hit.Normal, radius), center) {
			t.Fatalf("%+v, sweep from %v to %v: got %+v, want %v", box, from, to, hit, want)
		}
	}
}

func TestBoxShowsTheShortestWayOut(t *testing.T) {
	box := geom.Box{Half: geom.V(1, 2, 3)}
	inside, to := geom.V(0.2, -1.9, 0), geom.V(9, 9, 9)
	cast, _ := box.Cast(inside, to)
	swept, _ := box.Sweep(inside, to, 0.1)
	for _, hit := range []geom.Hit{cast, swept, box.Nearest(inside)} {
		if !hit.Behind || hit.Distance != 0 || !same(hit.Normal, geom.V(0, -1, 0)) || !same(hit.Point, geom.V(0.2, -2, 0)) {
			t.Errorf("got %+v", hit)
		}
	}
}

func TestSphereInTouchWithABox(t *testing.T) {
	box, from := geom.Box{Half: geom.V(1, 1, 1)}, geom.V(0, 1.1, 0)
	for way, want := range map[geom.Vec]float64{{X: 5}: math.Inf(1), {Y: 1}: math.Inf(1), {X: 1, Y: -0.01}: 0, {}: math.Inf(1)} {
		if got := distanceOf(box.Sweep(from, from.Add(way), 0.2)); got != want {
			t.Errorf("along %v: got %v, want %v", way, got, want)
		}
	}
}

func TestCastAlongTheAxesOfABox(t *testing.T) {
	box := geom.Box{Half: geom.V(1, 1, 1)}
	if hit, ok := box.Cast(geom.V(0, 0, -3), geom.Vec{}); !ok || hit.Distance != 2 || !same(hit.Normal, geom.V(0, 0, -1)) {
		t.Errorf("got %+v, %v", hit, ok)
	}
	if hit, ok := box.Cast(geom.V(0, 1.5, -3), geom.V(0, 1.5, 3)); ok {
		t.Errorf("a ray above the box gave %+v", hit)
	}
}

func TestStandingBox(t *testing.T) {
	box := geom.StandingBox(geom.V(1, 0, 0), geom.V(0.6, 1.8, 0.4), 90*geom.Degree)
	bounds := geom.EmptyBounds()
	for _, corner := range box.Corners() {
		bounds = bounds.With(corner)
	}
	if !same(box.Forward(), geom.V(1, 0, 0)) || !same(bounds.Center(), geom.V(1, 0.9, 0)) || !same(bounds.Size(), geom.V(0.4, 1.8, 0.6)) {
		t.Errorf("faces %v within %v", box.Forward(), bounds)
	}
	for _, face := range box.Triangles() {
		if face.Normal().Dot(face.A.Sub(box.Center)) <= 0 {
			t.Errorf("%v faces inwards", face)
		}
	}
}
