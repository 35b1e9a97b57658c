package main

import (
	"slices"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/watch"
)

// tendFiles opens dropped files, and reloads the profiles when they are saved.
func (d *demo) tendFiles(dropped []string) {
	d.tendDrops(dropped)
	d.profiles.follow(d.play.ProfilePaths())
	if d.profiles.watcher != nil && d.profiles.watcher.Changed() {
		d.controls.send(game.Command{Do: game.ReloadProfiles})
	}
}

// profileWatch watches the game's profile files, which a save or a capture can add to.
type profileWatch struct {
	paths   []string
	watcher *watch.Watcher
}

func (w *profileWatch) follow(paths []string) {
	if !slices.Equal(paths, w.paths) {
		w.close()
		w.paths = slices.Clone(paths)
		w.watcher = watch.New(w.paths...)
	}
}

func (w *profileWatch) close() {
	if w.watcher != nil {
		w.watcher.Close()
	}
}
