package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/watch"
	"camon/scene"
)

// tendFiles opens dropped files, and reloads the profiles when they are saved.
func (d *demo) tendFiles(dropped []string) {
	for _, path := range dropped {
		if command, err := openCommand(path); err != nil {
			d.play.Fail(err)
		} else {
			d.controls.send(command)
		}
	}
	d.profiles.follow(d.play.ProfilePaths())
	if d.profiles.watcher != nil && d.profiles.watcher.Changed() {
		d.controls.send(game.Command{Do: game.ReloadProfiles})
	}
}

// openCommand takes a glTF file that holds one character and nothing else for
// the hero, and any other for the level.
func openCommand(path string) (game.Command, error) {
	if info, err := os.Stat(path); extension(path) == ".xml" || err == nil && info.IsDir() {
		return game.Command{Do: game.OpenProfiles, Name: path}, nil
	}
	if kind := extension(path); kind != ".glb" && kind != ".gltf" {
		return game.Command{}, fmt.Errorf("%s: drop a .glb or .gltf scene or character, or .xml profiles", filepath.Base(path))
	}
	model, err := scene.Load(path, scene.Options{NoTextures: true})
	if err != nil {
		return game.Command{}, err
	}
	if isCharacter(model) {
		return game.Command{Do: game.OpenHero, Name: path}, nil
	}
	return game.Command{Do: game.OpenLevel, Name: path}, nil
}

func isCharacter(model *scene.Model) bool {
	if model.Skins() == 0 {
		return false
	}
	var alone scene.Scene
	alone.AddLevel(model)
	count := map[scene.Kind]int{}
	for _, subject := range alone.Subjects() {
		count[subject.Kind]++
	}
	return count[scene.Character] == 1 && alone.Static().Bounds().Empty()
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
