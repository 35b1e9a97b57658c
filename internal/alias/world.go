package alias

import (
	"slices"

	"camon/geom"
	"camon/internal/space"
)

// What a game's world answers. They are camera.World and camera.Anatomy.
type (
	game interface {
		geom.Obstacles
		Subject(name string) (geom.Body, bool)
	}
	anatomy interface {
		Part(subject, part string, gaze bool) (geom.Box, bool)
	}
)

// World is a game's world as one camera knows it, with its own meanings of the aliases.
type World struct {
	geom.Obstacles
	Roles  Cast                // in the game's names, or @focus
	Focus  string              // in the game's names
	Others [len(Others)]string // likewise; an empty one is left to the game

	game    game
	anatomy anatomy              // the game, or nil
	joined  map[[2]string]string // a subject and a part, so that each name is made once
}

// NewWorld returns a view of a world. An empty name leaves its alias to that world.
func NewWorld(world game, hero, target string) *World {
	parts, _ := world.(anatomy)
	return &World{Obstacles: world, Roles: Cast{Hero: hero, Target: target}, game: world, anatomy: parts, joined: map[[2]string]string{}}
}

// With returns another view of the game's world, whose hero and target are given in this one's names.
func (w *World) With(hero, target string) *World {
	inner := Cast{Hero: hero, Target: target}
	return NewWorld(w.game, w.Roles.Recast(inner.Recast(Hero)), w.Roles.Recast(inner.Recast(Target)))
}

// Recast is [Cast.Recast], but allocates only the first time that it makes a name.
func (w *World) Recast(roles Cast, name string) string {
	subject, part := roles.Split(name)
	if part == "" {
		return subject
	}
	key := [2]string{subject, part}
	if _, made := w.joined[key]; !made {
		w.joined[key] = subject + part
	}
	return w.joined[key]
}

// meaning returns the game's name for one of the camera's.
func (w *World) meaning(name string) string {
	if i := slices.Index(Others[:], name); i >= 0 && w.Others[i] != "" {
		return w.Others[i]
	}
	return w.Recast(Cast{Focus: w.Focus}, w.Recast(w.Roles, name))
}

// Subject implements camera.Subjects.
func (w *World) Subject(name string) (geom.Body, bool) { return w.game.Subject(w.meaning(name)) }

// Part implements camera.Anatomy.
func (w *World) Part(subject, part string, gaze bool) (geom.Box, bool) {
	if w.anatomy == nil {
		return geom.Box{}, false
	}
	return w.anatomy.Part(w.meaning(subject), part, gaze)
}

// Space implements camera.Spatial.
func (w *World) Space() geom.Space { return space.Of(w.game) }
