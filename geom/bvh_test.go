package geom_test

import (
	"math"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"camon/geom"
)

var everything geom.Filter

// trial is one random query of a random level.
type trial struct {
	level    *geom.BVH
	filter   geom.Filter
	taken    []geom.Triangle // what the filter takes
	from, to geom.Vec
	radius   float64
}

// forTrials runs a check, which reports whether its query hit, on levels of
// several sizes, near the origin and far from it, with and without a filter.
func forTrials(t *testing.T, check func(*testing.T, trial) bool) {
	t.Helper()
	const queries = 150
	hits, total := 0, 0
	for seed, count := range []int{1, 2, 3, 5, 17, 120, 400, 401, 402, 403, 404, 405} {
		d := newDice(uint64(seed))
		around := []geom.Vec{{}, geom.V(1e6, -2e3, 3e6), geom.V(-1e7, 1e7, 1e7)}[seed%3]
		reach := math.Cbrt(float64(count))
		triangles := d.soup(count, around, reach)
		if seed%4 == 3 {
			triangles[0] = d.soup(1, around.Add(geom.V(5e5, 0, 0)), 1)[0]
		}
		c := taggedTrial(triangles, around, seed%2 == 1)
		for i := range queries {
			c.from, c.radius = around.Add(d.within(reach+1)), d.between(0.02, 0.6)
			c.to = c.from.Add(d.within(4).Times([]geom.Vec{{X: 1, Y: 1, Z: 1}, {X: 1, Z: 1}, {Y: 1}}[i%3]))
			if total++; check(t, c) {
				hits++
			}
		}
	}
	if hits < total/20 || hits > total*19/20 {
		t.Errorf("%d of %d queries hit, which tests only one outcome", hits, total)
	}
}

// taggedTrial tags triangles by region, so that whole subtrees share a tag.
func taggedTrial(triangles []geom.Triangle, around geom.Vec, filtered bool) (c trial) {
	if filtered {
		c.filter = geom.Filter{Layers: geom.Solid, Ignore: []geom.TagRange{{First: 2, End: 4}, {First: 9, End: 10}}}
	}
	surfaces := make([]geom.Surface, len(triangles))
	for i, t := range triangles {
		at := t.A.Sub(around)
		surfaces[i] = geom.Surface{Tag: geom.Tag(math.Abs(at.X) / 2), Layers: geom.Solid | geom.Opaque}
		if at.Y > 3 {
			surfaces[i].Layers = geom.Opaque
		}
		if c.filter.Takes(surfaces[i].Tag, surfaces[i].Layers) {
			c.taken = append(c.taken, t)
		}
	}
	c.level = geom.NewTaggedBVH(triangles, surfaces)
	return c
}

func TestCastMatchesBruteForce(t *testing.T) {
	forTrials(t, func(t *testing.T, c trial) bool {
		hit, ok := c.level.Cast(c.from, c.to, c.filter)
		want, behind := bruteCast(c.taken, c.from, c.to)
		if !near(distanceOf(hit, ok), want, 1e-6) || hit.Behind != behind {
			t.Fatalf("%v to %v: got %+v, want %v, behind %v", c.from, c.to, hit, want, behind)
		}
		if ok && (bruteNearest(c.taken, hit.Point) > 1e-6 || hit.Normal.Dot(c.to.Sub(c.from)) >= 0) {
			t.Fatalf("%v to %v: %+v is off the surface, or faces away", c.from, c.to, hit)
		}
		return ok
	})
}

func TestNearestMatchesBruteForce(t *testing.T) {
	forTrials(t, func(t *testing.T, c trial) bool {
		want := bruteNearest(c.taken, c.from)
		if got := distanceOf(c.level.Nearest(c.from, math.Inf(1), c.filter)); !near(got, want, 1e-6) {
			t.Fatalf("at %v without a limit: got %v, want %v", c.from, got, want)
		}
		hit, ok := c.level.Nearest(c.from, 1, c.filter)
		if ok != (want <= 1) {
			t.Fatalf("at %v: found is %v, with a surface at %v", c.from, ok, want)
		}
		if ok && (bruteNearest(c.taken, hit.Point) > 1e-6 || !same(hit.Point.AddScaled(hit.Normal, want), c.from)) {
			t.Fatalf("at %v: got %+v, want a surface at %v", c.from, hit, want)
		}
		return ok
	})
}

