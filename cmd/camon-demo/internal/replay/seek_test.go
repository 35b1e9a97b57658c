package replay

import (
	"path/filepath"
	"slices"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/scene"
)

// recordTwoShots walks for two seconds, and cuts to the yard's own camera after the first.
func recordTwoShots(t *testing.T) (p *Playback, rows []game.Row) {
	t.Helper()
	g, err := game.New(game.Options{Level: yard, NoIntro: true})
	must(t, err)
	defer g.Close()
	recorder := NewRecorder(g)
	for rows = append(rows, g.Row()); len(rows) <= 2*game.Rate; rows = append(rows, g.Row()) {
		in := game.Input{Walk: 1, Turn: 0.3}
		if len(rows) == game.Rate {
			in.Commands = []game.Command{{Do: game.SetMode, Mode: game.ModeFixed}}
		}
		recorder.Add(g.Step(in))
	}
	path := filepath.Join(t.TempDir(), "two.replay")
	must(t, recorder.Save(path))
	p, err = Open(path, game.Options{})
	must(t, err)
	return p, rows
}

func seekTo(t *testing.T, p *Playback, played int) game.Row {
	t.Helper()
	must(t, p.Seek(played))
	for more := true; more; {
		more = p.CatchUp()
	}
	return p.Game().Row()
}

func TestSeekingEitherWayGivesTheRecordedMoment(t *testing.T) {
	p, rows := recordTwoShots(t)
	for _, played := range []int{90, 20, 21, 0, 120} {
		if got := seekTo(t, p, played); got != rows[played] {
			t.Errorf("after %d steps:\ngot  %+v\nwant %+v", played, got, rows[played])
		}
	}
	if !p.Step(game.Input{Commands: []game.Command{{Do: game.TogglePause}}}) || !p.Paused() {
		t.Error("the end of a scrubbed replay should pause it, and not quit")
	}
	p.Step(game.Input{Commands: []game.Command{{Do: game.SetMode, Mode: game.ModePursuit}}})
	if got := seekTo(t, p, 70); got.Mode != game.ModePursuit || got.Hero != rows[70].Hero {
		t.Errorf("wound back with the viewer's camera, it is at %+v", got)
	}
}

func TestASurveyFindsTheCutsAhead(t *testing.T) {
	p, rows := recordTwoShots(t)
	want := []scene.Opening{{Shot: "chase"}, {Shot: rows[game.Rate].Shot, Start: 1, Cut: true}}
	if got := p.Survey()(t.Context()); !slices.Equal(got, want) || p.Goal() != 0 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
