//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"unicode"
)

const sceneWithTexture = `{"asset":{"version":"2.0"},"images":[{"uri":"wall-00002.png"}]}`

func recordingOf(setup, input string) []byte {
	return fmt.Appendf(nil, `{"format":"camon-recording","version":1,"stepsPerSecond":60,"steps":1,"setup":{%s}}
		{"steps":1,"input":{%s}}`, setup, input)
}

func expectRefusal(t *testing.T, args, want string) {
	t.Helper()
	var stderr bytes.Buffer
	status := run(strings.Fields(args), &stderr, &stderr)
	told := strings.TrimSuffix(stderr.String(), "\n")
	if status != exitBadInput || !strings.Contains(told, want) || strings.ContainsFunc(told, unicode.IsControl) {
		t.Errorf("%s: exit %d and %q, want exit 1 and %q", args, status, told, want)
	}
}

func TestNoOutputReplacesTheUsersFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{"a.gltf": sceneWithTexture, "wall-00002.png": "a texture", "mine.xml": "<free/>", "a.csv": string(recordingOf("", ""))}
	for name, text := range files {
		must(t, os.WriteFile(name, []byte(text), 0o600))
	}
	for args, want := range map[string]string{
		"a.gltf --record a.gltf":                    "overwrite the input a.gltf",
		"--record a.gltf":                           "not a CamOn recording",
		"--profiles . --record mine.xml":            "one of the profiles",
		"--hero a.gltf --screenshot wall-00002.png": "a side file of a.gltf",
		"a.gltf --frames 2 --video wall.png":        "a side file of a.gltf",
		"--replay a.csv --track a.csv":              "overwrite the input a.csv",
		"--record b.csv --track b.csv":              "same file",
	} {
		expectRefusal(t, args, want)
	}
	for name, text := range files {
		if now, _ := os.ReadFile(name); string(now) != text {
			t.Errorf("%s now holds %q", name, now)
		}
	}
}

func TestARecordingsPathsAreLookedAtBeforeTheyAreOpened(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe.glb", 0o600))
	must(t, os.WriteFile("huge.glb", nil, 0o600))
	must(t, os.Truncate("huge.glb", 100<<30))
	must(t, os.WriteFile("empty.glb", nil, 0o600))
	const empty = `"level":"empty.glb","levelSha256":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"`
	for _, c := range []struct{ setup, input, want string }{
		{`"level":"pipe.glb"`, "", "not a file"},
		{`"level":"huge.glb"`, "", "limit"},
		{`"level":"\u001b[2J\n.glb"`, "", `\x1b[2J\n.glb`},
		{empty + `,"hero":"pipe.glb"`, "", "not a file"},
		{empty, `"commands":[{"do":"open-level","name":"pipe.glb"}]`, "not a file"},
		{empty, `"commands":[{"do":"open-profiles","name":"pipe.glb"}]`, "holds their text"},
		{empty + `,"profiles":[{"name":"\u001b[2J","base64":"PA=="}]`, "", `\x1b[2J`},
	} {
		must(t, os.WriteFile("a.replay", recordingOf(c.setup, c.input), 0o600))
		expectRefusal(t, "--replay a.replay", c.want)
	}
}

func TestEachSignalSavesTheRecordingAndTheTrackEvenDuringASkip(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM} {
		d := newDesktop(t)
		cmd := d.demo("--size", "64x64", "--no-intro", "--skip", "3600", "--record", "a.replay", "--track", "a.csv")
		must(t, cmd.Start())
		d.await("the track's first rows", func() bool {
			drafts, _ := filepath.Glob(filepath.Join(d.folder, ".camon-*"))
			info, err := os.Stat(strings.Join(drafts, ""))
			return err == nil && info.Size() > 0
		})
		must(t, cmd.Process.Signal(signal))
		must(t, cmd.Wait())
		left, _ := os.ReadDir(d.folder)
		track, _ := os.ReadFile(filepath.Join(d.folder, "a.csv"))
		if rows := bytes.Count(track, []byte("\n")); len(left) != 2 || rows == 0 || rows > 3600*60 {
			t.Errorf("after %v the folder holds %v, with %d rows", signal, left, rows)
		}
	}
}