func TestSweepMatchesBruteForce(t *testing.T) {
	forTrials(t, func(t *testing.T, c trial) bool {
		if bruteNearest(c.taken, c.from) <= c.radius {
			return false
		}
		hit, ok := c.level.Sweep(c.from, c.to, c.radius, c.filter)
		if want := bruteSweep(c.taken, c.from, c.to, c.radius); !near(distanceOf(hit, ok), want, 1e-5) {
			t.Fatalf("%v to %v, radius %v: got %+v, want %v", c.from, c.to, c.radius, hit, want)
		}
		center := c.from.AddScaled(c.to.Sub(c.from).Unit(), hit.Distance)
		if ok && (bruteNearest(c.taken, hit.Point) > 1e-6 || !same(hit.Point.AddScaled(hit.Normal, c.radius), center)) {
			t.Fatalf("%v to %v, radius %v: %+v is not where the sphere touches", c.from, c.to, c.radius, hit)
		}
		return ok
	})
}

func TestSweepNeverSinksDeeperThanItStarts(t *testing.T) {
	forTrials(t, func(t *testing.T, c trial) bool {
		hit, ok := c.level.Sweep(c.from, c.to, 2*c.radius, c.filter)
		way := c.to.Sub(c.from).Limit(distanceOf(hit, ok))
		allowed := min(2*c.radius, bruteNearest(c.taken, c.from)) - 1e-6
		if way.Len() > 0 && !math.IsInf(bruteSweep(c.taken, c.from, c.from.Add(way), allowed), 1) {
			t.Fatalf("%v to %v, radius %v: sinks before %+v", c.from, c.to, 2*c.radius, hit)
		}
		return ok
	})
}

// tiles returns a floor of square metres from −n to n, moved and turned.
func tiles(n int, place geom.Affine) (triangles []geom.Triangle) {
	at := func(x, z int) geom.Vec { return place.Point(geom.V(float64(x), 0, float64(z))) }
	for x := -n; x < n; x++ {
		for z := -n; z < n; z++ {
			triangles = append(triangles,
				geom.Triangle{A: at(x, z), B: at(x, z+1), C: at(x+1, z)},
				geom.Triangle{A: at(x+1, z), B: at(x, z+1), C: at(x+1, z+1)})
		}
	}
	return triangles
}

func TestSphereInTouchSlidesOverSeamsAndStopsAtWalls(t *testing.T) {
	const radius = 0.2
	d := newDice(1)
	for _, place := range []geom.Affine{geom.Identity(), geom.TRS(geom.V(1e6, 0, -1e6), d.rotation(), geom.V(1, 1, 1))} {
		wall := geom.Triangle{A: place.Point(geom.V(3, 0, -9)), B: place.Point(geom.V(3, 0, 9)), C: place.Point(geom.V(3, 9, 0))}
		level := geom.NewBVH(append(tiles(4, place), wall))
		for _, height := range []float64{radius, radius - 1e-4, radius / 2} {
			sweep := func(x, y, z float64) float64 {
				from := geom.V(0.3, height, 0.1)
				return distanceOf(level.Sweep(place.Point(from), place.Point(from.Add(geom.V(x, y, z))), radius, everything))
			}
			got := [...]float64{sweep(-3, 0, 2), sweep(-6, 0, 0), sweep(1, 0.01, 1), sweep(1, -0.01, 1), sweep(4, 0, 0)}
			for i, want := range [...]float64{math.Inf(1), math.Inf(1), math.Inf(1), 0, 2.5} {
				if !near(got[i], want, 1e-6) {
					t.Errorf("at height %v, sweep %d went %v, want %v", height, i, got[i], want)
				}
			}
		}
	}
}

func TestSphereHitsTheRimOfASheet(t *testing.T) {
	hit, ok := geom.NewBVH(tiles(1, geom.Identity())).Sweep(geom.V(3, 0, 0.5), geom.V(0, 0, 0.5), 0.25, everything)
	if !ok || !near(hit.Distance, 1.75, 1e-6) || !same(hit.Normal, geom.V(1, 0, 0)) || hit.Behind {
		t.Errorf("got %+v, %v", hit, ok)
	}
}

