package game_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/director"
	"camon/geom"
)

var forward = game.Input{Stick: game.Stick{Forward: 1}}

func character(cast []game.Character, name string) game.Character {
	return cast[slices.IndexFunc(cast, func(c game.Character) bool { return c.Name == name })]
}

// approach runs up to a robot, under any camera.
func approach(t *testing.T, g *game.Game, robot string) {
	t.Helper()
	for range 20 * game.Rate {
		if g.Status().Listener == robot {
			return
		}
		way := character(g.Characters(), robot).Feet.Sub(g.Row().Hero).Flat().Unit()
		g.Step(game.Input{Move: game.Heading{X: way.X, Z: way.Z}})
	}
	t.Fatalf("the hero, at %.1f, did not get to %s", g.Row().Hero, robot)
}

// inPicture reports whether the middle of a subject's head is in the frame.
func inPicture(g *game.Game, pose camera.Pose, name string) bool {
	head, _ := g.Scene().Part(name, "head", false)
	at, ahead := pose.ToWindow(head.Center, camera.Viewport{Width: camera.DefaultAspect, Height: 1})
	return ahead && min(at.X, at.Y) > 0 && max(at.X/camera.DefaultAspect, at.Y) < 1
}

func TestEachOfTheDirectorsCutsIsListedWithItsReason(t *testing.T) {
	g := startPlayer(t)
	send(g, game.Command{Do: game.PickProfile, Name: game.AutoDirector})
	wantCamera(t, g, game.ModeDirector, game.AutoDirector)
	cuts := 0
	for range 20 * game.Rate {
		g.Step(game.Input{Stick: game.Stick{Forward: 0.6, Right: 0.3}})
		s := g.Status()
		last := s.Cuts[len(s.Cuts)-1]
		if g.Pose().Cut != (last.Time == s.Time) || last.Why == "" || last.Shot != g.Row().Shot {
			t.Fatalf("at %.2f s, in %s with a cut: %v, the list ends in %+v", s.Time, g.Row().Shot, g.Pose().Cut, last)
		}
		if g.Pose().Cut {
			cuts++
		}
	}
	if cuts < 3 || g.Controller() == nil {
		t.Errorf("%d cuts in 20 s, and a field to show: %v", cuts, g.Controller() != nil)
	}
	if send(g, mode(game.ModeChase)); len(g.Status().Cuts) > 0 {
		t.Errorf("chase lists the cuts %v", g.Status().Cuts)
	}
}

func TestATalkIsFilmedOnItsCuesAndGivesTheCameraBack(t *testing.T) {
	for _, robot := range []string{"Robot1", "Robot2", "WalkingRobot1"} {
		g := startPlayer(t)
		approach(t, g, robot)
		duty := character(g.Characters(), robot)
		send(g, game.TalkCommand)
		wantCamera(t, g, game.ModeDirector, edit.Dialogue)
		var spoken, seen, cued int
		var hero, other game.Character
		for s := g.Status(); s.Line.Robot != ""; s = g.Status() {
			hero, other = g.Characters()[0], character(g.Characters(), robot)
			if s.Line.Speaker != "" {
				if spoken++; inPicture(g, g.Pose(), s.Line.Speaker) {
					seen++
				}
			}
			if g.Pose().Cut && s.Cuts[len(s.Cuts)-1].Why == director.Cue.String() {
				cued++
			}
			send(g)
		}
		if way := other.Feet.Sub(hero.Feet); math.Abs(way.Len()-1.6) > 0.2 || apart(hero.Yaw, way.Yaw()/geom.Degree) > 2 || apart(other.Yaw, hero.Yaw+180) > 2 {
			t.Errorf("%s: they stood as %+v and %+v", robot, hero, other)
		}
		if spoken < 15*game.Rate || seen < spoken*9/10 || cued < 4 {
			t.Errorf("%s: the speaker was in %d of %d frames, with %d cuts on a cue", robot, seen, spoken, cued)
		}
		wantCamera(t, g, game.ModeAPF, game.PlayerProfile)
		if !g.Pose().Cut || apart(viewYaw(g), hero.Yaw) > 5 {
			t.Errorf("%s: the player's camera should come back by a cut, behind the hero; it looks to %.0f°, and he to %.0f°", robot, viewYaw(g), hero.Yaw)
		}
		hold(g, 0.5, game.Input{Stick: game.Stick{Forward: -1}})
		wait(g, 3)
		if now := character(g.Characters(), robot); strings.HasPrefix(robot, "Walking") != (now.Feet != duty.Feet || now.Yaw != duty.Yaw) {
			t.Errorf("it was on duty as %+v, and is now %+v", duty, now)
		}
	}
}

func TestOnlyANewMoveOrTheKeyBreaksATalkOff(t *testing.T) {
	for name, leave := range map[string]game.Input{
		"a move": forward, "the key": {Commands: []game.Command{game.TalkCommand}}, "Home": {Commands: []game.Command{{Do: game.Respawn}}},
	} {
		g := start(t, game.Options{NoIntro: true})
		if played := send(g, game.TalkCommand); len(played.Commands) > 0 || !hasError(g, "no robot is near") {
			t.Fatalf("at the start it played %+v, with the notices %v", played, g.Notices())
		}
		approach(t, g, "Robot2")
		send(g, mode(game.ModeFollow))
		g.Step(game.Input{Stick: forward.Stick, Commands: []game.Command{game.TalkCommand}})
		hold(g, 0.5, forward)
		wait(g, 0.1)
		wantCamera(t, g, game.ModeDirector, edit.Dialogue)
		if g.Step(leave); g.Status().Line.Robot != "" {
			t.Errorf("%s did not end it", name)
		}
		wantCamera(t, g, game.ModeFollow, "follow")
	}
}

func TestACameraPickedDuringATalkStays(t *testing.T) {
	g := startPlayer(t)
	approach(t, g, "Robot2")
	send(g, game.TalkCommand)
	send(g, mode(game.ModeChase))
	send(g, game.TalkCommand)
	wantCamera(t, g, game.ModeChase, "chase")
}

func TestATalkThatIsRetunedStillGivesTheCameraBack(t *testing.T) {
	g := startPlayer(t)
	approach(t, g, "Robot2")
	send(g, game.TalkCommand)
	pace := g.Settings()[0]
	if played := send(g, game.Command{Do: game.SetSetting, Name: pace.Name, Value: pace.Max}); len(played.Commands) != 1 {
		t.Fatalf("%s was not set: %v", pace.Label, g.Notices())
	}
	send(g, game.TalkCommand)
	wantCamera(t, g, game.ModeAPF, game.PlayerProfile)
}
