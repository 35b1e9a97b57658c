// Package watch tells when profile files have been saved.
//
// It looks at the paths again and again, where a system's notifications would
// follow the files that were once there: so it sees through links, and outlives
// a folder that is deleted and made again.
package watch

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// interval is the time between looks. A change is reported once the files have
// rested for one, because a file in the middle of a save is empty or missing.
const interval = 60 * time.Millisecond

// Watcher watches files, and the XML files of folders.
type Watcher struct {
	changed, closed chan struct{}
}

// New starts to watch the given files and folders, which need not exist yet.
func New(paths ...string) *Watcher {
	w := &Watcher{make(chan struct{}, 1), make(chan struct{})}
	go w.run(paths, look(paths))
	return w
}

// Changed reports, without waiting, whether anything was saved, added or
// removed since it last said so.
func (w *Watcher) Changed() bool {
	select {
	case <-w.changed:
		return true
	default:
		return false
	}
}

// Close stops watching. Call it once.
func (w *Watcher) Close() { close(w.closed) }

func (w *Watcher) run(paths []string, last listing) {
	for unreported := false; ; {
		select {
		case <-w.closed:
			return
		case <-time.After(interval):
		}
		now := look(paths)
		rested := maps.EqualFunc(last, now, unchanged)
		if rested && unreported && len(w.changed) == 0 {
			w.changed <- struct{}{}
		}
		last, unreported = now, !rested
	}
}

// listing holds the files that are there, by path, with links followed.
type listing map[string]fs.FileInfo

func look(paths []string) listing {
	found := listing{}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		if found[path] = info; info.IsDir() {
			found.addProfilesIn(path)
		}
	}
	return found
}

// addProfilesIn leaves out the lock, swap and backup files that editors keep.
func (l listing) addProfilesIn(folder string) {
	entries, _ := os.ReadDir(folder) // one that cannot be read looks empty, and the reload says why
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ".xml") && name[0] != '.' {
			if info, err := os.Stat(filepath.Join(folder, name)); err == nil {
				l[filepath.Join(folder, name)] = info
			}
		}
	}
}

// unchanged passes over a folder's own time, which any file in it moves.
func unchanged(a, b fs.FileInfo) bool {
	return a.Mode() == b.Mode() && (a.IsDir() || os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()))
}
