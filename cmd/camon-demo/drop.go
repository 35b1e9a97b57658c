package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"camon/cmd/camon-demo/internal/game"
	"camon/render"
	"camon/scene"
)

// uploadTime is what each frame spends on taking a dropped scene to the GPU.
const uploadTime = 8 * time.Millisecond

// drops are the files that were dropped on the window and are not yet in the
// game. They load in turn, on another goroutine, while the game goes on.
type drops struct {
	waiting []string
	loading chan drop // of the first, or nil before it starts; holds it until it is uploaded
}

// drop is the outcome of loading one.
type drop struct {
	command  game.Command
	preload  *render.Preload // of its scene, if it has one
	warnings []string
	err      error
}

func (d *demo) tendDrops(dropped []string) {
	q := &d.drops
	q.waiting = append(q.waiting, dropped...)
	select {
	case done := <-q.loading:
		if done.preload != nil && d.painter.Renderer != nil && !d.painter.Upload(done.preload, uploadTime) {
			q.loading <- done
			return
		}
		q.waiting, q.loading = q.waiting[1:], nil
		if done.err != nil {
			d.play.Fail(done.err)
			return
		}
		for _, warning := range done.warnings {
			d.play.Notify(warning)
		}
		d.controls.send(done.command)
	default:
		// The last one must have been played, since a hero is loaded with its level.
		if q.loading == nil && len(q.waiting) > 0 && len(d.controls.commands) == 0 {
			loading, path, load := make(chan drop, 1), q.waiting[0], d.play.Loader()
			q.loading = loading
			go func() { loading <- d.options.loadDrop(path, load) }()
		}
	}
}

// badges tells what is being loaded.
func (q *drops) badges() []string {
	if len(q.waiting) == 0 {
		return nil
	}
	return []string{"Loading " + filepath.Base(q.waiting[0])}
}

func (o *options) loadDrop(path string, load func(game.Command) (game.Command, error)) (d drop) {
	if err := o.checkOutputs(path); err != nil {
		return drop{err: fmt.Errorf("%s was not opened: %w", filepath.Base(path), err)}
	}
	if info, err := os.Stat(path); err == nil && (info.IsDir() || info.Mode().IsRegular() && extension(path) == ".xml") {
		return drop{command: game.Command{Do: game.OpenProfiles, Name: path}}
	}
	if o.replay != "" {
		return drop{err: fmt.Errorf("%s: a replay keeps its scene, and takes only .xml profiles", filepath.Base(path))}
	}
	if d.command, d.err = openCommand(path); d.err == nil {
		d.warnings, d.err = o.reviewExport(path)
	}
	if d.err == nil {
		d.command, d.err = load(d.command)
	}
	if d.err == nil {
		d.preload = render.NewPreload(d.command.Scene())
	}
	return d
}

// openCommand takes a glTF file that holds one character and nothing else for
// the hero, and any other for the level.
func openCommand(path string) (game.Command, error) {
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
