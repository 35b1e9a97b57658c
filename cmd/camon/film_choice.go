package main

import (
	"cmp"
	"errors"
	"slices"

	"camon/scene"
)

// errNoCast marks a scene that is filmed as a place.
var errNoCast = errors.New("the scene has no character, and no one thing that moves")

// chooseFilm names the entry that suits a scene, and casts its hero and its target: the first to speak, and then any characters.
func (f *filmFlags) chooseFilm(world *scene.Scene, cues *prompter) (string, error) {
	var people []string
	add := func(name string) {
		if _, known := world.Subject(name); known && !slices.Contains(people, name) {
			people = append(people, name)
		}
	}
	for _, cue := range cues.cues {
		add(cue.Focus)
	}
	for _, name := range charactersOf(world) {
		add(name)
	}
	if len(people) > 1 {
		f.hero, f.target = people[0], people[1]
		return "dialogue", nil
	}
	people = append(people, "")
	if f.hero = cmp.Or(people[0], obviousHero(world, world.Subjects())); f.hero == "" {
		return "", errNoCast
	}
	return "auto", nil
}

// isLoneCharacter reports whether a scene is one character with no set, who stays where he is. He is shown as a model is.
func isLoneCharacter(world *scene.Scene) bool {
	cast := charactersOf(world)
	if len(cast) != 1 || !world.Static().Bounds().Empty() {
		return false
	}
	return staysPut(world, scene.Whole) && staysPut(world, cast[0])
}
