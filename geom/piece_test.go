package geom_test

import (
	"math"
	"runtime"
	"testing"

	"camon/geom"
)

// answers is what the three queries find, with zero for a miss.
type answers [3]geom.Hit

func ask(o geom.Obstacles, from, to geom.Vec, radius float64, filter geom.Filter) (a answers) {
	a[0], _ = o.Cast(from, to, filter)
	a[1], _ = o.Sweep(from, to, radius, filter)
	a[2], _ = o.Nearest(from, 4*radius, filter)
	return a
}

func (a answers) hits() (count int) {
	for _, hit := range a {
		if hit != (geom.Hit{}) {
			count++
		}
	}
	return count
}

// agree allows for rounding, and for a tie between surfaces that are in touch from the start.
func (a answers) agree(b answers) bool {
	for i, x := range a {
		y := b[i]
		if (x == geom.Hit{}) != (y == geom.Hit{}) || !near(x.Distance, y.Distance, 1e-5) ||
			x.Distance > 0 && (x.Normal.Dist(y.Normal) > 1e-2 || x.Velocity.Dist(y.Velocity) > 1e-2) {
			return false
		}
	}
	return a[0].Behind == b[0].Behind
}

// place returns a transform that turns, and at random stretches, shears and mirrors.
func (d dice) place(around geom.Vec, reach float64) geom.Affine {
	stretch := func() float64 { return math.Pow(4, d.between(-1, 1)) }
	place := geom.TRS(around.Add(d.within(reach)), d.rotation(), geom.V(1, 1, 1).Mul(stretch()))
	switch d.IntN(3) {
	case 1:
		return place.Mul(geom.TRS(geom.Vec{}, geom.Quat{}, geom.V(-stretch(), stretch(), 1)))
	case 2:
		return place.Mul(geom.TRS(geom.Vec{}, geom.Quat{}, geom.V(stretch(), 0.1, 1))).Mul(geom.TRS(geom.Vec{}, d.rotation(), geom.V(1, 1, 1)))
	}
	return place
}

func placed(triangles []geom.Triangle, place geom.Affine) (result []geom.Triangle) {
	for _, t := range triangles {
		t = geom.Triangle{A: place.Point(t.A), B: place.Point(t.B), C: place.Point(t.C)}
		if place.Determinant() < 0 {
			t.B, t.C = t.C, t.B
		}
		result = append(result, t)
	}
	return result
}

func TestPiecesAreHitAsTheirTrianglesWouldBe(t *testing.T) {
	for seed, around := range []geom.Vec{{}, geom.V(1e6, -2e3, 3e6)} {
		d := newDice(uint64(seed))
		leaf, ground := d.soup(60, geom.V(1, 2, 0), 1), d.soup(50, around, 12)
		mesh, inner := geom.NewBVH(leaf), d.place(geom.Vec{}, 1)
		nested := geom.AssembleBVH(nil, nil, []geom.Piece{{Mesh: mesh, Place: inner, Tag: 100}})
		var pieces []geom.Piece
		all := append([]geom.Triangle{}, ground...)
		for i := range 30 {
			piece, triangles := geom.Piece{Mesh: mesh, Place: d.place(around, 12), Tag: geom.Tag(i + 1)}, leaf
			if i%2 == 0 {
				piece.Mesh, triangles = nested, placed(leaf, inner)
			}
			if pieces = append(pieces, piece); i != 1 && i != 2 {
				all = append(all, placed(triangles, piece.Place)...)
			}
		}
		filter := geom.Filter{Ignore: []geom.TagRange{{First: 2, End: 3}, {First: 103, End: 104}}}
		level, flat, hits := geom.AssembleBVH(ground, nil, pieces), geom.NewBVH(all), 0
		for range 2000 {
			from, radius := around.Add(d.within(14)), d.between(0.02, 0.6)
			to := from.Add(d.within(5))
			got, want := ask(level, from, to, radius, filter), ask(flat, from, to, radius, everything)
			if hits += want.hits(); !got.agree(want) {
				t.Fatalf("%v to %v, radius %v:\n got %+v\nwant %+v", from, to, radius, got, want)
			}
		}
		if hits < 1000 {
			t.Errorf("only %d queries hit", hits)
		}
	}
}

func TestALonePieceKeepsItsTag(t *testing.T) {
	floor := geom.NewBVH(tiles(1, geom.Identity()))
	level := geom.AssembleBVH(nil, nil, []geom.Piece{{Mesh: floor, Place: geom.Identity(), Tag: 7}})
	ignoring := geom.Filter{Ignore: []geom.TagRange{{First: 7, End: 8}}}
	_, tagged := level.Nearest(geom.Up(), 2, ignoring)
	_, original := floor.Nearest(geom.Up(), 2, ignoring)
	if _, found := level.Nearest(geom.Up(), 2, everything); tagged || !original || !found {
		t.Errorf("ignoring its tag finds the piece: %v, and its mesh: %v; with no filter: %v", tagged, original, found)
	}
}

func TestUselessPiecesAreLeftOut(t *testing.T) {
	floor, one := geom.NewBVH(tiles(1, geom.Identity())), geom.V(1, 1, 1)
	pieces := []geom.Piece{{}, {Mesh: floor}, {Place: geom.Identity()}, {Mesh: &geom.BVH{}, Place: geom.Identity()}}
	for _, x := range []float64{math.NaN(), math.Inf(1), 1e200} {
		pieces = append(pieces,
			geom.Piece{Mesh: floor, Place: geom.TRS(geom.V(x, 0, 0), geom.Quat{}, one)},
			geom.Piece{Mesh: floor, Place: geom.TRS(geom.Vec{}, geom.Quat{}, one.Mul(x))},
			geom.Piece{Mesh: floor, Place: geom.TRS(geom.Vec{}, geom.Quat{}, geom.V(1, 1/x, 1))})
	}
	level := geom.AssembleBVH(nil, nil, pieces)
	if got := ask(level, geom.Up(), geom.V(0, -1, 0), 1, everything); got.hits() > 0 || !level.Bounds().Empty() {
		t.Errorf("got %+v within %v", got, level.Bounds())
	}
}

func TestAMeshIsStoredOnce(t *testing.T) {
	const copies, mostBytesEach = 1000, 1000
	d := newDice(1)
	mesh, pieces := geom.NewBVH(d.soup(1000, geom.Vec{}, 1)), make([]geom.Piece, copies)
	for i := range pieces {
		pieces[i] = geom.Piece{Mesh: mesh, Place: d.place(geom.Vec{}, 100)}
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	geom.AssembleBVH(nil, nil, pieces)
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / copies; each > mostBytesEach {
		t.Errorf("each piece took %d bytes", each)
	}
}
