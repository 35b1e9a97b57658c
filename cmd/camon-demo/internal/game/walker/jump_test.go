package walker_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
)

var (
	south = geom.Vec{Z: 1}
	jump  = walker.Intent{Jump: true}
)

func highest(path []geom.Vec) (top float64) {
	for _, feet := range path {
		top = max(top, feet.Y)
	}
	return top
}

func TestMoveRunsAtOnceInAnyDirectionAndFaceStrafes(t *testing.T) {
	level, east := levelOf(ground), geom.Vec{X: 1}
	w := walker.New(person, geom.Vec{}, 0)
	drive(w, 0.15, walker.Intent{Move: east}, level)
	if got := w.Velocity(); got.Dist(east.Mul(walker.RunSpeed)) > 1e-6 || w.Feet().Z != 0 {
		t.Errorf("at %v with the velocity %v", w.Feet(), got)
	}
	if drive(w, 0.5, walker.Intent{Move: east, Run: true}, level); math.Abs(w.Speed()-walker.SprintSpeed) > 1e-6 || math.Abs(w.Yaw()-east.Yaw()) > 0.01 {
		t.Errorf("sprints at %v m/s, with the yaw %v", w.Speed(), w.Yaw())
	}
	if drive(w, 0.5, walker.Intent{Move: east, Face: south}, level); w.Velocity().Angle(east) > 1e-6 || math.Abs(w.Yaw()) > 0.01 {
		t.Errorf("strafes at %v, with the yaw %v", w.Velocity(), w.Yaw())
	}
	if drive(w, 0.15, walker.Intent{}, level); w.Speed() != 0 {
		t.Errorf("still moves at %v m/s", w.Speed())
	}
	if drive(w, 1, walk, level); w.Velocity().Angle(south) > 0.01 {
		t.Errorf("then walks at %v, which is not forward", w.Velocity())
	}
}

func TestAHeldJumpIsHighAndSingleAndATapIsLow(t *testing.T) {
	level := levelOf(ground)
	held := drive(walker.New(person, geom.Vec{}, 0), 2, jump, level)
	if math.Abs(highest(held)-walker.JumpHeight) > 0.02 || highest(held[45:]) > 1e-6 {
		t.Errorf("held, it rose %.2f m, and %.2f m after it should have landed", highest(held), highest(held[45:]))
	}
	w := walker.New(person, geom.Vec{}, 0)
	drive(w, 2*tick, jump, level)
	if top := highest(drive(w, 1, walker.Intent{}, level)); top < 0.4 || top > 0.6*walker.JumpHeight {
		t.Errorf("tapped, it rose %.2f m", top)
	}
}

func TestAJumpIsForgivenALittleLateOrEarlyButNotInMidAir(t *testing.T) {
	level, off := levelOf(ground, block(geom.V(-2, 0, -5), geom.V(2, 3, 0))), walker.Intent{Move: south}
	for late, want := range map[float64]bool{0.08: true, 0.25: false} {
		w := walker.New(person, geom.V(0, 3, -2), 0)
		for w.Grounded() {
			w.Step(tick, off, level)
		}
		drive(w, late, off, level)
		if w.Step(tick, jump, level); w.Velocity().Y > 0 != want {
			t.Errorf("%v s past the edge it moves at %v", late, w.Velocity())
		}
	}
	w := walker.New(person, geom.V(9, 0, 0), 0)
	drive(w, 0.4, jump, level)
	drive(w, 0.2, walker.Intent{}, level)
	if top := highest(drive(w, 0.6, jump, level)); top < walker.JumpHeight-0.02 {
		t.Errorf("a press just before landing rose %.2f m", top)
	}
}

func TestAJumpStopsAtACeilingAndClimbsALedge(t *testing.T) {
	low := levelOf(ground, block(geom.V(-5, 2.3, -5), geom.V(5, 2.4, 5)))
	if top := highest(drive(walker.New(person, geom.Vec{}, 0), 1, jump, low)); math.Abs(top-0.5) > 0.02 {
		t.Errorf("it rose %.2f m under 0.5 m of headroom", top)
	}
	for height, want := range map[float64]float64{1.6: 1.6, 2: 0} {
		w := walker.New(person, geom.Vec{}, 0)
		drive(w, 1.5, walker.Intent{Move: south, Jump: true}, levelOf(ground, block(geom.V(-5, 0, 1), geom.V(5, height, 20))))
		if math.Abs(w.Feet().Y-want) > 0.01 {
			t.Errorf("at a ledge of %v m it ends at %.2f", height, w.Feet())
		}
	}
}

func TestNoLeapPassesThroughAWall(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	room := block(geom.V(-5, 0, -5), geom.V(5, 4, 5))
	for range 12 {
		corner := geom.V(8*random.Float64()-4, 2*random.Float64(), 1+3*random.Float64())
		room = slices.Concat(room, block(corner, corner.Add(geom.V(1, 0.1+random.Float64(), 1))))
	}
	level, w := levelOf(room), walker.New(person, geom.Vec{}, 0)
	for range 400 {
		intent := walker.Intent{Move: geom.Heading(7 * random.Float64()), Run: true, Jump: random.IntN(2) == 0}
		for range 20 {
			from := w.Pillar().Feet.Add(geom.Up())
			w.Step(tick, intent, level)
			if hit, through := level.Obstacles.Cast(from, w.Pillar().Feet.Add(geom.Up()), geom.Filter{}); through {
				t.Fatalf("its chest went through %.2f", hit.Point)
			}
		}
	}
}
