package world

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"camon/assets"
	"camon/scene"
)

// The demo's own files, in [assets.FS].
const (
	levelFile      = "level.glb"
	playgroundFile = "playground.glb"
	dojoFile       = "dojo.glb"
	ninjaFile      = "ninja.glb"
	robotFile      = "robot.glb"
)

// Source says what a world is made of.
type Source struct {
	Level   string // a path; empty for the demo's level
	Hero    string // a path, or the name of one of the level's nodes; empty for the ninja
	Options scene.Options

	// Version1 starts the hero where, and facing as, recordings of that version have him.
	Version1 bool

	// UnderSky keeps his start off a sky box or dome. Recordings made without it may have him there.
	UnderSky bool

	// Converted has the units and the up axis of a user's level found, and its shut doors left out for a hero.
	// Recordings made without it have the level as its file does. Scale is as in [scene.Options].
	Converted bool
	Scale     float64

	Playground bool // adds the door, the lift, the ledges and the cloud to the demo's level
	Dojo       bool // adds the low cover, the crawl and the pillared hall to it
}

// levelOptions returns how the level is loaded, which the cast is not.
func (s Source) levelOptions() scene.Options {
	options := s.Options
	if s.Level == "" || !s.Converted {
		return options
	}
	options.Scale, options.Use = s.Scale, scene.AsBuilding
	upOfHero := s.Hero != "" && slices.ContainsFunc(options.Up, func(entry string) bool { return !strings.Contains(entry, "=") })
	if s.Hero == NoHero || upOfHero {
		options.Use = scene.AsSet
	}
	return options
}

// IsFile tells the path of a hero from the name of a node.
func IsFile(hero string) bool {
	extension := strings.ToLower(filepath.Ext(hero))
	return extension == ".glb" || extension == ".gltf"
}

// Load makes a world. What was changed or left out to make it work is in [World.Notes].
func Load(source Source) (*World, error) {
	w := &World{Scene: &scene.Scene{}, demo: source.Level == "", underSky: source.UnderSky}
	if w.version1 = source.Version1; w.version1 {
		source.Options.Front = []string{"+z"}
	}
	level, err := w.model(source.Level, levelFile, source.levelOptions())
	if err != nil {
		return nil, err
	}
	if wantsNoHero(source, level) {
		return w, w.spectate(source, level)
	}
	hero, level, err := w.castHero(source, level)
	if err != nil {
		return nil, err
	}
	w.Scene.AddLevel(level)
	if w.demo && source.Playground {
		if err := w.addPlayground(source.Options); err != nil {
			return nil, err
		}
	}
	if w.demo && source.Dojo {
		if err := w.addDojo(source.Options); err != nil {
			return nil, err
		}
	}
	if err := w.addGuards(source.Options); err != nil {
		return nil, err
	}
	if w.Leader, err = newLeader(source.Options); err != nil {
		return nil, err
	}
	if err := w.addHero(hero); err != nil {
		return nil, err
	}
	w.Hold()
	return w, nil
}

// model loads a user's file, or with no path one of the demo's.
func (w *World) model(path, builtIn string, options scene.Options) (model *scene.Model, err error) {
	if path == "" {
		if builtIn != levelFile { // what is meant for the user's files must not cripple the cast
			options.Hide, options.Up, options.Front = nil, nil, nil
		}
		return scene.LoadFS(assets.FS, builtIn, options)
	}
	if model, err = scene.Load(path, options); err == nil {
		w.notes = append(w.notes, model.Warnings()...)
	}
	return model, err
}

func (w *World) note(format string, args ...any) {
	w.notes = append(w.notes, fmt.Sprintf(format, args...))
}
