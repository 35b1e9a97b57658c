package walker_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
)

const tick = 1.0 / 60

var (
	person = walker.Shape{Radius: 0.3, Height: 1.8, Step: 0.35}
	walk   = walker.Intent{Walk: 1}
	run    = walker.Intent{Walk: 1, Run: true}
	ground = block(geom.V(-30, -1, -30), geom.V(30, 0, 30))
)

func block(low, high geom.Vec) []geom.Triangle {
	return geom.Box{Center: low.Lerp(high, 0.5), Half: high.Sub(low).Mul(0.5)}.Triangles()
}

func quad(a, b, c, d geom.Vec) []geom.Triangle {
	return []geom.Triangle{{A: a, B: b, C: c}, {A: a, B: c, C: d}}
}

// ramp rises along +Z from z = 2.
func ramp(length, rise float64) []geom.Triangle {
	return quad(geom.V(-2, 0, 2), geom.V(-2, rise, 2+length), geom.V(2, rise, 2+length), geom.V(2, 0, 2))
}

// stairs rise along +Z from z = 2, to a landing that reaches z = 30.
func stairs(count int, rise, tread float64) (triangles []geom.Triangle) {
	for i := range count {
		n := float64(i)
		triangles = append(triangles, block(geom.V(-2, n*rise, 2+n*tread), geom.V(2, (n+1)*rise, 30))...)
	}
	return triangles
}

func levelOf(parts ...[]geom.Triangle) walker.Level {
	return walker.Level{Obstacles: geom.NewBVH(slices.Concat(parts...))}
}

// drive returns the feet after each step.
func drive(w *walker.Walker, seconds float64, intent walker.Intent, level walker.Level) (path []geom.Vec) {
	for range int(seconds / tick) {
		w.Step(tick, intent, level)
		path = append(path, w.Feet())
	}
	return path
}

// worstKick returns the greatest change of velocity in one step, in m/s.
func worstKick(path []geom.Vec) (worst float64) {
	for i := 2; i < len(path); i++ {
		worst = max(worst, path[i].Add(path[i-2]).Sub(path[i-1].Mul(2)).Len()/tick)
	}
	return worst
}

func TestStartsAndStopsSmoothly(t *testing.T) {
	w, level := walker.New(person, geom.Vec{}, 0), levelOf(ground)
	path := drive(w, 2, run, level)
	if math.Abs(w.Speed()-walker.RunSpeed) > 0.01 {
		t.Errorf("runs at %.2f m/s, want %v", w.Speed(), walker.RunSpeed)
	}
	path = append(path, drive(w, 2, walker.Intent{}, level)...)
	if w.Speed() != 0 || worstKick(path) > 0.21 {
		t.Errorf("ends at %v m/s after a kick of %.2f m/s", w.Speed(), worstKick(path))
	}
}

func TestTurnsLeftTowardsPlusX(t *testing.T) {
	w := walker.New(person, geom.Vec{}, 0)
	drive(w, 0.5, walker.Intent{Walk: 1, Turn: 1}, levelOf(ground))
	if w.Yaw() <= 0 || w.Feet().X <= 0 {
		t.Errorf("yaw %v, feet %v", w.Yaw(), w.Feet())
	}
}

func TestSlidesAlongAWallOfManyPieces(t *testing.T) {
	parts := [][]geom.Triangle{ground}
	for x := -5.0; x < 25; x++ {
		parts = append(parts, block(geom.V(x, 0, 1), geom.V(x+1, 3, 2)))
	}
	w := walker.New(person, geom.Vec{}, 45*geom.Degree)
	path := drive(w, 5, run, levelOf(parts...))
	if want := walker.RunSpeed * math.Sqrt2 / 2; math.Abs(w.Speed()-want) > 0.05 || w.Feet().Z > 0.7 {
		t.Errorf("slides at %.2f m/s, want %.2f; feet %v", w.Speed(), want, w.Feet())
	}
	if kick := worstKick(path[90:]); kick > 0.2 {
		t.Errorf("catches on a seam by %.2f m/s", kick)
	}
}

func TestRestsInASharpCornerAndLeavesIt(t *testing.T) {
	tip, up := geom.V(0, 0, 4), geom.V(0, 3, 0)
	wall := func(end geom.Vec) []geom.Triangle { return quad(tip, tip.Add(up), end.Add(up), end) }
	level := levelOf(ground, wall(geom.V(-1.5, 0, -1)), wall(geom.V(1.5, 0, -1)))
	w := walker.New(person, geom.V(0.3, 0, 0), 0.1)
	drive(w, 3, run, level)
	path := drive(w, 1, run, level)
	if moved := path[0].Dist(w.Feet()); moved > 0.005 || worstKick(path) > 0.1 {
		t.Errorf("creeps %.3f m and shakes by %.2f m/s in the corner", moved, worstKick(path))
	}
	if drive(w, 2, walker.Intent{Walk: -1}, level); w.Feet().Z > 1 {
		t.Errorf("stuck at %v", w.Feet())
	}
}

