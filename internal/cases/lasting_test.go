package cases_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"testing"

	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/internal/archive"
	"camon/profiles"
)

const savedGamesXML = `<camon version="1">
  <sequence name="edit">
    <shot profile="chase" seconds="1"/>
    <shot profile="turntable" seconds="12" transition="cut"><handheld/><impulse start="4.9"/></shot>
    <shot profile="long" seconds="5"/>
  </sequence>
  <sequence name="directed"><shot profile="long" seconds="1"/><shot profile="dialogue" seconds="30" transition="cut"/></sequence>
  <pursuit name="dolly">
    <rail at="0"><node x="-5" y="2"/><node x="-4" y="2" z="9"/></rail>
    <change of="at" to="1" seconds="12"/>
  </pursuit>
  <chase name="locked" lock="all"/>
  <fixed name="post" x="3" y="2"/>
</camon>`

// savedGames are played for a while, saved, and opened again.
var savedGames = []string{"player", "aim", "follow-behind", "chase", "free", "locked", "post", "dolly", "edit", "dialogue", "directed", "switched"}

// sighting is what a player would notice of a camera.
type sighting struct {
	Eye, View geom.Vec
	FOV       float64
	Shot      string
	Age       float64
}

// savedGame is the game at the moment of its save: the hero has run to (0, 0, 6), where someone faces him.
type savedGame struct {
	stage *camera.Stage
	rig   camera.Rig
}

func newSavedGame(t testing.TB, name string) savedGame {
	g := savedGame{stage: camera.NewStage(geom.NewBVH(block(-99, -1, -99, 99, 0, 99).Triangles()))}
	g.stage.Put("@hero", geom.StandingBox(geom.V(0, 0, 6), personSize, 0), geom.Vec{})
	g.stage.Put("@target", geom.StandingBox(geom.V(0, 0, 8), personSize, math.Pi), geom.Vec{})
	library := profiles.Shipped()
	if _, err := library.Add(profiles.File{Name: "games.xml", Data: []byte(savedGamesXML)}); err != nil {
		t.Fatal(err)
	}
	entry := name
	if name == "switched" {
		entry = "player"
	}
	rig, err := library.Driver(entry, g.stage)
	if err != nil {
		t.Fatal(err)
	}
	if g.rig = rig; name == "switched" {
		shots := camera.NewDirector(g.stage)
		shots.Switch(rig, camera.Cut)
		g.rig = shots
	}
	return g
}

// play leads up to the save. The player turns and zooms in its last second, if the camera is his.
func (g savedGame) play(name string) {
	for i := range 300 {
		g.stage.Put("@hero", geom.StandingBox(geom.V(0, 0, min(float64(i)/10, 6)), personSize, 0), geom.Vec{})
		var in camera.Input
		if his := name == "player" || name == "aim" || name == "free" || name == "switched"; his && i >= 240 && i < 260 {
			in = camera.Input{TurnRight: 200, TurnUp: -20, Dolly: -0.8, Zoom: 15, SwapShoulder: i == 240}
		}
		if d, ok := g.rig.(*director.Director); ok && i == 150 {
			d.Focus("@target")
		}
		g.rig.Update(1.0/50, in)
	}
}

// watch returns the camera now, and a moment later.
func (g savedGame) watch() (seen [2]sighting) {
	for i, dt := range [...]float64{0, 0.05} {
		pose := g.rig.Update(dt, camera.Input{})
		seen[i] = sighting{Eye: pose.Eye, View: pose.Look.Sub(pose.Eye).Unit(), FOV: pose.Lens.FOV}
		seen[i].Shot, seen[i].Age = camera.ShotInUse(g.rig)
	}
	return seen
}

func wantToOpen(t *testing.T, name string, state []byte, want [2]sighting) {
	t.Helper()
	g := newSavedGame(t, name)
	if err := saver(t, g.rig).Restore(state); err != nil {
		t.Fatal(err)
	}
	// The pose lasts and its velocity does not, so a moving camera then falls a little behind.
	for i, got := range g.watch() {
		slack := [...]float64{1e-6, 0.15}[i]
		if want := want[i]; got.Eye.Dist(want.Eye) > slack || got.View.Dist(want.View) > slack/4 ||
			math.Abs(got.FOV-want.FOV) > slack || got.Shot != want.Shot || math.Abs(got.Age-want.Age) > 1e-6 {
			t.Errorf("update %d gives %+v, want %+v", i, got, want)
		}
	}
}

// Each folder has the states that a release wrote in one version of the format, and what it showed next.
func TestStatesSavedByAReleaseOpen(t *testing.T) {
	folders, _ := filepath.Glob("testdata/states/*")
	atLeast(t, "the number of versions", float64(len(folders)), 1)
	for _, folder := range folders {
		var shown map[string][2]sighting
		if err := json.Unmarshal(read(t, filepath.Join(folder, "shown.json")), &shown); err != nil {
			t.Fatal(err)
		}
		for _, name := range savedGames {
			t.Run(filepath.Base(folder)+"/"+name, func(t *testing.T) {
				wantToOpen(t, name, read(t, filepath.Join(folder, name+".state")), shown[name])
			})
		}
	}
}

func TestALaterReleaseRestoresThePartThatLasts(t *testing.T) {
	for _, name := range savedGames {
		t.Run(name, func(t *testing.T) {
			g := newSavedGame(t, name)
			g.play(name)
			state := saver(t, g.rig).Save()
			archive.Revision++
			defer func() { archive.Revision-- }()
			wantToOpen(t, name, state, g.watch())
		})
	}
}

func TestThePlayersZoomLastsThoughAWallHadShortenedTheArm(t *testing.T) {
	g := newSavedGame(t, "player")
	g.play("player")
	chosen := g.watch()[0].Eye
	g.stage.Put("Wall", geom.StandingBox(chosen.Lerp(geom.V(0, 0, 6), 0.3).Flat(), geom.V(0.2, 6, 30), 0), geom.Vec{})
	for range 10 {
		g.rig.Update(0.1, camera.Input{})
	}
	atLeast(t, "the way that the wall brings it in", g.watch()[0].Eye.Dist(chosen), 1)
	state := saver(t, g.rig).Save()
	archive.Revision++
	defer func() { archive.Revision-- }()

	later := newSavedGame(t, "player")
	if err := saver(t, later.rig).Restore(state); err != nil {
		t.Fatal(err)
	}
	for range 120 {
		later.rig.Update(frame, camera.Input{Held: true})
	}
	atMost(t, "the way from where he had put it", later.watch()[0].Eye.Dist(chosen), 0.1)
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
