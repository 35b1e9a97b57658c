// Package watch tells when profile files have been saved.
package watch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long the files must rest before a change is reported. A save is
// several events, and a file read between two of them is empty or missing.
const quiet = 60 * time.Millisecond

// Watcher watches files, and the XML files of folders.
type Watcher struct {
	events  *fsnotify.Watcher
	files   map[string]bool
	folders map[string]bool
	changed chan struct{}
}

// New starts to watch the given files and folders. It watches a file through
// its folder, because many editors save by renaming a new file over the old.
func New(paths ...string) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch files: %w", err)
	}
	w := &Watcher{events, map[string]bool{}, map[string]bool{}, make(chan struct{}, 1)}
	for _, path := range paths {
		if err := w.add(path); err != nil {
			_ = events.Close()
			return nil, fmt.Errorf("cannot watch %s: %w", path, err)
		}
	}
	go w.run()
	return w, nil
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

// Close stops watching.
func (w *Watcher) Close() error { return w.events.Close() }

func (w *Watcher) add(path string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	if path, err = filepath.Abs(path); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.IsDir() {
		w.folders[path] = true
		return w.events.Add(path)
	}
	w.files[path] = true
	return w.events.Add(filepath.Dir(path))
}

func (w *Watcher) run() {
	var rested <-chan time.Time
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if event.Op != fsnotify.Chmod && w.covers(event.Name) {
				rested = time.After(quiet)
			}
		case err := <-w.events.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) { // one of the lost events may have been a save
				rested = time.After(quiet)
			}
		case <-rested:
			select {
			case w.changed <- struct{}{}:
			default:
			}
		}
	}
}

// covers leaves out the lock, swap and backup files that editors keep.
func (w *Watcher) covers(path string) bool {
	name := filepath.Base(path)
	return w.files[path] ||
		w.folders[filepath.Dir(path)] && strings.EqualFold(filepath.Ext(name), ".xml") && !strings.HasPrefix(name, ".")
}