func TestClimbsAndDescends(t *testing.T) {
	for name, level := range map[string]walker.Level{
		"stairs":       levelOf(ground, stairs(12, 0.17, 0.3)),
		"steep stairs": levelOf(ground, stairs(8, 0.255, 0.28)),
		"ramp":         levelOf(ground, ramp(6, 2.04), block(geom.V(-2, 0, 8), geom.V(2, 2.04, 30))),
	} {
		for _, intent := range []walker.Intent{walk, run} {
			w := walker.New(person, geom.Vec{}, 0)
			path := drive(w, 5, intent, level)
			if math.Abs(w.Feet().Y-2.04) > 0.001 || worstKick(path) > 0.9 {
				t.Errorf("%s, %+v: ends at %v, with a kick of %.2f m/s", name, intent, w.Feet(), worstKick(path))
			}
			w = walker.New(person, geom.V(0, 2.04, 9), math.Pi)
			for range 300 {
				if w.Step(tick, intent, level); !w.Grounded() {
					t.Fatalf("%s, %+v: left the floor at %v on the way down", name, intent, w.Feet())
				}
			}
		}
	}
}

func TestFeetStayOnARamp(t *testing.T) {
	w := walker.New(person, geom.Vec{}, 0)
	drive(w, 2, run, levelOf(ground, ramp(20, 6)))
	if gap := w.Feet().Y - 0.3*(w.Feet().Z-2); math.Abs(gap) > 0.03 {
		t.Errorf("the feet are %.3f m off the ramp", gap)
	}
}

func TestIsStoppedBy(t *testing.T) {
	for name, obstacle := range map[string][]geom.Triangle{
		"a knee-high wall":  block(geom.V(-9, 0, 2), geom.V(9, 0.5, 3)),
		"a cliff":           ramp(1, 4),
		"a beam at its eye": block(geom.V(-9, 1.6, 2), geom.V(9, 1.65, 2.05)),
		"a rail":            block(geom.V(-9, 1, 2), geom.V(9, 1.02, 2.02)),
		"the back of a face": quad(
			geom.V(-9, 0, 2), geom.V(9, 0, 2), geom.V(9, 3, 2), geom.V(-9, 3, 2)),
	} {
		w := walker.New(person, geom.Vec{}, 0)
		if drive(w, 3, run, levelOf(ground, obstacle)); w.Feet().Z > 2 || w.Feet().Y > 0.01 {
			t.Errorf("%s: got to %v", name, w.Feet())
		}
	}
}

func TestFallsOffAnEdge(t *testing.T) {
	w := walker.New(person, geom.V(0, 3, 0), 0)
	path := drive(w, 3, walk, levelOf(ground, block(geom.V(-2, 0, -2), geom.V(2, 3, 2))))
	lowest := slices.MinFunc(path, func(a, b geom.Vec) int { return int(math.Copysign(1, a.Y-b.Y)) })
	if !w.Grounded() || math.Abs(w.Feet().Y) > 0.001 || lowest.Y < -0.01 {
		t.Errorf("ends at %v, and was as low as %v", w.Feet(), lowest)
	}
}

func TestGoesRoundAPillar(t *testing.T) {
	level := levelOf(ground)
	level.Pillars = []walker.Pillar{{Feet: geom.V(0.1, 0, 3), Radius: 0.4, Height: 1.8}}
	w := walker.New(person, geom.Vec{}, 0)
	for range 180 {
		if w.Step(tick, run, level); level.Pillars[0].Overlap(w.Pillar()) > 0 {
			t.Fatalf("in the pillar at %v", w.Feet())
		}
	}
	if w.Feet().Z < 5 {
		t.Errorf("stuck at %v", w.Feet())
	}
}

func TestSlipsOffAPillarThatItFallsOn(t *testing.T) {
	level := levelOf(ground)
	level.Pillars = []walker.Pillar{{Radius: 0.4, Height: 1.8}}
	w := walker.New(person, geom.V(0, 4, 0), 0)
	if drive(w, 2, walker.Intent{}, level); level.Pillars[0].Overlap(w.Pillar()) > 0 || w.Feet().Y > 0.01 {
		t.Errorf("ends at %v", w.Feet())
	}
}

