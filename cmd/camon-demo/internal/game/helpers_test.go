package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/cmd/camon-demo/internal/game"
)

const (
	yard  = "testdata/yard.gltf" // with one robot, one place and one camera
	giant = "testdata/giant.gltf"
)

func start(t *testing.T, o game.Options) *game.Game {
	t.Helper()
	g, err := game.New(o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

func send(g *game.Game, commands ...game.Command) game.Input {
	return g.Step(game.Input{Commands: commands})
}

func hold(g *game.Game, seconds float64, in game.Input) {
	for range int(seconds * game.Rate) {
		g.Step(in)
	}
}

func wait(g *game.Game, seconds float64) { hold(g, seconds, game.Input{}) }

func mode(m game.Mode) game.Command { return game.Command{Do: game.SetMode, Mode: m} }

func key(digit int) game.Command { return game.Command{Do: game.PressKey, Number: digit} }

func wantCamera(t *testing.T, g *game.Game, m game.Mode, profile string) {
	t.Helper()
	if s := g.Status(); s.Mode != m || s.Profile != profile {
		t.Fatalf("in %s %q, want %s %q; notices: %v", s.Mode, s.Profile, m, profile, g.Notices())
	}
}

func hasError(g *game.Game, text string) bool {
	return slices.ContainsFunc(g.Notices(), func(n game.Notice) bool { return n.Error && strings.Contains(n.Text, text) })
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// shared returns the path of a public file that is kept beside the repository.
func shared(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join("..", "..", "..", "..", "..", "shared", "data", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("needs a file from outside the repository: %v", err)
	}
	return path
}
