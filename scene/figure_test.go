package scene_test

import (
	"math"
	"strings"
	"testing"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

func part(t *testing.T, s *scene.Scene, subject, name string, gaze bool) geom.Box {
	t.Helper()
	box, ok := s.Part(subject, name, gaze)
	if !ok {
		t.Fatalf("%s has no %s", subject, name)
	}
	return box
}

func TestPartsGoByTheJointsAndLeaveOutProps(t *testing.T) {
	for rig, names := range map[string]*strings.Replacer{
		"named": strings.NewReplacer(), "unnamed head": strings.NewReplacer("Head", "Bone.004", "RightHand", "Sword"),
	} {
		f := newFile()
		nodes := f.addRig(renamed(knight(), names), geom.Quat{})
		f.AddChild(nodes["Chest"], box("BannerOnBack", geom.V(0, 1, -0.2), geom.V(0.5, 1, 0.01)))
		s, _ := f.level(t)
		for name, want := range map[string][2]geom.Vec{
			"head":      {{Y: 1.675}, {X: 0.2, Y: 0.25, Z: 0.2}},
			"shoulders": {{Y: 1.5375}, {X: 0.4, Y: 0.525, Z: 0.24}},
			"torso":     {{Y: 1.4}, {X: 0.4, Y: 0.8, Z: 0.24}},
			"legs":      {{Y: 0.5}, {X: 0.4, Y: 1, Z: 0.24}},
		} {
			got := part(t, s, "Rig", name, false)
			wantVec(t, rig+": the middle of the "+name, got.Center, want[0])
			wantVec(t, rig+": the size of the "+name, got.Half.Mul(2), want[1])
		}
		if allocations := testing.AllocsPerRun(10, func() { playTo(s, 0); s.Part("Rig", "head", true); s.Part("#0", "torso", false) }); allocations > 0 {
			t.Errorf("a frame allocates %g times", allocations)
		}
	}
}

func TestALargeHatIsNoHeadAndLeavesAirUnderItsBrim(t *testing.T) {
	f := newFile()
	f.AddChild(f.addRig(knight(), geom.Quat{})["Head"], box("Hat", geom.Vec{Y: 0.3}, geom.V(0.4, 0.08, 0.4)))
	s, _ := f.level(t)
	if head := part(t, s, "Rig", "head", false); head.Half.X > 0.13 || head.Half.Y > 0.15 {
		t.Errorf("his head is %.2f", head)
	}
	hides := func(height float64) bool {
		_, hit := s.Cast(geom.V(0.3, height, 5), geom.V(0.3, height, -5), geom.Filter{Layers: geom.Opaque})
		return hit
	}
	if !hides(1.85) || hides(1.7) {
		t.Errorf("the brim hides things: %v; the air under it does: %v", hides(1.85), hides(1.7))
	}
}

func TestARigidHeadOnASkinnedNeckIsAHead(t *testing.T) {
	f, joints := newFile(), knight()
	joints[2].center, joints[2].half = geom.V(0, 1.58, 0), geom.V(0.04, 0.03, 0.04)
	f.AddChild(f.addRig(joints, geom.Quat{})["Head"], box("Casing", geom.Vec{Y: 0.2}, geom.V(0.15, 0.15, 0.15)))
	s, _ := f.level(t)
	if head := part(t, s, "Rig", "head", false); head.Half.X < 0.14 {
		t.Errorf("his head is %.2f", head)
	}
}

func TestHeadOfSomethingWithoutASkin(t *testing.T) {
	f := newFile()
	robot := f.AddRoot(gltf.Node{Name: "Robot"})
	f.AddChild(robot, box("HeadLamp", geom.Vec{Y: 3}, unit))
	f.AddChild(robot, box("Robot_Head", geom.Vec{Y: 2}, unit))
	s, _ := f.level(t)
	wantVec(t, "the head", part(t, s, "Robot", "head", false).Center, geom.Vec{Y: 2})
	if _, ok := s.Part("Robot", "legs", false); ok {
		t.Error("nothing tells where its legs are")
	}
}

func TestHeadFacesAsTheBodyUnlessTheGazeIsAskedFor(t *testing.T) {
	f := newFile()
	f.perform("look", 4, motion{node: f.addRig(knight(), geom.Quat{})["Head"], turn: func(t float64) geom.Quat { return geom.YawRotation(between(t, 0, 1)) }})
	s, _ := f.level(t)
	playTo(s, 3)
	for _, asked := range [][2]string{{"Rig", "head"}, {"Rig/Head", "whole"}} {
		wantVec(t, "the facing", part(t, s, asked[0], asked[1], false).Forward(), ahead)
		wantVec(t, "the gaze", part(t, s, asked[0], asked[1], true).Forward(), geom.Heading(1))
	}
	wantVec(t, "the facing of the head as a subject", body(t, s, "Rig/Head").Box.Forward(), ahead)
}

// The knight stands, runs from 6 s to 12 s, turns round by his hips, and lies down on his back at 18 s.
func TestBoxFollowsWhatHeDoesNowCalmly(t *testing.T) {
	f := newFile()
	nodes := f.addRig(knight()[:6], geom.Quat{})
	running := func(t float64) float64 { return between(t, 6, 6.3) - between(t, 11.7, 12) }
	leg := func(sign float64) func(float64) geom.Quat {
		return func(t float64) geom.Quat { return pitched(sign * 80 * running(t) * math.Sin(9*t)) }
	}
	f.perform("take", 19,
		motion{node: nodes["LeftFoot"], turn: leg(1)}, motion{node: nodes["RightFoot"], turn: leg(-1)},
		motion{node: nodes["Hips"], at: func(t float64) geom.Vec {
			return geom.V(0.04*running(t)*math.Sin(9*t), 1+0.06*running(t)*math.Sin(18*t)-0.85*between(t, 18, 19), 24*between(t, 6, 12))
		}},
		motion{node: nodes["Hips"], turn: func(t float64) geom.Quat {
			return geom.YawRotation(math.Pi*between(t, 14, 15) + 0.2*running(t)*math.Sin(9*t)).Mul(pitched(-90 * between(t, 18, 19)))
		}})
	s, level := f.level(t)
	at := func(seconds float64) geom.Box { playTo(s, seconds); return body(t, s, "Rig").Box }
	if box := at(0); box.Half.Z > 0.2 {
		t.Errorf("standing, he is %g m deep", 2*box.Half.Z)
	}
	start := at(8)
	for seconds := 8.0; seconds < 10; seconds += 0.07 {
		box := at(seconds)
		if off := box.Center.Sub(start.Center).Dist(geom.Vec{Z: 4 * (seconds - 8)}); off > 0.02 || box.Half.Dist(start.Half) > 0.02 || box.Forward().Angle(ahead) > geom.Degree || box.Half.Z < 0.7 {
			t.Fatalf("running, at %.2f s his box is %.3f m off a steady course: %.3f", seconds, off, box)
		}
	}
	wantVec(t, "the facing after the turn", at(17).Forward(), geom.Vec{Z: -1})
	if box := at(30); box.Half.Y > 0.2 || box.Half.Z < 0.9 || part(t, s, "Rig", "head", false).Forward().Y < 0.99 {
		t.Errorf("lying, his box is %.2f and his head %.2f", box, part(t, s, "Rig", "head", false))
	}
	for seconds := 0.0; seconds < 20; seconds += 0.13 {
		box := at(seconds)
		for _, triangle := range drawn(level.MovingParts()) {
			if out := box.Closest(triangle.A).Dist(triangle.A); out > 0.05 {
				t.Fatalf("at %.2f s he sticks %.2f m out of his box", seconds, out)
			}
		}
	}
}

func TestRaisedHeadOfOneWhoLiesIsSeenOverHisChest(t *testing.T) {
	f := newFile()
	nodes := f.addRig(knight(), geom.Quat{})
	f.perform("lie", 1,
		motion{node: nodes["Hips"], turn: func(t float64) geom.Quat { return pitched(-90 * t) }},
		motion{node: nodes["Head"], turn: func(t float64) geom.Quat { return pitched(90 * t) }})
	s, _ := f.level(t)
	playTo(s, 1)
	wantVec(t, "the head's facing", part(t, s, "Rig", "head", false).Forward(), geom.Direction(0, 30*geom.Degree))
}

func TestBoxFollowsJointsThatAreSetByHand(t *testing.T) {
	f := newFile()
	f.addRig(knight(), geom.Quat{})
	var s scene.Scene
	hips, _ := s.AddActor("Hero", f.load(t, scene.Options{})).Joint("Hips")
	hips.SetRotation(geom.YawRotation(math.Pi).Mul(pitched(-90)))
	hips.SetTranslation(geom.V(5, 0.15, 0))
	s.Update(0)
	if box := body(t, &s, "Hero").Box; box.Forward().Z > -0.99 || math.Abs(box.Center.X-5) > 0.2 || box.Half.Y > 0.2 {
		t.Errorf("his box is %.2f", box)
	}
}

func TestCharacterHidesByItsLimbsAndIsKeptClearOfByItsBox(t *testing.T) {
	f := newFile()
	f.addRig(knight(), geom.Quat{})
	s, _ := f.level(t)
	if blocks(s, 0, geom.Opaque) || !blocks(s, 0.14, geom.Opaque) || !blocks(s, 0, geom.Solid) {
		t.Error("a camera should see between his legs, and not through one, nor pass between them")
	}
}
