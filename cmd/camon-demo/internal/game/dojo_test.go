package game_test

import (
	"slices"
	"testing"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
)

func placeOf(g *game.Game, name string) geom.Vec {
	node, _ := g.Scene().Locate(name)
	return node.Origin
}

// runTo makes for a place for at most 8 s, and reports whether the hero got there.
func runTo(g *game.Game, place geom.Vec, crouch bool) bool {
	for range 8 * game.Rate {
		way := place.Sub(g.Row().Hero).Flat()
		if way.Len() < 0.15 {
			return true
		}
		way = way.Mul(2).Limit(1)
		g.Step(game.Input{Move: game.Heading{X: way.X, Z: way.Z}, Crouch: crouch})
	}
	return false
}

func heroHeight(g *game.Game) float64 {
	hero, _ := g.Scene().Subject("@hero")
	return 2 * hero.Box.Half.Y
}

func TestOnlyACrouchGetsThroughTheCrawl(t *testing.T) {
	g := startPlayer(t)
	in, out := placeOf(g, "CrawlEnd1"), placeOf(g, "CrawlEnd2")
	if !runTo(g, geom.V(0, 0, 0.8), false) || !runTo(g, in, false) || runTo(g, out, false) {
		t.Fatalf("upright, he should get to its mouth and no further, and is at %.2f", g.Row().Hero)
	}
	if !runTo(g, in.Lerp(out, 0.5), true) {
		t.Fatalf("crouched, he is stuck at %.2f", g.Row().Hero)
	}
	if wait(g, 1); heroHeight(g) > 1.35 {
		t.Errorf("with the key let go inside, his box is %.2f m high", heroHeight(g))
	}
	runTo(g, out, false)
	if wait(g, 1); heroHeight(g) < 1.7 {
		t.Errorf("outside, his box is %.2f m high", heroHeight(g))
	}
}

func TestTheHallBlendsToItsOwnCameraAndBack(t *testing.T) {
	g := startPlayer(t)
	outside, bearing := g.Row().Hero, viewYaw(g)
	runTo(g, placeOf(g, "Dojo"), false)
	wait(g, 2)
	if above := g.Pose().Eye.Y; g.Status().Zone != game.DojoProfile || above < 5 || apart(viewYaw(g), bearing) > 2 {
		t.Errorf("zone %q, the eye %.1f m up, and the view turned by %.1f°", g.Status().Zone, above, apart(viewYaw(g), bearing))
	}
	roof, _ := g.Scene().Subject("DojoRoof")
	occluders, _, ground := g.InTheWay()
	if !slices.Contains(occluders, camera.Occluder{Tag: roof.Tags.First, Weight: 1}) || ground > 0.2 {
		t.Errorf("the roof is %v, in the way are %v, and the ground is at %.2f", roof.Tags, occluders, ground)
	}
	runTo(g, outside, false)
	wait(g, 2)
	if s := g.Status(); s.Zone != "" || apart(viewYaw(g), bearing) > 2 {
		t.Errorf("outside: zone %q, and the view turned by %.1f°", s.Zone, apart(viewYaw(g), bearing))
	}
}

func TestAimComesInWithinAQuarterOfASecond(t *testing.T) {
	g := startPlayer(t)
	wait(g, 1)
	hold(g, 0.25, game.Input{Camera: aiming})
	early := g.Pose()
	hold(g, 2, game.Input{Camera: aiming})
	if left := early.Eye.Dist(g.Pose().Eye); left > 0.1 || early.Lens != g.Pose().Lens {
		t.Errorf("the eye had %.2f m to go, and the lens was %+v", left, early.Lens)
	}
}

func TestTheMouseTurnsOurCameraAndTheArmAlikeWithNoJolt(t *testing.T) {
	for _, arm := range []bool{false, true} {
		g := startPlayer(t)
		if arm {
			send(g, swapArm)
		}
		wait(g, 1)
		_, _, before := g.Pose().Axes()
		hold(g, 0.1, game.Input{Camera: game.CameraInput{LookRight: 5, LookUp: -2}})
		_, _, after := g.Pose().Axes()
		right, down := geom.WrapAngle(before.Yaw()-after.Yaw())/geom.Degree, (before.Pitch()-after.Pitch())/geom.Degree
		if s := g.Status(); apart(right, 30) > 1 || apart(down, 12) > 1 || s.Ours.Jolts+s.Arm.Jolts > 0 {
			t.Errorf("arm %v: it turned %.1f° right and %.1f° down; %+v, %+v", arm, right, down, s.Ours, s.Arm)
		}
	}
}
