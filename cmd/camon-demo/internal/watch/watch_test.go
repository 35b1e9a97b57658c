package watch

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// saves makes each file longer than the last, as two saves can fall in one tick of the file system's clock.
var saves atomic.Int64

func write(t *testing.T, path string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(strings.Repeat(" ", int(saves.Add(1)))), 0o600))
}

func TestEveryWayOfSavingIsSeenAgainAndAgain(t *testing.T) {
	ways := map[string]func(*testing.T, string){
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
	for how, save := range ways {
		for _, watched := range []string{"shots.xml", "."} {
			t.Run(how+" "+watched, func(t *testing.T) {
				t.Parallel()
				dir := t.TempDir()
				path := filepath.Join(dir, "shots.xml")
				write(t, path)
				w := New(filepath.Join(dir, watched))
				defer w.Close()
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
	for deadline := time.Now().Add(time.Minute); !w.Changed(); time.Sleep(interval / 4) {
		if time.Now().After(deadline) {
			t.Fatal("the save was never reported")
		}
	}
}

func TestAFolderThatIsMadeAgainAndItsLinksAreStillWatched(t *testing.T) {
	folder, elsewhere := filepath.Join(t.TempDir(), "shots"), filepath.Join(t.TempDir(), "real.xml")
	must(t, os.Mkdir(folder, 0o700))
	write(t, elsewhere)
	w := New(folder)
	defer w.Close()
	must(t, os.Remove(folder))
	awaitChange(t, w)
	must(t, os.Mkdir(folder, 0o700))
	awaitChange(t, w)
	if err := os.Symlink(elsewhere, filepath.Join(folder, "link.xml")); err != nil {
		t.Skip("no links here:", err)
	}
	awaitChange(t, w)
	write(t, elsewhere)
	awaitChange(t, w)
}

func TestOtherFilesAreLeftOut(t *testing.T) {
	folder := t.TempDir()
	for name, counts := range map[string]bool{"two.XML": true, "two.xml~": false, ".#two.xml": false, "track.csv": false} {
		before := look([]string{folder})
		write(t, filepath.Join(folder, name))
		if maps.EqualFunc(before, look([]string{folder}), unchanged) == counts {
			t.Errorf("%s counts as a change: want %v", name, counts)
		}
	}
}
