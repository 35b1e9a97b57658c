package game_test

import (
	"math"
	"path/filepath"
	"slices"
	"testing"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/scene"
)

// filmedScene writes a scene with no floor: a crate, and a marker, Walker, that goes 1 m a second for
// four. Its own film cuts from 60° to 30° at 1 s.
func filmedScene(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "take.glb")
	crate := scene.Shape{Name: "Crate", Triangles: geom.StandingBox(geom.Vec{X: 9}, geom.V(1, 1, 1), 0).Triangles()}
	w, err := track.Create(path, track.Options{Marker: "Walker", Shapes: []scene.Shape{crate}})
	for second := 0.0; second <= 4 && err == nil; second++ {
		frame := track.Frame{Time: second, Shot: "wide", Pose: camera.Pose{Eye: geom.V(0, 2, 9)}}
		if second >= 1 {
			frame.Shot, frame.Pose.Lens.FOV, frame.Pose.Cut = "tight", 30, second == 1
		}
		w.Mark(geom.V(0, 1, second), 0)
		err = w.AddFrame(frame)
	}
	if err != nil || w.Commit() != nil {
		t.Fatal("cannot write the scene", err)
	}
	return path
}

func editOf(t *testing.T, subject string) string {
	t.Helper()
	return write(t, filepath.Join(t.TempDir(), "edit.xml"), `<camon>
		<chase name="tail" target="`+subject+`"/><pursuit name="near" fov="40" target="`+subject+`" minDistance="2" maxDistance="3"/>
		<sequence name="edit"><shot profile="tail" seconds="1.5"/><shot profile="near" seconds="1" transition="cut"/><shot profile="tail" seconds="2.5"/></sequence>
	</camon>`)
}

func seek(seconds float64) game.Command { return game.Command{Do: game.Seek, Value: seconds} }

func TestWithNoHeroAnExportPlaysAsItWasShot(t *testing.T) {
	g := start(t, game.Options{Level: filmedScene(t), Hero: world.NoHero})
	if drawn := slices.DeleteFunc(slices.Clone(g.Scene().Instances()), (*scene.Instance).Hidden); len(drawn) != 1 || len(g.Notices()) > 0 {
		t.Errorf("%d things are drawn, with the notices %v", len(drawn), g.Notices())
	}
	if got := g.Timeline(); got.Length != 4 || !slices.Equal(got.Openings, []scene.Opening{{Shot: "wide"}, {Shot: "tight", Start: 1, Cut: true}}) {
		t.Errorf("the timeline is %+v", got)
	}
	var cuts []int
	for step := 1; step <= 320; step++ {
		g.Step(game.Input{Walk: 1})
		row := g.Row()
		if row.Pose.Cut {
			cuts = append(cuts, step)
		}
		if tight := len(cuts)%2 == 1; (row.Shot == "tight") != tight || (row.Pose.Lens.FOV == 30) != tight {
			t.Fatalf("step %d, after the cuts %v, is %+v", step, cuts, row)
		}
	}
	if !slices.Equal(cuts, []int{60, 241, 301}) {
		t.Errorf("it cuts in the steps %v; want at 1 s, as it starts again, and 1 s later", cuts)
	}
}

func TestAPauseOnACutCutsOnce(t *testing.T) {
	g := start(t, game.Options{Level: filmedScene(t), Hero: world.NoHero})
	send(g, seek(1))
	arrived := g.Row()
	if send(g); !arrived.Pose.Cut || arrived.Shot != "tight" || g.Pose().Cut {
		t.Errorf("it arrives at %+v, and holds %+v", arrived, g.Pose())
	}
}

func TestScrubbingGivesThePictureThatPlayingDoes(t *testing.T) {
	options := game.Options{Level: filmedScene(t), Hero: world.NoHero, Profiles: editOf(t, "Walker"), Camera: "edit"}
	played := start(t, options)
	rows := []game.Row{played.Row()}
	for range 5 * game.Rate {
		send(played)
		rows = append(rows, played.Row())
	}
	g := start(t, options)
	for _, step := range []int{280, 30, 90, 89, 170, 0} {
		send(g, seek(float64(step)/game.Rate))
		wait(g, 0.1)
		walker, _ := g.Scene().Locate("Walker")
		if got, want := g.Row(), rows[step]; got.Shot != want.Shot || got.Pose.Eye.Dist(want.Pose.Eye) > 0.15 || math.Abs(walker.Origin.Z-min(want.Time, 4)) > 1e-3 {
			t.Errorf("at step %d the walker is at %v:\ngot  %+v\nwant %+v", step, walker.Origin, got, want)
		}
	}
	send(g, game.Command{Do: game.TogglePause})
	wait(g, 2)
	if got := g.Timeline(); math.Abs(got.Time-2-game.Tick) > 1e-6 || got.Length != 5 || g.Row().Shot != "near" {
		t.Errorf("it plays on to %+v", got)
	}
}

func TestASequenceInPlayHasATimeline(t *testing.T) {
	g := start(t, game.Options{Level: yard, Profiles: editOf(t, "@hero"), NoIntro: true})
	if send(g, seek(1)); g.Timeline().Length != 0 || !hasError(g, "timeline") || g.Status().Paused {
		t.Errorf("a rig has the timeline %+v", g.Timeline())
	}
	send(g, game.Command{Do: game.PickProfile, Name: "edit"})
	hero := g.Row().Hero
	send(g, seek(2))
	hold(g, 1, game.Input{Walk: 1})
	want := []scene.Opening{{Shot: "tail"}, {Shot: "near", Start: 1.5, Cut: true}, {Shot: "tail", Start: 2.5}}
	if got := g.Timeline(); math.Abs(got.Time-2) > 1e-6 || !slices.Equal(got.Openings, want) || g.Pose().Lens.FOV != 40 || g.Row().Hero != hero {
		t.Errorf("the timeline is %+v, and the row %+v", got, g.Row())
	}
}

func TestWithNoHeroAndNoCameraAllIsInView(t *testing.T) {
	g := start(t, game.Options{Level: giant, Hero: world.NoHero, Aspect: 0.5})
	wait(g, 0.5)
	bounds := g.Scene().Bounds()
	for _, corner := range []geom.Vec{bounds.Min, bounds.Max} {
		if at, ok := g.Pose().ToWindow(corner, camera.Viewport{Width: 1, Height: 2}); !ok || at.X < 0 || at.X > 1 || at.Y < 0 || at.Y > 2 {
			t.Errorf("%v is drawn at %v", corner, at)
		}
	}
}