func TestNoRaySlipsBetweenTriangles(t *testing.T) {
	d := newDice(2)
	for _, place := range []geom.Affine{geom.Identity(), geom.TRS(geom.V(1e6, 5, 1e6), d.rotation(), geom.V(0.3, 1, 7))} {
		level := geom.NewBVH(tiles(6, place))
		for i := range 3000 {
			// Corners, and points on the sides and the diagonals.
			step := []geom.Vec{{}, {X: 1}, {Z: 1}, {X: 1, Z: -1}}[i%4].Mul(d.Float64())
			target := place.Point(geom.V(float64(d.IntN(9)-4), 0, float64(d.IntN(9)-4)).Add(step))
			way := place.Vector(d.within(2).Flat().Mul(float64(i % 3)).Add(geom.Up()))
			if _, ok := level.Cast(target.Add(way), target.Sub(way), everything); !ok {
				t.Fatalf("a ray along %v passed through %v", way, target)
			}
		}
	}
}

func TestBehindTellsTheInsideOfASharpMesh(t *testing.T) {
	a, b, c, tip := geom.V(0, 0, 0), geom.V(1, 0, 0), geom.V(0, 0.2, 0), geom.V(0, 0, 1)
	wedge := geom.NewBVH([]geom.Triangle{{A: a, B: c, C: b}, {A: a, B: b, C: tip}, {A: a, B: tip, C: c}, {A: b, B: c, C: tip}})
	d := newDice(3)
	for range 5000 {
		p := d.within(0.7).Add(geom.V(0.3, 0, 0.3))
		hit, _ := wedge.Nearest(p, 9, everything)
		if inside := min(p.X, p.Y, p.Z) > 0 && p.X+5*p.Y+p.Z < 1; hit.Behind != inside {
			t.Fatalf("%v: behind is %v, inside is %v", p, hit.Behind, inside)
		}
	}
}

func TestSliversCountAsTheirLongEdge(t *testing.T) {
	d := newDice(6)
	for range 2000 {
		a, b, p := d.within(50), d.within(50), d.within(50)
		sliver := geom.Triangle{A: a, B: b, C: a.Lerp(b, d.between(0.1, 0.9)).AddScaled(b.Sub(a).Cross(d.direction()).Unit(), 1e-6)}
		got := distanceOf(geom.NewBVH([]geom.Triangle{sliver}).Nearest(p, 999, everything))
		if want := distanceToSegment(p, a, b); !near(got, want, 1e-5) {
			t.Fatalf("%v from %v: got %v, want %v", sliver, p, got, want)
		}
	}
}

func TestUselessTrianglesAreLeftOut(t *testing.T) {
	p, nan, inf := geom.V(1, 2, 3), math.NaN(), math.Inf(1)
	useless := []geom.Triangle{{}, {A: p, B: p, C: p}, {B: p.Mul(0.1), C: p.Mul(0.3)}, {A: p, B: geom.V(nan, 0, 0)}, {A: p, C: geom.V(0, inf, 0)}}
	for _, level := range []*geom.BVH{{}, geom.NewBVH(nil), geom.NewBVH(useless)} {
		_, cast := level.Cast(p, p.Mul(-1), everything)
		_, swept := level.Sweep(p.Mul(2), p.Mul(-1), 1, everything)
		_, found := level.Nearest(p, inf, everything)
		if cast || swept || found || !level.Bounds().Empty() {
			t.Errorf("an empty level gave %v, %v, %v and %v", cast, swept, found, level.Bounds())
		}
	}
	got := geom.NewBVH(append(useless, tiles(2, geom.Identity())...)).Bounds()
	if want := (geom.Bounds{Min: geom.V(-2, 0, -2), Max: geom.V(2, 0, 2)}); got != want {
		t.Errorf("bounds are %v, want %v", got, want)
	}
}