// A closed room is strewn with triangles at random, as no modeller would leave them.
func TestNeverPassesThroughASoup(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 1))
		near := func(reach float64) geom.Vec {
			return geom.V(random.Float64()-0.5, random.Float64()-0.5, random.Float64()-0.5).Mul(2 * reach)
		}
		soup := block(geom.V(-8, 0, -8), geom.V(8, 5, 8))
		for range 150 {
			if at := near(8).Flat().Add(geom.V(0, 0.6, 0)); at.Flat().Len() > 2.2 {
				soup = append(soup, geom.Triangle{A: at.Add(near(1)), B: at.Add(near(1)), C: at.Add(near(1))})
			}
		}
		level, w := levelOf(soup), walker.New(person, geom.Vec{}, 0)
		var intent walker.Intent
		travelled := 0.0
		for step := range 3600 {
			if step%30 == 0 {
				intent = walker.Intent{Walk: min(3*random.Float64()-1, 1), Turn: 2*random.Float64() - 1, Run: true}
			}
			before := w.Pillar().Feet
			w.Step(tick, intent, level)
			chest := w.Pillar().Feet.Add(geom.V(0, 1, 0))
			if hit, ok := level.Obstacles.Nearest(chest, 0.2, level.Filter); ok || !chest.Finite() || chest.Y < 0.99 {
				t.Fatalf("seed %d, step %d: the chest at %v is %.3f m from a surface", seed, step, chest, hit.Distance)
			}
			travelled += before.Dist(w.Pillar().Feet)
		}
		if travelled < 40 {
			t.Errorf("seed %d: stuck at %v after %.0f m", seed, w.Feet(), travelled)
		}
	}
}

func TestFindsAPlaceInsideARoomAndNotOnItsRoof(t *testing.T) {
	room := slices.Concat(
		block(geom.V(-6, -0.2, -6), geom.V(6, 0, 6)), block(geom.V(-6, 3, -6), geom.V(6, 3.2, 6)),
		block(geom.V(-6, 0, -6), geom.V(-5.8, 3, 6)), block(geom.V(5.8, 0, -6), geom.V(6, 3, 6)),
		block(geom.V(-1.5, 0, -1.5), geom.V(1.5, 3, 1.5)))
	place, ok := person.FindPlace(geom.Bounds{Min: geom.V(-6, -0.2, -6), Max: geom.V(6, 3.2, 6)}, levelOf(room))
	if feet := place.Feet; !ok || math.Abs(feet.Y) > 0.001 || max(math.Abs(feet.X), math.Abs(feet.Z)) < 1.8 {
		t.Errorf("found %v, %v", feet, ok)
	}
}

func TestFindsAPlaceOnANarrowWalkAndNotOnATable(t *testing.T) {
	bounds := geom.Bounds{Min: geom.V(-10, -1, -4), Max: geom.V(10, 0, 4)}
	table := block(geom.V(-1.2, -1, -1.2), geom.V(1.2, 0, 1.2))
	if place, ok := person.FindPlace(bounds, levelOf(table, block(geom.V(-10, -1, 3), geom.V(10, 0, 4)))); !ok || place.Feet.Z < 3 {
		t.Errorf("found %v, %v", place, ok)
	}
}

func TestStartsOnACrampedFloorAndNotOnItsTableOrRoof(t *testing.T) {
	flat := slices.Concat(
		block(geom.V(-4, -0.2, -2), geom.V(4, 0, 2)), block(geom.V(-4, 2.7, -2), geom.V(4, 2.9, 2)), block(geom.V(-2, 0, -2), geom.V(2, 0.7, 2)),
		block(geom.V(-4.2, 0, -2), geom.V(-4, 2.9, 2)), block(geom.V(4, 0, -2), geom.V(4.2, 2.9, 2)))
	bounds := geom.Bounds{Min: geom.V(-4.2, -0.2, -2), Max: geom.V(4.2, 2.9, 2)}
	if place, ok := person.FindPlace(bounds, levelOf(flat)); !ok || math.Abs(place.Feet.Y) > 0.001 {
		t.Errorf("found %v, %v", place, ok)
	}
	if place, _ := person.FindAnyPlace(bounds, levelOf(flat)); place.Feet.Y < 0.5 {
		t.Errorf("an old recording would start at %v, and not on top", place)
	}
}

func TestFindsTheFloorInSpiteOfAStrayObject(t *testing.T) {
	level := levelOf(block(geom.V(-5, -1, -5), geom.V(5, 0, 5)), block(geom.V(900, 0, 900), geom.V(901, 1, 901)))
	if place, ok := person.FindPlace(geom.Bounds{Min: geom.V(-5, -1, -5), Max: geom.V(901, 1, 901)}, level); !ok || place.Feet.Len() > 7 {
		t.Errorf("found %v, %v", place, ok)
	}
}

func TestFindsNoPlaceOnACliff(t *testing.T) {
	if place, ok := person.FindPlace(geom.Bounds{Min: geom.V(-2, 0, 2), Max: geom.V(2, 4, 3)}, levelOf(ramp(1, 4))); ok {
		t.Errorf("found %v", place)
	}
}
