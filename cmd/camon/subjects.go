package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"camon/geom"
	"camon/internal/suggest"
	"camon/scene"
)

func subjectNames(world *scene.Scene) (names []string) {
	for _, subject := range world.Subjects() {
		names = append(names, subject.Name)
	}
	return names
}

func unknownNode(name string, known []string) error {
	if len(known) == 0 {
		return fmt.Errorf("unknown node %q; the scene has no named nodes, but camon inspect --all numbers them", name)
	}
	return fmt.Errorf("unknown node %q%s", name, suggest.Hint("; the nearest in the scene is %q", name, known))
}

// obviousHero returns the node Hero, or the only character, or the only thing
// that moves, and prefers one that has a name of its own. Where there is a choice
// to make, it returns nothing.
func obviousHero(world *scene.Scene, subjects []scene.Listing) string {
	if _, ok := world.Subject("Hero"); ok {
		return "Hero"
	}
	named := slices.DeleteFunc(slices.Clone(subjects), func(s scene.Listing) bool { return strings.HasPrefix(s.Name, "#") })
	return cmp.Or(onlyActor(world, named), onlyActor(world, subjects))
}

func onlyActor(world *scene.Scene, subjects []scene.Listing) string {
	for _, kind := range []scene.Kind{scene.Character, scene.Moving} {
		var first geom.TagRange
		hero := ""
		for _, s := range subjects {
			if s.Kind != kind {
				continue
			}
			if body, _ := world.Subject(s.Name); hero == "" {
				hero, first = s.Name, body.Tags
			} else if body.Tags.First >= first.End {
				return ""
			}
		}
		if hero != "" {
			return hero
		}
	}
	return ""
}

// charactersOf lists the names of the characters.
func charactersOf(world *scene.Scene) (names []string) {
	for _, subject := range world.Subjects() {
		if subject.Kind == scene.Character {
			names = append(names, subject.Name)
		}
	}
	return names
}
