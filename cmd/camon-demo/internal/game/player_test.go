package game_test

import (
	"math"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
)

var (
	lockOn  = game.Command{Do: game.LockOn}
	swapArm = game.Command{Do: game.SwapArm}
	aiming  = game.CameraInput{Aiming: true}
)

func startPlayer(t *testing.T) *game.Game { return start(t, game.Options{Camera: game.PlayerProfile}) }

// viewYaw returns the way that the camera looks, in degrees.
func viewYaw(g *game.Game) float64 { return g.Pose().Look.Sub(g.Pose().Eye).Yaw() / geom.Degree }

func apart(a, b float64) float64 { return math.Abs(geom.WrapAngle((a-b)*geom.Degree)) / geom.Degree }

func TestTheStickMovesTheHeroByThePictureOnlyUnderAPlayersCamera(t *testing.T) {
	right := game.Input{Stick: game.Stick{Right: 1}}
	for _, name := range []string{game.PlayerProfile, "top-down", "side-on", "isometric"} {
		g := start(t, game.Options{Camera: name})
		across, _, _ := g.Pose().Axes()
		from := g.Row().Hero
		if hold(g, 0.4, right); g.Row().Hero.Sub(from).Angle(across) > 5*geom.Degree || g.Row().Hero.Dist(from) < 1 {
			t.Errorf("%s: he moved by %.2f, and the picture's right is %.2f", name, g.Row().Hero.Sub(from), across)
		}
	}
	g := start(t, game.Options{NoIntro: true})
	from := g.Row()
	if hold(g, 0.4, right); g.Row().Hero.Dist(from.Hero) > 1e-6 || geom.WrapAngle((g.Row().HeroYaw-from.HeroYaw)*geom.Degree) > -0.5 {
		t.Errorf("chase: he went from %+v to %+v, and should have turned right on the spot", from, g.Row())
	}
}

func TestWEndsTheIntroBehindTheHeroAndTakesHimForward(t *testing.T) {
	for _, seconds := range []float64{0.5, 7, 15} {
		g := start(t, game.Options{})
		wait(g, seconds)
		from := g.Row()
		hold(g, 1, game.Input{Stick: game.Stick{Forward: 1}})
		wantCamera(t, g, game.ModeAPF, game.PlayerProfile)
		if way := g.Row().Hero.Sub(from.Hero).Yaw() / geom.Degree; apart(way, from.HeroYaw) > 2 || apart(viewYaw(g), from.HeroYaw) > 2 {
			t.Errorf("after %v s: he faced %.0f°, ran at %.0f°, and the view is at %.0f°", seconds, from.HeroYaw, way, viewYaw(g))
		}
	}
}

func TestAimingKeepsTheBearingTurnsTheHeroAndFindsARobot(t *testing.T) {
	g := startPlayer(t)
	hold(g, 0.5, game.Input{Camera: game.CameraInput{OrbitRight: 1}})
	bearing := viewYaw(g)
	hold(g, 1, game.Input{Camera: aiming})
	wantCamera(t, g, game.ModeAPF, game.AimProfile)
	if apart(viewYaw(g), bearing) > 5 || apart(g.Row().HeroYaw, viewYaw(g)) > 1 {
		t.Errorf("the view was at %.1f°, and is at %.1f° with the hero at %.1f°", bearing, viewYaw(g), g.Row().HeroYaw)
	}
	if aim := g.Status().Aim; aim.Robot != "" {
		t.Errorf("the crosshair is on %+v already", aim)
	}
	robot, _ := g.Scene().Subject("Robot1")
	for range game.Rate {
		view, wanted := g.Pose().Look.Sub(g.Pose().Eye), robot.Box.Center.Sub(g.Pose().Eye)
		g.Step(game.Input{Camera: game.CameraInput{
			Aiming: true, OrbitRight: geom.WrapAngle(wanted.Yaw()-view.Yaw()) / geom.Degree / 4, OrbitUp: (view.Pitch() - wanted.Pitch()) / geom.Degree / 4,
		}})
	}
	if aim := g.Status().Aim; aim.Robot != "Robot1" || math.Abs(aim.Distance-9.6) > 1 {
		t.Errorf("the crosshair is on %+v", aim)
	}
	send(g)
	wantCamera(t, g, game.ModeAPF, game.PlayerProfile)
}

func TestLockOnTakesTheRobotInViewAndTheHeroCirclesIt(t *testing.T) {
	g := startPlayer(t)
	hold(g, 0.5, game.Input{Camera: game.CameraInput{OrbitRight: -50.0 / 30}})
	send(g, lockOn)
	wantCamera(t, g, game.ModeAPF, game.LockOnProfile)
	hold(g, 1.5, game.Input{Stick: game.Stick{Right: -1}})
	robot, _ := g.Scene().Subject("Robot2")
	if facing := robot.Box.Center.Sub(g.Row().Hero).Yaw() / geom.Degree; g.Status().Target != "Robot2" || apart(g.Row().HeroYaw, facing) > 5 {
		t.Errorf("locked on to %s, he faces %.0f°, and Robot2 is at %.0f°", g.Status().Target, g.Row().HeroYaw, facing)
	}
	send(g, lockOn)
	wantCamera(t, g, game.ModeAPF, game.PlayerProfile)
}

func TestTheSpringArmStandsInKeepsTheBearingAndHasItsOwnTally(t *testing.T) {
	g := startPlayer(t)
	hold(g, 1, game.Input{Camera: game.CameraInput{OrbitRight: -1.5}})
	bearing := viewYaw(g)
	send(g, swapArm)
	hold(g, 4, game.Input{Stick: game.Stick{Forward: -1}}) // through the tower's door
	s := g.Status()
	if !s.SpringArm || apart(viewYaw(g), bearing) > 1 || s.Arm.Jolts == 0 || s.Ours.Jolts > 0 || math.Abs(s.Ours.Seconds-1) > 0.02 {
		t.Errorf("the view went from %.0f° to %.0f°; ours %+v, the arm's %+v", bearing, viewYaw(g), s.Ours, s.Arm)
	}
	if hold(g, 0.1, game.Input{Camera: aiming}); !g.Status().SpringArm {
		t.Error("aiming put it away")
	}
	if send(g, swapArm); g.Status().SpringArm || g.Controller() == nil {
		t.Error("ours did not come back")
	}
	if send(g, swapArm, mode(game.ModeChase)); g.Status().SpringArm {
		t.Error("it stands in for chase")
	}
}

func TestTheHeroFadesWhenAWallBringsTheEyeNear(t *testing.T) {
	g := startPlayer(t)
	if wait(g, 0.5); g.HeroOpacity() != 1 {
		t.Errorf("in the open his opacity is %v", g.HeroOpacity())
	}
	if hold(g, 6, game.Input{Stick: game.Stick{Forward: -1}}); g.HeroOpacity() > 0.5 {
		t.Errorf("backed against the gate, at %.1f with the eye at %.1f, his opacity is %v", g.Row().Hero, g.Pose().Eye, g.HeroOpacity())
	}
}
