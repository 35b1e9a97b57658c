package replay

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
)

const (
	yard  = "../game/testdata/yard.gltf"
	cube  = "../game/testdata/cube.gltf"
	giant = "../game/testdata/giant.gltf"

	profile = `<profile name="mine" key="1"><subject name="@hero"><visibility/><projectionSize size="0.5"/></subject></profile>`
)

// frame is what a viewer sees of one step.
type frame struct {
	row       game.Row
	cast      []game.Character
	sightings int
}

func frameOf(g *game.Game) frame { return frame{g.Row(), g.Characters(), g.Status().Sightings} }

func (f frame) sameWorld(other frame) bool {
	return slices.Equal(f.cast, other.cast) && f.sightings == other.sightings
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t testing.TB, path, text string) string {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// recordEverything plays a session with every kind of event in it, drawn as a
// fast display would draw it. The profile files are gone when it returns.
func recordEverything(t *testing.T) (path string, frames []frame) {
	t.Helper()
	folder := t.TempDir()
	mine := writeFile(t, filepath.Join(folder, "mine.xml"), profile)
	g, err := game.New(game.Options{Profiles: folder})
	must(t, err)
	defer g.Close()
	recorder, random := NewRecorder(g), rand.New(rand.NewPCG(1, 1))
	var in game.Input
	play := func(steps int, commands ...game.Command) {
		for in.Commands = commands; steps > 0 || g.Status().Planning; steps-- {
			if random.IntN(20) == 0 {
				in.Walk, in.Turn, in.Run = random.Float64(), 2*random.Float64()-1, random.IntN(2) == 0
				in.Camera = game.CameraInput{OrbitRight: float64(random.IntN(2)) * random.NormFloat64()}
			}
			recorder.Add(g.Step(in))
			frames, in.Commands = append(frames, frameOf(g)), nil
			g.Between(random.Float64())
		}
	}
	play(60, game.Command{Do: game.SetAspect, Value: 1.3})
	play(60, game.Command{Do: game.PressKey, Number: 1})
	writeFile(t, mine, strings.Replace(profile, "0.5", "0.2", 1))
	play(60, game.Command{Do: game.ReloadProfiles})
	play(60, game.Command{Do: game.SetSetting, Name: g.Settings()[0].Name, Value: g.Settings()[0].Max / 2})
	g.Capture()
	play(30, game.Command{Do: game.TogglePause}, game.Command{Do: game.NextTarget})
	play(30, game.Command{Do: game.StepOnce})
	writeFile(t, mine, "<broken")
	play(30, game.Command{Do: game.TogglePause}, game.Command{Do: game.ReloadProfiles})
	play(60, game.Command{Do: game.OpenLevel, Name: yard}, game.Command{Do: game.OpenLevel, Name: "absent.glb"})
	play(60, game.Command{Do: game.OpenHero, Name: giant}, game.Command{Do: game.SetMode, Mode: game.ModeFirstPerson})
	play(1, game.Command{Do: game.ToggleStop, Point: geom.V(-7, 0, 7)}, game.Command{Do: game.StartTour})
	play(240, game.Command{Do: game.Respawn})
	if g.Status().Mode != game.ModeTour {
		t.Fatalf("the session ended in %s: %v", g.Status().Mode, g.Notices())
	}
	path = filepath.Join(t.TempDir(), "all.replay")
	must(t, recorder.Save(path))
	must(t, os.RemoveAll(folder))
	return path, frames
}

func open(t *testing.T, path string, o game.Options) *Playback {
	t.Helper()
	p, err := Open(path, o)
	must(t, err)
	t.Cleanup(p.Game().Close)
	return p
}

func TestReplay(t *testing.T) {
	path, frames := recordEverything(t)

	t.Run("is exact to the frame", func(t *testing.T) {
		p := open(t, path, game.Options{})
		for i, want := range frames {
			viewer := game.Input{Walk: -1, Commands: []game.Command{{Do: game.SetAspect, Value: 2}, {Do: game.Respawn}}}
			if !p.Step(viewer) {
				t.Fatalf("ended after %d of %d steps", i, len(frames))
			}
			if got := frameOf(p.Game()); got.row != want.row || !got.sameWorld(want) {
				t.Fatalf("step %d:\n got %+v\nwant %+v", i, got, want)
			}
		}
		if p.Step(game.Input{}) || p.drifted {
			t.Errorf("goes on, or has drifted: %v", p.Game().Notices())
		}
	})

	t.Run("through another camera", func(t *testing.T) {
		p := open(t, path, game.Options{Camera: "pursuit"})
		for i, want := range frames {
			p.Step(game.Input{})
			if got := frameOf(p.Game()); got.row.Mode != game.ModePursuit || !got.sameWorld(want) {
				t.Fatalf("step %d:\n got %+v\nwant %+v", i, got, want)
			}
		}
	})

	t.Run("paused, and with the camera taken over", func(t *testing.T) {
		p := open(t, path, game.Options{})
		pause := game.Command{Do: game.TogglePause}
		for i, want := range frames {
			var viewer game.Input
			if i == 100 {
				p.Step(game.Input{Commands: []game.Command{pause, {Do: game.SetMode, Mode: game.ModeFree}}})
				p.Step(game.Input{Camera: game.CameraInput{SlideUp: 0.1}})
				viewer.Commands = []game.Command{pause}
			}
			p.Step(viewer)
			if got := frameOf(p.Game()); (got.row.Mode == game.ModeFree) != (i >= 100) || !got.sameWorld(want) {
				t.Fatalf("step %d:\n got %+v\nwant %+v", i, got, want)
			}
		}
	})
}

// recordWalk records a second's walk in a copy of the yard, beside that copy.
func recordWalk(t *testing.T) (path, level string) {
	t.Helper()
	text, err := os.ReadFile(yard)
	must(t, err)
	folder := t.TempDir()
	level, path = writeFile(t, filepath.Join(folder, "yard.gltf"), string(text)), filepath.Join(folder, "walk.replay")
	g, err := game.New(game.Options{Level: level})
	must(t, err)
	recorder := NewRecorder(g)
	for range game.Rate {
		recorder.Add(g.Step(game.Input{Walk: 1}))
	}
	must(t, recorder.Save(path))
	return path, level
}

func TestOnlyTheRecordedFilesWillDo(t *testing.T) {
	path, level := recordWalk(t)
	refuses := func(o game.Options, want string) {
		t.Helper()
		if _, err := Open(path, o); err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: error %v, want %q", o, err, want)
		}
	}
	refuses(game.Options{Level: cube}, "cube.gltf is a different file")
	refuses(game.Options{Hero: giant}, "with the ninja as the hero")
	refuses(game.Options{NoCollide: []string{"Pillar"}}, "other nodes")
	refuses(game.Options{Camera: "chaze"}, "chase")
	writeFile(t, level, "{}")
	refuses(game.Options{}, "yard.gltf has changed")
	must(t, os.Remove(level))
	refuses(game.Options{}, "recorded with "+level)
	open(t, path, game.Options{Level: yard})
}

func TestRecordingMovesWithItsFolder(t *testing.T) {
	path, _ := recordWalk(t)
	moved := filepath.Join(t.TempDir(), "moved")
	must(t, os.Rename(filepath.Dir(path), moved))
	open(t, filepath.Join(moved, "walk.replay"), game.Options{})
}

func TestDriftIsReported(t *testing.T) {
	path, _ := recordWalk(t)
	text, err := os.ReadFile(path)
	must(t, err)
	p := open(t, writeFile(t, path, strings.Replace(string(text), `"walk":1`, `"walk":0.9`, 1)), game.Options{})
	for p.Step(game.Input{}) {
	}
	if notices := p.Game().Notices(); len(notices) != 1 || !strings.Contains(notices[0].Text, "at 1.0 s the hero is 0.1") {
		t.Errorf("notices: %v", notices)
	}
}
