package main

import (
	"bytes"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"

	"camon/assets"
	"camon/cmd/camon-demo/internal/game"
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
		{"--exposure NaN", exitBadUsage, "-10 to 10 stops"},
		{"--frames 0", exitBadUsage, "--frames"},
		{"--skip NaN", exitBadUsage, "--skip"},
		{"--sensitivity 0", exitBadUsage, "--sensitivity"},
		{"--show all", exitBadUsage, "guides"},
		{"--screenshot a.bmp", exitBadUsage, ".png"},
		{"--video a.mp4", exitBadUsage, "--frames"},
		{"--replay a --record b", exitBadUsage, "together"},
		{"--plan", exitBadUsage, "--replay"},
		{"absent.glb", exitBadInput, "absent.glb"},
		{"bad.glb", exitBadInput, "bad.glb"},
		{"--profiles bad.xml", exitBadInput, "bad.xml:1:"},
		{"--replay bad.xml", exitBadInput, "bad.xml"},
		{"--camera pursiut", exitBadInput, "pursuit"},
		{"--tour Attic", exitBadInput, "Terrace"},
		{"--bench attic", exitBadInput, "maze"},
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
	t.Chdir(t.TempDir())
	must(t, os.CopyFS(".", assets.FS))
	must(t, os.WriteFile("mine.xml", []byte(strings.Replace(ownProfile, "NAME", "dropped", 1)), 0o600))
	var stderr bytes.Buffer
	p, err := startPlay(t.Context(), &options{}, &stderr)
	must(t, err)
	d := demo{options: &options{}, play: p, controls: *newControls()}
	defer d.profiles.close()

	first := p.Scene()
	d.tendFiles([]string{"level.glb", "robot.glb", "mine.xml", "absent.glb", "notes.txt"})
	if len(d.controls.commands) > 0 || len(d.drops.badges()) != 1 {
		t.Error("the frame waited for a file")
	}
	for len(d.drops.waiting) > 0 {
		d.tendFiles(nil)
		p.step(d.controls.next(1, classic))
	}
	p.step(d.controls.next(1, classic))
	if status := p.Status(); p.Scene() == first || status.Hero != "robot" || status.Keys[0].Name != "dropped" {
		t.Errorf("want a new scene, hero and first profile, and got %+v after %q", status, &stderr)
	}
	if told := stderr.String(); !strings.Contains(told, "absent.glb") || !strings.Contains(told, "notes.txt") {
		t.Errorf("the bad files are not named in %q", told)
	}
}

func TestThePilotWalksTheHeroThroughItsPlaces(t *testing.T) {
	p, err := startPlay(t.Context(), &options{walk: []string{"Colonnade", "House", "Maze", "Terrace"}}, io.Discard)
	must(t, err)
	for range 120 * game.Rate {
		if len(p.autopilot) > 0 {
			p.step(game.Input{})
		}
	}
	if terrace, _ := p.Scene().Locate("Terrace"); p.Row().Hero.Dist(terrace.Origin) > 2*lookAhead {
		t.Errorf("the hero stopped at %v, and the terrace is at %v", p.Row().Hero, terrace.Origin)
	}
}
