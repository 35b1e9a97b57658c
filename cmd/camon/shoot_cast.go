package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"camon/geom"
	"camon/internal/alias"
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

// loadProfiles returns the user's profiles over the shipped ones, and the entries that are the user's. It prints their warnings.
func loadProfiles(cmd *cobra.Command, paths []string) (library *profiles.Library, own []profiles.Entry, err error) {
	library = profiles.Shipped()
	warnings, err := library.Load(paths...)
	if err != nil {
		return nil, nil, err
	}
	for _, warning := range warnings {
		warnf(cmd, "%s", warning)
	}
	return library, slices.DeleteFunc(library.Entries(), func(e profiles.Entry) bool { return e.File.Shipped }), nil
}

// chooseEntry loads the profiles, and names the one to use.
func (f *castFlags) chooseEntry(cmd *cobra.Command) (*profiles.Library, string, error) {
	library, own, err := loadProfiles(cmd, f.profiles)
	if err != nil {
		return nil, "", err
	}
	if f.name != "" {
		_, err := library.Entry(f.name)
		return library, f.name, err
	}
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
	known := subjectNames(world)
	for _, node := range []string{f.hero, f.target} {
		if _, ok := world.Subject(node); node != "" && !ok {
			return unknownNode(node, known)
		}
	}
	world.Alias(alias.Hero, heroOf(world, f.hero))
	world.Alias(alias.Target, f.target)
	filmed := library.Subjects(name)
	if f.target == "" && !slices.ContainsFunc(filmed, func(s string) bool { return strings.HasPrefix(s, alias.Hero) }) {
		world.Alias(alias.Target, alias.Hero)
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
		whole, _, _ := strings.Cut(name, "/")
		if _, ok := world.Subject(whole); !ok && (whole == alias.Hero || whole == alias.Target) {
			return fmt.Errorf("%w (--%s NODE says what %s means)", err, whole[1:], whole)
		}
		break
	}
	return err
}
