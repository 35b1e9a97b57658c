package replay

import (
	"math/rand/v2"
	"path/filepath"
	"testing"

	"camon/cmd/camon-demo/internal/game"
)

func TestAPlayersRecordingIsExactAndHisPathOwesNothingToTheCamera(t *testing.T) {
	g, err := game.New(game.Options{})
	must(t, err)
	defer g.Close()
	recorder, random := NewRecorder(g), rand.New(rand.NewPCG(2, 2))
	var frames []frame
	var in game.Input
	for step := range 20 * game.Rate {
		if in.Commands = nil; step%20 == 19 {
			in = game.Input{
				Stick: game.Stick{Right: random.NormFloat64(), Forward: random.Float64()}, Jump: random.IntN(3) == 0,
				Camera: game.CameraInput{OrbitRight: random.NormFloat64(), Aiming: random.IntN(5) == 0},
			}
		}
		if step%200 == 199 {
			in.Commands = []game.Command{{Do: []game.Action{game.LockOn, game.SwapArm}[step/200%2]}}
		}
		recorder.Add(g.Step(in))
		frames = append(frames, frameOf(g))
		g.Between(random.Float64())
	}
	path := filepath.Join(t.TempDir(), "play.replay")
	must(t, recorder.Save(path))

	same, other := open(t, path, game.Options{}), open(t, path, game.Options{Camera: "fixed"})
	for i, want := range frames {
		same.Step(game.Input{})
		other.Step(game.Input{})
		if got := frameOf(same.Game()); got.row != want.row || !frameOf(other.Game()).sameWorld(want) {
			t.Fatalf("step %d was %+v, and is %+v, or %+v from a fixed camera", i, want.row, got.row, other.Game().Row())
		}
	}
}

func TestATalkIsReplayedButLeavesAViewersOwnCameraAlone(t *testing.T) {
	g, err := game.New(game.Options{Camera: game.PlayerProfile})
	must(t, err)
	defer g.Close()
	recorder := NewRecorder(g)
	for range 3 * game.Rate {
		way := g.Characters()[1].Feet.Sub(g.Row().Hero).Limit(1)
		recorder.Add(g.Step(game.Input{Move: game.Heading{X: way.X, Z: way.Z}}))
	}
	recorder.Add(g.Step(game.Input{Commands: []game.Command{game.TalkCommand}}))
	path := filepath.Join(t.TempDir(), "talk.replay")
	must(t, recorder.Save(path))

	for camera, want := range map[string]string{"": "dialogue", "chase": "chase"} {
		p := open(t, path, game.Options{Camera: camera})
		for more := true; more; {
			more = p.Step(game.Input{})
		}
		if s := p.Game().Status(); s.Profile != want || s.Line.Robot != "Robot1" {
			t.Errorf("--camera %q: %s films %+v", camera, s.Profile, s.Line)
		}
	}
}

func TestScrubbingASequencePausesTheWorldUnderAnyCamera(t *testing.T) {
	shots := writeFile(t, filepath.Join(t.TempDir(), "shots.xml"), `<sequence name="film"><shot profile="chase" seconds="5"/></sequence>`)
	g, err := game.New(game.Options{Profiles: shots, Camera: "film"})
	must(t, err)
	defer g.Close()
	recorder := NewRecorder(g)
	commands := map[int][]game.Command{20: {{Do: game.Seek, Value: 2}}, 30: {{Do: game.TogglePause}}}
	for step := range 90 {
		recorder.Add(g.Step(game.Input{Walk: 1, Commands: commands[step]}))
	}
	path := filepath.Join(t.TempDir(), "scrub.replay")
	must(t, recorder.Save(path))

	p := open(t, path, game.Options{Camera: "fixed"})
	for more := true; more; {
		more = p.Step(game.Input{})
	}
	if got, want := p.Game().Row().Hero, g.Row().Hero; got != want {
		t.Errorf("the hero ends at %v, want %v", got, want)
	}
}