func TestAwkwardLevels(t *testing.T) {
	floor := geom.Triangle{A: geom.V(-1, 0, -1), B: geom.V(-1, 0, 3), C: geom.V(3, 0, -1)}
	var copies, spread []geom.Triangle
	for i := range 1000 {
		far := geom.V(0, -math.Pow(1.15, float64(i)), 0)
		copies = append(copies, floor)
		spread = append(spread, geom.Triangle{A: floor.A.Add(far), B: floor.B.Add(far), C: floor.C.Add(far)})
	}
	for name, triangles := range map[string][]geom.Triangle{"copies": copies, "past float32": append(spread, floor)} {
		level := geom.NewBVH(triangles)
		cast := distanceOf(level.Cast(geom.Up(), geom.V(0, -1e30, 0), everything))
		swept := distanceOf(level.Sweep(geom.Up(), geom.V(0, -9, 0), 0.25, everything))
		if nearest := distanceOf(level.Nearest(geom.Up(), 2, everything)); !same(geom.V(cast, swept, nearest), geom.V(1, 0.75, 1)) {
			t.Errorf("%s: got %v, %v and %v", name, cast, swept, nearest)
		}
	}
}

func TestSenselessQueriesFindNothing(t *testing.T) {
	level := geom.NewBVH(tiles(3, geom.Identity()))
	down := geom.V(0, -1, 0)
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300, -1e100} {
		bad := geom.V(x, 1, 0)
		for i, got := range []float64{
			distanceOf(level.Cast(bad, bad.AddScaled(down, 2), everything)),
			distanceOf(level.Sweep(bad, bad.AddScaled(down, 2), 0.1, everything)),
			distanceOf(level.Sweep(geom.Up(), bad, 0.1, everything)),
			distanceOf(level.Nearest(bad, 5, everything)),
			distanceOf(level.Sweep(geom.Up(), down, math.NaN(), everything)),
			distanceOf(level.Nearest(geom.Vec{}, math.NaN(), everything)),
			distanceOf(level.Nearest(geom.Vec{}, -1, everything)),
			distanceOf(level.Cast(down, down, everything)),
		} {
			if !math.IsInf(got, 1) {
				t.Errorf("query %d with %v hit at %v", i, x, got)
			}
		}
	}
}

func TestLargeTreeIsTheSameOnAnyNumberOfProcessors(t *testing.T) {
	d := newDice(4)
	triangles := d.soup(40_000, geom.Vec{}, 30)
	before := runtime.GOMAXPROCS(1)
	serial := geom.NewBVH(triangles)
	runtime.GOMAXPROCS(4)
	level := geom.NewBVH(triangles)
	runtime.GOMAXPROCS(before)
	if !reflect.DeepEqual(serial, level) {
		t.Fatal("the trees differ")
	}
	var group sync.WaitGroup
	for range 20 {
		from, to := d.within(30), d.within(30)
		group.Go(func() {
			cast, _ := bruteCast(triangles, from, to)
			if !near(distanceOf(level.Cast(from, to, everything)), cast, 1e-6) ||
				!near(distanceOf(level.Nearest(from, 99, everything)), bruteNearest(triangles, from), 1e-6) {
				t.Errorf("%v to %v differs from brute force", from, to)
			}
		})
	}
	group.Wait()
}

func TestLargeTreeKeepsItsSurfacesApart(t *testing.T) {
	d := newDice(7)
	c := taggedTrial(d.soup(40_000, geom.Vec{}, 9), geom.Vec{}, true)
	for range 20 {
		p := d.within(9)
		if got, want := distanceOf(c.level.Nearest(p, 99, c.filter)), bruteNearest(c.taken, p); !near(got, want, 1e-6) {
			t.Errorf("at %v: got %v, want %v", p, got, want)
		}
	}
}

func TestQueriesDoNotAllocate(t *testing.T) {
	d := newDice(5)
	level, box := geom.NewBVH(d.soup(300, geom.Vec{}, 3)), d.box(geom.Vec{})
	filter := geom.Filter{Layers: geom.Solid, Ignore: []geom.TagRange{{First: 1, End: 2}}}
	if got := testing.AllocsPerRun(1, func() {
		for range 200 {
			from, to := d.within(4), d.within(4)
			level.Cast(from, to, filter)
			level.Sweep(from, to, 0.3, filter)
			level.Nearest(from, 1, filter)
			box.Cast(from, to)
			box.Sweep(from, to, 0.3)
			box.Nearest(from)
		}
	}); got != 0 {
		t.Errorf("%v allocations", got)
	}
}
