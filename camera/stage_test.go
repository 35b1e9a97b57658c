package camera_test

import (
	"fmt"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
)

// stageHits makes the three queries from a point along +Z.
func stageHits(s *camera.Stage, from geom.Vec, filter geom.Filter) (hits []geom.Hit) {
	keep := func(hit geom.Hit, found bool) {
		if found {
			hits = append(hits, hit)
		}
	}
	to := from.Add(geom.V(0, 0, 9))
	keep(s.Cast(from, to, filter))
	keep(s.Sweep(from, to, 0.25, filter))
	keep(s.Nearest(from, math.Inf(1), filter))
	return hits
}

// panel is 2 m wide and high, hinged on the origin and facing along Z.
func panel() *geom.BVH {
	return geom.NewBVH(geom.StandingBox(geom.V(1, 0, 0), geom.V(2, 2, 0.1), 0).Triangles())
}

func movedTo(p geom.Vec) geom.Affine { return geom.TRS(p, geom.Quat{}, geom.V(1, 1, 1)) }

func TestEmptyStagesWork(t *testing.T) {
	for name, s := range map[string]*camera.Stage{"zero": {}, "nil": camera.NewStage(nil), "nil BVH": camera.NewStage((*geom.BVH)(nil))} {
		s.Remove("Nobody")
		if _, found := s.Subject("Nobody"); found || stageHits(s, geom.Up(), geom.Filter{}) != nil {
			t.Errorf("%s: found something", name)
		}
		s.Put("CollisionRadius", geom.StandingBox(geom.V(0, 0, 3), geom.V(1, 2, 1), 0), geom.Vec{})
		if _, found := s.Subject("CollisionRadius"); !found || len(stageHits(s, geom.Up(), geom.Filter{})) != 3 {
			t.Errorf("%s: lost the guard", name)
		}
	}
}

// ownLevel is a game's own obstacles, of which a stage knows only the three queries.
type ownLevel struct{ geom.Obstacles }

func TestStagePiecesComeMoveAndGo(t *testing.T) {
	far := geom.AssembleBVH(nil, nil, []geom.Piece{{Mesh: panel(), Place: movedTo(geom.V(0, 0, 8.05))}})
	for _, s := range []*camera.Stage{camera.NewStage(far), camera.NewStage(ownLevel{far})} {
		want := func(when string, filter geom.Filter, z float64, velocity geom.Vec) {
			t.Helper()
			hits := stageHits(s, geom.V(1.5, 1, 0), filter)
			for _, hit := range hits {
				if len(hits) != 3 || hit.Point.Dist(geom.V(1.5, 1, z)) > 1e-6 || hit.Velocity.Dist(velocity) > 1e-6 {
					t.Errorf("%s: got %+v, want three at z = %v moving by %v", when, hits, z, velocity)
				}
			}
			if hits == nil {
				t.Errorf("%s: nothing was hit", when)
			}
		}
		door, hinge := panel(), geom.V(0, 0, 3.05)
		s.PutPiece("Door", door, movedTo(hinge), geom.Turning(hinge, geom.V(0, 2, 0)))
		want("swinging", geom.Filter{}, 3, geom.V(-0.1, 0, -3))
		s.PutPiece("Door", door, geom.TRS(geom.V(0, 0, 6), geom.Quat{}, geom.V(1, 3, 20)), geom.Sliding(geom.Up()))
		want("stretched", geom.Filter{}, 5, geom.Up())
		body, _ := s.Subject("Door")
		if body.Box.Center.Dist(geom.V(1, 3, 6)) > 1e-9 || body.Box.Half.Dist(geom.V(1, 3, 1)) > 1e-9 {
			t.Errorf("its box is %+v", body.Box)
		}
		want("filmed", geom.Filter{Ignore: []geom.TagRange{body.Tags}}, 8, geom.Vec{})
		s.Put("Door", geom.StandingBox(geom.V(1, 0, 7), geom.V(2, 2, 2), 0), geom.V(1, 0, 0))
		want("as a box", geom.Filter{}, 6, geom.V(1, 0, 0))
		s.Remove("Door")
		want("removed", geom.Filter{}, 8, geom.Vec{})
	}
}

