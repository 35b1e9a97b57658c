package watch

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte("<camon/>"), 0o600))
}

func TestEveryWayOfSavingIsSeenAgainAndAgain(t *testing.T) {
	saves := map[string]func(*testing.T, string){
		"in place": write,
		"by rename": func(t *testing.T, path string) {
			write(t, path+".tmp")
			must(t, os.Rename(path+".tmp", path))
		},
		"after moving the old file away": func(t *testing.T, path string) {
			must(t, os.Rename(path, path+"~"))
			write(t, path)
		},
	}
	for how, save := range saves {
		for _, watched := range []string{"shots.xml", "."} {
			t.Run(how+" "+watched, func(t *testing.T) {
				dir := t.TempDir()
				path := filepath.Join(dir, "shots.xml")
				write(t, path)
				w, err := New(filepath.Join(dir, watched))
				must(t, err)
				defer func() { must(t, w.Close()) }()
				for range 2 {
					save(t, path)
					awaitChange(t, w)
				}
			})
		}
	}
}

func awaitChange(t *testing.T, w *Watcher) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !w.Changed(); time.Sleep(quiet / 4) {
		if time.Now().After(deadline) {
			t.Fatal("the save was never reported")
		}
	}
}

func TestOtherFilesAreLeftOut(t *testing.T) {
	w := Watcher{files: map[string]bool{filepath.Join("a", "one.txt"): true}, folders: map[string]bool{"b": true}}
	for path, want := range map[string]bool{
		"a/one.txt": true, "a/two.xml": false,
		"b/two.XML": true, "b/two.xml~": false, "b/.#two.xml": false, "b/track.csv": false,
	} {
		if got := w.covers(filepath.FromSlash(path)); got != want {
			t.Errorf("covers(%s) = %v, want %v", path, got, want)
		}
	}
}

func TestAMissingPathIsNamed(t *testing.T) {
	_, err := New(filepath.Join(t.TempDir(), "absent.xml"))
	if err == nil || !strings.Contains(err.Error(), "absent.xml") {
		t.Errorf("got %v, want an error that names the file", err)
	}
}
