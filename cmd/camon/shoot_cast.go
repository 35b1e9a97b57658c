package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"camon/geom"
	"camon/internal/suggest"
	"camon/profiles"
	"camon/scene"
)

// castFlags choose the camera, and whom it films.
type castFlags struct {
	profiles           []string
	name, hero, target string
}

func (f *castFlags) declare(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.profiles, "profile", nil, "read profiles from `FILE`, or from a folder (repeatable)")
	flags.StringVar(&f.name, "name", "", "film with the profile, rig, sequence or director `NAME`, which can be a shipped one (default: the file's first)")
	flags.StringVar(&f.hero, "hero", "", "let @hero mean `NODE` (default: the node Hero, the only character, or all of a model)")
	flags.StringVar(&f.target, "target", "", "let @target mean `NODE` (default: the hero, in a shot without @hero)")
}

// chooseEntry returns the user's profiles over the shipped ones, and the name of the one to use.
func (f *castFlags) chooseEntry(cmd *cobra.Command) (*profiles.Library, string, error) {
	library := profiles.Shipped()
	warnings, err := library.Load(f.profiles...)
	if err != nil {
		return nil, "", err
	}
	for _, warning := range warnings {
		warnf(cmd, "%s", warning)
	}
	if f.name != "" {
		_, err := library.Entry(f.name)
		return library, f.name, err
	}
	own := slices.DeleteFunc(library.Entries(), func(e profiles.Entry) bool { return e.File.Shipped })
	if len(own) == 0 {
		return nil, "", fmt.Errorf("%s: no profiles there", strings.Join(f.profiles, ", "))
	}
	first := own[max(slices.IndexFunc(own, func(e profiles.Entry) bool { return e.Listed }), 0)]
	if len(own) > 1 {
		warnf(cmd, "filming with %q, one of %d entries; --name picks another", first.Name, len(own))
	}
	return library, first.Name, nil
}

// cast gives @hero and @target their meaning, and checks that the scene has all that the entry films.
func (f *castFlags) cast(library *profiles.Library, name string, world *scene.Scene) error {
	subjects := world.Subjects()
	var known []string
	for _, s := range subjects {
		known = append(known, s.Name)
	}
	for _, node := range []string{f.hero, f.target} {
		if _, ok := world.Subject(node); node != "" && !ok {
			return unknownNode(node, known)
		}
	}
	world.Alias("@hero", heroOf(world, f.hero))
	world.Alias("@target", f.target)
	filmed := library.Subjects(name)
	if f.target == "" && !slices.ContainsFunc(filmed, func(s string) bool { return strings.HasPrefix(s, "@hero") }) {
		world.Alias("@target", "@hero")
	}

	if err := library.CheckSubjects(name, world, known); err != nil {
		return withAliasHint(err, filmed, world)
	}
	return nil
}

// noteOrientations tells of each subject that is not filmed along its node's axes.
func noteOrientations(cmd *cobra.Command, world *scene.Scene, filmed []string) {
	var noted []geom.TagRange
	for _, name := range filmed {
		body, _ := world.Subject(name)
		found, ok := world.Orientation(name)
		if notice := found.Notice(shown(name)); ok && notice != "" && !slices.Contains(noted, body.Tags) {
			noted = append(noted, body.Tags)
			warnf(cmd, "%s; --front and --up overrule that", notice)
		}
	}
}

// withAliasHint names the flag to use, if the first subject missing is an alias.
func withAliasHint(err error, filmed []string, world *scene.Scene) error {
	for _, name := range filmed {
		if _, ok := world.Subject(name); ok {
			continue
		}
		alias, _, _ := strings.Cut(name, "/")
		if _, ok := world.Subject(alias); !ok && (alias == "@hero" || alias == "@target") {
			return fmt.Errorf("%w (--%s NODE says what %s means)", err, alias[1:], alias)
		}
		break
	}
	return err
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