func TestNothingOnAStageMakesAHitThatIsNotFinite(t *testing.T) {
	good, mesh := geom.StandingBox(geom.V(0, 0, 5), geom.V(1, 2, 1), 0), panel()
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e200, -1e200, 1e39, 1e13, 1e-200, -1} {
		v, all := geom.V(x, 0, 0), geom.V(x, x, x)
		for i, box := range []geom.Box{
			good, {Center: v, Half: good.Half}, {Center: all, Half: all}, {Half: v}, {Half: all},
			{Half: good.Half, Rotation: geom.Quat{X: x, W: 1}}, {Half: good.Half, Rotation: geom.Quat{W: x}},
		} {
			var s camera.Stage
			s.Put("Box", box, all)
			s.PutPiece("Piece", mesh, geom.TRS(box.Center, box.Rotation, box.Half), geom.Turning(v, all))
			s.Put("CollisionRadius", good, geom.Vec{})
			for _, from := range []geom.Vec{geom.Up(), {}, v, all} {
				for _, hit := range stageHits(&s, from, geom.Filter{}) {
					if !hit.Point.Finite() || !hit.Normal.Finite() || !hit.Velocity.Finite() || hit.Distance*0 != 0 {
						t.Errorf("box %d with %v, from %v: got %+v", i, x, from, hit)
					}
				}
			}
			s.Put("Box", geom.StandingBox(geom.V(0, 0, 3), geom.V(1, 2, 1), 0), geom.Vec{})
			s.Remove("Piece")
			if hits := stageHits(&s, geom.Up(), geom.Filter{}); len(hits) != 3 || hits[0].Distance != 2.5 {
				t.Errorf("after box %d with %v: got %+v", i, x, hits)
			}
		}
	}
}

func TestMovingOnAStageAllocatesNothing(t *testing.T) {
	var s camera.Stage
	door, z := panel(), 0.0
	if n := testing.AllocsPerRun(20, func() {
		z += 0.7
		s.Put("CollisionRadius", geom.StandingBox(geom.V(0, 0, z), geom.V(1, 2, 1), 0), geom.Vec{})
		s.PutPiece("Door", door, geom.TRS(geom.V(0, 0, z), geom.YawRotation(z), geom.V(1, z, 1)), geom.Motion{})
	}); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

// BenchmarkStage moves one of many walkers, or of many doors, or makes three
// queries among them. No figure should grow much with their number.
func BenchmarkStage(b *testing.B) {
	for _, count := range []int{10, 1000, 100_000} {
		names, columns := make([]string, count), int(math.Sqrt(float64(count)))
		for i := range names {
			names[i] = fmt.Sprint("Actor", i)
		}
		var s camera.Stage
		at := func(turn int) geom.Vec { // 4 m apart, and at 1.5 m/s in one of many directions
			i := turn % count
			return geom.V(float64(i%columns*4), 0, float64(i/columns*4)).AddScaled(geom.Heading(float64(i)), math.Abs(float64((turn/count+i)%400-200))/40)
		}
		door := panel()
		run := func(name string, do func(turn int)) {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				for turn := range 3 * count {
					do(turn)
				}
				for turn := 3 * count; b.Loop(); turn++ {
					do(turn)
				}
			})
		}
		run("PutPiece", func(turn int) { s.PutPiece(names[turn%count], door, movedTo(at(turn)), geom.Motion{}) })
		run("Put", func(turn int) {
			s.Put(names[turn%count], geom.Box{Center: at(turn), Half: geom.V(0.3, 0.9, 0.2)}, geom.Vec{})
		})
		run("Queries", func(turn int) {
			eye := at(turn).Add(geom.V(1, 0.5, 1))
			s.Cast(eye, eye.Add(geom.V(3, 0, 2)), geom.Filter{})
			s.Sweep(eye, eye.Add(geom.V(2, 0, 1)), 0.25, geom.Filter{})
			s.Nearest(eye, 1.5, geom.Filter{})
		})
	}
}
