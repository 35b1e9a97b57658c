package replay

import (
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/geom"
)

// The files in these folders were saved by a release's own programs. Never make them anew.
func TestReleasedRecordingsKeepTheHerosPath(t *testing.T) {
	for name, folder := range map[string]string{"own": "testdata/released", "shared": "../../../../../shared/data/released"} {
		t.Run(name, func(t *testing.T) {
			recordings, _ := filepath.Glob(filepath.Join(folder, "*.replay"))
			if len(recordings) == 0 && name == "shared" {
				t.Skip("the shared data is absent")
			} else if len(recordings) == 0 {
				t.Fatal("no recordings")
			}
			for _, path := range recordings {
				followsItsTrack(t, path, "")
			}
		})
	}
}

// This one is of version 2: mouse-look, a sprint, jumps, aim, lock-on, the spring arm and a change to chase.
func TestAReleasedPlayersPathOwesNothingToTheCamera(t *testing.T) {
	for _, camera := range []string{"player", "aim", "top-down", "first-person", "free", "auto", "intro"} {
		t.Run(camera, func(t *testing.T) { followsItsTrack(t, "testdata/released/player.replay", camera) })
	}
}

func TestARecordingWithNoDirectorAmongItsProfilesCanBePlanned(t *testing.T) {
	film, err := open(t, "testdata/released/route.replay", game.Options{}).Film(t.Context(), edit.Order{})
	if err != nil {
		t.Fatal(err)
	}
	if director := film.Status().Profile; director != edit.Auto {
		t.Errorf("it is filmed by %q", director)
	}
}

// followsItsTrack plays a recording through a camera, or through its own if that is empty.
func followsItsTrack(t *testing.T, path, camera string) {
	const slack = 1e-3 // m or degrees
	p := open(t, path, game.Options{Camera: camera})
	for i, want := range heroPath(t, strings.TrimSuffix(path, ".replay")+".csv") {
		if i > 0 && !p.Step(game.Input{}) {
			t.Fatalf("%s ends before step %d", path, i)
		}
		got := p.Game().Row()
		if got.Hero.Dist(want.Hero) > slack || math.Abs(math.Remainder(got.HeroYaw-want.HeroYaw, 360)) > slack {
			t.Fatalf("%s, step %d: the hero is at %v, yaw %g; want %v, yaw %g", path, i, got.Hero, got.HeroYaw, want.Hero, want.HeroYaw)
		}
		if notices := p.Game().Notices(); slices.ContainsFunc(notices, func(n game.Notice) bool { return n.Error }) {
			t.Fatalf("%s, step %d: %v", path, i, notices)
		}
	}
	if p.Step(game.Input{}) {
		t.Errorf("%s goes on after its track", path)
	}
}

// heroPath reads the hero's columns of a track.
func heroPath(t *testing.T, path string) (rows []game.Row) {
	text, err := os.ReadFile(path)
	must(t, err)
	records, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	must(t, err)
	for _, record := range records[1:] {
		column := func(name string) float64 {
			value, err := strconv.ParseFloat(record[slices.Index(records[0], name)], 64)
			must(t, err)
			return value
		}
		rows = append(rows, game.Row{Hero: geom.V(column("hero_x"), column("hero_y"), column("hero_z")), HeroYaw: column("hero_yaw")})
	}
	return rows
}
