package main

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"camon/assets"
	"camon/internal/game"
)

func TestMistakesAreNamedBeforeAWindowOpens(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("bad.glb", []byte("not a scene"), 0o600))
	must(t, os.WriteFile("bad.xml", []byte("<profile name=x>"), 0o600))
	for _, c := range []struct {
		args   string
		status int
		names  string
	}{
		{"--nonsense", exitBadUsage, "--nonsense"},
		{"a.glb b.glb", exitBadUsage, "at most 1"},
		{"--size 1280", exitBadUsage, "1280x720"},
		{"--size 0x0", exitBadUsage, "--size"},
		{"--quality best", exitBadUsage, "low, high"},
		{"--frames 0", exitBadUsage, "--frames"},
		{"--skip NaN", exitBadUsage, "--skip"},
		{"--show all", exitBadUsage, "guides"},
		{"--screenshot a.bmp", exitBadUsage, ".png"},
		{"--video a.mp4", exitBadUsage, "--frames"},
		{"--replay a --record b", exitBadUsage, "together"},
		{"absent.glb", exitBadInput, "absent.glb"},
		{"bad.glb", exitBadInput, "bad.glb"},
		{"--profiles bad.xml", exitBadInput, "bad.xml:1:"},
		{"--replay bad.xml", exitBadInput, "bad.xml"},
		{"--camera pursiut", exitBadInput, "pursuit"},
		{"--tour Attic", exitBadInput, "Terrace"},
		{"--screenshot absent/a.png", exitBadInput, "absent"},
	} {
		var stdout, stderr bytes.Buffer
		status := run(strings.Fields(c.args), &stdout, &stderr)
		// Bad usage adds a second line, which points to --help.
		if status != c.status || !strings.Contains(stderr.String(), c.names) || strings.Count(stderr.String(), "\n") != status {
			t.Errorf("%s: exit %d and %q, want exit %d and %q named", c.args, status, &stderr, c.status, c.names)
		}
	}
}

func expectOneLine(d *desktop, want string, environment ...string) {
	d.Helper()
	cmd := d.demo("--frames", "1", "--track", "track.csv")
	cmd.Env = append(cmd.Env, environment...)
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != exitBadInput || bytes.Count(out, []byte("\n")) != 1 || !bytes.Contains(out, []byte(want)) {
		d.Errorf("%v with %q, want exit 1 and one line about %s", cmd.ProcessState, out, want)
	}
	if left, _ := os.ReadDir(d.folder); len(left) > 0 {
		d.Errorf("it left %v behind", left)
	}
}

func TestNoDisplayGivesOneLine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only X11 can be without a display")
	}
	expectOneLine(&desktop{T: t, folder: t.TempDir()}, "display")
}

func TestAnOldOpenGLGivesOneLine(t *testing.T) {
	expectOneLine(newDesktop(t), "OpenGL 3.3", "MESA_GL_VERSION_OVERRIDE=2.1")
}

func TestADroppedFileIsTakenForWhatItHolds(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, assets.FS))
	for name, want := range map[string]game.Action{"level.glb": game.OpenLevel, "robot.glb": game.OpenHero, "absent.glb": "", "notes.txt": ""} {
		if got, err := openCommand(filepath.Join(folder, name)); got.Do != want || (err == nil) != (want != "") {
			t.Errorf("%s: got %q and %v, want %q", name, got.Do, err, want)
		}
	}
}
