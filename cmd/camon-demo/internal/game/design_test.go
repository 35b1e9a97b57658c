package game_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
)

const ownProfile = `<camon version="1">
  <!-- mine -->
  <profile name="mine" key="1">
    <subject name="@hero"><visibility/><viewAngle horizontal="180" vertical="20"/><projectionSize size="0.5"/></subject>
  </profile>
</camon>`

var reload = game.Command{Do: game.ReloadProfiles}

func startWithOwnProfile(t *testing.T) (*game.Game, string) {
	t.Helper()
	path := write(t, filepath.Join(t.TempDir(), "mine.xml"), ownProfile)
	g := start(t, game.Options{Level: yard, Profiles: path})
	send(g, key(1))
	wantCamera(t, g, game.ModeAPF, "mine")
	wait(g, 3)
	return g, path
}

func wantedSize(g *game.Game) float64 {
	return g.Controller().Profile().Subjects[0].ProjectionSize.Size
}

func slide(t *testing.T, g *game.Game, label string, value float64) {
	t.Helper()
	settings := g.Settings()
	i := slices.IndexFunc(settings, func(s game.Setting) bool { return strings.Contains(s.Label, label) })
	if i < 0 {
		t.Fatalf("no %s among %v", label, settings)
	}
	send(g, game.Command{Do: game.SetSetting, Name: settings[i].Name, Value: value})
}

func TestBrokenFileKeepsTheLastGoodOneUntilItIsMended(t *testing.T) {
	g, path := startWithOwnProfile(t)
	write(t, path, strings.Replace(ownProfile, `"0.5"`, `"big"`, 1))
	send(g, reload)
	if wait(g, 30); wantedSize(g) != 0.5 || !hasError(g, "mine.xml:4:") {
		t.Fatalf("size %v, notices %v", wantedSize(g), g.Notices())
	}
	eye := g.Pose().Eye
	write(t, path, strings.Replace(ownProfile, `"0.5"`, `"0.3"`, 1))
	if send(g, reload); wantedSize(g) != 0.3 || hasError(g, "") || g.Pose().Eye.Dist(eye) > 0.02 {
		t.Errorf("size %v, notices %v, a jump of %.2f m", wantedSize(g), g.Notices(), g.Pose().Eye.Dist(eye))
	}
}

func TestProfileThatIsDeletedGivesWayToChase(t *testing.T) {
	g, path := startWithOwnProfile(t)
	write(t, path, strings.Replace(ownProfile, `name="mine"`, `name="other"`, 1))
	send(g, reload)
	wantCamera(t, g, game.ModeChase, "chase")
}

func TestSliderActsAtOnceAndSavesInPlace(t *testing.T) {
	g, path := startWithOwnProfile(t)
	slide(t, g, "size", 0.25)
	if send(g, reload); wantedSize(g) != 0.25 || read(t, path) != ownProfile || !g.Status().Unsaved {
		t.Fatalf("size %v, file %s", wantedSize(g), read(t, path))
	}
	g.SaveSettings()
	if wait(g, 0.1); read(t, path) != strings.Replace(ownProfile, `"0.5"`, `"0.25"`, 1) || g.Status().Unsaved {
		t.Errorf("saved %s", read(t, path))
	}
}

func TestSavingSparesAFileThatWasEditedMeanwhile(t *testing.T) {
	g, path := startWithOwnProfile(t)
	slide(t, g, "size", 0.25)
	write(t, path, "<camon> half typed")
	if g.SaveSettings(); read(t, path) != "<camon> half typed" || !hasError(g, "not overwritten") {
		t.Errorf("file %q, notices %v", read(t, path), g.Notices())
	}
}

func TestShippedRigIsSavedToANewFile(t *testing.T) {
	level, _ := filepath.Abs(yard)
	t.Chdir(t.TempDir())
	write(t, "chase.xml", "someone else's")
	g := start(t, game.Options{Level: level})
	for _, distance := range []float64{5, 6} {
		slide(t, g, "distance", distance)
		g.SaveSettings()
		wait(g, 3)
	}
	if files, _ := os.ReadDir("."); len(files) != 2 || read(t, "chase.xml") != "someone else's" || hasError(g, "") {
		t.Fatalf("files %v, notices %v", files, g.Notices())
	}
	for _, g := range []*game.Game{g, start(t, game.Options{Level: level, Profiles: "chase-2.xml"})} {
		if behind := g.Pose().Eye.Flat().Len(); math.Abs(behind-6) > 0.2 {
			t.Errorf("%.2f m behind", behind)
		}
	}
}

func TestCaptureReproducesTheViewOnAMovedHero(t *testing.T) {
	folder := t.TempDir()
	g := start(t, game.Options{Level: yard, Profiles: folder, Camera: "free"})
	hold(g, 1, game.Input{Camera: game.CameraInput{OrbitRight: 0.8, OrbitUp: 0.2}})
	wait(g, 2)
	offset := g.Pose().Eye.Sub(g.Row().Hero)
	for _, name := range []string{"capture-1", "capture-2"} {
		g.Capture()
		wait(g, 0.1)
		wantCamera(t, g, game.ModeAPF, name)
	}
	hold(g, 1, game.Input{Walk: 1, Turn: 0.3})
	wait(g, 5)
	row := g.Row()
	if got := geom.YawRotation(-row.HeroYaw * geom.Degree).Rotate(row.Pose.Eye.Sub(row.Hero)); got.Dist(offset) > 0.2 {
		t.Errorf("the eye is at %v from the hero, and was at %v", got, offset)
	}
}

func TestOpenedProfilesTakeThePlaceOfTheFirst(t *testing.T) {
	g, _ := startWithOwnProfile(t)
	other := write(t, filepath.Join(t.TempDir(), "other.xml"), strings.Replace(ownProfile, `"0.5"`, `"0.3"`, 1))
	played := send(g, game.Command{Do: game.OpenProfiles, Name: other})
	if wantedSize(g) != 0.3 || !slices.Equal(g.ProfilePaths(), []string{other}) || len(played.Commands[0].Profiles) != 1 {
		t.Errorf("size %v, paths %q, played %+v", wantedSize(g), g.ProfilePaths(), played)
	}
}
